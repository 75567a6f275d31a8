"""Documents with pseudonyms in place of names, and the same likenesses between them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from ownwords.model.document import Document
from ownwords.report.anonymise.key import KeyRow
from ownwords.report.anonymise.lines import folded
from ownwords.report.anonymise.masks import MASK, Masker
from ownwords.report.anonymise.people import PEOPLE_IN_PROPERTIES
from ownwords.text import structure

_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"  # no vowels, so no words; none that are easy to mistake
_FOLDERS = {"submission": "", "archive": "archive/", "source": "sources/"}
_NAMELESS_FIELDS = ("role", "status", "sha256", "submitted", "block_quotes", "pages", "retrieved", "parts")
_NAMELESS_PROPERTIES = ("created", "modified", "editing_minutes")
_EXTENSION = re.compile(
    r"\.(?:txt|md|docx?|odt|rtf|pdf|html?|pages|tex|png|jpe?g|heic|pptx?|xlsx?|zip)$", re.IGNORECASE
)
_FILE_NAME = re.compile(r"(?<![\w./-])[\w/-][\w./-]*\w\.[a-z]{2,5}\b")


def anonymise(documents: Sequence[Document]) -> tuple[list[Document], list[KeyRow]]:
    """The documents in the same order, and the key. Sort them by their new paths, or the order will tell who is who."""
    documents = [replace(document, parts=tuple(structure.parts(document))) for document in documents]
    mask = Masker(documents)
    pseudonyms = _Pseudonyms(documents)
    renamed: dict[int, Document] = {}
    for index in sorted(range(len(documents)), key=lambda index: _seniority(documents[index])):
        document = documents[index]
        unnamed = document if _is_public(document, mask) else pseudonyms.rename(document)
        renamed[index] = _masked(unnamed, document, mask)
    hidden = [renamed[index] for index in range(len(documents))]
    key = [
        KeyRow(new.student, new.path, old.student, old.path, "; ".join(old.user_ids))
        for new, old in zip(hidden, documents, strict=True)
    ]
    return hidden, sorted(key)


def _is_public(document: Document, mask: Masker) -> bool:
    """A library's article keeps its title and address, unless a student's name is in them."""
    title = f"{document.student} {document.path.replace('_', ' ')}"
    return bool(document.retrieved) and mask(title) == title


def _seniority(document: Document) -> tuple[int, str, str, bytes]:
    """A person's first file gives their pseudonym, so that late work leaves it alone. Nothing here is alphabetical."""
    return list(_FOLDERS).index(document.role), document.submitted or "~", _seed(document), _digest(document.path)


def _seed(document: Document) -> str:
    # A pseudonym made from the name could be undone by anyone with a class list.
    return document.sha256 or _digest(document.text).hex()


def _digest(text: str) -> bytes:
    return sha256(ascii(text).encode()).digest()


class _Codes:
    """A short code for each thing, made from the hash of the file in which it is first met."""

    def __init__(self) -> None:
        self.codes: dict[object, str] = {}
        self.taken: set[str] = set()
        self.tries: Counter[str] = Counter()

    def __call__(self, thing: object, seed: str) -> str:
        while thing not in self.codes:
            self.tries[seed] += 1
            code = "".join(_LETTERS[byte % len(_LETTERS)] for byte in _digest(f"{seed} {self.tries[seed]}")[:4])
            if code not in self.taken and not code.isdigit():  # which might be someone's real number
                self.taken.add(code)
                self.codes[thing] = code
        return self.codes[thing]


class _Pseudonyms:
    def __init__(self, documents: Sequence[Document]) -> None:
        self.named = {_words(name) for document in documents for name in document.names}
        self.people, self.users, self.submissions = _Codes(), _Codes(), _Codes()
        self.files: Counter[str] = Counter()
        self.shown: dict[str, str] = {}  # each pseudonym in the class, and the student whom it stands for

    def rename(self, document: Document) -> Document:
        """With no text, and none of the fields that are not named here."""
        seed = _seed(document)
        student = self._student(document, seed)
        return Document(
            path=self._path(document, student),
            student=student,
            submission=document.submission and self.submissions(document.submission, seed),
            names=tuple(sorted(self._person(name, seed) for name in sorted(document.names, key=_digest))),
            user_ids=tuple(sorted(self._user(user, seed) for user in sorted(document.user_ids, key=_digest))),
            properties=self._properties(document.properties, seed),
            **{field: getattr(document, field) for field in _NAMELESS_FIELDS},
        )

    def _student(self, document: Document, seed: str) -> str:
        if document.role == "source":
            return f"Source {self.people(('source', document.path), seed)}"
        name = document.student or document.path
        pseudonym = self._person(name, seed)
        if document.role == "submission" and self.shown.setdefault(pseudonym, name) != name:
            return f"Student {self.people(name, seed)}"  # Li Wei is not Wei Li
        return pseudonym

    def _properties(self, properties: dict[str, str], seed: str) -> dict[str, str]:
        kept = {name: value for name, value in properties.items() if name in _NAMELESS_PROPERTIES}
        for name in PEOPLE_IN_PROPERTIES:
            # Anyone but a student may be "Office User", and a pseudonym would make a person of that.
            students = [one.strip() for one in properties.get(name, "").split(";") if _words(one) in self.named]
            if students:
                kept[name] = "; ".join(sorted(self._person(student, seed) for student in students))
        return kept

    def _person(self, name: str, seed: str) -> str:
        return f"Student {self.people(_words(name) if _words(name) in self.named else name, seed)}"

    def _user(self, user: str, seed: str) -> str:
        system, colon, _ = user.partition(":")
        return f"{system if colon else 'id'}:{self.users(user, seed)}"

    def _path(self, document: Document, student: str) -> str:
        stem = _FOLDERS[document.role] + student
        self.files[stem] += 1
        extension = _EXTENSION.search(document.path)
        return stem + (f" ({self.files[stem]})" if self.files[stem] > 1 else "") + (extension[0] if extension else "")


def _words(name: str) -> tuple[str, ...]:
    """The same for "Zoë Hart" and "HART, Zoe"."""
    return tuple(sorted(map(folded, re.findall(r"[^\s,]+", name))))


def _masked(document: Document, original: Document, mask: Masker) -> Document:
    reason = original.reason and _FILE_NAME.sub(MASK * 5, original.reason.replace(original.path, MASK * 5))
    notes = {"": ""}  # a footnote's label may be any word
    for stretch in original.formatting:
        notes.setdefault(stretch.note, str(len(notes)))
    return replace(
        document,
        text=mask.text_of(original),
        reason=reason and mask(reason),
        label=mask(original.label),
        question=mask(original.question),
        disguises=tuple(replace(disguise, hidden=mask(disguise.hidden)) for disguise in original.disguises),
        formatting=tuple(stretch._replace(note=notes[stretch.note]) for stretch in original.formatting),
    )
