"""Gradescope: `submission_422239/Essay.docx` or `425266.pdf`, with the names in `submission_metadata.yml`."""

from typing import Any

from ownwords.intake.entry import Entry, Owner
from ownwords.intake.times import iso_time

MARK = r"submission_metadata\.yml"


def claim(entries: list[Entry]) -> None:
    owners: dict[str, Owner] = {}
    for entry in entries:
        if entry.name == "submission_metadata.yml" and (found := _owners(entry.peek())):
            entry.bookkeeping = True
            owners |= {f"{entry.parent}/{item}".lstrip("/"): owner for item, owner in found.items()}
    for entry in entries:
        path = entry.path
        while path and path not in owners:
            path = path.rpartition("/")[0]
        entry.owner = owners.get(path)


def _owners(data: bytes) -> dict[str, Owner]:
    import yaml

    try:
        # The base loader builds only strings, lists and dicts, whatever Ruby tags the file has.
        items = yaml.load(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return {item: _owner(item, fields) for item, fields in items.items()}
    except (yaml.YAMLError, AttributeError, TypeError, RecursionError):
        return {}


def _owner(item: str, fields: dict[str, Any]) -> Owner:
    people = fields.get(":submitters") or []
    names = tuple(person[":name"] for person in people if person.get(":name"))
    users = tuple(f"email:{person[':email'].lower()}" for person in people if person.get(":email"))
    key = "gradescope:" + (",".join(sorted(users)) or item)
    return Owner(key, " and ".join(names) or item, names, users, iso_time(fields.get(":created_at", "")))
