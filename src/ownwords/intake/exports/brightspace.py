"""Brightspace: `421230-77310 - Name - Mar 3, 2025 930 AM/Essay.docx`, or flat with ` - ` in place of `/`."""

import re

from ownwords.intake.entry import Entry, Owner
from ownwords.intake.times import iso_time

MARK = r" - "
# The numbers are the user's (or group's) and the assignment's.
_PATH = (
    r"(?:^|/)(?P<user>\d+)-\d{3,} - (?P<name>[^/]+?) ?- "
    r"(?P<time>[^/-]{0,30}?20\d\d[^/]{1,12}?\d[:._h]?\d\d[^/]{0,6}?)(?:/| ?- )"
)


def claim(entries: list[Entry]) -> None:
    roots = set()
    for entry in entries:
        if match := re.search(_PATH, entry.path):
            user, name = f"brightspace:{match['user']}", match["name"]
            entry.owner = Owner(user, name, (name,), (user,), iso_time(match["time"]))
            roots.add(entry.path[: match.start()])
    for entry in entries:
        entry.bookkeeping = entry.name == "index.html" and entry.parent in roots
