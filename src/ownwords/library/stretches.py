"""An essay's own prose in stretches, each of which is looked up by itself."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from ownwords.model.document import Document
from ownwords.text.fold import plain
from ownwords.text.sentences import sentences
from ownwords.text.structure import parts
from ownwords.text.words import Words

_SENTENCES = 16  # in a stretch, at most
_FEWEST_WORDS = 5  # in a sentence


def stretches(essay: Document) -> Iterator[list[str]]:
    """Runs of its sentences, with disguises undone."""
    own = np.ones(len(essay.text), dtype=bool)
    for (start, end), _ in parts(essay):
        own[start:end] = False
    written = [plain(essay.text[start:end]) for start, end in sentences(essay.text) if own[start:end].mean() > 0.5]
    kept = [sentence for sentence, words in zip(written, terms(written), strict=True) if len(words) >= _FEWEST_WORDS]
    edges = np.linspace(0, len(kept), -(-len(kept) // _SENTENCES) + 1, dtype=int)
    return (kept[start:end] for start, end in pairwise(edges))


def terms(texts: Sequence[str]) -> list[list[str]]:
    """Each text's words in lower case, in which none is one of the search engine's operators."""
    words = Words.of(texts)
    spans = list(zip(words.starts.tolist(), words.ends.tolist(), strict=True))
    return [
        [text[start:end].lower() for start, end in spans[first:last]]
        for text, (first, last) in zip(texts, pairwise(words.bounds), strict=True)
    ]
