"""Student numbers, however they are spaced."""

import re
from collections.abc import Iterable, Iterator

from ownwords.model.document import Document

_GAP = r"[ \xa0\u2009\u202f./_‐‑–-]"
_GROUP = r"[A-Za-z]{0,4}\d[A-Za-z\d]*"
_NUMBER = re.compile(rf"(?<![A-Za-z\d])(?:[A-Z]{{1,4}}[./-])?{_GROUP}(?:{_GAP}{_GROUP})*")
_YEAR = r"(?:1[5-9]|20)\d\d"
_DATE_OR_AMOUNT = re.compile(rf"\d\d?\W\d\d?\W{_YEAR}|{_YEAR}(?:\W\d\d?){{1,2}}|{_YEAR}(?:\W{_YEAR})+|\d+\.\d+|.*000")
_UNMISTAKABLE = re.compile(r"(?<![^\W_])(?<!\d[.,])(?:[A-Za-z]{1,3}\d{5,}[A-Za-z]?|\d{7,12}(?<!000))(?![^\W_])")
_INTRODUCED = re.compile(
    r"(?i)(?:\b(?:id|(?:student|pupil|candidate|exam|registration|matriculation|roll|my) n(?:umber|o|r)|\w*nummer"
    r"|n[uú]m[eé]ro|matr[ií]cula)\b|#)(?:\W{1,4}(?:is|es|est|ist|é))?\W{0,4}$"
)
_FEWEST_DIGITS = 5


def identifiers(text: str) -> list[re.Match[str]]:
    """Numbers that are long enough to stand for a person, and are not plainly a date or an amount."""
    long = [number for number in _NUMBER.finditer(text) if len(_digits(number[0])) >= _FEWEST_DIGITS]
    return [number for number in long if not _DATE_OR_AMOUNT.fullmatch(number[0])]


def own_numbers(document: Document, signed: Iterable[str]) -> set[str]:
    """Whatever may be its student's number or login, given the parts of its text that are signatures."""
    places = [*re.split("[/_]", document.path), document.student, *document.names, *signed]
    found = [number[0] for place in places for number in identifiers(place)]
    found += [number[0] for number in _introduced(document.text)]
    groups = [group for number in found for group in number.split() if identifiers(group)]  # "20418317 3" is two
    logins = {user.partition(":")[2].lower() for user in document.user_ids}
    return {*map(_digits, found + groups), *(login for login in logins if len(login) > 3 and not _is_year(login))}


def spans(text: str, known: set[str]) -> Iterator[tuple[int, int]]:
    yield from (match.span() for match in (*_UNMISTAKABLE.finditer(text), *_introduced(text)))
    for number in _NUMBER.finditer(text):
        if _digits(number[0]) in known:
            yield number.span()
    yield from (
        token.span() for token in re.finditer(r"(?<![^\W_])[^\W\d_]*\d[^\W_]*", text) if _is_in(token[0], known)
    )


def _is_in(token: str, known: set[str]) -> bool:
    return token.lower() in known or (len(_digits(token)) >= _FEWEST_DIGITS and _digits(token) in known)


def _introduced(text: str) -> Iterator[re.Match[str]]:
    """Such as "my student number is 20 448"."""
    for number in _NUMBER.finditer(text):
        before = text[max(0, number.start() - 40) : number.start()]
        if len(_digits(number[0])) > 3 and not _is_year(number[0]) and _INTRODUCED.search(before):
            yield number


def _is_year(number: str) -> bool:
    return re.fullmatch(_YEAR, number) is not None


def _digits(number: str) -> str:
    return re.sub(r"\D", "", number)
