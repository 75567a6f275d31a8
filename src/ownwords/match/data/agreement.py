"""The evidence, in bits, that two students have the same measurements."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ownwords.arrays import Flags, Ints
from ownwords.match.data.numbers import FEWEST, Numbers
from ownwords.match.data.reports import WIDEST, Reports, Table, many
from ownwords.model.document import Span

_MOST = 0.8  # of a table's readings, the share that a copy has; settings and theory alone make up less
_SURPRISE = 2.0  # the most bits that a reading counts for, since some are worked out from others
_RUN = 3  # numbers that must follow each other in both tables
_NEAR = 0.2  # how far apart two students' measurements of one thing may be
_SAMPLE = 40  # classmates who show how often a reading recurs
_PIECE = 120  # numbers that are compared at once


@dataclass(frozen=True, slots=True)
class SharedTable:
    a: int  # documents
    b: int
    span_a: Span
    span_b: Span
    values: int  # how many of the readings in `span_a` are shared
    bits: float


def shared_tables(reports: Reports) -> list[SharedTable]:
    found = []
    for a, b in reports.candidates().tolist():
        # Either may have rounded the other's readings, or added columns to them.
        ways = _taken(reports, a, b), [_turned(shared) for shared in _taken(reports, b, a)]
        found += max(ways, key=lambda way: sum(shared.bits for shared in way))
    return found


def _turned(shared: SharedTable) -> SharedTable:
    return SharedTable(shared.b, shared.a, shared.span_b, shared.span_a, shared.values, shared.bits)


def _taken(reports: Reports, student: int, other: int) -> list[SharedTable]:
    """The student's tables that the other has too, at least as precisely."""
    found = []
    for table in reports.tables[student]:
        pieces = -(-len(table.numbers) // _PIECE)
        edges = np.linspace(0, len(table.numbers), pieces + 1).astype(int).tolist()
        for start, end in pairwise(edges):
            piece = Table(table.document, table.numbers[start:end], table.first + start)
            if shared := _shared(reports, piece, student, other):
                found.append(shared)
    return found


def _shared(reports: Reports, table: Table, student: int, other: int) -> SharedTable | None:
    numbers, own = table.numbers, reports.own[table.first : table.first + len(table.numbers)]
    needed = max(FEWEST, _MOST * own.sum())
    theirs = reports.values[reports.bounds[other] : reports.bounds[other + 1]]
    equal = np.abs(numbers.values[:, None] - theirs) <= numbers.margins[:, None]
    if (equal.any(axis=1) & own).sum() < needed:
        return None
    # Along its rows, or down its columns, which survive when another column is added or dropped.
    ways = {step: _in_order(equal, np.array([0]), step) for step in (numbers.width, 1)}
    step, in_order = max(ways.items(), key=lambda way: way[1][own].any(axis=1).sum())
    shared = in_order.any(axis=1) & own
    if shared.sum() < needed or not (bits := _bits(reports, numbers, step, shared, np.array([student, other]))):
        return None
    places = reports.bounds[other] + np.flatnonzero(in_order.any(axis=0))
    source = max(reports.tables[other], key=lambda one: len(_within(one, places)))
    span = _span(numbers, np.flatnonzero(in_order.any(axis=1)))
    source_span = _span(source.numbers, _within(source, places))
    return SharedTable(table.document, source.document, span, source_span, int(shared.sum()), bits)


def _bits(reports: Reports, numbers: Numbers, step: int, shared: Flags, pair: Ints) -> float:
    """How unlikely the shared readings are to recur, going by how often they do among the rest."""
    if reports.tables[-1]:
        shared = shared & ~_recurs(reports, numbers, step, np.array([reports.students]))[:, 0]
    rest = np.setdiff1d(np.arange(reports.students), pair)
    if not (len(rest) and shared.any()):  # in a class, numbers that only two have at all come from a source
        return _SURPRISE * float(shared.sum()) * (reports.class_size <= 3)
    sample = rest[:: -(-len(rest) // _SAMPLE)]
    recurs = _recurs(reports, numbers, step, sample)
    is_holder = recurs[shared].mean(axis=0) >= _MOST
    holders = is_holder.sum() * len(rest) / len(sample)
    often = recurs[:, ~is_holder].sum(axis=1) / max(1, (~is_holder).sum())
    shared = shared & (often <= 0.5)  # the rest are settings
    if 2 + holders > many(reports.class_size) or not shared.any():
        return 0.0
    # Unlike constants, or the output of a supplied data set, measurements have a version for each student.
    classmates = reports.class_size - 2 - holders
    has_a_version, like_readings = _versions(reports, numbers, shared, sample)
    has_a_version &= ~is_holder
    if classmates > 1 and has_a_version.sum() * len(rest) / len(sample) < classmates / 4:
        return 0.0
    if has_a_version.any():
        # Two who have as many such readings as anybody, and these besides, did not measure these.
        usual, besides = np.median(like_readings[has_a_version]), _versions(reports, numbers, shared, pair)[1].min()
        if besides > max(usual - shared.sum() / 2, usual / 2):
            return 0.0
    chance = np.sqrt(often[shared].clip(often[shared].mean()))  # to recur in order takes at least two readings
    _, distinct = np.unique(numbers.values[shared], return_index=True)
    return float(-np.log2(chance[distinct].clip(2**-_SURPRISE)).sum())


def _recurs(reports: Reports, numbers: Numbers, step: int, students: Ints) -> Flags:
    """For each number and each student, whether they have it in order, to more places or fewer."""
    places, starts = reports.places(students)
    apart = np.abs(numbers.values[:, None] - reports.values[places])
    equal = apart <= np.maximum(numbers.margins[:, None], reports.margins[places])
    return np.logical_or.reduceat(_in_order(equal, starts, step), starts, axis=1)


def _versions(reports: Reports, numbers: Numbers, shared: Flags, students: Ints) -> tuple[Flags, Ints]:
    """Per student, whether they have readings of their own near most of the shared ones, and how many."""
    places, starts = reports.places(students)
    values = numbers.values[shared, None]
    apart = np.abs(values - reports.values[places])
    different = (apart > np.maximum(numbers.margins[shared, None], reports.margins[places])).all(axis=0)
    near = (apart <= _NEAR * values) & different & reports.own[places]
    covered = np.logical_or.reduceat(near, starts, axis=1).mean(axis=0)
    return covered >= _MOST, np.add.reduceat(near.any(axis=0), starts, dtype=np.int64)


def _in_order(equal: Flags, starts: Ints, step: int) -> Flags:
    """Of the numbers that equal a value, those in a run, `step` apart, that equals values an even stride apart.

    The values are several students', from `starts` on. Each gets the stride that fits best, and so any layout will do.
    """
    rows, columns = np.nonzero(equal[: (1 - _RUN) * step])
    strides = np.array([*range(1, WIDEST + 1), *range(-WIDEST, 0)])
    goes_on = np.ones((len(rows), len(strides)), dtype=bool)
    for place in range(1, _RUN):
        following = columns[:, None] + place * strides
        inside = (following >= 0) & (following < equal.shape[1])
        goes_on &= equal[rows[:, None] + place * step, following * inside] & inside
    student = starts.searchsorted(columns, "right") - 1
    fits = np.column_stack([np.bincount(student, column, len(starts)) for column in goes_on.T])
    best = fits.argmax(axis=1)[student]
    kept = goes_on[np.arange(len(rows)), best]
    in_order = np.zeros_like(equal)
    for place in range(_RUN):
        in_order[rows[kept] + place * step, columns[kept] + place * strides[best[kept]]] = True
    return in_order


def _within(table: Table, places: Ints) -> Ints:
    inside: Ints = places[(places >= table.first) & (places < table.first + len(table.numbers))] - table.first
    return inside


def _span(numbers: Numbers, places: Ints) -> Span:
    return Span(int(numbers.starts[places[0]]), int(numbers.ends[places[-1]]))
