"""Opening an archive. SQLite's lock on its file guards the whole folder: many readers, or one writer."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from ownwords import progress
from ownwords.errors import OwnwordsError, UsageError
from ownwords.intake.entry import is_litter

FILE = "archive.sqlite"
VERSION = 2  # format 1 has the same tables, and indexes that count as stale; any change makes it format 2

_APPLICATION = int.from_bytes(b"ownw")
# Each UNIQUE is there for the index that it makes, which goes with its table when that is renamed.
TABLES = {
    "shards": "(id INTEGER PRIMARY KEY, encoder TEXT, words TEXT, vectors TEXT)",
    "documents": "(id INTEGER PRIMARY KEY, shard INTEGER, label TEXT, words INTEGER, about BLOB, "
    "UNIQUE (shard, words, id), UNIQUE (label, id))",
    "texts": "(id INTEGER PRIMARY KEY, checksum INTEGER, text BLOB)",
    "vectors": "(id INTEGER PRIMARY KEY, statements TEXT, count INTEGER, checksum INTEGER, numbers BLOB)",
    "signs": "(sign INTEGER, id INTEGER, PRIMARY KEY (sign, id)) WITHOUT ROWID",
}


@dataclass(frozen=True, slots=True)
class Archive:
    """An archive during one transaction."""

    folder: Path
    sql: sqlite3.Connection
    new_files: list[Path] = field(default_factory=list)  # which go again if the transaction fails

    def damaged(self) -> OwnwordsError:
        return _damaged(self.folder)


@contextmanager
def reading(folder: Path) -> Iterator[Archive]:
    """Nothing in the folder changes until this ends."""
    with _connected(folder, "read") as archive:
        archive.sql.execute("PRAGMA query_only = ON")
        _lock(archive, "BEGIN")
        if not _exists(archive):
            raise _absent(folder)
        yield archive


@contextmanager
def writing(folder: Path, create: bool = False) -> Iterator[Archive]:
    """All of the changes are kept, or none."""
    if create:
        _prepare(folder)
    with _connected(folder, "changed") as archive:
        sql = archive.sql
        sql.execute("PRAGMA secure_delete = ON")
        new = not (folder / FILE).stat().st_size
        _lock(archive, *["PRAGMA auto_vacuum = FULL"] * new, "BEGIN EXCLUSIVE")
        if not _exists(archive):
            if not create:
                raise _absent(folder)
            sql.execute(f"PRAGMA application_id = {_APPLICATION}")
            for table, columns in TABLES.items():
                sql.execute(f"CREATE TABLE {table} {columns}")
        if _version(archive) != VERSION:
            sql.execute(f"PRAGMA user_version = {VERSION}")
        try:
            yield archive
            sql.execute("COMMIT")
        except BaseException:
            for file in archive.new_files:
                with suppress(OSError):  # the first error is the one to show, and the next write tries again
                    file.unlink()
            raise


def check_archive(folder: Path, out: Path | None) -> None:
    """A quick refusal, before the essays are read."""
    if out and out.resolve().is_relative_to(folder.resolve()):
        raise UsageError("A report inside the archive would outlast `archive remove`. Name another folder for it.")
    with reading(folder):
        pass


def check_folder(folder: Path) -> None:
    """An archive is started only in an empty folder, so that swapped arguments cannot put one among the essays."""
    if folder.is_file():
        raise UsageError(f"{folder} is a file. Name the archive's folder first, and then the essays.")
    names = [item.name for item in folder.glob("*") if not is_litter(item.name) and item.name != "lost+found"]
    if names and FILE not in names:
        raise UsageError(f"{folder} holds other files and no archive. Name an archive, or a new folder, first.")


def _prepare(folder: Path) -> None:
    check_folder(folder)
    if not (folder / FILE).exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
        (folder / FILE).touch(mode=0o600)  # SQLite gives its journal the same permissions


@contextmanager
def _connected(folder: Path, done: str) -> Iterator[Archive]:
    if not (folder / FILE).is_file():
        raise _absent(folder)
    try:
        # A path, since SQLite refuses the URI of a network drive. Even a reader opens it for writing where it may, to
        # roll back what a killed writer left half done.
        with closing(sqlite3.connect((folder / FILE).absolute(), isolation_level=None, timeout=1)) as sql:
            yield Archive(folder, sql)
    except (sqlite3.OperationalError, OSError) as error:
        raise OwnwordsError(
            f"The archive {folder} could not be {done} ({error}), and is as it was. "
            "Check that the disk has room and that the archive is yours, and try again."
        ) from error
    except sqlite3.DatabaseError as error:
        raise _damaged(folder) from error


def _lock(archive: Archive, *statements: str) -> None:
    """Waits in short turns, since SQLite's own wait is deaf to Ctrl-C."""
    for attempt in count():
        try:
            for statement in statements:
                archive.sql.execute(statement)
            archive.sql.execute("SELECT count(*) FROM sqlite_master").fetchall()
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            archive.sql.rollback()
            if not attempt:
                progress.say("Waiting for another command to finish with the archive.")


def _exists(archive: Archive) -> bool:
    """False for the empty file that an interrupted first `add` leaves."""
    sql, folder = archive.sql, archive.folder
    if not sql.execute("SELECT 1 FROM sqlite_master").fetchall():
        return False
    if sql.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
        raise UsageError(f"{folder / FILE} is another program's database. Name an ownwords archive.")
    if not 1 <= (version := _version(archive)) <= VERSION:
        raise OwnwordsError(
            f"The archive {folder} has format {version}, and this ownwords knows format {VERSION}. "
            "Install the newest ownwords to use it."
        )
    return True


def _version(archive: Archive) -> int:
    return int(archive.sql.execute("PRAGMA user_version").fetchone()[0])


def _absent(folder: Path) -> UsageError:
    return UsageError(f"There is no archive in {folder}. Check the path, or start one with `ownwords archive add`.")


def _damaged(folder: Path) -> OwnwordsError:
    return OwnwordsError(
        f"{folder / FILE} is damaged. Restore it from a backup, or add the original files to a new archive."
    )
