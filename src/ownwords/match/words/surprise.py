"""The class as the null model: how surprising each shared word is, given everybody else's writing."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ownwords.arrays import Flags, Floats, Ints
from ownwords.match.corpus import Corpus
from ownwords.match.ngrams import ngrams, ngrams_at
from ownwords.schedule import on_threads

_ORDERS = (1, 2, 3, 4)
_PRIOR_WORDS = 1000  # with little text, no word is known to be rarer than about this
_TRUST, _DOUBT = 0.8, 3.0  # the most weight that a longer context gets, and how often it must be seen for half of that
_ASSIGNMENT_WEIGHT = 3  # everybody read it


Table = NDArray[np.uint32]  # sorted hashes


@dataclass(frozen=True, slots=True)
class NgramCounts:
    """Every n-gram of a corpus. They depend on nothing else, so they can be counted while other work goes on."""

    hashes: NDArray[np.uint32]  # half of each word's hash: a rare collision costs a count, and halves the work
    tables: list[Table]  # for each order

    @staticmethod
    def of(corpus: Corpus) -> "NgramCounts":
        hashes = corpus.words.hashes.view("<u4")[1::2].copy()
        assignment = hashes[corpus.words.bounds[corpus.compared] :]
        weighted = np.concatenate([hashes, *[assignment] * (_ASSIGNMENT_WEIGHT - 1)]) if len(assignment) else hashes
        tables = [ngrams(weighted, n) for n in _ORDERS]
        for table in tables:
            table.sort()
        return NgramCounts(hashes, tables)


@dataclass(frozen=True, slots=True)
class Surprise:
    """An interpolated 4-gram model. Copied stretches are left out of it, or copies would excuse each other."""

    hashes: NDArray[np.uint32]
    counted: Flags
    tables: list[Table]
    left_out: list[Table]

    @staticmethod
    def of(counts: NgramCounts, copied: Flags) -> "Surprise":
        left_out = [np.sort(ngrams_at(counts.hashes, np.flatnonzero(copied), n)) for n in _ORDERS]
        return Surprise(counts.hashes, ~copied, counts.tables, left_out)

    def bits(self, a: Ints, b: Ints) -> Floats:
        """For matched words, the smaller of the surprises in their two contexts. The match itself is not counted."""
        here, there = np.concatenate([a, b]), np.concatenate([b, a])
        words = self._others(1, here, there)
        chance = (words + 0.5) / (len(self.tables[0]) - len(self.left_out[0]) + _PRIOR_WORDS)

        def counts(n: int) -> tuple[Ints, Ints]:
            start, other_start = np.maximum(here - n + 1, 0), np.maximum(there - n + 1, 0)
            return self._others(n, start, other_start), self._others(n - 1, start, other_start)

        for seen, context in on_threads(counts, _ORDERS[1:]):
            trust = _TRUST * context / (context + _DOUBT)
            chance = trust * np.minimum(seen, context) / np.maximum(context, 1) + (1 - trust) * chance
        bits: Floats = -np.log2(chance.reshape(2, -1).max(axis=0))
        return bits

    def uses(self, positions: Ints) -> Ints:
        """How often the words at these positions occur anywhere, copied or not."""
        words = self.hashes[positions]
        return self.tables[0].searchsorted(words, "right") - self.tables[0].searchsorted(words)

    def _frequency(self, positions: Ints, n: int) -> Ints:
        """How often the n-grams at these positions occur in the counted text."""
        keys, places = np.unique(ngrams_at(self.hashes, positions, n), return_inverse=True)
        tables = self.tables[n - 1], self.left_out[n - 1]
        everywhere, left_out = (table.searchsorted(keys, "right") - table.searchsorted(keys) for table in tables)
        counts: Ints = (everywhere - left_out)[places]
        return counts

    def _others(self, n: int, here: Ints, there: Ints) -> Ints:
        """How often the n-grams `here` occur, apart from there and at their matches `there`."""
        same = ngrams_at(self.hashes, here, n) == ngrams_at(self.hashes, there, n)
        others: Ints = np.maximum(self._frequency(here, n) - self.counted[here] - (same & self.counted[there]), 0)
        return others
