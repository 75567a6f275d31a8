"""The lines of a quiz, each with its number and the question that it may ask."""

import re
from typing import NamedTuple

from ownwords.model.document import Span
from ownwords.text.fold import spelling

_LINE = re.compile(r"[^\s][^\r\n]*")
_NUMBER = re.compile(
    r"(?i)[#*_ ]*(?:(?:q|a|question|answer|problem|task|exercise|frage|aufgabe|pregunta|questão)\.? ?#?(?=\d)"
    r"(\d{1,3}[a-z]?)\b[.):]?|\(?(\d{1,3}[a-z]?)(?:[.):](?!\d)|\s[-–](?=\s)))[*_]*[-–\s]*"
)
OPTION = re.compile(r"\(?[a-eA-E][.)]\s|[-•☐○]")
_QUESTION_MARK = re.compile(r"[?？؟][*_]*")
LABEL = re.compile(r"(?i)[*_]*(?:ans(?:wer)?|response|a(?=:)|antwort|réponse|respuesta|resposta)[*_]*:[*_]*\s*")


class Line(NamedTuple):
    span: Span
    number: str  # or nothing
    start: int  # after the number
    asked: int  # the end of its first question mark, or of the line
    key: str  # the words from `start` to `asked`
    whole: str  # the words from `start` on
    is_question: bool


def lines_of(text: str) -> list[Line]:
    lines = []
    for match in _LINE.finditer(text):
        first, end = match.span()
        number = _NUMBER.match(text, first, end)
        start = number.end() if number else first
        mark = _QUESTION_MARK.search(text, start, end)
        asked = mark.end() if mark else end
        key = _key(text[start:asked])
        whole = key if asked == end else _key(text[start:end])
        label = (number[1] or number[2]).lower() if number else ""
        lines.append(Line(Span(first, end), label, start, asked, key, whole, bool(mark)))
    return lines


def _key(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", spelling(text)))
