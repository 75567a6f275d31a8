"""A text's lines, with those that were only wrapped put together again, and sums on spans."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace

from ownwords.model.document import Document, Setting, Span

# The three lengths, in words, by which every part is judged.
CLAUSE = 8  # the least that says something: fewer words are a name, a date or a cell's label
LABEL = 16  # the most in a heading, a row's name or a program's message
SENTENCE = 25  # a long sentence: the most in a caption or a title

UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and Han, for a character class
SENTENCE_END = re.compile(r"[.!?…。！？؟।۔][\"'”’»」)\]]*\s*$")
FULL_STOP = re.compile(r"[^\W\d]{2}[)”\"]?[.!؟।۔](?![\w.]| \.)|[。！]")  # after a word, and no row of dots

LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_FULL_LINE = range(45, 130)  # characters; a line of this length may have been ended by the margin
_ITEM = re.compile(r"\[?\d+[.)\]]\s|[-*•|>\\]")
_LAST = re.compile(r"[.!?。！？؟\d|;{}]$")
_FIGURES = re.compile(r"\d[\W\d]{8,}+(?:(?:[^\W\d]{1,20}+\W{1,3}+){1,2}+\d[\W\d]{8,}+)*+")  # and the names of rows
_CELLS = re.compile(r"[\W\d]{9}")
_GLANCE = 70  # characters; any so many of a table hold nine of its cells'
_TABLE_EDGE = 500  # characters; enough to know it for a table
_WORD = re.compile(rf"[{UNSPACED}]{{1,2}}|[^\s{UNSPACED}]+")


def skimmed(document: Document) -> Document:
    """With noughts for the middle of each long table of figures, so that nothing reads it cell by cell."""

    def blank(figures: re.Match[str]) -> str:
        head, middle, tail = figures[0][:_TABLE_EDGE], figures[0][_TABLE_EDGE:-_TABLE_EDGE], figures[0][-_TABLE_EDGE:]
        return head + "0 0 0".ljust(len(middle), "0") + tail if len(middle) > _TABLE_EDGE else figures[0]

    # Such a table is over three edges long, so a glance at every second edge finds it.
    glances = range(_TABLE_EDGE, len(document.text), 2 * _TABLE_EDGE)
    if not any(_CELLS.search(document.text, at, at + _GLANCE) for at in glances):
        return document
    return replace(document, text=_FIGURES.sub(blank, document.text))


def blocks_of(text: str) -> list[Span]:
    """Paragraphs, headings, rows and entries, each without the white space around it."""
    blocks: list[Span] = []
    before = None
    for line in LINE.finditer(text):
        start = blocks.pop().start if before and _is_wrapped(text, before, line) else line.start()
        blocks.append(Span(start, line.end()))
        before = line
    return blocks


def _is_wrapped(text: str, line: re.Match[str], following: re.Match[str]) -> bool:
    """By the margin, or by a PDF that gives each word a line."""
    full = len(line[0]) in _FULL_LINE or (line[0].isalpha() and following[0].isalpha() and following[0].islower())
    if not full or "\t" in line[0] or text.count("\n", line.end(), following.start()) > 1:
        return False
    return not _ITEM.match(following[0]) and (following[0][0].islower() or not _LAST.search(line[0][-1]))


def lines_of(text: str, span: Span) -> list[Span]:
    return [Span(*line.span()) for line in LINE.finditer(text, *span)]


def ends_sentence(text: str, end: int) -> bool:
    return SENTENCE_END.search(text, max(0, end - 5), end) is not None


def word_count(text: str) -> int:
    """Two characters count as a word where a script has no spaces."""
    return len(text.split() if text.isascii() else _WORD.findall(text))


def words_in(text: str, span: Span) -> int:
    return word_count(text[span.start : span.end])


def set_as(document: Document, setting: Setting) -> list[Span]:
    return sorted(formatted.span for formatted in document.formatting if formatted.setting == setting)


def is_within(block: Span, spans: list[Span]) -> bool:
    """Whether the block starts in one of the spans, which are in order and apart."""
    before = bisect_right(spans, block.start, key=lambda span: span.start)
    return before > 0 and block.start < spans[before - 1].end


def merged(text: str, spans: Iterable[Span]) -> list[Span]:
    """Spans that overlap, or have only white space between them, as one."""
    found: list[Span] = []
    for start, end in sorted(spans):
        if found and not text[found[-1].end : start].strip():
            found[-1] = Span(found[-1].start, max(end, found[-1].end))
        else:
            found.append(Span(start, end))
    return found


def between(text: str, whole: Span, holes: Iterable[Span]) -> list[Span]:
    """What is left of the whole, trimmed. The holes are in order, and lie within it."""
    edges = [whole.start, *(edge for hole in holes for edge in hole), whole.end]
    pieces = ((start, text[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True))
    return [
        Span(start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip()))
        for start, piece in pieces
        if piece.strip()
    ]


def apart(text: str, block: Span, joint: re.Pattern[str]) -> list[Span]:
    """The items of a list that has lost its line ends. The pattern's group is the space between two of them."""
    gaps = [Span(*found.span(1)) for found in joint.finditer(text, *block)]
    return between(text, block, gaps) if len(gaps) > 1 else [block]
