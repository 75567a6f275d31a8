"""Moodle: `Name_418203_assignsubmission_file/Essay.docx`, or flat with `_` in place of `/`."""

import hashlib
import re
from collections import defaultdict
from datetime import timedelta

from ownwords.intake.entry import Entry, Owner

MARK = "_assign(?:submission|feedback)_"
# The number stands for a participant in this assignment, or for a group. It is not a user id.
_PATH = r"(?:^|/)(?P<name>[^/]+?)(?:_(?P<number>\d+))?_assign(?P<side>submission|feedback)_(?P<plugin>[a-z]+)"
_OLD_FOLDER = r"_assignsubmission_[a-z]+_/"
_GROUP = r"(?i)\b(?:team|group|groep|gruppe|groupe|grupo|gruppo|equipo|équipe|equipe)"
_PACKING_TIME = timedelta(seconds=10)

_Folder = tuple[str, str]  # its name and number


def claim(entries: list[Entry]) -> None:
    files: dict[_Folder, list[Entry]] = defaultdict(list)
    uploads = []
    for entry in entries:
        if not (match := re.search(_PATH, entry.path)):
            continue
        # Moodle writes a page for a typed answer even where the student only uploaded a file.
        if match["side"] == "feedback" or (match["plugin"] == "onlinetext" and entry.is_blank_page()):
            entry.bookkeeping = True
            continue
        files[match["name"].replace("_", " ").strip(), match["number"] or ""].append(entry)
        if match["plugin"] == "file":
            uploads.append(entry)
    names = {name for name, _ in files}
    blind = len(names) == 1 < len(files)  # marked anonymously: everyone is "Participant"
    for (name, number), theirs in files.items():
        key = f"moodle:{number}:{name}"
        for entry in theirs:
            entry.owner = Owner(key, f"{name} {number}") if blind else Owner(key, name, (name,))
    if not blind and all("-" in name for name in names):
        _join_groups(files)
    _date(uploads)


def _date(uploads: list[Entry]) -> None:
    """An upload has its own time in Moodle's zip. If all have nearly the same, that is when somebody zipped them."""
    times = [entry.zipped for entry in uploads if entry.zipped]
    if times and max(times) - min(times) > _PACKING_TIME:
        for entry in uploads:
            if entry.owner and entry.zipped:
                entry.owner = entry.owner._replace(submitted=entry.zipped.isoformat())


def _join_groups(files: dict[_Folder, list[Entry]]) -> None:
    """Before version 4.1, each member of a group has a copy of its files, under `Group-Name`."""
    groups = _groups(files)
    # Two groups or students with hyphens in their names, one of whom copied the other's file, look like one group.
    of_people = all(_are_people(group, members) for group, members in groups.items())
    called_groups = all(re.search(_GROUP, group) for group in groups)
    old_layout = any(re.search(_OLD_FOLDER, entry.path) for theirs in files.values() for entry in theirs)
    if not ((len(groups) > 1 and (of_people or old_layout)) or (called_groups and of_people)):
        return
    for group, members in groups.items():
        if not any(re.search(_GROUP, name.removeprefix(group)) for name, _ in members):
            names = tuple(name[len(group) + 1 :].strip() for name, _ in members)
            for entry in (entry for member in members for entry in files[member]):
                entry.owner = Owner(f"moodle:{members[0][1]}:{group}", group.strip(), names)


def _groups(files: dict[_Folder, list[Entry]]) -> dict[str, list[_Folder]]:
    """The beginnings of names under which every folder holds the same files."""
    holders = defaultdict(list)
    for folder in sorted(files):
        for prefix in _prefixes(folder[0]):
            holders[prefix].append(folder)
    shared = ([prefix for prefix in _prefixes(name) if len(holders[prefix]) > 1] for name, _ in files)
    longest = {prefixes[-1] for prefixes in shared if prefixes}
    alike = {prefix for prefix in longest if len({_contents(files[folder]) for folder in holders[prefix]}) == 1}
    return {prefix: holders[prefix] for prefix in alike if alike.isdisjoint(_prefixes(prefix))}


def _are_people(group: str, members: list[_Folder]) -> bool:
    names = [name[len(group) + 1 :].strip() for name, _ in members]
    return all(" " in name and not name[0].islower() for name in names)  # "Min-jun Kim" is in no group called "Min"


def _contents(entries: list[Entry]) -> frozenset[bytes]:
    return frozenset(hashlib.sha256(entry.peek()).digest() for entry in entries)


def _prefixes(name: str) -> list[str]:
    return [name[: hyphen.start()] for hyphen in re.finditer("-", name)]
