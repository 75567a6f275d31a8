"""Does each word that two passages do not share have a substitute on the other side?

Honest essays that make the same point share its key words and differ in the rest. A rewrite has a counterpart for
the rest too, and a closer one than the nearest paragraphs of other essays can offer.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ownwords.arrays import Floats, Ints, ranges
from ownwords.match.meaning.content_words import ContentWords
from ownwords.match.meaning.neighbours import nearest
from ownwords.match.meaning.paragraphs import Blocks
from ownwords.schedule import on_threads_in_shards

_NEAR_BLOCKS = 13
_USUAL = 0.22  # how like a word the best word of a near block is; one more witness, for classes that have few


class Swaps(NamedTuple):
    """Two words with different stems that are each other's best match."""

    passage: Ints  # which of the other passages
    ours: Ints
    theirs: Ints
    gain: Floats  # how far the match beats both words' standards


@dataclass(frozen=True, slots=True)
class Substitutes:
    words: ContentWords
    standard: Floats  # per word, how like it the best word of a near block usually is

    @staticmethod
    def of(words: ContentWords, blocks: Blocks, owners: Ints, needed: Ints) -> "Substitutes":
        """Standards are set for the `needed` blocks only."""
        starts, ends = words.bounds[blocks.starts], words.bounds[blocks.ends]
        needed = needed[ends[needed] > starts[needed]]
        near, similarity = nearest(blocks.vectors, owners, needed, np.flatnonzero(ends > starts))
        standard = np.full(len(words.stems), _USUAL, np.float32)

        def set_standard(at: int) -> None:
            others = near[at, :_NEAR_BLOCKS][similarity[at, :_NEAR_BLOCKS] > -1]
            if len(others) < 2:
                return
            ours, theirs = np.arange(starts[needed[at]], ends[needed[at]]), ranges(starts[others], ends[others])
            firsts = _firsts(ends[others] - starts[others])
            lacks = ~np.logical_or.reduceat(words.stems[ours, None] == words.stems[theirs], firsts, axis=1)
            best = np.maximum.reduceat(words.similarities(ours, theirs), firsts, axis=1) * lacks
            # The best of all is left out, since it may be the very substitute that is looked for.
            standard[ours] = (best.sum(axis=1) - best.max(axis=1) + _USUAL) / lacks.sum(axis=1).clip(1)

        on_threads_in_shards(set_standard, range(len(needed)))
        return Substitutes(words, standard)

    def swaps(self, passage: range, others: Sequence[range]) -> Swaps:
        """Between one passage and each of the others. All have content words."""
        ours, parts = self.words.of_passage(passage), [self.words.of_passage(other) for other in others]
        theirs, sizes = np.concatenate(parts), np.array([len(part) for part in parts])
        other, firsts = np.repeat(np.arange(len(others)), sizes), _firsts(sizes)
        cells, same = self.words.similarities(ours, theirs), self.words.stems[ours, None] == self.words.stems[theirs]

        row = cells.argmax(axis=0)
        similarity = cells[row, np.arange(len(theirs))]
        is_mutual = similarity == np.maximum.reduceat(cells, firsts, axis=1)[row, other]
        is_shared = same.any(axis=0) | np.logical_or.reduceat(same, firsts, axis=1)[row, other]
        kept = is_mutual & ~is_shared
        ours, theirs = ours[row[kept]], theirs[kept]
        gains = [(similarity[kept] - self.standard[side]).clip(0) for side in (ours, theirs)]
        return Swaps(other[kept], ours, theirs, (gains[0] + gains[1]) / 2)

    def scores(self, passage: range, others: Sequence[range]) -> Floats:
        """For each of the others, the gain of all swaps. Chance gains grow as the root of a passage's length."""
        swaps = self.swaps(passage, others)
        sizes = np.array([self.size(other) for other in others])
        scores: Floats = np.bincount(swaps.passage, swaps.gain, len(others)) * per_root(self.size(passage), sizes)
        return scores

    def size(self, passage: range) -> int:
        return int(self.words.bounds[passage.stop] - self.words.bounds[passage.start])


def per_root(ours: Ints | int, theirs: Ints) -> Floats:
    return (np.maximum(ours, 1) ** -0.5 + np.maximum(theirs, 1) ** -0.5) / 2


def _firsts(sizes: Ints) -> Ints:
    return np.cumsum(sizes) - sizes
