"""Writing that a kill or a full disk cannot leave half done, and names that stay inside their folder."""

import os
import re
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

from ownwords.errors import UsageError

_DRAFT, _BIN = ".draft", ".erasing"
_LONGEST_NAME = 40  # Windows allows a whole path 260 characters
_UNFIT = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


def write(path: Path, content: bytes) -> None:
    """Afterwards the file holds the old content or the new."""
    draft = path.with_name(_DRAFT)
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def erase(folder: Path) -> None:
    """The folder is whole or out of sight. If deleting it is cut short, `tidy` finishes the job."""
    if folder.exists():
        tidy(folder.parent)
        shutil.rmtree(folder.rename(folder.with_name(_BIN)))


def tidy(folder: Path) -> None:
    """Remove what an interrupted `write` or `erase` left in the folder."""
    (folder / _DRAFT).unlink(missing_ok=True)
    if (folder / _BIN).exists():
        shutil.rmtree(folder / _BIN)


def reveal(folder: Path) -> None:
    """Show it in the system's file manager."""
    opener = {"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open")
    try:
        subprocess.Popen([opener, folder], start_new_session=True)
    except OSError as error:
        raise UsageError(f"No file manager could be started. The folder is {folder}") from error


def unused_folder(parent: Path, name: str) -> Path:
    """A place in `parent` that is named as nearly as every system allows."""
    stem = " ".join(_UNFIT.sub(" ", name).split())[:_LONGEST_NAME].strip(". ")
    if not stem or _DEVICE.fullmatch(stem):
        stem = f"_{stem}"
    candidates = (parent / (f"{stem} ({number})" if number > 1 else stem) for number in count(1))
    return next(folder for folder in candidates if not folder.exists())


def inside(folder: Path, name: str) -> Path:
    """Where the browser's file goes. Its name may have folders in it, with "/" between them."""
    parts = name.split("/")
    if any(part in ("", ".", "..") or "\0" in part or _unfit_for_windows(part) for part in parts):
        raise UsageError(f'"{name}" cannot be used as the name of a file. Rename it, and add it again.')
    return folder.joinpath(*parts)


def _unfit_for_windows(part: str) -> bool:
    return os.name == "nt" and bool(_UNFIT.search(part) or _DEVICE.fullmatch(part) or part.endswith((".", " ")))
