"""Decisions as a set of entries that merge by union. The page writes them; see scripts/entries.js for their fields."""

import json
from collections.abc import Iterable
from typing import Any

from ownwords.errors import UsageError

Entry = dict[str, Any]

FORMAT = 2
_FIELDS = {"id": str, "by": str, "who": str, "when": str, "case": str, "field": str, "value": str}
_HOLDER = ("name", "text", "bytes", "owner")


def parse(content: bytes) -> list[Entry]:
    """The entries of a backup, or of what a page sends."""
    try:
        saved = json.loads(content)
        if saved["format"] == FORMAT and isinstance(saved["entries"], list) and all(map(_is_entry, saved["entries"])):
            return list(saved["entries"])
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise UsageError("These are not decisions as this version of ownwords saves them.")


def serialise(entries: Iterable[Entry]) -> bytes:
    """What a page asks for, and also a backup that any page restores."""
    return json.dumps({"format": FORMAT, "entries": list(entries)}, indent=1).encode()


def merge(*sets: Iterable[Entry]) -> list[Entry]:
    """The union, less what another entry replaces. Neither order nor repetition changes it."""
    union = {entry["id"]: entry for entries in sets for entry in entries}
    replaced: dict[str, int] = {}
    for thread, step in (_parts(earlier) for entry in union.values() for earlier in entry["replaces"]):
        replaced[thread] = max(step, replaced.get(thread, 0))
    standing = [entry for id, entry in union.items() if _parts(id)[1] > replaced.get(_parts(id)[0], 0)]
    return sorted(standing, key=lambda entry: (entry["when"], entry["id"]))


def _parts(id: str) -> tuple[str, int]:
    thread, step = id.split(".")
    return thread, int(step)


def _is_entry(entry: Entry) -> bool:
    lists = [entry["holders"], entry["sketch"], entry["replaces"]]
    if not all(isinstance(entry[name], kind) for name, kind in _FIELDS.items()):
        return False
    texts = [*entry["sketch"], *entry["replaces"], *(holder[name] for holder in entry["holders"] for name in _HOLDER)]
    return (
        all(isinstance(one, list) for one in lists)
        and all(isinstance(text, str) for text in texts)
        and all(_parts(id)[1] > 0 for id in (entry["id"], *entry["replaces"]))
    )
