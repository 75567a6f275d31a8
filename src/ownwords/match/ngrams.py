"""Hashed word n-grams, and where each one occurs."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ownwords.arrays import Flags, Ints, changes
from ownwords.text.words import Words

Hash = TypeVar("Hash", np.uint32, np.uint64)

PHRASE = 8  # words; a run this long is seldom shared by chance
PASSAGE = 30  # words; a shared stretch this long is more than an echo of the prompt

_MIX = np.uint64(0xD6E8FEB86659FD93)
_BLOCK = 1 << 15  # words; small enough for the processor's cache


def ngrams(hashes: NDArray[Hash], n: int) -> NDArray[Hash]:
    """The hash of the n words from each position on. The last n - 1 are short."""
    grams = np.empty_like(hashes)
    for at in range(0, len(hashes), _BLOCK):
        _fill_with_ngrams(grams[at : at + _BLOCK], hashes[at:], n)
    return grams


def _fill_with_ngrams(grams: NDArray[Hash], hashes: NDArray[Hash], n: int) -> None:
    """With as many as there is room for."""
    grams[:] = hashes[: len(grams)]
    for step in range(1, n):
        following = hashes[step : step + len(grams)]
        grams *= _MIX.astype(hashes.dtype)
        grams[: len(following)] += following


def ngrams_at(hashes: NDArray[Hash], positions: Ints, n: int) -> NDArray[Hash]:
    """The same hashes, at a few positions."""
    grams, mix = np.zeros(len(positions), dtype=hashes.dtype), _MIX.astype(hashes.dtype)
    for step in range(n):
        grams *= mix
        grams += hashes[np.minimum(positions + step, len(hashes) - 1)]
    return grams


def whole(words: Words, n: int) -> Flags:
    """True where the n-gram lies within one text."""
    inside = np.ones(len(words), dtype=bool)
    inside[_broken(words, n)] = False
    return inside


def _broken(words: Words, n: int) -> Ints:
    """Where an n-gram would run past the end of its text."""
    positions = (words.bounds[1:, None] - np.arange(1, n)).ravel()
    return positions[positions >= 0]


def covered(starts: Ints, n: int, size: int) -> Flags:
    """True at every word of the n-grams that begin at `starts`."""
    flags = np.zeros(size, dtype=bool)
    for step in range(n):
        flags[np.minimum(starts + step, size - 1)] = True
    return flags


@dataclass(frozen=True, slots=True)
class Postings:
    """The n-grams that occur more than once: their positions, n-gram by n-gram, each in rising order."""

    n: int
    positions: Ints
    first: Flags  # where another n-gram's positions begin

    @staticmethod
    def of(words: Words, n: int) -> "Postings":
        # A position in the low bits of each hash lets one plain sort do the work of a much slower argsort.
        low = np.uint64((1 << len(words).bit_length()) - 1)
        keys = np.empty_like(words.hashes)
        for at in range(0, len(keys), _BLOCK):
            block = keys[at : at + _BLOCK]
            _fill_with_ngrams(block, words.hashes[at:], n)
            block &= ~low
            block |= np.arange(at, at + len(block), dtype=np.uint64)
        broken = _broken(words, n).astype(np.uint64)
        keys[broken] = (broken * _MIX) & ~low | broken  # unlike any other
        keys.sort()
        first = np.ones(len(keys) + 1, dtype=bool)
        for at in range(0, len(keys), _BLOCK):
            block = keys[at : at + _BLOCK + 1]
            np.greater(block[1:] ^ block[:-1], low, out=first[at + 1 : at + len(block)])
        repeated = ~(first[:-1] & first[1:])
        positions = keys.view("<i4")[::2][repeated]
        del keys
        positions &= np.int32(low)
        return Postings(n, positions, first[:-1][repeated])

    def only(self, keep: Flags) -> "Postings":
        return Postings(self.n, self.positions[keep], changes(np.cumsum(self.first, dtype=np.int32)[keep]))

    def extents(self) -> tuple[Ints, Ints]:
        """Where each n-gram's positions start and end."""
        edges = np.flatnonzero(np.append(self.first, True))
        return edges[:-1], edges[1:]

    def count(self, flags: Flags) -> Ints:
        """At each position, how many of its n-gram's positions are flagged."""
        starts, ends = self.extents()
        totals = np.concatenate([[0], np.cumsum(flags, dtype=np.int32)])
        return np.repeat(totals[ends] - totals[starts], ends - starts)
