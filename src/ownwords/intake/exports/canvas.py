"""Canvas: `familygiven_LATE_419249_9642727_Essay.docx`, with the user's id and then the attachment's."""

import html
import re
from collections import defaultdict
from functools import partial

from ownwords.intake.entry import Entry, Owner

MARK = r"_(?:\d+_(?:\d+_|text|link)|question_\d)|anon_"
_REST = r"_(?:(?P<file>[1-9]\d*)_.+|(?:text|link)\.html)"
_NAMES = (
    r"(?P<name>[^.]+?)(?P<user>[1-9]\d*)_question_\d+_(?P<file>\d+)_.+",  # a quiz's uploads
    r"(?:LATE_)?(?P<name>anon_(?P<user>[A-Za-z0-9]{5}))" + _REST,  # marked anonymously
    r"(?P<name>.+?)(?:_LATE|_late)?_(?P<user>[1-9]\d*)" + _REST,
)
_HEADING = rb"(?<=<body>)\s*<h1>[^<]*: ([^<:]+)</h1>"  # Canvas puts "Assignment: Name" above a typed answer

_Found = list[tuple[Entry, re.Match[str]]]


def claim(entries: list[Entry]) -> None:
    folders: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        folders[entry.parent].append(entry)
    for files in folders.values():
        found = [(entry, match) for entry in files if (match := _match(entry.name))]
        if 2 * len(found) > len(files) and _ids_are_plausible(found):
            for entry, match in found:
                _claim(entry, match)


def _match(name: str) -> re.Match[str] | None:
    return next(filter(None, (re.fullmatch(pattern, name) for pattern in _NAMES)), None)


def _ids_are_plausible(found: _Found) -> bool:
    """A teacher's own `essay_2025_1_alice.docx` has the same shape, and grouping by it would hide copying."""
    people = {(match["name"], match["user"]) for _, match in found}
    names, users = {name for name, _ in people}, {user for _, user in people}
    files = [match["file"] for _, match in found if match["file"]]
    return (
        len(users) == len(people) > 1
        and 2 * len(names) > len(users)
        and not all(re.fullmatch(r"20\d\d(\d{4})?", user) for user in users)
        and (not files or 2 * len(set(files)) > len(files))
        and all(len(file) > 2 for file in files)
    )


def _claim(entry: Entry, match: re.Match[str]) -> None:
    user, name = f"canvas:{match['user']}", match["name"]
    full_name = None if match["file"] else _take_heading(entry)
    if name == f"anon_{match['user']}":
        entry.owner = Owner(user, name)
    else:
        entry.owner = Owner(user, full_name or name, (full_name or name,), (user,))


def _take_heading(entry: Entry) -> str | None:
    page = entry.peek()
    if not (heading := re.search(_HEADING, page)):
        return None
    entry.fetch = partial(bytes, page[: heading.start()] + page[heading.end() :])
    return html.unescape(heading[1].decode("utf-8", "replace")).strip()
