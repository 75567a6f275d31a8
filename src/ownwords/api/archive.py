"""Keep earlier years' work to check against."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ownwords import intake
from ownwords.api.materials import require_text
from ownwords.api.options import StrPath, cluster_at, encoding_for
from ownwords.archive import changes, database, records, students
from ownwords.archive.shards import LONGEST_TEXT
from ownwords.errors import UsageError
from ownwords.intake import Inputs, LeaveOut, Patterns
from ownwords.intake.entry import printable
from ownwords.model.document import Document

if TYPE_CHECKING:
    from ownwords.linguistics.encoder import Encoder


@dataclass(frozen=True, slots=True)
class Added:
    label: str
    added: int
    already_there: int
    left_out: dict[str, str]  # the paths of files without usable text, and why
    notes: list[str]


class Label(NamedTuple):
    label: str
    texts: int
    words: int
    exact: int  # how many of the texts have no sentence vectors


def add(
    archive: StrPath,
    submissions: Inputs,
    *,
    label: str | None = None,
    exact: bool = False,
    model: "StrPath | Encoder | None" = None,
    per_folder: bool = False,
    text_column: str | None = None,
    leave_out: Patterns = (),
    scheduler: str | None = None,
    cache: StrPath | None = None,
) -> Added:
    """Store the texts that are not there yet. The label is today's date unless one is given.

    `cache` is the folder of that name beside a report on the same texts. They are then not encoded again.
    """
    folder, label = _folder(archive), _label(f"added {date.today()}" if label is None else label)
    database.check_folder(folder)
    left_out = LeaveOut(leave_out)
    with cluster_at(scheduler) as mapper:
        found = intake.load(
            submissions,
            per_folder=per_folder,
            text_column=text_column,
            skip=[folder],
            leave_out=left_out,
            mapper=mapper,
        )
        _refuse_unusable(found)
        require_text(found, "add", left_out)
        usable = [document for document in found if document.status == "read"]
        encoding = encoding_for(exact, model, None if cache is None else _folder(cache), mapper)
        count = changes.add(folder, usable, label, encoding)
    unusable = {one.path: str(one.reason) for one in found if one.status != "read"}
    return Added(label, count, len(usable) - count, unusable, left_out.notes())


def labels(archive: StrPath) -> list[Label]:
    """What the archive holds, in the order of adding."""
    with database.reading(_folder(archive)) as opened:
        return [Label(*row) for row in records.totals(opened)]


def contents(archive: StrPath) -> list[Document]:
    """Every archived document, without its text."""
    with database.reading(_folder(archive)) as opened:
        return [document for _, document in records.everything(opened)]


def remove(archive: StrPath, *, student: str | None = None, label: str | None = None) -> list[Document]:
    """Erase one student's work, or all that has one label. Returns what went, without its text."""
    if student is not None and label is None:
        return changes.remove(_folder(archive), lambda opened: students.called(opened, student))
    if label is not None and student is None:
        return changes.remove(_folder(archive), lambda opened: _labelled(opened, _label(label)))
    raise UsageError("Say what to remove: either a student or a label.")


def rebuild(
    archive: StrPath, *, exact: bool = False, model: "StrPath | Encoder | None" = None, scheduler: str | None = None
) -> int:
    """Make the indexes again and, unless `exact`, encode what this model has not. Returns how many texts that was."""
    with cluster_at(scheduler) as mapper:
        return changes.rebuild(_folder(archive), encoding_for(exact, model, None, mapper))


def _folder(archive: StrPath) -> Path:
    return Path(archive).expanduser()


def _label(typed: str) -> str:
    if label := " ".join(printable(typed).split()):
        return label
    raise UsageError('The label is empty. Give one such as "2026 autumn".')


def _labelled(opened: database.Archive, label: str) -> list[int]:
    if numbers := records.labelled(opened, label):
        return numbers
    raise UsageError(f'Nothing in the archive has the label "{label}". `ownwords archive list` shows the labels.')


def _refuse_unusable(documents: Sequence[Document]) -> None:
    for document in documents:
        if len(document.text) > LONGEST_TEXT:
            document.status = "unreadable"
            document.reason = f"It has more than {LONGEST_TEXT:,} characters, the limit for one text. Split it."
        elif document.status == "read" and not document.text.strip():
            document.status, document.reason = "unreadable", document.reason or "It has no text."
