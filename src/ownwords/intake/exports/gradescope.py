"""Gradescope: `submission_422239/Essay.docx` or `425266.pdf`, with the names in `submission_metadata.yml`."""

import re
from itertools import accumulate
from typing import Any

from ownwords.intake.entry import Entry, Owner
from ownwords.intake.times import iso_time

MARK = r"submission_(?:metadata\.yml|\d+/)"
_FOLDER = r"assignment_\d+_export/(submission_\d+)/"  # enough to group by, should the names be missing
_DEEPEST = 50


def claim(entries: list[Entry]) -> None:
    owners: dict[str, Owner] = {}
    for entry in entries:
        if entry.name == "submission_metadata.yml" and (found := _owners(entry.peek())):
            entry.bookkeeping = True
            owners |= {f"{entry.parent}/{item}".lstrip("/"): owner for item, owner in found.items()}
    for entry in entries:
        outermost_first = accumulate(entry.path.split("/"), "{}/{}".format)
        entry.owner = next((owners[path] for path in outermost_first if path in owners), None)
        if not entry.owner and (match := re.search(_FOLDER, entry.path)):
            entry.owner = _owner(match[1], {})


def _owners(data: bytes) -> dict[str, Owner]:
    import yaml

    # The base loader builds only strings, lists and dicts, whatever Ruby tags the file has.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        steps = (
            isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            for event in yaml.parse(data, loader)
        )
        if any(depth > _DEEPEST for depth in accumulate(steps)):  # building it would overflow the C stack
            return {}
        return {item: _owner(item, fields) for item, fields in yaml.load(data, loader).items()}
    except (yaml.YAMLError, AttributeError, TypeError):
        return {}


def _owner(item: str, fields: dict[str, Any]) -> Owner:
    people = fields.get(":submitters") or []
    names = tuple(person[":name"] for person in people if person.get(":name"))
    users = tuple(f"email:{person[':email'].lower()}" for person in people if person.get(":email"))
    key = "gradescope:" + (",".join(sorted(users)) or item)
    return Owner(key, " and ".join(names) or item, names, users, iso_time(fields.get(":created_at", "")))
