"""The tables of numbers in a text, however they are laid out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Flags, Floats, Ints
from ownwords.model.document import Span

FEWEST = 8  # readings in a table; fewer may all be worked out from one
_GAP = 30  # characters between two numbers of one table: room for a unit and the label of a row
_LARGEST = 2000  # numbers that are read from one text

_NUMBER = re.compile(r"\d(?<![\w.]\d)\d{0,11}(?:[.,]\d{1,12})*(?!\d)")  # `re` scans quickly for a first digit
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:(?P<mark>[.,])\d{3})(?:(?P=mark)\d{3})*(?:(?!(?P=mark))[.,]\d+)?")
_NO_DIGITS = bytes(set(range(256)) - set(b"0123456789"))


@dataclass(frozen=True, slots=True)
class Numbers:
    """In the order of the text. Signs and units are left out, since a copier changes those first."""

    values: Floats
    decimals: Ints
    starts: Ints
    ends: Ints
    lines: Ints

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, part: slice) -> "Numbers":
        return Numbers(self.values[part], self.decimals[part], self.starts[part], self.ends[part], self.lines[part])

    @property
    def width(self) -> int:
        """How many numbers the typical row has."""
        return int(np.median(np.unique(self.lines, return_counts=True)[1]))

    @property
    def margins(self) -> Floats:
        """How far from each number a value can be, and still round to it."""
        return 0.500001 * 10.0**-self.decimals

    @property
    def readings(self) -> Flags:
        """Not a die, a rating or the number of a row, and not a round setting such as 0.20 or 150."""
        digits = np.round(self.values * 10.0**self.decimals)
        is_round = (digits % 10 == 0) & ((self.decimals == 0) | (digits <= 100))
        flags: Flags = (digits > 10) & ~is_round
        return flags


def could_hold_a_table(text: str) -> bool:
    """A quick look, which most essays fail."""
    if sum(map(text.__contains__, "23456789")) < 3:
        return False
    return len(text.encode(errors="replace").translate(None, _NO_DIGITS)) >= 3 * FEWEST


def tables(text: str, skipped: Sequence[Span] = ()) -> list[Numbers]:
    """Each run of numbers that stand close together and hold enough readings, outside the skipped spans."""
    numbers = _numbers(text)
    for start, end in skipped:
        numbers.values[(numbers.starts >= start) & (numbers.starts < end)] = 0
    gaps = zip(numbers.ends[:-1].tolist(), numbers.starts[1:].tolist(), strict=True)
    cuts = [at for at, (start, end) in enumerate(gaps, 1) if end - start > _GAP and _is_wide(text[start:end])]
    runs = zip([0, *cuts], [*cuts, len(numbers)], strict=True)
    found = [numbers[start:end] for start, end in runs if end - start >= FEWEST]
    return [table for table in found if table.readings.sum() >= FEWEST]


def _is_wide(gap: str) -> bool:
    return len(gap) > 4 * _GAP or len(" ".join(gap.split())) > _GAP


def _numbers(text: str) -> Numbers:
    found: list[tuple[float, int, int, int]] = []
    for match in _NUMBER.finditer(text):
        start = match.start()
        for written in _cells(match[0]):
            whole, _, fraction = _with_a_point(written).partition(".")
            found.append((float(f"{whole}.{fraction}"), len(fraction), start, start + len(written)))
            start += len(written) + 1
        if len(found) >= _LARGEST:
            break
    values, *rest = np.array(found[:_LARGEST], dtype=float).reshape(-1, 4).T
    decimals, starts, ends = (column.astype(np.int64) for column in rest)
    lines = np.searchsorted([match.start() for match in re.finditer("\n", text)], starts)
    return Numbers(values.copy(), decimals, starts, ends, lines)


def _cells(written: str) -> list[str]:
    """Commas may also part the cells of a row, as in `0.2,17.78,18.52`. A date is three numbers."""
    if written.count(".") + written.count(",") < 2 or _THOUSANDS.fullmatch(written):
        return [written]
    return [part for cell in written.split(",") for part in (cell.split(".") if cell.count(".") > 1 else [cell])]


def _with_a_point(written: str) -> str:
    """`1,234` is read as `1.234`. Whichever it means, a copy of it is read the same way."""
    if written.count(".") + written.count(",") > 1:
        written = written.replace(next(mark for mark in written if mark in ".,"), "")
    return written.replace(",", ".")
