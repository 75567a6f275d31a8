"""A file as it was read."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Role = Literal["submission", "source", "archive"]
DisguiseKind = Literal["hidden-text", "hidden-spaces", "hidden-quotes", "look-alikes", "zero-width"]
PartKind = Literal[
    "quotation",
    "references",  # lists, citations, footnotes that cite, tables of cases, long titles of works
    "table",
    "formula",
    "code",  # also program output and markup
    "address",
    "caption",
    "front-matter",  # cover sheets, contents pages, declarations, statements on tools used
]
Setting = Literal["table", "footnote", "note-mark", "code", "formula", "caption", "heading", "contents"]


class Span(NamedTuple):
    start: int
    end: int


class Part(NamedTuple):
    """A stretch that is not the writer's own prose."""

    span: Span
    kind: PartKind


class Formatted(NamedTuple):
    """How the file sets a stretch. That is a hint and no more: prose in a table's cell is still prose."""

    span: Span
    setting: Setting
    note: str = ""  # the same for a footnote and its mark in the text


@dataclass(frozen=True, slots=True)
class Disguise:
    """Something done to a file that only makes sense as a way to fool a checker."""

    kind: DisguiseKind
    span: Span  # where it is; empty where hidden text was taken out
    hidden: str = ""  # what a marker cannot see there, and `Document.text` therefore lacks
    how: str = ""  # such as "white text" or "Cyrillic letters"


@dataclass(slots=True)
class Document:
    """One file, or one typed answer. Its text is never rewritten: everything else is offsets into it."""

    path: str  # unique in a run, with "/" between folders
    text: str = ""
    student: str = ""  # whose it is, to show: a student, a group, or the file where nothing says more
    submission: str = ""  # documents that share this key are one submission, and are never compared
    role: Role = "submission"
    status: Literal["read", "unreadable"] = "read"
    reason: str | None = None  # why it is unreadable, too short to judge, or only partly read
    disguises: tuple[Disguise, ...] = ()
    block_quotes: tuple[Span, ...] = ()  # set off as a quotation by the file's formatting
    sha256: str = ""  # of the file's bytes
    names: tuple[str, ...] = ()  # the people who handed it in, where an export, table or folder names them
    user_ids: tuple[str, ...] = ()  # their lasting ids, such as "canvas:1042"; never a submission's id
    submitted: str | None = None  # ISO 8601
    properties: dict[str, str] = field(default_factory=dict)  # the file's "author", "created" and "modified"
    label: str = ""  # of an archived document, such as "2026 autumn"
    formatting: tuple[Formatted, ...] = ()
    pages: tuple[int, ...] = ()  # where each page begins, if the file has pages
    question: str = ""  # the one that it answers, if it is a single answer from a table
    retrieved: tuple[Span, ...] = ()  # of a library's article: what resembles an essay, and alone is encoded
    parts: tuple[Part, ...] | None = None  # as found before names were masked, which could hide a citation
    column: int = 0  # of the table, if it answers a `question`

    @property
    def party(self) -> str:
        """One side of a case: a submission with all its files and answers, or a single source."""
        return f"{self.role} {self.path if self.role == 'source' else self.submission or self.path}"
