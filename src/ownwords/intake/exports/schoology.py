"""Schoology: `Family, Given - s486002/Revision 1 - On time/Essay.docx`. A school need not give its students ids."""

import re

from ownwords.intake.entry import Entry, Owner

MARK = r"/R[eé]vis"
_PATH = (
    r"(?:^|/)(?P<name>[^/]+?)(?: -(?: (?P<user>[^/ ]+))? ?)?/(?P<revision>(?:Revisi|Révis|Revisã)\w+ \d+(?: - [^/]+)?)/"
)
_IN_ENGLISH = r"(?i)Revision \d+ - (?:On time|Late)"


def claim(entries: list[Entry]) -> None:
    for entry in entries:
        match = re.search(_PATH, entry.path)
        # A teacher's own `Period 2/Revision 1 - Peer review/` holds a whole class.
        if match and (", " in match["name"] or re.fullmatch(_IN_ENGLISH, match["revision"])):
            name = " ".join(reversed(match["name"].split(", ", 1)))
            users = (f"schoology:{match['user']}",) if match["user"] else ()
            entry.owner = Owner(f"schoology:{match['user']}:{name}", name, (name,), users)
