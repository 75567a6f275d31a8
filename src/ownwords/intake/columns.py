"""What each column of a table of answers holds, judged by its heading and its cells."""

import re
from statistics import median

from ownwords.intake.entry import Refused, printable

_ASKED = r"(?:(?:please )?(?:enter|type|write) |what is |what s )?(?:your |student s? ?)?"
_KINDS = {
    "given": _ASKED + r"(?:first|given|fore) ?name|vorname|prénom|voornaam",
    "family": _ASKED + r"(?:last|family|sur) ?name|nachname|nom de famille|apellidos?|achternaam",
    "name": _ASKED + r"(?:full ?|first and last )?name ?\d?(?: first (?:and )?last)?"
    r"|author|pupil|participant|respondent|nom|nombre|naam|vollständiger name",
    "email": _ASKED + r"e ?mail(?: ?address| adresse)?",
    "login": _ASKED + r"(?:user ?name|login|user ?id|sis (?:user |login )?id|id number)"
    r"|(?:student|candidate) ?(?:id|number|no)|matrikelnummer|student|user",
    "id": r"id",
    "class": r"section|course|class|group|institution|department",
    "time": r"timestamp|submitted(?: at| on)?|completed|completion time|submission (?:time|date)|date|zeitstempel",
    "feedback": r"(?:teacher s? ?|marker |grader )?(?:feedback|feedback comments|comments?)|teacher",
    "given text": r"(?:question|prompt|frage)(?: text)? ?\d*|(?:right|correct|model) answer ?\d*",
    "answer": r"(?:your |student |online |submission )?"
    r"(?:answers?|responses?|text|essay|submission|body|content|antwort|réponse|respuesta)(?: text)? ?\d*",
}
_SENTENCE, _PARAGRAPH = 40, 200  # characters


def kind(heading: str) -> str | None:
    if re.search(r"(?i)^Feedback - |\[Feedback\]$", heading):  # Microsoft and Google add one beside each question
        return "feedback"
    words = " ".join(re.findall(r"[^\W_]+", heading.casefold()))
    return next((name for name, pattern in _KINDS.items() if re.fullmatch(pattern, words)), None)


def known_headings(cells: list[str]) -> int:
    return sum(kind(cell) is not None for cell in cells)


def is_prose(cell: str) -> bool:
    return len(cell) >= _SENTENCE and (" " in cell or not cell.isascii()) and not cell.startswith("http")


def answer_columns(header: list[str], columns: list[list[str]], wanted: str | None) -> list[int]:
    """The columns that students wrote, and not the question, a model answer, feedback or a multiple choice."""
    if wanted is not None:
        return _named(header, wanted)
    kinds = [kind(heading) for heading in header]
    cells = [[cell.strip() for cell in column if cell.strip() not in ("", "-")] for column in columns]
    labelled = [i for i, kind_ in enumerate(kinds) if kind_ == "answer" and any(map(_has_words, cells[i]))]
    unlabelled = (None,) if labelled else (None, "given text")  # a form's answers may be headed "Question 1"
    found = [i for i, kind_ in enumerate(kinds) if kind_ in (*unlabelled, "answer") and _is_written(cells[i])]
    varied = [i for i in found if not _is_repeated(cells[i], i in labelled)]
    if not (chosen := varied or labelled or found):
        raise Refused(
            "It has no column that clearly holds written answers: none is headed like one, or has sentences in it. "
            f"Name the text column with --text-column. The columns are {listed(header)}."
        )
    return chosen


def _named(header: list[str], wanted: str) -> list[int]:
    """A form's heading is its whole question, so the start of one will do."""
    start = " ".join(wanted.casefold().split())
    begun = [i for i, heading in enumerate(header) if heading.casefold().startswith(start)]
    whole = [i for i in begun if header[i].casefold() == start]
    if not whole and len(begun) != 1:
        fault = "several columns that start with" if begun else "no column"
        raise Refused(f'It has {fault} "{wanted}". Give --text-column one of these: {listed(header)}.')
    return whole or begun


def _has_words(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _is_written(cells: list[str]) -> bool:
    lengths = [len(cell) if is_prose(cell) else 0 for cell in cells]
    return bool(lengths) and (median(lengths) >= _SENTENCE or max(lengths) >= _PARAGRAPH)


def _is_repeated(cells: list[str], labelled: bool) -> bool:
    """A prompt is the same in every row, and the options of a multiple choice are few and short."""
    different = set(cells)
    if max(map(len, different)) < _PARAGRAPH:
        return 2 * len(different) <= len(cells)
    return len(different) == 1 and len(cells) > 2 and not labelled


def listed(header: list[str]) -> str:
    return ", ".join(f'"{printable(heading[:60])}"' for heading in header[:30])
