"""Moodle: `Name_418203_assignsubmission_file/Essay.docx`, or flat with `_` in place of `/`."""

import hashlib
import re
from collections import Counter, defaultdict

from ownwords.intake.entry import Entry, Owner

MARK = "_assignsubmission_"
# The number stands for a participant in this assignment, or for a group. It is not a user id.
_PATH = r"(?:^|/)(?P<name>[^/]+?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+"


def claim(entries: list[Entry]) -> None:
    files: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        if match := re.search(_PATH, entry.path):
            files[match["name"].replace("_", " ").strip(), match["number"] or ""].append(entry)
    names = {name for name, _ in files}
    blind = len(names) == 1 < len(files)  # marked anonymously: everyone is "Participant"
    for (name, number), theirs in files.items():
        key = f"moodle:{number}:{name}"
        for entry in theirs:
            entry.owner = Owner(key, f"{name} {number}") if blind else Owner(key, name, (name,))
    if not blind and all("-" in name for name in names):
        _join_groups(files)


def _join_groups(files: dict[tuple[str, str], list[Entry]]) -> None:
    """Older versions give each member of a group a copy of its files, under `Group-Name`."""
    holders = Counter(prefix for name, _ in files for prefix in _prefixes(name))
    groups = defaultdict(list)
    for (name, number), theirs in sorted(files.items()):
        if shared := [prefix for prefix in _prefixes(name) if holders[prefix] > 1]:
            contents = frozenset(hashlib.sha256(entry.peek()).digest() for entry in theirs)
            groups[shared[-1], contents].append((name, number))
    for (group, _), members in groups.items():
        if len(members) > 1:
            names = tuple(name[len(group) + 1 :].strip() for name, _ in members)
            for member in members:
                for entry in files[member]:
                    entry.owner = Owner(f"moodle:{members[0][1]}:{group}", group.strip(), names)


def _prefixes(name: str) -> list[str]:
    return [name[: hyphen.start()] for hyphen in re.finditer("-", name)]
