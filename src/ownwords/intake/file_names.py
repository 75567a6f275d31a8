"""Students' names in the names of files that no export has claimed.

Google Classroom calls each copy of a template `Ada Quill - Title`, and Google Forms each upload `Title - Ada Quill`.
A title can look like a name, so the files are judged together, and with their texts.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from ownwords.intake.people import VERSION_WORDS, WORK_WORDS, without_extension
from ownwords.model.document import Document

_COPY_OF = re.compile(
    r"^(?:(?:copy of|c[oó]pia d[ei]|copie de|kopie v[ao]n|kopia(?: av)?|kopi af|копия) )+", re.IGNORECASE
)
_COPY_NUMBER = re.compile(r"(?: ?\(\d{1,3}\))+$")
_DASH = re.compile(" [-–] ")
_WORK = re.compile(rf"(?<![^\W_])(?:{VERSION_WORDS}|{WORK_WORDS})(?:[ _-]?\d+)?(?![^\W_])", re.IGNORECASE)
_NOT_IN_A_NAME = re.compile(
    r"\b(?:the|of|and|for|with|why|how|what|should|mrs?|ms|class|period|section|group|team|student|persuasive"
    r"|argumentative|writing|analysis|reflection|response|research|review|project|letter|notes|template)\b",
    re.IGNORECASE,
)
_NAME_WORD = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff\u0e31-\u0e4e'’-])*\.?"
_NAME = re.compile(rf"{_NAME_WORD}(?:,? {_NAME_WORD}| \({_NAME_WORD}\)){{1,6}}|[\u3400-\u9fff\uac00-\ud7a3]{{2,4}}")
_TWO_WORDS = re.compile(r"[^\W\d_][ _.,()-]+[^\W\d_]|[a-z][A-Z]|[^ -~]")
_RUN_TOGETHER = re.compile(r"(?!Ma?c[A-Z])([A-Z][a-z]+)((?:[A-Z][a-z]+){1,2})")
_LONGEST_NAME = 255


def recognise(documents: Sequence[Document]) -> None:
    """Give students to those of the documents whose file names tell."""
    hopeful = [document for document in documents if _may_hold_a_name(_file(document))]
    roster = max((_roster(hopeful, side, len(documents)) for side in (0, -1)), key=len)
    for document in hopeful if roster else ():
        found = {roster.get(name.casefold()) for name in [*names_in(document.path), *_parts(document.path)]} - {None}
        if len(found) == 1 and (name := found.pop()):
            document.student, document.names, document.submission = name, (name,), f"named:{name}"
    _name_singly([one for one in hopeful if not one.student], sum(not one.student for one in documents))


def names_in(path: str) -> list[str]:
    """What could be a person's name in a file's name, judged by its shape alone."""
    parts = _parts(path)
    return [name for part in dict.fromkeys([parts[0], parts[-1]]) if (name := _as_name(part))]


def _roster(documents: Sequence[Document], side: int, class_size: int) -> dict[str, str]:
    """The students, by their names in lower case, if the files have names on this side of a dash."""
    files, sure = [], []
    for document in documents:
        parts = _parts(document.path)
        if len(parts) < 2:
            continue
        written, title = parts.pop(side), " ".join(parts).casefold()
        name = _as_name(written)
        if name and not _is_subject(name, document.text):
            sure.append((name, title))
        # Beside a template's title, "J. Ott" and "Kai Ott 2027" are names too. "Kai" alone may be two students.
        if name or (" " in written and not (_WORK.search(written) or _NOT_IN_A_NAME.match(written))):
            files.append((name or written, title))
    writers = defaultdict(set)
    for name, title in sure:
        writers[title].add(name)
    names = {name for name, _ in sure}
    enough = len(names) > 2 or (len(names) == 2 and 2 * len(sure) > class_size)
    # A few teachers or topics, each before many students' files, are no roster.
    varied = len(names) >= min(len(writers), max(4, len(sure) / 3))
    if not (enough and varied) or _shared_words(names):
        return {}
    # Where there is a template, other files may have any name, and two students may choose the same.
    if templates := {title for title, theirs in writers.items() if len(theirs) > 1}:
        names = {name for name, title in files if title in templates}
    return {name.casefold(): name for name in sorted(names)}


def _name_singly(documents: Sequence[Document], class_size: int) -> None:
    """Each file stays a submission of its own. One whose name another bears too is still shown as a file."""
    named = []
    for document in documents:
        names = [name for name in names_in(document.path) if not _is_subject(name, document.text)]
        if len(names) == 1:
            named.append((document, names[0]))
    if title := _shared_words({name for _, name in named}):  # as in "Ada Quill Tides"
        rest = [(one, " ".join(word for word in name.split() if word.casefold() not in title)) for one, name in named]
        named = rest if all(" " in name for _, name in rest) else named
    bearers = Counter(name.casefold() for _, name in named)
    a_class = 2 * len(named) > class_size and not _shared_words(bearers)
    for document, name in named:
        if a_class:
            document.names = (name,)
        if bearers[name.casefold()] == 1 and (a_class or name == without_extension(_file(document))):
            document.student = name


def _may_hold_a_name(file: str) -> bool:
    """A quick test, which spares a large folder of numbered files the rest."""
    return len(file) <= _LONGEST_NAME and _TWO_WORDS.search(without_extension(file)) is not None


def _file(document: Document) -> str:
    return document.path.rpartition("/")[2]


def _parts(path: str) -> list[str]:
    stem = without_extension(path.rpartition("/")[2])
    return _DASH.split(_COPY_NUMBER.sub("", _COPY_OF.sub("", stem)))


def _as_name(part: str) -> str | None:
    """The name "Ada Quill" may also be written as in ada-quill, AdaQuill or Ada_Quill_final."""
    words = _WORK.sub("", part).replace("()", "").strip(" _-").replace("_", " ")
    if together := _RUN_TOGETHER.fullmatch(words):
        words = " ".join(together.groups())
    name = " ".join(words.split() if " " in words else re.split("[-.]", words))
    if not _NAME.fullmatch(name) or _NOT_IN_A_NAME.search(name):
        return None
    if " " in name and sum(len(word.rstrip(".,")) > 1 for word in name.split()) < 2:
        return None
    return name.title() if name.islower() else name


def _is_subject(name: str, text: str) -> bool:
    """An essay keeps returning to the words of its title, or has them in lower case. Not so with its writer's name."""
    words = re.findall(r"[^\W_]{2,}", name.lower())
    lowered = text.lower()
    if not all(word in lowered for word in words):
        return False
    uses = [re.findall(rf"(?i)(?<![a-z]){word}(?![a-z])", text) for word in words]
    return all(len(found) > 2 or any(map(str.islower, found)) for found in uses)


def _shared_words(names: Collection[str]) -> set[str]:
    """Those that most of the names have. Labels such as "Sample One" and "Sample Two" have one; people do not."""
    words = Counter(word for name in names for word in set(name.casefold().split()))
    return {word for word, count in words.items() if count > max(1, 0.7 * len(names))}
