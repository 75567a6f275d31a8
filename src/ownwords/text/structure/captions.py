"""What stands over and under a table or figure: its label, title, source and notes."""

import re
from itertools import pairwise

from ownwords.model.document import Document, Span
from ownwords.text.structure.layout import (
    LABEL,
    SENTENCE,
    ends_sentence,
    is_within,
    merged,
    set_as,
    word_count,
    words_in,
)
from ownwords.text.structure.prose import Prose
from ownwords.text.structure.vocabulary import pattern

_FIGURE = r"[A-Z]?(?:\d+(?:[.-]\d+)?[a-zA-Z]?|[IVX]+\b|[A-H]\b)"
_AFTER_FIGURE = r"(?:\s*[.:：|>\]–—-]|\s*$|\s+(?![a-zß-ÿа-я(]))"  # "Table 2 shows" begins a sentence
_NUMBERED = rf"[*_<(\[]*(?:{{}}\.?\s?{_FIGURE}[*_]*{_AFTER_FIGURE}|\d+\. {{}}:)"
_MARKED_CAPTION = re.compile(r"!\[[^\]\n]{0,300}+\]\([^()\n]{1,300}+\)|\\caption\{.{1,400}\}")
_TABLE_NOTE = re.compile(r"(?:[a-d]\.|[ᵃᵇᶜᵈ†‡]|\*{1,3}\.?|\[\d\]|Notes?[.:]|Source:)(?:\s|$)")


def captions(document: Document, blocks: list[Span], shown: list[Span], prose: Prose) -> list[Span]:
    """`shown` are the tables, formulas and code, in order and apart."""
    return _labels(document, blocks, shown, prose) + _table_notes(blocks, shown, prose)


def _labels(document: Document, blocks: list[Span], shown: list[Span], prose: Prose) -> list[Span]:
    """Labelled lines, and the line over a table or output that is its title."""
    text, label, credit = document.text, pattern("caption", _NUMBERED), pattern("caption-source", r"[*_]*{} ?[:：]")
    found = set_as(document, "caption") + [Span(*found.span()) for found in _MARKED_CAPTION.finditer(text)]
    found += [block for block in blocks if label.match(text, *block)]
    found += [block for block in blocks if credit.match(text, *block) and words_in(text, block) <= LABEL]
    for block, following in pairwise(blocks):
        if is_within(following, shown) and not is_within(block, shown) and _is_title(text, block):
            found.append(block)
        elif label.fullmatch(text, *block) and not ends_sentence(text, following.end):
            found.append(following)  # the label has a line of its own
    return [piece for caption in found for piece in prose.cut_from(caption, SENTENCE)]


def _table_notes(blocks: list[Span], shown: list[Span], prose: Prose) -> list[Span]:
    """Marked lines under a table or output. If they add up to a paragraph, they are a list of the writer's."""
    text, notes = prose.text, []
    under = False  # whether the last block was a table's, or one of its notes
    for index, block in enumerate(blocks):
        inside = is_within(block, shown) and is_within(Span(block.end - 1, block.end), shown)
        note = under and not inside and any(_TABLE_NOTE.match(text, *near) for near in blocks[index : index + 2])
        if note:
            notes.append(block)
        under = inside or note
    short = [run for run in merged(text, notes) if words_in(text, run) < 2 * SENTENCE]
    return [piece for note in notes if is_within(note, short) for piece in prose.cut_from(note, SENTENCE)]


def _is_title(text: str, block: Span) -> bool:
    words = text[block.start : block.end]
    return words[-1] not in ":,;" and not ends_sentence(text, block.end) and word_count(words) <= LABEL
