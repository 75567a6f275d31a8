"""Names for NumPy's array types, and the few operations on runs of values that NumPy lacks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
Hashes = NDArray[np.uint64]


def changes(values: NDArray[Any]) -> Flags:
    """True where a run of equal values begins."""
    first = np.ones(len(values), dtype=bool)
    np.not_equal(values[1:], values[:-1], out=first[1:])
    return first


def distinct(values: NDArray[Any]) -> NDArray[Any]:
    """As `np.unique`, whose hash table is several times slower than sorting."""
    values = np.sort(values)
    return values[changes(values)]


def runs(flags: Flags) -> tuple[Ints, Ints]:
    """The start and end of each run of true values."""
    is_edge = np.zeros(len(flags) + 1, dtype=bool)
    is_edge[:-1] = flags
    is_edge[1:] ^= flags
    edges = np.flatnonzero(is_edge)
    return edges[::2], edges[1::2]


def long_runs(flags: Flags, gap: int, length: int) -> Flags:
    """Runs of flags joined across gaps up to `gap`, and kept if they then have the length."""
    starts, ends = runs(flags)
    kept = np.zeros(len(flags), dtype=bool)
    if not len(starts):
        return kept
    apart = starts[1:] - ends[:-1] > gap
    starts, ends = starts[np.append(True, apart)], ends[np.append(apart, True)]
    kept[ranges(starts[ends - starts >= length], ends[ends - starts >= length])] = True
    return kept


def positions_in(part: range) -> Ints:
    return np.arange(part.start, part.stop)


def ranges(starts: Ints, ends: Ints) -> Ints:
    """Every range(start, end), joined."""
    sizes = ends - starts
    joined: Ints = np.repeat(ends - np.cumsum(sizes), sizes) + np.arange(sizes.sum())
    return joined


def pairs_within(starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Every i < j that lie in one of the ranges."""
    first, last = ranges(starts, ends), np.repeat(ends, ends - starts)
    return np.repeat(first, last - first - 1), ranges(first + 1, last)
