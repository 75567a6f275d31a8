"""How often each text has each feature: a sparse table, handed out in dense blocks that keep memory flat."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Floats, Hashes, Ints, changes

Features = tuple[Ints, Hashes]  # each occurrence's text, and its feature

_MIX = np.uint64(0x9E3779B97F4A7C15)
_BLOCK = 1 << 17  # cells; small enough for the processor's cache
_TEXT_BITS = np.uint64((1 << 20) - 1)
_FEWEST_TEXTS = 2  # van Halteren, 3.2


@dataclass(frozen=True, slots=True)
class Counts:
    """The features that two texts or more have, sorted by column."""

    rows: Ints
    columns: Ints
    values: Floats
    features: Hashes  # of each column, in ascending order
    other: Floats  # for each text, how many of its occurrences were of the remaining features

    @staticmethod
    def of(features: Iterable[Features], texts: int) -> "Counts":
        # The text in the low bits of each hash lets one plain sort do the work of a much slower argsort.
        keys = np.concatenate([hashes & ~_TEXT_BITS | rows.astype(np.uint64) for rows, hashes in features])
        keys.sort()
        starts = np.flatnonzero(changes(keys))
        values = np.diff(starts, append=len(keys)).astype(np.float32)
        cells = keys[starts]
        rows, first = (cells & _TEXT_BITS).astype(np.intp), changes(cells & ~_TEXT_BITS)
        holders = np.diff(np.flatnonzero(first), append=len(first))
        kept = np.repeat(holders >= _FEWEST_TEXTS, holders)
        other = np.bincount(rows, values * ~kept, minlength=texts).astype(np.float32)
        return Counts(rows[kept], np.cumsum(first[kept]) - 1, values[kept], cells[kept & first] & ~_TEXT_BITS, other)

    def blocks(self, values: Floats) -> Iterator[Floats]:
        """The table with these values in its cells, a row for each text and a few columns at a time."""
        texts, columns = len(self.other), len(self.features)
        width = max(1, _BLOCK // texts)
        for left in range(0, columns, width):
            cells = slice(*np.searchsorted(self.columns, [left, left + width]))
            block = np.zeros((texts, min(width, columns - left)), dtype=np.float32)
            block[self.rows[cells], self.columns[cells] - left] = values[cells]
            yield block

    def totals(self, values: Floats) -> Floats:
        return np.bincount(self.rows, values, minlength=len(self.other)).astype(np.float32)


def combined(parts: Sequence[Ints]) -> Hashes:
    """One hash for each tuple of numbers, taken one from each part."""
    hashes = np.full(len(parts[0]), len(parts), dtype=np.uint64)
    for part in parts:
        hashes *= _MIX
        hashes ^= hashes >> np.uint64(32)
        hashes += part.astype(np.uint64)
    hashes *= _MIX
    return hashes


def ngrams(rows: Ints, streams: Sequence[Ints]) -> Features:
    """The n-grams within each text whose first item is from the first stream, second from the second, and so on."""
    count = max(0, len(rows) - len(streams) + 1)
    inside = rows[:count] == rows[len(rows) - count :]
    hashes = combined([stream[step : step + count] for step, stream in enumerate(streams)])
    return rows[:count][inside], hashes[inside]


def ngrams_of(rows: Ints, stream: Ints, sizes: Iterable[int]) -> Iterator[Features]:
    return (ngrams(rows, [stream] * size) for size in sizes)


def in_columns(features: Iterable[Features], columns: Hashes) -> tuple[Ints, Ints]:
    """The text and the column of each occurrence that has a column among these `Counts.features`."""
    rows, hashes = map(np.concatenate, zip(*features, strict=True))
    hashes &= ~_TEXT_BITS
    places = np.searchsorted(columns, hashes)
    found = np.append(columns, _TEXT_BITS)[places] == hashes
    return rows[found], places[found]
