"""A table of typed answers, as quiz and form tools export it: one submission a student, one text an answer."""

from collections import Counter
from functools import partial

from ownwords import progress
from ownwords.intake import columns, table_files
from ownwords.intake.entry import Entry, Owner, Refused, as_plain_text, printable
from ownwords.intake.table_files import Row
from ownwords.intake.times import iso_time
from ownwords.readers.plain import decode

_NOBODY = frozenset({"", "-", "anonymous", "n/a", "na", "none", "unknown"})


def answers(table: Entry, data: bytes, text_column: str | None) -> list[Entry]:
    """An entry for each answer, with a path such as `quiz.csv/row 7/Response 2`."""
    text = decode(data)
    if table.name.lower().endswith((".jsonl", ".ndjson")):
        (_, header), *rows = table_files.json_rows(text)
    else:
        header, rows = _split_header(table_files.csv_rows(text))
    if not rows:
        raise Refused("It has no rows of answers. Export it again once students have answered.")
    header = [" ".join(heading.split()) for heading in header]
    cells = [_fitted(row, len(header)) for row in rows]
    chosen = columns.answer_columns(header, [list(column) for column in zip(*cells, strict=True)], text_column)
    labels = _labels(header, chosen)
    if text_column is None:
        named = columns.listed([header[i] for i in chosen])
        progress.say(f"{table.name}: reading the answers in {named}. To choose a column, use --text-column.")
    kinds = [None if i in chosen else columns.kind(heading) for i, heading in enumerate(header)]
    entries = []
    for (number, _), row in zip(rows, cells, strict=True):
        place = f"{table.path}/row {number}"
        owner = _owner(place, f"{table.name}, row {number}", _facts(kinds, row), "sis_id" in header)
        # A student who answered nothing is still listed, once.
        for i in [i for i in chosen if row[i].strip() not in ("", "-")] or chosen[:1]:
            entries.append(Entry(place + labels[i], partial(as_plain_text, row[i]), owner))
    return entries


def _split_header(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """Titles may stand above the header, and there may be no header at all."""
    if not rows:
        return [], []
    first = max(range(min(len(rows), 10)), key=lambda i: _likeness_to_a_header(rows[i][1]))
    header = rows[first][1]
    if not columns.known_headings(header) and any(columns.is_prose(cell) and "?" not in cell for cell in header):
        return [f"column {i + 1}" for i in range(len(header))], rows
    return header, [row for row in rows[first + 1 :] if row[1] != header]


def _likeness_to_a_header(cells: list[str]) -> tuple[int, int]:
    return columns.known_headings(cells), sum(bool(cell.strip()) for cell in cells)


def _fitted(row: Row, width: int) -> list[str]:
    number, cells = row
    if any(map(str.strip, cells[width:])):
        raise Refused(
            f"It has {len(cells)} cells in row {number}, but {width} columns. Put quotation marks around any answer "
            "with a comma in it, or export the table again."
        )
    return cells[:width] + [""] * (width - len(cells))


def _labels(header: list[str], chosen: list[int]) -> dict[int, str]:
    if len(chosen) == 1:
        return {chosen[0]: ""}
    short = {i: printable(header[i]).replace("/", " ")[:40].strip() for i in chosen}
    counts = Counter(short.values())
    return {i: f"/{label}" if label and counts[label] == 1 else f"/column {i + 1}" for i, label in short.items()}


def _facts(kinds: list[str | None], row: list[str]) -> dict[str, str]:
    """The first filled cell of each kind: Microsoft Forms leaves its own "Name" empty when the form asks for one."""
    facts: dict[str, str] = {}
    for kind, cell in zip(kinds, row, strict=True):
        if kind and cell.strip().casefold() not in _NOBODY:
            facts.setdefault(kind, printable(" ".join(cell.split())))
    return facts


def _owner(place: str, unnamed: str, facts: dict[str, str], from_canvas: bool) -> Owner:
    if "given" in facts and "family" in facts:
        name = f"{facts['given']} {facts['family']}"
    else:
        name = " ".join(facts[kind] for kind in ("given", "name", "family") if kind in facts)
    users = []
    if from_canvas and "id" in facts:  # elsewhere a bare "id" numbers the rows
        users.append(f"canvas:{facts['id']}")
    if email := next((facts[kind] for kind in ("email", "login") if "@" in facts.get(kind, "")), None):
        users.append(f"email:{email.lower()}")
    identity = users[0] if users else facts.get("login", "")
    # Two rows are one student's if they have the same id or full name. Two called only "Alex" may be two people.
    key = f"table:{identity}:{name}".casefold() if identity or " " in name else place
    known_as = name or email or facts.get("login")
    student = known_as or facts.get("id") or unnamed
    return Owner(key, student, (known_as,) if known_as else (), tuple(users), iso_time(facts.get("time", "")))
