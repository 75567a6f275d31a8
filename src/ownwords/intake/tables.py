"""A table of typed answers, as quiz and form tools export it: one submission a student, one text an answer."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from ownwords import progress
from ownwords.intake import columns, headings, row_owners, table_files
from ownwords.intake.entry import Entry, Owner, Refused, printable
from ownwords.intake.table_files import Row


class TypedAnswer(NamedTuple):
    path: str  # such as `quiz.csv/row 7/Response 2`
    text: str
    question: str
    owner: Owner
    column: int


@dataclass(frozen=True, slots=True)
class _Sheet:
    name: str
    header: list[str]
    numbers: list[int]  # of the rows, as a spreadsheet shows them
    rows: list[list[str]]
    kinds: list[str | None]
    chosen: list[int]  # the columns of answers


def answers(table: Entry, data: bytes, text_column: str | None) -> list[TypedAnswer] | None:
    """Every answer in a table, or None if it is a table of one student's own numbers."""
    sheets, faults = [], []
    for name, rows in table_files.sheets(table.name, data).items():
        try:
            sheets.append(_sheet(name, rows, text_column))
        except Refused as fault:
            faults.append(fault)
    answered = [sheet for sheet in sheets if sheet.chosen]
    if not answered:
        if any(map(_is_data, sheets)):
            return None
        raise _no_answers(sheets[0]) if sheets else faults[0]
    # Sheets that are headed alike are sections of one class. The rest hold a teacher's notes, or copies.
    first = answered[0]
    sections = [sheet for sheet in answered if sheet is first or _is_section(sheet, first)]
    if text_column is None:
        named = columns.listed([first.header[i] for i in first.chosen])
        progress.say(f"{table.name}: reading the answers in {named}. To choose a column, use --text-column.")
    if left := [sheet.name for sheet in answered if sheet not in sections]:
        progress.say(f"{table.name}: not reading the sheets {columns.listed(left)}. To check one, save it alone.")
    folders = [f"{table.path}/{printable(sheet.name)}" if len(sections) > 1 else table.path for sheet in sections]
    return [answer for sheet, folder in zip(sections, folders, strict=True) for answer in _answers(sheet, folder)]


def _sheet(name: str, rows: list[Row], text_column: str | None) -> _Sheet:
    header, rows = _split_header(rows)
    if not rows:
        raise Refused("It has no rows of answers. Export it again once students have answered.")
    header = [" ".join(heading.split()) for heading in header]
    cells = [_fitted(row, len(header)) for row in rows]
    by_column = [list(column) for column in zip(*cells, strict=True)]
    kinds = columns.kinds_of(header, by_column)
    if text_column is None:
        chosen = columns.answer_columns(header, kinds, by_column)
    else:
        chosen = columns.named(header, text_column)
    return _Sheet(name, header, [number for number, _ in rows], cells, kinds, chosen)


def _answers(sheet: _Sheet, folder: str) -> list[TypedAnswer]:
    header, chosen = sheet.header, sheet.chosen
    places = [f"{folder}/row {number}" for number in sheet.numbers]
    about_students = [None if i in chosen else kind for i, kind in enumerate(sheet.kinds)]
    for i in range(chosen[0]):
        if about_students[i] is None and columns.is_a_detail(header[i], [row[i] for row in sheet.rows]):
            about_students[i] = "detail"
    owners = row_owners.owners(header, about_students, sheet.rows, places)
    labels, questions = _labels(header, chosen), _questions(header, chosen)
    asked_in = columns.question_columns(header, sheet.kinds, chosen)
    found = []
    for place, owner, row in zip(places, owners, sheet.rows, strict=True):
        # A student who answered nothing is still listed, once.
        for i in [i for i in chosen if row[i].strip() not in columns.BLANK] or chosen[:1]:
            question = printable(" ".join(row[asked_in[i]].split())) if i in asked_in else ""
            found.append(TypedAnswer(place + labels[i], row[i], question or questions[i], owner, i))
    return found


def _is_section(sheet: _Sheet, first: _Sheet) -> bool:
    names_students = any(kind in (*columns.NAMES, "email", "login") for kind in sheet.kinds)
    return sheet.header == first.header and names_students


def _is_data(sheet: _Sheet) -> bool:
    """A table of numbers that names nobody is one student's own."""
    cells = [cell.strip() for row in sheet.rows for cell in row if cell.strip()]
    numbers = sum(cell.lstrip("-")[:1].isdigit() for cell in cells)
    return 2 * numbers > len(cells) and {*columns.NAMES, "email", "login"}.isdisjoint(sheet.kinds)


def _no_answers(sheet: _Sheet) -> Refused:
    return Refused(
        "It has no column that clearly holds answers: none is headed like one, or has sentences in it. "
        f"Name the text column with --text-column. The columns are {columns.listed(sheet.header)}."
    )


def _split_header(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """Titles may stand above the header, and there may be no header at all."""
    if not rows:
        return [], []
    if rows[0][0] == table_files.KEYS:
        return rows[0][1], rows[1:]
    first = max(range(min(len(rows), 10)), key=lambda i: _likeness_to_a_header(rows[i][1]))
    header = rows[first][1]
    if not headings.known_headings(header) and any(columns.is_prose(cell) and "?" not in cell for cell in header):
        return [f"column {i + 1}" for i in range(len(header))], rows
    return header, [row for row in rows[first + 1 :] if row[1] != header]


def _likeness_to_a_header(cells: list[str]) -> tuple[int, int]:
    return headings.known_headings(cells), sum(bool(cell.strip()) for cell in cells)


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


def _questions(header: list[str], chosen: list[int]) -> dict[int, str]:
    """Two columns under one heading, such as "Why?", are two questions."""
    counts = Counter(header[i] for i in chosen)
    apart = {i: "" if header[i] and counts[header[i]] == 1 else f" (column {i + 1})" for i in chosen}
    return {i: (printable(header[i]) + apart[i]).strip() for i in chosen}
