"""Canvas: `familygiven_LATE_419249_9642727_Essay.docx`, with the user's id and then the attachment's."""

import html
import re
from collections import Counter, defaultdict
from functools import partial
from typing import NamedTuple

from ownwords.intake.entry import UNCHECKED_LINK, Entry, Owner, refusal

MARK = r"_(?:\d+_(?:\d+_|text|link)|question_\d)|anon_"
_REST = r"_(?:(?P<file>[1-9]\d*)_.+|(?P<page>text|link)(?: ?\(\d+\)|-\d+)?\.html)"
_QUIZ_UPLOAD = r"(?P<name>(?:(?!_\d+_)[^.])+?)_?(?P<user>[1-9]\d*)_question_\d+_(?P<file>\d+)_.+"
_ANONYMOUS = r"(?:LATE_)?(?P<name>anon_(?P<user>[A-Za-z0-9]{5}))" + _REST
_AFTER_A_NAME = re.compile(r"_(?P<user>[1-9]\d*)" + _REST)
_LATE = r"[_-](?:LATE|late)$"
_HEADING = rb"(?<=<body>)\s*<h1>[^<]*: ([^<:]+)</h1>"  # Canvas puts "Assignment: Name" above a typed answer or link


class _Reading(NamedTuple):
    """One way to take a file's name apart."""

    name: str
    user: str
    file: str | None
    page: str | None  # "text" or "link"


def claim(entries: list[Entry]) -> None:
    folders: dict[str, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        folder, item = _place(entry.path)
        folders[folder][item].append(entry)
    for items in folders.values():
        found = _likeliest({item: readings for item in items if (readings := _readings(item))})
        if found and _is_an_export(list(found.values()), len(items)):
            for item, reading in found.items():
                for entry in items[item]:
                    _claim(entry, reading)


def _place(path: str) -> tuple[str, str]:
    """A folder, and the item in it that has Canvas's name: the file, or what a teacher unpacked a student's zip to."""
    parts = path.split("/")
    depth = next((at for at, part in enumerate(parts[1:-1], start=1) if _readings(part)), len(parts) - 1)
    return "/".join(parts[:depth]), parts[depth]


def _readings(item: str) -> list[_Reading]:
    if match := re.fullmatch(_QUIZ_UPLOAD, item) or re.fullmatch(_ANONYMOUS, item):
        return [_Reading(match["name"], match["user"], match["file"], match.groupdict().get("page"))]
    readings = []
    for underscore in re.finditer("_", item):
        if match := _AFTER_A_NAME.fullmatch(item, underscore.start()):
            # Older versions leave nothing of a name that is not in Latin letters.
            name = re.sub(_LATE, "", item[: match.start()]) or match["user"]
            readings.append(_Reading(name, match["user"], match["file"], match["page"]))
    return readings


def _likeliest(items: dict[str, list[_Reading]]) -> dict[str, _Reading]:
    """A group's name may hold numbers, and so may a file's. The ids of one download are about as long."""
    users = Counter(length for readings in items.values() for length in {len(one.user) for one in readings})
    files = Counter(length for readings in items.values() for length in {len(one.file or "") for one in readings})

    def support(reading: _Reading) -> tuple[int, bool]:
        usual = users[len(reading.user)] + (files[len(reading.file)] if reading.file else len(items))
        return usual, _could_be_a_user(reading.user)

    return {item: max(readings, key=support) for item, readings in items.items()}


def _could_be_a_user(number: str) -> bool:
    return len(number) > 2 and not re.fullmatch(r"20\d\d(?:[01]\d[0-3]\d)?", number)


def _is_an_export(found: list[_Reading], items: int) -> bool:
    """A teacher's own `essay_2025_1_alice.docx` has the same shape, and grouping by it would hide copying."""
    people = {(one.name, one.user) for one in found}
    names, users = {name for name, _ in people}, {user for _, user in people}
    files = [one.file for one in found if one.file]
    if len(users) < len(people) or 2 * len(set(files)) < len(files) + bool(files):
        return False
    # Long ids are evidence enough for one student's files, or a few among others.
    if all(len(one.user) > 3 and _could_be_a_user(one.user) and (one.page or len(one.file or "") > 5) for one in found):
        return 2 * len(names) >= len(users)
    return (
        2 * len(found) > items
        and 2 * len(names) > len(users) > 1
        and not all(re.fullmatch(r"20\d\d(\d{4})?", user) for user in users)
        and all(len(file) > 2 for file in files)
    )


def _claim(entry: Entry, reading: _Reading) -> None:
    user = f"canvas:{reading.user}"
    name = (reading.page and _take_heading(entry)) or reading.name
    if reading.name == f"anon_{reading.user}":
        entry.owner = Owner(user, reading.name)
    else:
        entry.owner = Owner(user, name, (name,), (user,))
    if reading.page == "link":
        entry.fetch = refusal(UNCHECKED_LINK)


def _take_heading(entry: Entry) -> str | None:
    page = entry.peek()
    if not (heading := re.search(_HEADING, page)):
        return None
    entry.fetch = partial(bytes, page[: heading.start()] + page[heading.end() :])
    return html.unescape(heading[1].decode("utf-8", "replace")).strip()
