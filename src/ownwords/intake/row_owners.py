"""Whose each row of a table of answers is."""

from ownwords.intake.columns import NAMES
from ownwords.intake.entry import Owner, printable
from ownwords.intake.times import iso_time

_NOBODY = frozenset({"", "-", "anonymous", "n/a", "na", "none", "unknown"})
_CANVAS = frozenset({"sis_id", "section_id", "n correct"})  # only some teachers may see the first
_FACTS = (*NAMES, "name part", "email", "login", "id", "time")


def owners(header: list[str], kinds: list[str | None], rows: list[list[str]], places: list[str]) -> list[Owner]:
    """`places` are the rows' paths. They stand in for students who are not named."""
    facts = [_facts(kinds, row) for row in rows]
    from_canvas = not _CANVAS.isdisjoint(header)
    ids = [row["id"] for row in facts if "id" in row]
    numbers_rows = not from_canvas and all(id_.isdecimal() and len(id_) <= len(str(len(rows))) + 1 for id_ in ids)
    return [_owner(place, row, from_canvas, numbers_rows) for place, row in zip(places, facts, strict=True)]


def _facts(kinds: list[str | None], row: list[str]) -> dict[str, str]:
    """The first filled cell of each kind: Microsoft Forms leaves its own "Name" empty when the form asks for one."""
    facts: dict[str, str] = {}
    for kind, cell in zip(kinds, row, strict=True):
        if kind in _FACTS and cell.strip().casefold() not in _NOBODY:
            value = printable(" ".join(cell.split()))
            if kind == "name part" and kind in facts:
                facts[kind] += f" {value}"
            facts.setdefault(kind, value)
    return facts


def _name(facts: dict[str, str]) -> str:
    if "given" in facts and "family" in facts:
        return f"{facts['given']} {facts['family']}"
    name = " ".join(facts[kind] for kind in NAMES if kind in facts)
    is_whole = "name" in facts and (" " in name or "name part" not in facts)
    return name if is_whole else f"{name} {facts.get('name part', '')}".strip()


def _owner(place: str, facts: dict[str, str], from_canvas: bool, numbers_rows: bool) -> Owner:
    name = _name(facts)
    users = []
    if from_canvas and "id" in facts:
        users.append(f"canvas:{facts['id']}")
    if email := next((facts[kind] for kind in ("email", "login") if "@" in facts.get(kind, "")), None):
        users.append(f"email:{email.lower()}")
    identity = users[0] if users else facts.get("login") or ("" if numbers_rows else facts.get("id", ""))
    # Two rows are one student's if they have the same id or full name. Two called only "Alex" may be two people.
    whole_name = f"{name}:{facts.get('name part', '')}"
    key = f"table:{identity}:{whole_name}".casefold() if identity or " " in name else place
    known_as = name or email or facts.get("login")
    student = known_as or facts.get("id") or ", ".join(place.split("/")[-2:])
    return Owner(key, student, (known_as,) if known_as else (), tuple(users), iso_time(facts.get("time", "")))
