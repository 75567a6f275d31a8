"""Who a document says that it is by: in its export's names, its path, its properties and its own margins."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from ownwords.linguistics.stems import STOP_WORDS
from ownwords.model.document import Document
from ownwords.report.anonymise.lines import WORD, folded
from ownwords.report.anonymise.signatures import name_words

EMAIL = re.compile(r"(?<![\w.+-])(?P<user>[\w.+-]+)@[\w-]+(?:\.[\w-]+)+")
PEOPLE_IN_PROPERTIES = ("author", "last_editor", "tracked_authors")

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
_INTRODUCED = re.compile(
    r"(?i:\b(?:my name(?: is|'s|’s)|mijn naam is|ik heet|me llamo|mi nombre es|meu nome é|je m.appelle|mein name ist"
    r"|ich heiße)) (?P<value>[^\s.,]+(?: [A-ZÀ-Þ][^\s.,]+){0,3})"
)
_SPEAKING = re.compile(r"\bI(?:,| am|'m|’m) (?P<value>[A-ZÀ-Þ][^\s.,]+(?: [A-ZÀ-Þ][^\s.,]+){0,3})")
_NAME_BREAK = re.compile(r"[,;:|/\t(\n]| [-–—] | and | & |\b[Bb]y |\d+")
_MOST_NAME_WORDS = 5
# Words of file names, file properties and headers that are nobody's name.
_NOT_NAMES = frozenset(
    """
    essay essays paper report assignment assignments homework coursework document doc docx pdf txt odt rtf html zip
    draft final revised copy version late submission submissions assignsubmission file files onlinetext attempt
    student students name class group team course period week term new known untitled microsoft office user word
    dear sincerely regards yours mr mrs ms dr prof introduction conclusion references works cited sources bibliography
    """.split()  # noqa: SIM905
)


@dataclass(frozen=True, slots=True)
class Person:
    words: tuple[str, ...]  # folded
    certain: bool  # told as a name; otherwise it may be a title or a topic


def people(document: Document, signed: Sequence[str]) -> Iterator[Person]:
    """`signed` are the parts of its text that are signatures and headings."""
    text = whole_text(document)
    told = [*document.names, *(match["value"] for match in _INTRODUCED.finditer(text))]
    told += [name for match in labelled(text) for name in _NAME_BREAK.split(match["value"])]
    guessed = [*re.sub(r"\.\w{1,5}$", "", document.path).split("/"), document.student.rsplit(".", 1)[0]]
    guessed += [name for key in PEOPLE_IN_PROPERTIES for name in document.properties.get(key, "").split(";")]
    guessed += [user.partition(":")[2].partition("@")[0] for user in document.user_ids]
    guessed += [match["user"] for match in EMAIL.finditer(text)]
    guessed += [match["value"] for match in _SPEAKING.finditer(text)]
    guessed += [part for place in signed for part in _NAME_BREAK.split(place) if _looks_like_name(part)]
    for names, certain in ((told, True), (guessed, False)):
        for name in names:
            for form in {name, re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)}:  # "AdaQuill", but also "McQuill"
                if words := tuple(word for word in map(folded, WORD.findall(form)) if word not in _NOT_NAMES):
                    yield Person(words, certain)


def split_up(name: str, spelt_out: Collection[str]) -> Iterable[tuple[str, ...]]:
    """The ways to part a run-together name, such as Canvas's "quillada", where a text spells out some of it."""
    for start in range(len(name)):
        for end in range(start + 2, len(name) + 1):
            word, at_an_end = name[start:end], start == 0 or end == len(name)
            pieces = tuple(filter(None, (name[:start], word, name[end:])))
            enough = len(word) >= (3 if at_an_end else 5) or all(piece in spelt_out for piece in pieces)
            if word in spelt_out and enough and len(pieces) > 1:
                yield pieces


def joined(words: Sequence[str]) -> set[str]:
    """How logins and Canvas's file names write a name: "quillada", "adaquill" and "aquill"."""
    if len(words) < 2:
        return set()
    forms = {"".join([*words[turn:], *words[:turn]]) for turn in range(len(words))} | {words[0][0] + words[-1]}
    return {form for form in forms if len(form) > 4 or not form.isascii()}


def labelled(text: str) -> Iterator[re.Match[str]]:
    """Headers such as "Name: Ada Quill", but not a line of prose that begins "Student: "."""
    for match in LABELLED.finditer(text):
        names = [WORD.findall(name) for name in _NAME_BREAK.split(match["value"])]
        if all(len(words) <= _MOST_NAME_WORDS for words in names):
            yield match


def whole_text(document: Document) -> str:
    return "\n".join([document.text, *(disguise.hidden for disguise in document.disguises)])


def _looks_like_name(part: str) -> bool:
    words = name_words(part)
    grammar = any(len(word) > 1 and word.lower() in STOP_WORDS - {"will"} for word in words)
    return 0 < len(words) < _MOST_NAME_WORDS and len({word[0].isupper() for word in words}) == 1 and not grammar
