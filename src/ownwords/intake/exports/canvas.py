"""Canvas: `familygiven_LATE_419249_9642727_Essay.docx`, with the user's id and then the attachment's."""

import re
from collections import defaultdict

from ownwords.intake.entry import Entry, Owner

MARK = r"_(?:\d+_(?:\d+_|text|link)|question_\d)"
_NAMES = (
    r"(?P<name>[^\s.]+?)(?:_LATE|_late)?_(?P<user>[1-9]\d*)_(?:(?P<file>[1-9]\d*)_.+|(?:text|link)\.html)",
    r"(?P<name>[^\s.]+?)(?P<user>[1-9]\d*)_question_\d+_(?P<file>\d+)_.+",  # a quiz's uploads
)

_Found = list[tuple[Entry, re.Match[str]]]


def claim(entries: list[Entry]) -> None:
    folders: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        folders[entry.parent].append(entry)
    for files in folders.values():
        found = [(entry, match) for entry in files if (match := _match(entry.name))]
        if 2 * len(found) > len(files) and _ids_are_plausible(found):
            for entry, match in found:
                user, name = f"canvas:{match['user']}", match["name"]
                entry.owner = Owner(user, name, (name,), (user,))


def _match(name: str) -> re.Match[str] | None:
    return re.fullmatch(_NAMES[1], name) or re.fullmatch(_NAMES[0], name)


def _ids_are_plausible(found: _Found) -> bool:
    """A teacher's own `essay_2025_1_alice.docx` has the same shape, and grouping by it would hide copying."""
    people = {(match["name"], match["user"]) for _, match in found}
    names, users = {name for name, _ in people}, {user for _, user in people}
    files = [match["file"] for _, match in found if match["file"]]
    return (
        len(users) == len(people) > 1
        and 2 * len(names) > len(users)
        and len(set(files)) == len(files)
        and all(len(file) > 2 for file in files)
    )
