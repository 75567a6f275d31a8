"""Labelled pairs in a CSV file. docs/research/evaluation.md describes the layout."""

from collections.abc import Callable
from functools import cache
from itertools import dropwhile
from pathlib import Path, PureWindowsPath

from ownwords import readers
from ownwords.errors import UsageError
from ownwords.intake.entry import Refused
from ownwords.intake.table_files import csv_rows
from ownwords.measures.trained import LEVELS
from ownwords.readers.plain import decode
from ownwords.research.evaluation.corpus import Corpus, Example

_LAYOUT = "The header must name the columns a (or a_text), b (or b_text), label and, if you like, group."


def read_pairs(path: Path) -> Corpus:
    try:
        rows = csv_rows(decode(path.read_bytes()))
    except Refused as cause:
        raise UsageError(f"{path} cannot be read as CSV. {cause}") from cause
    rows = list(dropwhile(lambda row: "label" not in _headings(row[1]), rows))  # titles
    header = _headings(rows[0][1]) if rows else []
    for choices in (("label",), ("a", "a_text"), ("b", "b_text")):
        if (found := sum(map(header.count, choices))) != 1:
            raise UsageError(f'{path} has {"more than one" if found else "no"} column "{choices[0]}". {_LAYOUT}')
    if len(rows) < 2:
        raise UsageError(f"{path} holds no pairs. Add a row for each.")
    read = cache(lambda name: _file_text(path.parent, name))
    seen: dict[tuple[str, str], tuple[int, Example]] = {}
    for number, cells in rows[1:]:
        try:
            pair = _pair(header, cells, read)
            first, earlier = seen.setdefault((pair.a, pair.b), (number, pair))
            if earlier.level != pair.level:
                raise UsageError(f"row {first} gives the same two texts another label. Remove one of the rows.")
        except UsageError as fault:
            raise UsageError(f"{path}, row {number}: {fault}") from fault
    return Corpus.of(pair for _, pair in seen.values())


def _headings(cells: list[str]) -> list[str]:
    return ["_".join(cell.lower().replace("-", " ").split()) for cell in cells]


def _pair(header: list[str], cells: list[str], read: Callable[[str], str]) -> Example:
    if any(map(str.strip, cells[len(header) :])):
        raise UsageError("it has more cells than there are columns. Put quotation marks around text with commas.")
    row = dict.fromkeys(header, "") | dict(zip(header, map(str.strip, cells), strict=False))
    for column in ("a", "a_text", "b", "b_text", "label", "group"):
        if row.get(column) == "":
            raise UsageError(f'its "{column}" is empty. Fill it in, or remove the row.')
    level = next((level for level in LEVELS if level == row["label"].lower()), None)
    if level is None:
        raise UsageError(f'"{row["label"][:40]}" is not a label. Use one of: {", ".join(LEVELS)}.')
    a, b = (read(row[side]) if side in row else row[f"{side}_text"] for side in "ab")
    return Example(a, b, level, row.get("group", "").casefold())


def _file_text(folder: Path, name: str) -> str:
    path = folder / PureWindowsPath(name).as_posix()  # either kind of slash
    try:
        document = readers.read(path.name, path.read_bytes())
    except (OSError, ValueError) as error:
        raise UsageError(
            f'there is no readable file "{name[:80]}". Give its path from the folder of the CSV file; '
            "for the texts themselves, name the columns a_text and b_text."
        ) from error
    if document.status == "unreadable":
        raise UsageError(f"{name} cannot be read. {document.reason}")
    return document.text
