"""The paths that the teacher asked to leave out."""

import os
import re
from collections.abc import Iterable

from ownwords.errors import UsageError
from ownwords.intake.entry import Entry, printable

Patterns = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}


class LeaveOut:
    """Serves one load, and counts what it left out."""

    def __init__(self, patterns: Patterns = ()) -> None:
        typed = [str(patterns)] if isinstance(patterns, str | os.PathLike) else list(map(str, patterns))
        self._in_report = {pattern: _compiled(pattern) for pattern in typed}
        self._on_disk = {pattern: _compiled(_located(pattern)) for pattern in typed if _is_path(pattern)}
        self._used: set[str] = set()
        self.count = 0

    def takes(self, entry: Entry) -> bool:
        if not self._in_report:
            return False
        location = printable(entry.location).replace(os.sep, "/")
        matching = {typed for typed, pattern in self._in_report.items() if pattern.search(entry.path)}
        matching |= {typed for typed, pattern in self._on_disk.items() if pattern.match(location)}
        self._used |= matching
        self.count += bool(matching)
        return bool(matching)

    def notes(self) -> list[str]:
        """Without the patterns, which may be names."""
        notes = []
        if self.count:
            files = "1 file was" if self.count == 1 else f"{self.count:,} files were"
            notes.append(f"{files} left out, as you asked.")
        for place, pattern in enumerate(self._in_report, start=1):
            if pattern not in self._used:
                which = "The pattern" if len(self._in_report) == 1 else f"Pattern {place}"
                notes.append(f"{which} to leave out matches no file. Check its spelling.")
        return notes


def _compiled(pattern: str) -> re.Pattern[str]:
    """Matches whole names, one after another, anywhere in a path. Brackets are common in names, so they are plain."""
    plain = printable(pattern).replace("\\", "/").removeprefix("./").strip("/")
    if not plain.strip():
        raise UsageError('A pattern to leave out is empty. Give a name or a pattern, such as "*draft*".')
    pieces = re.split(r"(\*\*/|\*\*|\*|\?)", plain)
    wanted = "".join(_WILDCARDS.get(piece) or re.escape(piece) for piece in pieces)
    return re.compile(rf"(?:^|/){wanted}(?:/|$)", re.IGNORECASE)


def _is_path(pattern: str) -> bool:
    """Such as `../essays/old`, which may start outside the folder that was named."""
    return re.search(r"[/\\]", pattern.rstrip("/\\")) is not None


def _located(pattern: str) -> str:
    return os.path.realpath(os.path.expanduser(pattern))
