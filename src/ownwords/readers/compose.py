"""A reader's draft to a document: one text, with what was hidden taken out and reported."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ownwords.model.document import Document, Formatted, Span
from ownwords.readers import hidden, ocr
from ownwords.readers.draft import Draft, Mark, Paragraph
from ownwords.readers.structure import Shown, lay_out, settings

INK = re.compile(r"\S")
QUOTE_INDENT = 17.0  # points beyond the body's indent; style guides ask for a quarter of an inch or more


def compose(path: str, draft: Draft) -> Document:
    paragraphs, unread = ocr.read_pictures(draft.blocks)
    text, shown = lay_out([Shown(paragraph, *hidden.visible(paragraph.runs)) for paragraph in paragraphs])
    marks = [mark for one in shown if one.paragraph.marks for mark in _marks(one)]
    formatting = [Formatted(span, mark.kind, mark.note) for span, mark in marks if mark.kind != "page"]
    pages = sorted(_next_letter(text, span.start) for span, mark in marks if mark.kind == "page")
    return Document(
        path,
        text,
        reason=" ".join(filter(None, (unread, draft.missed))) or None,
        disguises=hidden.reported([hidden.moved(found, one.start) for one in shown for found in one.disguises]),
        block_quotes=_block_quotes(shown),
        properties={name: value.strip() for name, value in draft.properties.items() if value.strip()},
        formatting=tuple(sorted(formatting + settings(shown))),
        pages=(0, *pages) if draft.has_pages else (),
    )


def _block_quotes(paragraphs: list[Shown]) -> tuple[Span, ...]:
    body = _body_indent([shown.paragraph for shown in paragraphs])
    quotes: list[Span] = []
    for shown in paragraphs:
        if shown.text and (shown.paragraph.quoted or shown.paragraph.indent >= body + QUOTE_INDENT):
            continues = quotes and quotes[-1].end + len(shown.before) == shown.start
            quotes.append(Span(quotes.pop().start if continues else shown.start, shown.start + len(shown.text)))
    return tuple(quotes)


def _marks(shown: Shown) -> Iterator[tuple[Span, Mark]]:
    """Each mark's place in the text. It is found by counting ink, since only white space differs from the runs."""
    runs, marks = shown.paragraph.runs, shown.paragraph.marks
    ink_before = {0: 0}
    for start, end in pairwise(sorted({0, *(edge for mark in marks for edge in (mark.start, mark.end))})):
        visible = hidden.shown("".join(text for text, how in runs[start:end] if not how))
        ink_before[end] = ink_before[start] + sum(map(len, visible.split()))
    ink_ends = [shown.start, *(shown.start + match.end() for match in INK.finditer(shown.text))]
    for mark in marks:
        first, last = ink_before[mark.start], ink_before[mark.end]
        if first < last:
            yield Span(ink_ends[first + 1] - 1, ink_ends[last]), mark
        elif mark.kind in ("page", "note-mark"):
            yield Span(ink_ends[last], ink_ends[last]), mark


def _next_letter(text: str, offset: int) -> int:
    return match.start() if (match := INK.search(text, offset)) else len(text)


def _body_indent(paragraphs: list[Paragraph]) -> float:
    """The indent of the essay's own prose, so that indenting all of it makes none of it a quotation."""
    if not any(paragraph.indent for paragraph in paragraphs):
        return 0.0
    sizes = sorted((p.indent, sum(len(text) for text, how in p.runs if not how)) for p in paragraphs)
    left = sum(size for _, size in sizes) / 5  # titles and headings are less than a fifth
    for indent, size in sizes:
        left -= size
        if left <= 0:
            return indent
    return 0.0
