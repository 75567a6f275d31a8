"""The class as the null model: how surprising each shared word is, given everybody else's writing."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ownwords.arrays import Flags, Floats, Ints, runs
from ownwords.match.corpus import Corpus
from ownwords.match.ngrams import ngrams, ngrams_at
from ownwords.schedule import on_threads

_ORDERS = (1, 2, 3, 4)
_PRIOR_WORDS = 1000  # with little text, no word is known to be rarer than about this
_TRUST, _DOUBT = 0.8, 3.0  # the most weight that a longer context gets, and how often it must be seen for half of that
_ASSIGNMENT_WEIGHT = 3  # everybody read it


Keys = NDArray[np.uint32]  # half of each hash: a rare collision costs a count, and halves the work


@dataclass(frozen=True, slots=True)
class Tally:
    """How often each key occurs. Most n-grams occur once, so a whole corpus's tally lists only the others."""

    keys: Keys  # sorted
    counts: Ints
    unlisted: int  # the count of any other key

    @staticmethod
    def of_repeats(keys: Keys) -> "Tally":
        """To be asked only about keys that occur. They are sorted in place."""
        keys.sort()
        starts, ends = runs(keys[1:] == keys[:-1])
        return Tally(keys[starts], (ends - starts + 1).astype(np.int32), unlisted=1)

    @staticmethod
    def of(keys: Keys) -> "Tally":
        return Tally(*np.unique(keys, return_counts=True), unlisted=0)

    def count(self, keys: Keys) -> Ints:
        if not len(self.keys):
            return np.full(len(keys), self.unlisted)
        places = np.minimum(self.keys.searchsorted(keys), len(self.keys) - 1)
        return np.where(self.keys[places] == keys, self.counts[places], self.unlisted)


@dataclass(frozen=True, slots=True)
class NgramCounts:
    """Every n-gram of a corpus."""

    hashes: Keys
    tallies: list[Tally]  # for each order
    total: int

    @staticmethod
    def of(corpus: Corpus) -> "NgramCounts":
        hashes = corpus.words.hashes.view("<u4")[1::2]
        assignment = hashes[corpus.words.bounds[corpus.compared] :]
        weighted = np.concatenate([hashes, *[assignment] * (_ASSIGNMENT_WEIGHT - 1)]) if len(assignment) else hashes
        return NgramCounts(hashes, [Tally.of_repeats(ngrams(weighted, n)) for n in _ORDERS], len(weighted))


@dataclass(frozen=True, slots=True)
class Surprise:
    """An interpolated 4-gram model. Copied stretches are left out of it, or copies would excuse each other."""

    hashes: Keys
    copied: Flags
    everywhere: list[Tally]
    left_out: list[Tally]
    total: int  # words that are counted

    @staticmethod
    def of(counts: NgramCounts, copied: Flags) -> "Surprise":
        at = np.flatnonzero(copied)
        left_out = [Tally.of(ngrams_at(counts.hashes, at, n)) for n in _ORDERS]
        return Surprise(counts.hashes, copied, counts.tallies, left_out, counts.total - len(at))

    def bits(self, a: Ints, b: Ints) -> Floats:
        """For matched words, the smaller of the surprises in their two contexts. The match itself is not counted."""
        here, there = np.concatenate([a, b]), np.concatenate([b, a])
        words = self._others(1, here, there)
        chance = (words + 0.5) / (self.total + _PRIOR_WORDS)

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
        return self.everywhere[0].count(self.hashes[positions])

    def _frequency(self, ngrams: Keys, n: int) -> Ints:
        """How often these n-grams occur in the counted text."""
        keys, places = np.unique(ngrams, return_inverse=True)
        counts: Ints = (self.everywhere[n - 1].count(keys) - self.left_out[n - 1].count(keys))[places]
        return counts

    def _others(self, n: int, here: Ints, there: Ints) -> Ints:
        """How often the n-grams `here` occur, apart from there and at their matches `there`."""
        ours, theirs = ngrams_at(self.hashes, here, n), ngrams_at(self.hashes, there, n)
        counted_here, counted_there = ~self.copied[here], ~self.copied[there] & (ours == theirs)
        others: Ints = np.maximum(self._frequency(ours, n) - counted_here - counted_there, 0)
        return others
