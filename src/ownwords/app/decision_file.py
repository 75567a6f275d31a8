"""The decisions on one report, on disk. The file is also a backup that any copy of the report can restore."""

from collections.abc import Sequence
from pathlib import Path

from ownwords.app import disk
from ownwords.errors import OwnwordsError, UsageError
from ownwords.report import decisions
from ownwords.report.decisions import Entry


def load(path: Path) -> list[Entry]:
    try:
        return decisions.parse(path.read_bytes()) if path.exists() else []
    except UsageError as error:
        raise OwnwordsError(
            f"{path} is damaged, or is not from this version of ownwords. It has been left as it is. "
            "Put back a copy from your backup, or move it elsewhere."
        ) from error


def add(path: Path, new: Sequence[Entry]) -> list[Entry]:
    """Returns all the entries, once they are safe. A union loses nothing, whichever tab writes last."""
    entries = decisions.merge(load(path), new)
    replace(path, entries)
    return entries


def replace(path: Path, entries: Sequence[Entry]) -> None:
    disk.write(path, decisions.serialise(entries))
