"""Find the files, learn whose they are, open the zips and tables among them, and read the rest."""

import io
import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import BinaryIO

from ownwords import progress, readers
from ownwords.errors import UsageError
from ownwords.intake import disk, exports, limits
from ownwords.intake.disk import StrPath
from ownwords.intake.entry import Entry, Owner, Refused, printable
from ownwords.model.document import Document, Role
from ownwords.schedule import Mapper, cores

Inputs = StrPath | Iterable[StrPath] | Mapping[str, str]

_TABLES = (".csv", ".tsv", ".jsonl", ".ndjson")
_WAITING_BYTES = 256 * limits.MB  # held in memory before the worker processes are set going
_SHARD_FILES = 32


def load(
    inputs: Inputs,
    *,
    role: Role = "submission",
    per_folder: bool = False,
    skip: Iterable[StrPath] = (),
    out: StrPath | None = None,
    text_column: str | None = None,
    mapper: Mapper | None = None,
) -> list[Document]:
    """One document for every file or typed answer, sorted by path.

    `per_folder` makes each top-level folder one student's, unless an export says otherwise. Paths in `skip` are
    not read. Nor is `out`, the report's folder, unless it was named as an input: then only the report is left out.
    `mapper` runs the readers of files that are not plain text elsewhere.
    """
    loader = _Loader(role, per_folder, text_column, mapper)
    if isinstance(inputs, Mapping):
        loader.add_texts(inputs)
    else:
        paths = [inputs] if isinstance(inputs, str | os.PathLike) else inputs
        loader.add_all(disk.find(paths, skip, out, per_folder))
    return loader.finish()


class _Loader:
    def __init__(self, role: Role, per_folder: bool, text_column: str | None, mapper: Mapper | None) -> None:
        self._role = role
        self._by_student = role != "source"
        self._per_folder = per_folder
        self._text_column = text_column
        self._mapper = mapper
        self._documents: list[Document] = []
        self._waiting: list[tuple[Entry, bytes]] = []
        self._waiting_bytes = 0
        self._table_faults: list[str] = []

    def add_texts(self, texts: Mapping[str, str]) -> None:
        for name, text in texts.items():
            if not (isinstance(name, str) and isinstance(text, str)):
                raise UsageError(f"A mapping must be from names to texts, both strings. Correct the item {name!r}.")
            document = _typed(printable(name), text)
            document.student = document.path
            self._keep(document, None)

    def add_all(self, entries: list[Entry]) -> None:
        if self._by_student:
            exports.recognise([entry for entry in entries if entry.owner is None])
        for entry in progress.track(entries, "Opening files"):
            try:
                if not entry.bookkeeping:
                    self._add(entry)
            except Refused as cause:
                self._keep(Document(entry.path, status="unreadable", reason=f"{entry.name} {cause}"), _owner(entry))

    def finish(self) -> list[Document]:
        self._read_waiting()
        if self._table_faults and len(self._table_faults) == len(self._documents):
            raise UsageError(" ".join(self._table_faults))
        _make_paths_unique(self._documents)
        for document in self._documents:
            document.submission = document.submission or document.path
        _name_after_files([document for document in self._documents if not document.student])
        return self._documents

    def _add(self, entry: Entry) -> None:
        name = entry.path.lower()
        if name.endswith(".zip") and _is_large(entry.location):
            with open(entry.location, "rb") as stream:
                return self._add_zip(entry, stream)
        data = entry.fetch()
        if data.startswith(b"PK") and _is_zip(name, data):
            self._add_zip(entry, io.BytesIO(data))
        elif name.endswith(_TABLES) and self._by_student and not (entry.owner or entry.folder):
            self._add_table(entry, data)
        elif readers.is_plain(entry.path, data):
            self._keep(readers.read(entry.path, data), _owner(entry))
        else:
            self._waiting.append((entry, data))
            self._waiting_bytes += len(data)
            if self._waiting_bytes > _WAITING_BYTES:
                self._read_waiting()
        return None

    def _add_zip(self, entry: Entry, stream: BinaryIO) -> None:
        from ownwords.intake import zips

        self.add_all(zips.members(entry, stream, self._per_folder))

    def _add_table(self, entry: Entry, data: bytes) -> None:
        from ownwords.intake import tables

        try:
            answers = tables.answers(entry.path, data, self._text_column)
        except Refused as cause:
            self._table_faults.append(f"{entry.name} {cause}")
            raise
        for path, text, owner in answers:
            self._keep(_typed(path, text), owner)

    def _read_waiting(self) -> None:
        waiting, self._waiting, self._waiting_bytes = self._waiting, [], 0
        if waiting:
            documents = self._read_elsewhere([(entry.path, data) for entry, data in waiting])
            for document, (entry, _) in zip(progress.track(documents, "Reading", len(waiting)), waiting, strict=True):
                self._keep(document, _owner(entry))

    def _read_elsewhere(self, files: list[tuple[str, bytes]]) -> Iterator[Document]:
        from ownwords.intake import workers

        if self._mapper is None:
            return workers.read_isolated(files, cores())
        shards = [files[start : start + _SHARD_FILES] for start in range(0, len(files), _SHARD_FILES)]
        return chain.from_iterable(self._mapper(workers.read_shard, shards))

    def _keep(self, document: Document, owner: Owner | None) -> None:
        document.role = self._role
        if owner:
            document.submission, document.student, document.names, document.user_ids, document.submitted = owner
        self._documents.append(document)


def _typed(path: str, text: str) -> Document:
    document = readers.read("The answer.txt", text.encode("utf-8-sig", "replace"))
    document.path = path
    return document


def _owner(entry: Entry) -> Owner | None:
    if entry.owner or not entry.folder:
        return entry.owner
    name = entry.folder.rpartition("/")[2]
    return Owner(entry.folder, name, (name,))


def _is_large(location: str) -> bool:
    """A whole class's download may be far larger than any one file, so it is read in place."""
    return os.access(location, os.R_OK) and os.path.getsize(location) > limits.FILE_BYTES


def _is_zip(name: str, data: bytes) -> bool:
    from ownwords.intake import zips

    return zips.has_too_many_entries(io.BytesIO(data)) or readers.is_archive(data)


def _make_paths_unique(documents: list[Document]) -> None:
    """Sort by path. A zip may hold one name twice: later ones go in a numbered folder, and keep their name."""
    documents.sort(key=lambda document: (document.path, document.sha256, document.submission))
    taken = {document.path for document in documents}
    if len(taken) == len(documents):
        return
    numbers: dict[str, int] = {}
    for document in documents:
        original = document.path
        folder, slash, name = original.rpartition("/")
        while original in numbers and document.path in taken:
            numbers[original] += 1
            document.path = f"{folder}{slash}({numbers[original]})/{name}"
        numbers.setdefault(original, 1)
        taken.add(document.path)
    documents.sort(key=lambda document: document.path)


def _name_after_files(documents: list[Document]) -> None:
    """Where nothing says whose a file is, its path does, less the folders that all of them share."""
    shared = os.path.commonprefix([document.path for document in documents]).rfind("/") + 1
    for document in documents:
        document.student = document.path[shared:]
