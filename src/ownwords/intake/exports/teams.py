"""Teams: `Submitted files/Name/Assignment/Version 1/Essay.docx`, and drafts under `Working files`."""

import re

from ownwords.intake.entry import Entry, Owner

MARK = r"(?:Submitted|Working) [Ff]iles"
_SUBMITTED = r"(?:^|/)Submitted [Ff]iles[^/]*/(?P<name>[^/]+)/[^/]+/Version \d+/"
_WORKING = r"(?:^|/)Working [Ff]iles[^/]*/(?P<name>[^/]+)/[^/]+/"


def claim(entries: list[Entry]) -> None:
    if not any(re.search(_SUBMITTED, entry.path) for entry in entries):
        return
    for entry in entries:
        if match := re.search(_SUBMITTED, entry.path) or re.search(_WORKING, entry.path):
            entry.owner = Owner(f"teams:{match['name']}", match["name"], (match["name"],))
