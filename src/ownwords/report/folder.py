"""Replaces a folder's report as a whole, and nothing that is somebody else's."""

import re
import shutil
from collections.abc import Collection, Mapping
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from ownwords.errors import OwnwordsError, UsageError
from ownwords.intake.entry import SAVING
from ownwords.report.tables import PAIR_COLUMNS, SHARED_COLUMNS, STUDENT_COLUMNS


def _header(columns: tuple[str, ...]) -> bytes:
    """A spreadsheet program may have saved it again with other quotes and separators."""
    return rb"\A\W*" + r'[",;\t]+'.join(columns).encode() + rb'"?[\r\n]'


_OLD = "old-"
_OURS = {
    "report.html": rb'<meta name="generator" content="ownwords">',
    "report.json": rb'"generator": "ownwords ',
    "pairs.csv": _header(PAIR_COLUMNS),
    "students.csv": _header(STUDENT_COLUMNS) + b"|" + _header((*STUDENT_COLUMNS, *SHARED_COLUMNS)),
}


def check_folder(folder: str | PathLike[str]) -> None:
    """Refuse a folder in which saving a report would destroy something, such as a class list named students.csv."""
    target = Path(folder).expanduser()
    if target.exists() and not target.is_dir():
        raise UsageError(f"{target} is a file. Name a folder for the report.")
    for name, mark in _OURS.items():
        path = target / name
        if path.exists() and not _replaceable(path, mark):
            raise UsageError(
                f"{path} is not as ownwords wrote it, and the report would replace it. "
                "Move or rename it, or name another folder for the report."
            )


def _replaceable(path: Path, mark: bytes) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(1024)
    return not head or re.search(mark, head) is not None


def replace_report(folder: Path, files: Mapping[str, bytes]) -> None:
    """The first of the files is the last to arrive, so a folder that has it has them all."""
    check_folder(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _clear_leftovers(folder, files)
        with TemporaryDirectory(prefix=SAVING, dir=folder) as staging:
            for name, content in files.items():
                Path(staging, name).write_bytes(content)
            _swap(folder, Path(staging), list(files))
    except OSError as error:
        raise OwnwordsError(
            f"The report could not be saved in {folder}: {error.strerror or error}. "
            "Close any of its files that are open, make room on the disk, or name another folder."
        ) from error


def _clear_leftovers(folder: Path, names: Collection[str]) -> None:
    """Remove what a killed save of these files left. It may name the students whom this save does not."""
    for staging in folder.glob(f"{SAVING}*"):
        if staging.is_dir() and all(file.name.removeprefix(_OLD) in names for file in staging.iterdir()):
            shutil.rmtree(staging)


def _swap(folder: Path, staging: Path, names: list[str]) -> None:
    """All the old files leave before any new one comes, so that not even a kill leaves some of each.

    If one will not move, as when Excel holds it open on Windows, the moves are undone.
    """
    moves = [(folder / name, staging / f"{_OLD}{name}") for name in names if (folder / name).exists()]
    moves += [(staging / name, folder / name) for name in reversed(names)]
    begun = []
    try:
        for origin, target in moves:
            begun.append((origin, target))
            origin.replace(target)
    except BaseException:
        for origin, target in reversed(begun):
            if not origin.exists():
                target.replace(origin)
        raise
