"""What each column of a table of answers holds, judged by its heading and its cells."""

import re
from collections.abc import Callable
from statistics import median

from ownwords.intake import headings
from ownwords.intake.entry import Refused, printable

BLANK = ("", "-")
NAMES = ("given", "name", "family")

_SENTENCE, _PARAGRAPH = 40, 200  # characters
_QUIZ = 3  # with fewer questions, a short field beside an essay is only a detail of the form
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
_CANVAS_POINTS = re.compile(r"\d+: .*\n[\d.]+")  # after each question comes a column that is headed by its worth
_STUDENT_NUMBER = re.compile(r"[A-Za-z]{0,4}-?\d{3,}[A-Za-z]?")
_TIME = re.compile(r".{0,30}\d{4}.{0,20}\d:\d\d.{0,20}")


def kinds_of(header: list[str], columns: list[list[str]]) -> list[str | None]:
    """Where a heading is in no language that we know, addresses, times and names are known by their looks."""
    kinds = [headings.kind(heading) for heading in header]
    cells = [_filled(column[:200]) for column in columns]
    for i in range(len(kinds)):
        if kinds[i] is None and _mostly(_EMAIL.fullmatch, cells[i]):
            kinds[i] = "email"
        elif kinds[i] is None and _mostly(_TIME.fullmatch, cells[i]):
            kinds[i] = "attempt"
        elif i and _CANVAS_POINTS.fullmatch(f"{header[i - 1]}\n{header[i]}"):
            kinds[i] = "mark"
    named = "name" in kinds or {"given", "family"} <= set(kinds)
    for i in range(min(len(kinds), 3)):  # names lead the row
        is_question = headings.asks(header[i]) and (named or not _mostly(_has_space, cells[i]))
        if kinds[i] is None and not is_question and _are_names(cells[i]):
            kinds[i] = "name part"
    return kinds


def is_a_detail(heading: str, column: list[str]) -> bool:
    """Whether a column whose heading we do not know may hold student numbers or more of the students' names."""
    cells = _filled(column)
    return not headings.asks(heading) and (_mostly(_is_name, cells) or _mostly(_STUDENT_NUMBER.fullmatch, cells))


def is_prose(cell: str) -> bool:
    return len(cell) >= _SENTENCE and (" " in cell or not cell.isascii()) and not cell.startswith("http")


def answer_columns(header: list[str], kinds: list[str | None], columns: list[list[str]]) -> list[int]:
    """The columns that students filled in, and not the question, a model answer, marks or feedback."""
    cells = [_filled(column) for column in columns]
    labelled = [i for i, kind in enumerate(kinds) if kind == "answer" and cells[i]]
    open_kinds = (None,) if labelled else (None, "question")  # a form's answers may be headed "Question 1"
    unlabelled = [i for i, kind in enumerate(kinds) if kind in open_kinds and cells[i]]
    written = [i for i in sorted(labelled + unlabelled) if _is_written(cells[i])]
    varied = [i for i in written if not _is_repeated(cells[i], i in labelled)]
    questions = labelled or [i for i in _from_first_question(header, kinds, unlabelled) if not _is_prompt(cells[i])]
    if len(quiz := sorted({*varied, *questions})) >= _QUIZ:
        return quiz
    return varied or [i for i in labelled if any(map(_has_words, cells[i]))] or written


def question_columns(header: list[str], kinds: list[str | None], chosen: list[int]) -> dict[int, int]:
    """For an answer, the column that gives each student's own question. Moodle may draw those at random."""
    asked = {_number(header[i]): i for i, kind in enumerate(kinds) if kind == "question" and i not in chosen}
    return {i: asked[_number(header[i])] for i in chosen if kinds[i] == "answer" and _number(header[i]) in asked}


def named(header: list[str], wanted: str) -> list[int]:
    """A form's heading is its whole question, so the start of one will do."""
    start = " ".join(wanted.casefold().split())
    begun = [i for i, heading in enumerate(header) if heading.casefold().startswith(start)]
    whole = [i for i in begun if header[i].casefold() == start]
    if not whole and len(begun) != 1:
        fault = "several columns that start with" if begun else "no column"
        raise Refused(f'It has {fault} "{wanted}". Give --text-column one of these: {listed(header)}.')
    return whole or begun


def listed(header: list[str]) -> str:
    return ", ".join(f'"{printable(heading[:60])}"' for heading in header[:30])


def _from_first_question(header: list[str], kinds: list[str | None], unlabelled: list[int]) -> list[int]:
    """A form, which stamps each row with its time, asks nothing but questions. Elsewhere details come first."""
    if "time" in kinds[:3]:
        return unlabelled
    first = next((i for i in unlabelled if headings.asks(header[i]) or is_prose(header[i])), len(header))
    return [i for i in unlabelled if i >= first]


def _filled(column: list[str]) -> list[str]:
    return [cell for cell in map(str.strip, column) if cell not in BLANK]


def _mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _are_names(cells: list[str]) -> bool:
    return _mostly(_is_name, cells) and 2 * len(set(cells)) > len(cells)


def _is_name(cell: str) -> bool:
    words = re.split(r"[-\s,'’]+", cell)
    capitalised = not (words[0][:1].islower() or words[-1][:1].islower())
    return 1 < len(cell) < _SENTENCE and len(words) <= 5 and capitalised and all(map(str.isalpha, words))


def _has_space(cell: str) -> bool:
    return " " in cell


def _has_words(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _number(heading: str) -> str:
    return "".join(filter(str.isdigit, heading))


def _is_written(cells: list[str]) -> bool:
    lengths = [len(cell) if is_prose(cell) else 0 for cell in cells]
    return bool(lengths) and (median(lengths) >= _SENTENCE or max(lengths) >= _PARAGRAPH)


def _is_prompt(cells: list[str]) -> bool:
    return len(cells) > 2 and len(cells[0]) >= _PARAGRAPH and len(set(cells)) == 1


def _is_repeated(cells: list[str], labelled: bool) -> bool:
    """A prompt is the same in every row, and the options of a multiple choice are few and short."""
    different = set(cells)
    if max(map(len, different)) < _PARAGRAPH:
        return 2 * len(different) <= len(cells)
    return _is_prompt(cells) and not labelled
