"""The rows of a CSV file, a JSON Lines file or a workbook, as spreadsheets and form tools save them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import orjson

from ownwords.intake import limits
from ownwords.intake.entry import Refused
from ownwords.intake.headings import known_headings
from ownwords.readers.formats import WORKBOOKS
from ownwords.readers.plain import decode
from ownwords.readers.workbook import SHEET_BREAK

Row = tuple[int, list[str]]  # its number in a spreadsheet or editor, and its cells
KEYS = 0  # the number of the row that holds a JSON file's keys

_DELIMITERS = ",;\t|"
_TOO_LARGE = (
    f"It is too large a table: the limits are {limits.TABLE_ROWS:,} rows, {limits.TABLE_COLUMNS:,} columns and "
    f"{limits.TABLE_CELLS:,} cells. Split it, or delete the columns that hold no answers."
)


def sheets(name: str, data: bytes) -> dict[str, list[Row]]:
    """The rows of each sheet, by its name. Only a workbook has several."""
    if name.lower().endswith(WORKBOOKS):
        return _workbook_sheets(name, data)
    text = decode(data)
    return {"": json_rows(text) if name.lower().endswith((".jsonl", ".ndjson")) else csv_rows(text)}


def _workbook_sheets(name: str, data: bytes) -> dict[str, list[Row]]:
    from ownwords.intake import workers

    [book] = workers.read_isolated([(name, data)], 1)  # one far-off cell can exhaust the reader's memory
    if book.status == "unreadable":
        raise Refused(book.reason)
    parts = (sheet.partition("\n") for sheet in book.text.split(SHEET_BREAK))
    return {title: csv_rows(text, "\t") for title, _, text in parts}


def csv_rows(text: str, delimiters: str = _DELIMITERS) -> list[Row]:
    """Every row that is not blank, the header and any titles among them."""
    _check_marks(text)
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    text = re.sub(r'\A"?sep=."?', "", text)  # a hint for Excel
    delimiter = max(delimiters, key=lambda delimiter: _fit(text, delimiter))
    rows: list[Row] = []
    number = 0
    try:
        for number, cells in enumerate(_reader(text, delimiter), 1):
            if any(map(str.strip, cells)):
                rows.append((number, cells))
                _check_size(len(rows), len(cells))
    except csv.Error as error:
        raise Refused(
            f"It has a stray or unclosed quotation mark in row {number + 1}, or is cut short there. Export it again."
        ) from error
    return rows


def json_rows(text: str) -> list[Row]:
    """A header of all the keys, and then a row for each line."""
    _check_marks(text)
    records = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if line.strip():
            records.append((number, dict(_fields(_object(line, number)))))
            _check_size(len(records), 0)
    header = list(dict.fromkeys(key for _, record in records for key in record))
    _check_size(len(records), len(header))
    return [(KEYS, header), *((number, [record.get(key, "") for key in header]) for number, record in records)]


def _reader(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)


def _fit(text: str, delimiter: str) -> tuple[int, int, int]:
    """How well a delimiter splits the first rows: the headings it reveals, and then how many rows are equally wide."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(islice(_reader(text[: limits.MB], delimiter), 50))
    headings = max((known_headings(cells[: limits.TABLE_COLUMNS]) for cells in rows[:10]), default=0)
    widths = [len(cells) for cells in rows if len(cells) > 1]
    return headings, *max(((widths.count(width), width) for width in widths), default=(0, 0))


def _check_marks(text: str) -> None:
    """Refuse a flood of blank lines or cells before parsing it. An answer may have several lines."""
    _check_size(max(map(text.count, "\r\n")) // 10, 0)
    if sum(map(text.count, _DELIMITERS)) > limits.TABLE_CELLS:
        raise Refused(_TOO_LARGE)


def _check_size(rows: int, columns: int) -> None:
    if rows > limits.TABLE_ROWS or columns > limits.TABLE_COLUMNS or rows * columns > limits.TABLE_CELLS:
        raise Refused(_TOO_LARGE)


def _object(line: str, number: int) -> dict[str, object]:
    with suppress(orjson.JSONDecodeError):
        if isinstance(record := orjson.loads(line), dict):
            return record
    raise Refused(f'It is not JSON Lines at line {number}. Each line must be like {{"name": "...", "text": "..."}}.')


def _fields(record: dict[str, object]) -> Iterator[tuple[str, str]]:
    """Nested values become columns such as "answers 1" and "student name"."""
    pending = list(reversed(record.items()))
    while pending:
        key, value = pending.pop()
        if isinstance(value, dict | list):
            items = value.items() if isinstance(value, dict) else enumerate(value, 1)
            pending += reversed([(f"{key} {inner}", item) for inner, item in items])
        else:
            yield key, "" if value is None else str(value)
