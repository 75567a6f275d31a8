"""All the tables of a class, and which two students' are worth a close look."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Flags, Floats, Hashes, Ints, ranges
from ownwords.match.data.numbers import Numbers, tables
from ownwords.match.holders import Holders, mixed

WIDEST = 15  # columns or rows of a table that can be followed when it is transposed
_RUN = 4  # numbers in a row that make a key
_ROUNDINGS = (0, 1, 2, 3, 9)  # decimals


@dataclass(frozen=True, slots=True)
class Table:
    document: int
    numbers: Numbers
    first: int  # its place in `Reports.values`


@dataclass(frozen=True, slots=True)
class Reports:
    """The students who have tables. What they were given counts as one more, the last."""

    tables: list[list[Table]]  # per student
    values: Floats  # all their numbers, student by student
    margins: Floats  # per value
    bounds: Ints  # per student
    own: Flags  # per value: a reading that was not given, and that few have in the same company
    class_size: int  # with those who have no table

    @staticmethod
    def of(found: Iterable[tuple[Hashable, int, Numbers]], given: Sequence[str], class_size: int) -> "Reports | None":
        """Each table comes with its student and its document."""
        students: dict[Hashable, list[tuple[int, Numbers]]] = {}
        for student, at, numbers in found:
            students.setdefault(student, []).append((at, numbers))
        if len(students) < 2:
            return None
        groups = [*students.values(), [(-1, numbers) for text in given for numbers in tables(text)]]
        every = [numbers for group in groups for _, numbers in group]
        firsts = iter(np.cumsum([0, *map(len, every)]).tolist())
        placed = [[Table(at, numbers, next(firsts)) for at, numbers in group] for group in groups]
        values = np.concatenate([numbers.values for numbers in every])
        bounds = np.cumsum([0, *(sum(len(numbers) for _, numbers in group) for group in groups)])
        readings = np.concatenate([numbers.readings for numbers in every])
        margins = np.concatenate([numbers.margins * numbers.readings for numbers in every])
        return Reports(placed, values, margins, bounds, readings & ~_given(values, bounds, class_size), class_size)

    @property
    def students(self) -> int:
        return len(self.tables) - 1

    def places(self, students: Ints) -> tuple[Ints, Ints]:
        """The places of these students' values, and where each student's begin among those."""
        sizes = np.diff(self.bounds)[students]
        return ranges(self.bounds[students], self.bounds[students + 1]), np.cumsum(sizes) - sizes

    def candidates(self) -> Ints:
        """Rows of two students who share runs of numbers: along a row or down a column, and rounded or not."""
        student = _student_of(self.bounds)
        found = []
        for decimals in _ROUNDINGS:
            keys = _runs(self.values, decimals)
            holders = Holders.of(keys[self.own].ravel(), student[self.own].repeat(WIDEST), len(self.tables))
            found.append(holders.nearest())
        pairs: Ints = np.unique(np.concatenate(found), axis=0)
        return pairs


def many(class_size: int) -> float:
    """More holders than this were given a table, or all got it from the same data. Fewer may be a ring."""
    return max(2.0, float(np.log2(class_size)))


def _given(values: Floats, bounds: Ints, class_size: int) -> Flags:
    """Per value, whether it is in a run that many hold, or that the assignment does."""
    holders = Holders.of(_runs(values, _ROUNDINGS[-1]).ravel(), _student_of(bounds).repeat(WIDEST), len(bounds) - 1)
    begins, strides = np.nonzero(holders.count().reshape(-1, WIDEST) > many(class_size))
    given: Flags = np.arange(len(values)) >= bounds[-2]
    for place in range(_RUN):
        given[(begins + place * (strides + 1)) % len(values)] = True
    return given


def _student_of(bounds: Ints) -> Ints:
    return np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))


def _runs(values: Floats, decimals: int) -> Hashes:
    """A key for each value and stride. It is the same backward, as when the rows are sorted the other way."""
    rounded = mixed(np.floor(values * 10.0**decimals + 0.500001).view(np.uint64))
    keys = np.empty((len(values), WIDEST), dtype=np.uint64)
    for stride in range(1, WIDEST + 1):
        run = [np.roll(rounded, -place * stride) for place in range(_RUN)]
        keys[:, stride - 1] = mixed(mixed(run[0] + run[3]) + run[1] + run[2])
    return keys
