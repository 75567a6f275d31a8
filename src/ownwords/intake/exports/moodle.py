"""Moodle: `Name_418203_assignsubmission_file/Essay.docx`, or flat with `_` in place of `/`."""

import re

from ownwords.intake.entry import Entry, Owner

MARK = "_assignsubmission_"
# The number stands for a participant in this assignment, or for a group. It is not a user id.
_PATH = r"(?:^|/)(?P<name>[^/]+?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+"


def claim(entries: list[Entry]) -> None:
    for entry in entries:
        if match := re.search(_PATH, entry.path):
            name = match["name"].replace("_", " ").strip()
            entry.owner = Owner(f"moodle:{match['number']}:{name}", name, (name,))
