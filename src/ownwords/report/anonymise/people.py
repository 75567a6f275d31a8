"""Who a document says that it is by: in its export's names, its path, its properties and its own header."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ownwords.linguistics.stems import STOP_WORDS
from ownwords.model.document import Document
from ownwords.text.fold import spelling

# `\w` leaves out accents typed on their own, the vowel signs of Indian scripts and Thai, and zero-width characters.
_MARKS = "".join(chr(point) for point in range(0xAD, 0x2070) if unicodedata.category(chr(point)) in ("Mn", "Mc", "Cf"))
WORD = re.compile(rf"[^\W\d_](?:[^\W\d_]|[{_MARKS}\ufeff])*")
EMAIL = re.compile(r"(?<![\w.+-])(?P<user>[\w.+-]+)@[\w-]+(?:\.[\w-]+)+")

_NAME_LABEL = (
    r"(?:(?:student|pupil|candidate|full|first|last|family|group|team)(?:'s|’s)? ?)?(?:(?:sur)?names?|members)"
    r"|students?|pupil|candidate|authors?|partners?|(?:(?:written|submitted|prepared) )?by|from"
    r"|(?:voor|achter)?naam|namen|leerling|auteurs?|door|vorname|nachname|verfasser(?:in)?|autora?|nom|prénom"
    r"|nombre|apellidos?|alumn[oa]|nome|namn|navn|имя|фио|姓名|氏名|名前|이름|الاسم|שם"
)
_NUMBER_LABEL = (
    r"(?:student|pupil|candidate|exam|registration|matriculation|roll|user)[ -]?(?:id|number|no\.?|nr\.?|#|name)"
    r"|id(?: number)?|student(?:en)?nummer|leerlingnummer|matrikelnummer|学号|学籍番号|학번"
)
# A label begins a line or a column; its value ends with the line, the column or the next label.
_LABELLED = (
    r"(?:^|(?<=[\t|;,])|(?<=  )(?! ))[ *#_>]{{0,8}}(?:{})[ *_]{{0,4}}(?:[:：\t]| [-–] )[ \t*_]{{0,40}}"
    r"(?P<value>[^\s|][^\r\n\t|]{{0,79}}?)(?= *\r?$|[\t|]|  |[,;]? \w+:)"
)
LABELLED = re.compile(_LABELLED.format(f"{_NUMBER_LABEL}|{_NAME_LABEL}"), re.IGNORECASE | re.MULTILINE)
_INTRODUCED = re.compile(r"(?i:\bmy name is|\bmijn naam is|\bik heet) (?P<value>\S+(?: [A-ZÀ-Þ]\S+){0,3})")
_NUMBER = re.compile(r"(?<![^\W_])(?:[A-Za-z]{1,4}\d{3,}|\d{5,})[A-Za-z\d]*")
_NAME_BREAK = re.compile(r"[,;|/\t(]| [-–—] | and | & |\b[Bb]y |\d+")

_EDGE_LINES = 6
_MOST_NAME_WORDS = 5
_PARTICLES = frozenset(
    {"al", "bin", "da", "de", "del", "den", "der", "di", "du", "el", "la", "le", "ten", "van", "von"}
)
# Words of file names, file properties and headers that are nobody's name.
_NOT_NAMES = frozenset(
    """
    essay essays paper report assignment assignments homework coursework document doc docx pdf txt odt rtf html zip
    draft final revised copy version late submission submissions assignsubmission file files onlinetext attempt
    student students name class group team course period week term new known untitled microsoft office user word
    dear sincerely regards yours mr mrs ms dr prof introduction conclusion references works cited sources bibliography
    """.split()  # noqa: SIM905
)

folded = lru_cache(maxsize=1 << 18)(spelling)


@dataclass(frozen=True, slots=True)
class Person:
    words: tuple[str, ...]  # folded
    certain: bool  # told as a name; otherwise it may be a title or a topic


def people(document: Document) -> Iterator[Person]:
    text = whole_text(document)
    told = [*document.names, *(match["value"] for match in _INTRODUCED.finditer(text))]
    guessed = [*re.sub(r"\.\w{1,5}$", "", document.path).split("/"), document.student.rsplit(".", 1)[0]]
    guessed += [document.properties.get("author", ""), *(match["user"] for match in EMAIL.finditer(text))]
    guessed += [part for line in _edges(document.text) for part in _NAME_BREAK.split(line) if _looks_like_name(part)]
    told += [name for match in labelled(text) for name in _NAME_BREAK.split(match["value"])]
    for names, certain in ((told, True), (guessed, False)):
        for name in names:
            for form in {name, re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)}:  # "AdaQuill", but also "McQuill"
                if words := tuple(word for word in map(folded, WORD.findall(form)) if word not in _NOT_NAMES):
                    yield Person(words, certain)


def numbers(document: Document) -> set[str]:
    """Whatever may be its student's number or login, in lower case."""
    places = [document.path, document.student, *_edges(document.text)]
    found = {number for place in places for number in _NUMBER.findall(place)}
    found |= {part for match in labelled(whole_text(document)) for part in re.findall(r"\w*\d\w*", match["value"])}
    found |= {user.partition(":")[2] for user in document.user_ids}
    return {number.lower() for number in found if len(number) >= 4 and not re.fullmatch(r"(19|20)\d\d", number)}


def labelled(text: str) -> Iterator[re.Match[str]]:
    """Headers such as "Name: Ada Quill", but not a line of prose that begins "Student: "."""
    for match in LABELLED.finditer(text):
        names = [WORD.findall(name) for name in _NAME_BREAK.split(match["value"])]
        if all(len(words) <= _MOST_NAME_WORDS for words in names):
            yield match


def whole_text(document: Document) -> str:
    return "\n".join([document.text, *(disguise.hidden for disguise in document.disguises)])


def body(text: str) -> str:
    edges = set(_edges(text))
    return "\n".join(line for line in text.splitlines() if line not in edges)


def _looks_like_name(line: str) -> bool:
    words = [word for word in WORD.findall(line) if word not in _PARTICLES]
    grammar = any(len(word) > 1 and word.lower() in STOP_WORDS - {"will"} for word in words)
    return 2 <= len(words) <= 4 and all(word[0].isupper() for word in words) and not grammar


def _edges(text: str) -> list[str]:
    """The short lines at the top and the bottom, where people put their names."""
    top, bottom = ([line for line in part.splitlines() if line.strip()] for part in (text[:1000], text[-500:]))
    return [line for line in top[:_EDGE_LINES] + bottom[-2:] if len(line) <= 80]
