"""Cover sheets and contents pages."""

import re
from collections import Counter
from itertools import groupby, pairwise, takewhile

from ownwords.model.document import Document, Span
from ownwords.text.structure.layout import apart, ends_sentence, merged, set_as, word_count
from ownwords.text.structure.prose import Prose
from ownwords.text.structure.vocabulary import holds, pattern, spaced

_IN_TITLE = 22  # words of prose
_LONGEST_LINE = 200  # characters
_SENTENCE = 7  # words; fewer before a full stop may be a name or a date
_FEWEST_LINES, _LONGEST_COVER = 3, 40
_PAGE = re.compile(r"(?:[^\W\d]|[)?]).*?(?:(?P<leader>[.·…_] ?[.·…_]|…|\t)\s*|\s)(?P<page>\d{1,3}|[ivx]{1,4})$")
_AFTER_PAGE = re.compile(r"[.…] ?[.…] ?\d{1,3}( )")
_FIELDS = re.compile(r"(?:\S.{0,40}? [-–—|•·] ){3,8}+.{1,60}")
_IN_TITLES = 0.3  # the share of function words that titles stay under
_ALONE = r"[\W\d]*{}\W*"


def cover_sheet(blocks: list[Span], prose: Prose) -> list[Span]:
    """The short lines before the first sentence, if several of them are about the course or the student."""
    text = prose.text
    lines = list(takewhile(lambda block: _is_line(text, block), blocks))
    if not _FEWEST_LINES <= len(lines) < len(blocks):
        return []
    telling = [
        index
        for index, line in enumerate(lines[:_LONGEST_COVER])
        if not text[line.start].islower() and holds("cover", spaced(text[line.start : line.end]))
    ]
    if len(telling) < 2:
        return []
    return _without_prose(lines[: telling[-1] + 1], prose)


def running_heads(blocks: list[Span], prose: Prose) -> list[Span]:
    """A line of fields, such as "Name - Number - Course - Title", wherever a page's edge left it."""
    lines = [block for block in blocks if _FIELDS.fullmatch(prose.text, *block)]
    return [line for line in lines if prose.function_share(line) < _IN_TITLES / 2]


def contents(document: Document, blocks: list[Span], prose: Prose) -> list[Span]:
    """Short lines that end in rising page numbers, or that stand under the heading of a contents page."""
    text, heading = document.text, pattern("contents-heading", _ALONE)
    found = [piece for span in set_as(document, "contents") for piece in _without_prose(_lines(text, span), prose)]
    pieces = (piece for block in blocks for piece in apart(text, block, _AFTER_PAGE))
    for short, group in groupby(pieces, lambda block: _is_line(text, block)):
        lines = list(group)
        if not short or len(lines) < _FEWEST_LINES:
            continue
        headed = next((at for at, line in enumerate(lines) if heading.fullmatch(text, *line)), len(lines))
        found += _without_prose(lines[headed:], prose)
        for paged, entries in groupby(lines[:headed], lambda line: _PAGE.search(text, *line) is not None):
            if paged and _are_pages(text, listed := list(entries)):
                found += _without_prose(listed, prose)
    return merged(text, found)


def _is_line(text: str, block: Span) -> bool:
    if block.end - block.start > _LONGEST_LINE:
        return False
    return (
        not ends_sentence(text, block.end)
        or word_count(text[block.start : block.end]) < _SENTENCE
        or (text[block.end - 1] == "?")
    )


def _lines(text: str, span: Span) -> list[Span]:
    return [Span(*line.span()) for line in re.compile(r"\S[^\n]*").finditer(text, *span)]


def _are_pages(text: str, lines: list[Span]) -> bool:
    entries = [entry for line in lines if (entry := _PAGE.search(text, *line))]
    pages = [int(entry["page"]) for entry in entries if entry["page"].isdecimal()]
    rising = all(page <= following for page, following in pairwise(pages))
    return rising and len(pages) >= (_FEWEST_LINES if all(entry["leader"] for entry in entries) else 2 * _FEWEST_LINES)


def _without_prose(lines: list[Span], prose: Prose) -> list[Span]:
    """Titles start with capitals and have few function words. Other lines are a paragraph, cut up."""
    text = prose.text
    kept = merged(text, (piece for line in lines for piece in prose.cut_from(line, _IN_TITLE)))
    return [span for span in kept if not _runs_on(span, prose)]


def _runs_on(lines: Span, prose: Prose) -> bool:
    kinds = Counter(token.kind for token in prose.tokens(lines))
    words = kinds["function"] + kinds["word"]
    starts = [prose.text[line.start] for line in _lines(prose.text, lines)]
    wordy = kinds["function"] > _IN_TITLES * words and words > _IN_TITLE
    return 3 * sum(map(str.islower, starts)) > len(starts) > 2 or (wordy and not all(map(_may_start_title, starts)))


def _may_start_title(character: str) -> bool:
    return character.isupper() or character.isdigit()
