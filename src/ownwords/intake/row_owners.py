"""Whose each row of a table of answers is."""

from collections import defaultdict

from ownwords.intake.columns import NAMES
from ownwords.intake.entry import Owner, printable
from ownwords.intake.people import words_in_order
from ownwords.intake.times import iso_time

_NOBODY = frozenset({"", "-", "anonymous", "n/a", "na", "none", "unknown"})
_CANVAS = frozenset({"sisid", "sectionid", "sectionids", "ncorrect"})  # only some teachers may see the first
_FACTS = (*NAMES, "name part", "email", "login", "id", "time", "class", "detail")
_IN_SEVERAL_COLUMNS = ("family", "name part", "class", "detail")

_Facts = dict[str, str]


def owners(header: list[str], kinds: list[str | None], rows: list[list[str]], places: list[str]) -> list[Owner]:
    """`places` are the rows' paths. They stand in for students who are not named."""
    from_canvas = any("".join(words_in_order(heading)) in _CANVAS for heading in header)
    facts = [_facts(kinds, row) for row in rows]
    numbers_rows = kinds[0] == "id" and not from_canvas and _count_rows([row["id"] for row in facts if "id" in row])
    known: dict[str, list[tuple[str, Owner]]] = defaultdict(list)  # by id, each name that was given with it
    found = []
    for place, row in zip(places, facts, strict=True):
        name, users = _name(row), _users(row, from_canvas)
        identity = users[0] if users else row.get("login") or ("" if numbers_rows else row.get("id", ""))
        known_as = name or _email(row) or row.get("login")
        student = known_as or row.get("id") or ", ".join(place.split("/")[-2:])
        owner = Owner(_key(row, identity) or place, student, (known_as,) if known_as else (), users)
        if identity:
            owner = _first_attempt(known[identity.casefold()], name, owner)
        found.append(owner._replace(submitted=iso_time(row.get("time", ""))))
    return found


def _count_rows(ids: list[str]) -> bool:
    """As in the first column of Microsoft Forms."""
    return len(set(ids)) == len(ids) and all(id_.isdecimal() and len(id_) <= len(str(len(ids))) + 1 for id_ in ids)


def _facts(kinds: list[str | None], row: list[str]) -> _Facts:
    """The first filled cell of each kind: Microsoft Forms leaves its own "Name" empty when the form asks for one."""
    facts: _Facts = {}
    for kind, cell in zip(kinds, row, strict=True):
        if kind in _FACTS and cell.strip().casefold() not in _NOBODY:
            value = printable(" ".join(cell.split()))
            if kind in _IN_SEVERAL_COLUMNS and kind in facts:
                facts[kind] += f" {value}"
            facts.setdefault(kind, value)
    return facts


def _name(facts: _Facts) -> str:
    if "given" in facts and "family" in facts:
        return f"{facts['given']} {facts['family']}"
    name = " ".join(facts[kind] for kind in NAMES if kind in facts)
    is_whole = "name" in facts and (" " in name or "name part" not in facts)
    return name if is_whole else f"{name} {facts.get('name part', '')}".strip()


def _email(facts: _Facts) -> str:
    return next((facts[kind] for kind in ("email", "login") if "@" in facts.get(kind, "")), "")


def _users(facts: _Facts, from_canvas: bool) -> tuple[str, ...]:
    in_canvas = [f"canvas:{facts['id']}"] if from_canvas and "id" in facts else []
    by_email = [f"email:{email.lower()}"] if (email := _email(facts)) else []
    return (*in_canvas, *by_email)


def _key(facts: _Facts, identity: str) -> str:
    """Without an id, it takes a full name and nothing that differs. Two called only "Alex" may be two people."""
    name = _name(facts)
    if not identity and " " not in name:
        return ""
    details = [] if identity else [facts[kind] for kind in ("class", "detail") if kind in facts]
    return ":".join(["table", identity, name, facts.get("name part", ""), *details]).casefold()


def _first_attempt(earlier: list[tuple[str, Owner]], name: str, owner: Owner) -> Owner:
    """Under one id, "Ada" and "Ada M. Quill" are one student. Ada and Bo Quill may share a parent's address."""
    words = set(words_in_order(name))
    for other_name, other in earlier:
        other_words = set(words_in_order(other_name))
        if words <= other_words or other_words <= words:
            return other
    earlier.append((name, owner))
    return owner
