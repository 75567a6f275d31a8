"""The sentences that an encoder reads."""

from collections.abc import Sequence

import numpy as np

from ownwords.model.document import Document, Span
from ownwords.text.fold import as_read, plain
from ownwords.text.sentences import sentences
from ownwords.text.structure import parts

_SHORTEST = 20  # bytes of UTF-8, about four words in any script; a greeting or a heading makes no point


def worded(sentence: str) -> str:
    """With disguises and line breaks undone."""
    return " ".join(plain(as_read(sentence)).split())


def all_sentences(text: str) -> dict[Span, str]:
    """Each sentence's place, and its wording."""
    text = as_read(text)
    found = {span: worded(text[span.start : span.end]) for span in sentences(text)}
    return {span: words for span, words in found.items() if len(words.encode(errors="replace")) >= _SHORTEST}


def prose_sentences(document: Document, skipped: Sequence[Span] = ()) -> dict[Span, str]:
    """Less those that are mostly a table, a reference or the like. Of a library's article, only what was retrieved."""
    wanted = np.full(len(document.text), not document.retrieved)
    for start, end in document.retrieved:
        wanted[start:end] = True
    for start, end in skipped:
        wanted[start:end] = False
    for (start, end), kind in parts(document) if wanted.any() else ():
        if kind != "quotation":  # quotation marks in one text excuse nothing
            wanted[start:end] = False
    if not wanted.any():
        return {}
    return {
        span: words
        for span, words in all_sentences(document.text).items()
        if 2 * np.count_nonzero(wanted[span.start : span.end]) > span.end - span.start
    }
