"""A course's folder: what it holds, and how that is read and saved. docs/reference.md shows the layout."""

import json
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct, field

from ownwords.app import disk
from ownwords.errors import OwnwordsError, UsageError
from ownwords.intake.entry import printable
from ownwords.model.document import Document

FORMAT = 1
COURSE_FILE = "course.json"
DECISIONS_FILE = "decisions.json"
_ASSIGNMENT_FILE = "assignment.json"
_LONGEST_NAME = 120

Kind = Literal["submissions", "task", "readings"]
Shares = Literal["everything", "data"]
T = TypeVar("T")


class Missing(OwnwordsError):
    """A page asked for something that has been erased, or never was."""


def new_id() -> str:
    return secrets.token_hex(6)


def now() -> datetime:
    return datetime.now(UTC)


class Owner(Struct, frozen=True):
    """The fields of a `Document` that say whose it is."""

    submission: str
    student: str
    names: tuple[str, ...] = ()
    user_ids: tuple[str, ...] = ()


class File(Struct):
    """A file or typed answer that was added. Its text is kept apart, under its id."""

    id: str
    kind: Kind
    path: str
    sha256: str
    owner: Owner
    words: int
    readable: bool
    reason: str | None = None
    left_out: bool = False


class Team(Struct):
    submissions: list[str]
    shares: Shares


class Check(Struct):
    finished: datetime
    inputs: str  # a digest, to tell whether anything has changed since


class Contents(Struct):
    """assignment.json"""

    name: str
    id: str = field(default_factory=new_id)
    created: datetime = field(default_factory=now)
    check: Check | None = None
    erasures: int = 0  # how often someone was erased from the report; a page opened before that may not save
    teams: list[Team] = field(default_factory=list)
    files: list[File] = field(default_factory=list)


class Library(Struct):
    """A ZIM file. It is too large to copy."""

    place: str
    about: str  # what it holds, and its limits


class Settings(Struct):
    """course.json"""

    format: int
    name: str
    id: str = field(default_factory=new_id)
    created: datetime = field(default_factory=now)
    exact: bool = False
    libraries: list[Library] = field(default_factory=list)


class _Version(Struct):
    format: int


@dataclass(slots=True)
class Assignment:
    folder: Path
    contents: Contents

    @property
    def report(self) -> Path:
        return self.folder / "report"

    @property
    def decisions(self) -> Path:
        return self.folder / DECISIONS_FILE

    @property
    def anonymised(self) -> Path:
        """The anonymised report, and its key beside it."""
        return self.folder / "anonymised"

    @property
    def key(self) -> Path:
        return self.anonymised / "report-key.csv"

    @property
    def label(self) -> str:
        """What the archive, and so a later report, calls it."""
        return f"{self.contents.name}, {self.contents.created:%B %Y}"

    def files(self, kind: Kind) -> list[File]:
        return [file for file in self.contents.files if file.kind == kind]

    def save(self) -> None:
        _save(self.folder / _ASSIGNMENT_FILE, self.contents)

    def texts(self) -> dict[str, Document]:
        """Each file as it was read, by its id."""
        path = self.folder / "texts.json"
        try:
            return msgspec.convert(json.loads(path.read_bytes()), dict[str, Document]) if path.exists() else {}
        except ValueError as error:
            raise _damaged(path) from error

    def save_texts(self, texts: dict[str, Document]) -> None:
        # A damaged file's text may hold lone surrogates, which only the standard library will write.
        content = json.dumps(msgspec.to_builtins(texts), ensure_ascii=False)
        disk.write(self.folder / "texts.json", content.encode("utf-8", "surrogatepass"))


@dataclass(slots=True)
class Course:
    folder: Path
    settings: Settings

    @classmethod
    def create(cls, home: Path, name: str) -> "Course":
        name = tidy_name(name)
        course = cls(disk.unused_folder(home, name), Settings(FORMAT, name))
        course.folder.mkdir(mode=0o700)
        course.save()
        return course

    @classmethod
    def open(cls, folder: Path) -> "Course":
        if (found := _load(folder / COURSE_FILE, _Version).format) != FORMAT:
            raise OwnwordsError(
                f"The course in {folder} has format {found}, and this ownwords knows format {FORMAT}. "
                "Install the newest ownwords to open it."
            )
        return cls(folder, _load(folder / COURSE_FILE, Settings))

    @property
    def archive(self) -> Path:
        return self.folder / "archive"

    @property
    def incoming(self) -> Path:
        """Where added files wait to be read."""
        return self.folder / ".incoming"

    def save(self) -> None:
        _save(self.folder / COURSE_FILE, self.settings)

    def assignments(self) -> list[Assignment]:
        """Oldest first."""
        folders = marked_folders(self.folder / "assignments", _ASSIGNMENT_FILE)
        found = [Assignment(folder, _load(folder / _ASSIGNMENT_FILE, Contents)) for folder in folders]
        return sorted(found, key=lambda assignment: assignment.contents.created)

    def assignment(self, wanted: str) -> Assignment:
        for assignment in self.assignments():
            if assignment.contents.id == wanted:
                return assignment
        raise Missing("This assignment is no longer in the course.")

    def add_assignment(self, name: str) -> Assignment:
        name = self._unused_name(name)
        assignment = Assignment(disk.unused_folder(self.folder / "assignments", name), Contents(name))
        assignment.folder.mkdir(parents=True)
        assignment.save()
        return assignment

    def rename(self, name: str) -> None:
        self.settings.name = tidy_name(name)
        self.folder = self.folder.rename(disk.unused_folder(self.folder.parent, self.settings.name))
        self.save()

    def rename_assignment(self, assignment: Assignment, name: str) -> None:
        name = assignment.contents.name = self._unused_name(name)
        assignment.folder = assignment.folder.rename(disk.unused_folder(assignment.folder.parent, name))
        assignment.save()

    def _unused_name(self, name: str) -> str:
        return numbered(tidy_name(name), {assignment.contents.name for assignment in self.assignments()})


def marked_folders(parent: Path, mark: str) -> list[Path]:
    """The folders in `parent` that hold a file of this name. A hidden one is on its way out."""
    return sorted(path.parent for path in parent.glob(f"*/{mark}") if not path.parent.name.startswith("."))


def tidy_name(typed: str) -> str:
    if name := " ".join(printable(typed).split())[:_LONGEST_NAME].strip():
        return name
    raise UsageError("The name is empty. Type one.")


def numbered(name: str, taken: set[str]) -> str:
    unused, number = name, 1
    while unused in taken:
        number += 1
        unused = f"{name} ({number})"
    return unused


def _load(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(path.read_bytes(), type=shape)
    except msgspec.DecodeError as error:
        raise _damaged(path) from error


def _save(path: Path, record: Struct) -> None:
    disk.write(path, msgspec.json.format(msgspec.json.encode(record)) + b"\n")


def _damaged(path: Path) -> OwnwordsError:
    return OwnwordsError(f"{path} is damaged. Put back a copy from your backup, or move its folder elsewhere.")
