"""Which students hold each of many keys, and which two of them have the most rare keys in common."""

from dataclasses import dataclass
from math import log

import numpy as np

from ownwords.arrays import Flags, Hashes, Ints, changes, ranges

_MIX = np.uint64(0x9FB21C651E98DF25)
# These bound the work, so that it grows only as the class does.
_NEAREST = 3  # partners for each student
_RARE = 32  # holders of a key that still gets a vote
_SMALL_CLASS = 30


@dataclass(frozen=True, slots=True)
class Holders:
    number: Ints  # per key as it was given, a number that equal keys share
    counts: Ints  # per number, how many students hold it
    held: Ints  # number * students + student, sorted
    students: int
    by_student: Ints  # student * len(counts) + number, sorted; one student's lie together, and are quick to search

    @staticmethod
    def of(keys: Hashes, student: Ints, students: int) -> "Holders":
        """The keys are well mixed, and come student by student."""
        # A position in the low bits lets a plain sort do the work of an argsort, and keeps students in order.
        bits = np.uint64(len(keys).bit_length())
        keys = keys >> bits << bits | np.arange(len(keys), dtype=np.uint64)
        keys.sort()
        positions = (keys & ((np.uint64(1) << bits) - np.uint64(1))).astype(np.int64)
        numbers = np.cumsum(changes(keys >> bits)) - 1
        number = np.empty_like(numbers)
        number[positions] = numbers
        held = numbers * students + student[positions]
        first = changes(held)
        counts = np.bincount(numbers[first])
        return Holders(number, counts, held[first], students, np.sort(student * len(counts) + number))

    def count(self, positions: Ints | slice = slice(None)) -> Ints:
        """How many students hold the key at each position."""
        return self.counts[self.number[positions]]

    def holds(self, student: Ints, positions: Ints) -> Flags:
        """Whether each student also has the key at each position."""
        numbers = self.number[positions]
        shared = np.flatnonzero(self.counts[numbers] > 1)
        wanted = student[shared] * len(self.counts) + numbers[shared]
        found = np.zeros(len(positions), dtype=bool)
        found[shared] = self.by_student.take(self.by_student.searchsorted(wanted), mode="clip") == wanted
        return found

    def holders_of(self, positions: Ints) -> Ints:
        """The students who hold the keys at these positions, once for each key."""
        numbers = self.number[positions]
        starts = self.held.searchsorted(numbers * self.students)
        return self.held[ranges(starts, starts + self.counts[numbers])] % self.students

    def nearest(self) -> Ints:
        """Rows of two students, the lower first: each student with the few who share most of their rare keys."""
        ends = np.cumsum(self.counts)
        rare = (self.counts > 1) & (self.counts <= _RARE)
        number, student = np.divmod(self.held[ranges((ends - self.counts)[rare], ends[rare])], self.students)
        pairs, weights = [], []
        for step in range(1, _NEAREST + 1):
            same = np.flatnonzero(number[step:] == number[:-step])
            pairs.append(student[same] * self.students + student[same + step])
            weights.append(1 / self.counts[number[same]] ** 2)
        distinct, place = np.unique(np.concatenate(pairs), return_inverse=True)
        votes = np.bincount(place, np.concatenate(weights))
        ranked = np.column_stack(np.divmod(distinct[np.argsort(-votes, kind="stable")], self.students))
        chosen: Ints = ranked[np.unique(_firsts(ranked.ravel()) // 2)]
        return chosen


def others(class_size: int) -> float:
    """The feature that charges for the choice of a pair. A small class says less of what is usual, so pays no less."""
    return log(max(class_size, _SMALL_CLASS) - 1)


def mixed(keys: Hashes) -> Hashes:
    """Keys in which every bit depends on all the others."""
    keys = (keys ^ keys >> np.uint64(31)) * _MIX
    return keys ^ keys >> np.uint64(29)


def _firsts(students: Ints) -> Ints:
    """Where each student occurs for the first few times."""
    order = np.argsort(students, kind="stable")
    rank = np.arange(len(order)) - students[order].searchsorted(students[order])
    firsts: Ints = order[rank < _NEAREST]
    return firsts
