"""Cover sheets and contents pages."""

import re
from collections import Counter
from itertools import groupby, pairwise, takewhile

from ownwords.model.document import Document, Span
from ownwords.text.sentences import sentences
from ownwords.text.structure.layout import (
    CLAUSE,
    FULL_STOP,
    SENTENCE,
    apart,
    ends_sentence,
    lines_of,
    merged,
    set_as,
    word_count,
    words_in,
)
from ownwords.text.structure.prose import Prose
from ownwords.text.structure.vocabulary import holds, pattern, spaced

_LONGEST_LINE = 200  # characters: a title over two printed lines
_FEWEST_LINES, _LONGEST_COVER = 3, 40  # from a list to a full page
_PAGE = re.compile(
    r"(?:[^\W\d]|[)?]).*?(?:(?P<leader>[.·…_] ?[.·…_]|…|\t|\b(?i:page|pg?\.?))\s*|\s)(?P<page>\d{1,3}|[ivx]{1,4})$"
)
_AFTER_PAGE = re.compile(r"[.…] ?[.…] ?\d{1,3}( )")
_FIELD = re.compile(r"[^:：\d]{2,25}[:：]\s*[^:：\s]+(?: [^:：\s]+){0,2}")
_FIELDS = re.compile(r"(?:\S.{0,40}? [-–—|•·] ){3,8}+.{1,60}")
_LABELLED = re.compile(r"(?:[^:\n]{2,50}+: ){3,8}+.{1,60}")
_IN_TITLES = 0.3  # the share of function words that titles stay under
_ALONE = r"[\W\d]*{}\W*"


def cover_sheet(blocks: list[Span], prose: Prose) -> list[Span]:
    """The lines before the essay begins, if several of them are about the course or the student."""
    text = prose.text
    opening = list(takewhile(lambda block: _is_line(text, block) or _is_notice(text, block), blocks[:_LONGEST_COVER]))
    lines = [block for block in opening if _is_line(text, block)]
    notices = [block for block in opening if _is_notice(text, block)]
    telling = [block for block in opening if block in notices or _tells(text[block.start : block.end])]
    if len(telling) < 2 or not _FEWEST_LINES <= len(opening) < len(blocks):
        return []
    last = max((block for block in telling if block in lines), default=opening[0])
    plain = _without_prose([line for line in lines if line <= last and line not in notices], prose)
    return plain + [notice for notice in notices if notice <= last]


def _tells(line: str) -> bool:
    """A few words about the course, or a short field in any language."""
    named = line[0].isalpha() and not line[0].islower() and word_count(re.split("[:：]", line)[0]) <= CLAUSE
    return named and (holds(spaced(line), "cover") or _FIELD.fullmatch(line) is not None)


def _is_notice(text: str, block: Span) -> bool:
    """A sentence about handing in, such as "A thesis presented to the Faculty of Arts"."""
    words = text[block.start : block.end]
    if word_count(words) not in range(CLAUSE, 2 * SENTENCE) or len(sentences(words)) > 1:
        return False
    return holds(spaced(words), "handing-in") and holds(spaced(words), "a-work", "cover")


def running_heads(blocks: list[Span], prose: Prose) -> list[Span]:
    """A line of fields, such as "Name - Number - Course - Title", wherever a page's edge left it."""
    lines = [block for block in blocks if _FIELDS.fullmatch(prose.text, *block)]
    lines += [
        block
        for block in blocks
        if _LABELLED.fullmatch(prose.text, *block) and holds(spaced(prose.text[block.start : block.end]), "cover")
    ]
    return [line for line in lines if prose.function_share(line) < _IN_TITLES / 2]


def contents(document: Document, blocks: list[Span], prose: Prose) -> list[Span]:
    """Short lines that end in rising page numbers, or that stand under the heading of a contents page."""
    text, heading = document.text, pattern("contents-heading", _ALONE)
    found = [piece for span in set_as(document, "contents") for piece in _without_prose(lines_of(text, span), prose)]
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
    return not ends_sentence(text, block.end) or words_in(text, block) < CLAUSE or (text[block.end - 1] == "?")


def _are_pages(text: str, lines: list[Span]) -> bool:
    entries = [entry for line in lines if (entry := _PAGE.search(text, *line))]
    pages = [int(entry["page"]) for entry in entries if entry["page"].isdecimal()]
    rising = all(page <= following for page, following in pairwise(pages))
    return rising and len(pages) >= (_FEWEST_LINES if all(entry["leader"] for entry in entries) else 2 * _FEWEST_LINES)


def _without_prose(lines: list[Span], prose: Prose) -> list[Span]:
    """Titles start with capitals and have few function words. Other lines are a paragraph, cut up."""
    text = prose.text
    kept = merged(text, (piece for line in lines for piece in prose.cut_from(line, SENTENCE)))
    return [span for span in kept if not _runs_on(span, prose)]


def _runs_on(lines: Span, prose: Prose) -> bool:
    kinds = Counter(token.kind for token in prose.tokens(lines))
    words = kinds["function"] + kinds["word"]
    starts = [prose.text[line.start] for line in lines_of(prose.text, lines)]
    wordy = kinds["function"] > _IN_TITLES * words and words > SENTENCE
    titled = all(map(_may_start_title, starts)) and len(FULL_STOP.findall(prose.text, *lines)) < 2
    return 3 * sum(map(str.islower, starts)) > len(starts) > 2 or (wordy and not titled)


def _may_start_title(character: str) -> bool:
    return character.isupper() or character.isdigit()
