"""Find the files, learn whose they are, open the zips and tables among them, and read the rest."""

import os
import re
from collections.abc import Generator, Iterable, Mapping
from contextlib import closing
from dataclasses import replace
from functools import partial

from ownwords import progress, readers
from ownwords.errors import UsageError
from ownwords.intake import disk, exports, limits, naming, reports, zips
from ownwords.intake.disk import StrPath
from ownwords.intake.entry import UNCHECKED_LINK, Entry, Owner, Refused, as_plain_text, printable
from ownwords.intake.leaving_out import LeaveOut
from ownwords.model.document import Document, Role
from ownwords.readers.formats import WORKBOOKS
from ownwords.schedule import Mapper, cores

Inputs = StrPath | Iterable[StrPath | Document] | Mapping[str, str]

_TABLES = (".csv", ".tsv", ".jsonl", ".ndjson", *WORKBOOKS)
_WAITING_BYTES = 64 * limits.MB  # held in memory before the worker processes are set going
_SHARD_FILES = 32
_ONLY_A_LINK = re.compile(r"\s*https?://\S+\s*")
_FEW = 20  # no progress bar for one student's zip


def load(
    inputs: Inputs,
    *,
    role: Role = "submission",
    per_folder: bool = False,
    skip: Iterable[StrPath] = (),
    out: StrPath | None = None,
    text_column: str | None = None,
    leave_out: LeaveOut | None = None,
    mapper: Mapper | None = None,
) -> list[Document]:
    """One document for every file or typed answer, sorted by path.

    `per_folder` makes each top-level folder one student's, unless an export says otherwise. Paths in `skip` are
    not read. Nor is `out`, the report's folder, unless it was named as an input: then only the report is left out.
    `mapper` runs the readers of files that are not plain text elsewhere. A `Document` among the inputs, from an
    earlier load, is taken as it is.
    """
    loader = _Loader(role, per_folder, text_column, leave_out or LeaveOut(), mapper)
    if isinstance(inputs, Mapping):
        loader.add_texts(inputs)
        return loader.finish()
    items = [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs)
    loader.add_all(disk.find([item for item in items if not isinstance(item, Document)], skip, out, per_folder))
    ready = [replace(item, role=role) for item in items if isinstance(item, Document)]
    return naming.together(loader.finish(), ready)


class _Loader:
    def __init__(
        self, role: Role, per_folder: bool, text_column: str | None, leave_out: LeaveOut, mapper: Mapper | None
    ) -> None:
        self._role = role
        self._by_student = role != "source"
        self._per_folder = per_folder
        self._text_column = text_column
        self._leave_out = leave_out
        self._mapper = mapper
        self._documents: list[Document] = []
        self._waiting: list[tuple[Entry, bytes]] = []
        self._waiting_bytes = 0
        self._table_faults: list[str] = []

    def add_texts(self, texts: Mapping[str, str]) -> None:
        for name, text in texts.items():
            if not (isinstance(name, str) and isinstance(text, str)):
                raise UsageError(f"A mapping must be from names to texts, both strings. Correct the item {name!r}.")
            entry = Entry(printable(name), partial(as_plain_text, text))
            if not self._leave_out.takes(entry):
                document = readers.read("text.md", entry.fetch())  # never taken for a web page
                document.path = document.student = entry.path
                self._keep(document, None)

    def add_all(self, entries: list[Entry]) -> None:
        if self._by_student:
            exports.recognise([entry for entry in entries if entry.owner is None])
        reports.leave_out(entries)
        for entry in progress.track(entries, "Opening files") if len(entries) > _FEW else entries:
            try:
                if not (entry.bookkeeping or self._leave_out.takes(entry)):
                    self._add(entry)
            except Refused as cause:
                self._keep(Document(entry.path, status="unreadable", reason=str(cause)), _owner(entry))

    def finish(self) -> list[Document]:
        self._read_waiting()
        if self._table_faults and len(self._table_faults) == len(self._documents):
            raise UsageError(" ".join(self._table_faults))
        naming.settle(self._documents)
        return self._documents

    def _add(self, entry: Entry) -> None:
        name = entry.path.lower()
        if name.endswith(".zip") and _is_large(entry.location):
            with open(entry.location, "rb") as stream:
                self.add_all(zips.members(entry, stream, self._per_folder))
            return
        data = entry.fetch()
        if data.startswith(b"PK") and (archive := zips.as_archive(name, data)):
            self.add_all(zips.members(entry, archive, self._per_folder))
        elif name.endswith(_TABLES) and self._by_student and not (entry.owner or entry.folder):
            self._add_table(entry, data)
        else:
            self._add_file(entry, data)

    def _add_file(self, entry: Entry, data: bytes) -> None:
        if readers.is_plain(entry.path, data):
            self._keep(readers.read(entry.path, data), _owner(entry))
        else:
            self._waiting.append((entry, data))
            self._waiting_bytes += len(data)
            if self._waiting_bytes > _WAITING_BYTES:
                self._read_waiting()

    def _add_table(self, entry: Entry, data: bytes) -> None:
        from ownwords.intake import tables

        try:
            answers = tables.answers(entry, data, self._text_column)
        except Refused as cause:
            self._table_faults.append(entry.name + str(cause).removeprefix("It"))
            raise
        if answers is None:
            self._add_file(entry, data)
        for answer in answers or ():
            document = readers.read("answer.txt", as_plain_text(answer.text))
            document.path, document.question, document.column = answer.path, answer.question, answer.column
            self._keep(document, answer.owner)

    def _read_waiting(self) -> None:
        waiting, self._waiting, self._waiting_bytes = self._waiting, [], 0
        if waiting:
            with closing(self._read_elsewhere([(entry.path, data) for entry, data in waiting])) as reading:
                documents = list(progress.track(reading, "Reading", len(waiting)))
            for document, (entry, _) in zip(documents, waiting, strict=True):
                self._keep(document, _owner(entry))

    def _read_elsewhere(self, files: list[tuple[str, bytes]]) -> Generator[Document, None, None]:
        from ownwords.intake import workers

        if self._mapper is None:
            return workers.read_isolated(files, cores())
        shards = [files[start : start + _SHARD_FILES] for start in range(0, len(files), _SHARD_FILES)]
        return (document for shard in self._mapper(workers.read_shard, shards) for document in shard)

    def _keep(self, document: Document, owner: Owner | None) -> None:
        document.role = self._role
        if owner and not document.question and _ONLY_A_LINK.fullmatch(document.text):
            document.text, document.status, document.reason = "", "unreadable", UNCHECKED_LINK
        if owner:
            document.submission, document.student, document.names, document.user_ids, document.submitted = owner
        self._documents.append(document)


def _owner(entry: Entry) -> Owner | None:
    if entry.owner or not entry.folder:
        return entry.owner
    name = entry.folder.rpartition("/")[2]
    return Owner(entry.folder, name, (name,))


def _is_large(location: str) -> bool:
    """A whole class's download may be far larger than any one file, so it is read in place."""
    return os.access(location, os.R_OK) and os.path.getsize(location) > limits.FILE_BYTES
