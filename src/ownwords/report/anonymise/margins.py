"""Where writers sign their work: before the first sentence, after the last, and on lines of their own between.

No list of labels knows every way to write a name or a number. So the short lines at either end go whole, whatever they
say, unless they are known to be something else.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from ownwords.linguistics.wordnet import entries
from ownwords.model.document import Document, Part, Span
from ownwords.report.anonymise import numbers
from ownwords.report.anonymise.lines import WORD, Line, folded, lines
from ownwords.report.anonymise.usage import Usage
from ownwords.text import structure

PARTICLES = frozenset({"al", "bin", "da", "de", "del", "den", "der", "di", "du", "el", "la", "le", "ten", "van", "von"})

_FRONT_LINES, _BACK_LINES = 40, 10
_LINES_WITHOUT_PROSE = 4  # at either end of a poem or a list, where the work's own lines are short too
_FEWEST_ROWS = 3
_MOST_NAME_WORDS = 4
_NOTE_OR_ROW = re.compile(r'^\d{1,2}\.? [^\d]|[“"]|\bpp?\. ?\d|\t.*\t')
_BEFORE_A_SIGNATURE = re.compile(r"[,;:!?–—~(]|(?<!\b[A-Z])\.(?=\s)|\s-|\b(?:by|from)\b")
_RUN_IN_HEADING = re.compile(r"(?:(?:[^\W\da-z_]\S*|\S*\d\S*) +){3,}")


def margins(document: Document, usage: Usage) -> list[Span]:
    every = lines(document.text)
    prose = [at for at, line in enumerate(every) if line.prose]
    if document.question and not prose:
        return []  # the short answer "Abraham Lincoln" is no signature
    parts = structure.parts(document)
    front, back = _ends(prose, len(every))
    evidence = _evidence(every, parts, front)
    found = [part.span for part in parts if part.kind == "front-matter"]
    for at, line in enumerate(every):
        if line.prose or not re.search(r"\w", line.text) or usage.is_common_line(line.text):
            continue
        at_an_end = (at in front or at in back) and at not in evidence
        may_be_signed = at not in evidence or at in front or at >= len(every) - 2
        if line.wordy and at_an_end:
            # It may be a title or a verse as well as "Thank you for your time, Tariq", so its ordinary words stay.
            found += [*_unusual(line, len(line.text) * (at in front), usage), *_run_in_signature(line, usage)]
        elif at_an_end or (may_be_signed and _is_signature(every, at, usage)):
            found.append(Span(line.start, line.end))
    if prose:
        found += _run_in_heading(every[prose[0]], usage)
        for at in {prose[-1], len(every) - 1}:
            if not (at in evidence and every[at].text.endswith(".")):  # a reference ends in a publisher's name
                found += _run_in_signature(every[at], usage)
    return sorted(found)


def _ends(prose: Sequence[int], count: int) -> tuple[range, range]:
    """The places of the lines before the first line of prose, and of those after the last."""
    if not prose:
        return range(_LINES_WITHOUT_PROSE), range(count - _LINES_WITHOUT_PROSE // 2, count)
    return range(min(prose[0], _FRONT_LINES)), range(max(prose[-1] + 1, count - _BACK_LINES), count)


def _evidence(every: Sequence[Line], parts: Sequence[Part], front: range) -> set[int]:
    """The places of the lines that are references, data or code. A heading can pass for a line or two of those."""
    found: set[int] = set()
    starts = [line.start for line in every]
    for (start, end), kind in parts:
        inside = [at for at in range(bisect_left(starts, start), bisect_left(starts, end)) if every[at].end <= end]
        if kind == "table":  # a cover sheet may be one too, but of words
            rows = [at for at in inside if len(re.findall(r"\d+", every[at].text)) > len(WORD.findall(every[at].text))]
            inside = rows if 2 * len(rows) > len(inside) else []
        cited = kind == "references" and inside and inside[0] not in front
        if cited or (len(inside) >= _FEWEST_ROWS and kind not in ("front-matter", "address")):
            found.update(inside)
    return found


def _is_signature(every: Sequence[Line], at: int, usage: Usage) -> bool:
    """A short line in the middle of the work, such as a page header, or a letter's end before its postscript."""
    text, before = every[at].text, every[max(0, at - 1)]
    if len(_name_words(text)) > _MOST_NAME_WORDS + 2 or _NOTE_OR_ROW.search(text):
        return False
    if numbers.identifiers(text):
        neighbours = [line for line in every[max(0, at - 2) : at + 3] if not line.wordy]
        return sum(bool(numbers.identifiers(line.text)) for line in neighbours) < _FEWEST_ROWS  # or it is data
    signed = _name_words(text.rpartition(",")[2])
    if not signed or not all(word[0].isupper() for word in signed):
        return False
    closes_a_letter = ("," in text and not text.endswith(".")) or (before.text.endswith(",") and not before.prose)
    return closes_a_letter or any(not usage.is_ordinary(word) and not entries(word) for word in map(folded, signed))


def _name_words(text: str) -> list[str]:
    return [word for word in WORD.findall(text) if word not in PARTICLES]


def _run_in_heading(first: Line, usage: Usage) -> Iterator[Span]:
    if heading := _RUN_IN_HEADING.match(first.text):
        yield from _unusual(first, heading.end(), usage)


def _run_in_signature(last: Line, usage: Usage) -> Iterator[Span]:
    """The last few words after a stop or a comma, for as long as they could be a name or a number."""
    end = len(last.text.rstrip(" .!)"))
    for stop in reversed(list(_BEFORE_A_SIGNATURE.finditer(last.text, 0, end))):
        tail = last.text[stop.end() : end]
        words = _name_words(tail)
        ordinary = [word for word in words if usage.is_ordinary(folded(word))]
        as_a_name = all(word[0].isupper() for word in ordinary) and len(words) <= _MOST_NAME_WORDS
        # One ordinary word before a stop, as in "Tallahassee, Florida.", ends a sentence.
        sentence = len(ordinary) == len(words) and end < len(last.text) and len(words) < 2
        if not (numbers.identifiers(tail) and len(words) <= _MOST_NAME_WORDS) and (not as_a_name or sentence):
            return
        if re.search(r"\w", tail):
            yield Span(last.start + end - len(tail.lstrip()), last.start + end)
        end = stop.start()


def _unusual(line: Line, end: int, usage: Usage) -> Iterator[Span]:
    words = [word for word in WORD.finditer(line.text, 0, end) if word[0][0].isupper()]
    found = [word for word in words if not usage.is_ordinary(folded(word[0]))] + numbers.identifiers(line.text[:end])
    return (Span(line.start + match.start(), line.start + match.end()) for match in found)
