"""Offline Wikipedia files. They are too large to copy, and a browser never tells where a file lies."""

import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from ownwords.app.courses import Library
from ownwords.errors import UsageError, install_advice

_PLACES = ("", "Downloads", "Desktop", "Documents")


def found(home: Path) -> list[str]:
    """The ZIM files where downloads usually lie."""
    _require_reader()
    files: list[Path] = []
    for place in _PLACES:
        with suppress(OSError):
            files += (home / place).glob("*.zim")
    return sorted(map(str, files))


def located(typed: str) -> Library:
    from ownwords.library import describe

    _require_reader()
    path = Path(typed.strip().strip("\"'")).expanduser()  # Windows's "Copy as path" adds quotation marks
    if not (path.is_absolute() and path.suffix.lower() == ".zim" and path.is_file()):
        raise UsageError(f"There is no .zim file at {path}. Paste the file’s whole path, from the drive or “/” onward.")
    return Library(str(path), " ".join(describe(path)))


def _require_reader() -> None:
    if find_spec("libzim"):
        return
    if getattr(sys, "frozen", False):
        raise UsageError(
            "This self-contained ownwords cannot read Wikipedia files: their reader’s licence (GPL) keeps it out. "
            "Install ownwords with Python to use one, or add saved articles as readings."
        )
    raise UsageError(install_advice("wikipedia", "read Wikipedia files"))
