"""Teams: `Submitted files/Name/Assignment/Version 1/Essay.docx`, and drafts under `Working files`."""

import re
from collections import defaultdict

from ownwords.intake.entry import Entry, Owner

MARK = r" \d+/"
_SUBMITTED = r"(?P<root>(?:[^/]*/)*?)(?P<name>[^/]+)/(?P<assignment>[^/]+)/(?:Versi\w{1,3}|Versão) \d+/"
_WORKING = r"(?:^|/)Working files[^/]*/(?P<name>[^/]+)/[^/]+/"


def claim(entries: list[Entry]) -> None:
    roots = defaultdict(list)
    for entry in entries:
        if "/Vers" in entry.path and (match := re.match(_SUBMITTED, entry.path)):
            roots[match["root"]].append((entry, match))
    for root, found in roots.items():
        if re.search(r"(?i)Submitted files[^/]*/$", root) or _is_a_class([match for _, match in found]):
            for entry, match in found:
                entry.owner = _owner(match["name"])
    if any(entry.owner for entry in entries):
        for entry in entries:
            if match := re.search(_WORKING, entry.path):
                entry.owner = _owner(match["name"])


def _is_a_class(matches: list[re.Match[str]]) -> bool:
    """For a top folder that is left out or in another language: several people, with a file or two a version."""
    names = {match["name"] for match in matches}
    assignments = {(match["name"], match["assignment"]) for match in matches}
    shared = len({assignment for _, assignment in assignments}) < len(assignments)
    return len(names) > 2 and shared and len(matches) < 2 * len({match[0] for match in matches})


def _owner(name: str) -> Owner:
    return Owner(f"teams:{name}", name, (name,))
