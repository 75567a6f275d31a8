"""How much the words of a passage were changed."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import LCSseq, MatchingBlock

from ownwords.arrays import Hashes, runs
from ownwords.match.corpus import Corpus
from ownwords.match.match import Stretch
from ownwords.match.ngrams import covered, ngrams

_SWAP, _SENTENCE = 5, 8  # words; a longer gap is a rebuilt clause, or a sentence that was added or left out
_MOST_WORDS = 3000  # a longer passage is judged by its beginning


class Changes(NamedTuple):
    """Counts of the shorter side's words."""

    words: float
    same: float  # in any order
    edited: float  # within a sentence that was kept
    in_place: float  # the same, or swapped where they stand

    @property
    def kept(self) -> float:
        return max(self.same, self.in_place) / self.words


def word_changes(corpus: Corpus, stretch: Stretch) -> Changes:
    shorter, longer = sorted(_hashes(corpus, stretch), key=len)
    same = covered(np.flatnonzero(np.isin(ngrams(shorter, 2), ngrams(longer, 2))), 2, len(shorter))
    starts, ends = runs(~same)
    gaps = ends - starts
    return Changes(len(shorter), int(same.sum()), gaps[gaps < _SENTENCE].sum(), _in_place(shorter, longer))


def in_place_share(corpus: Corpus, stretch: Stretch) -> float:
    """Of the longer side's words."""
    shorter, longer = sorted(_hashes(corpus, stretch), key=len)
    return _in_place(shorter, longer) / len(longer)


def verbatim_runs(corpus: Corpus, stretch: Stretch) -> Iterator[tuple[range, range]]:
    for block in _blocks(*_hashes(corpus, stretch)):
        yield stretch.a[block.a : block.a + block.size], stretch.b[block.b : block.b + block.size]


def _hashes(corpus: Corpus, stretch: Stretch) -> list[Hashes]:
    return [corpus.words.hashes[side.start : side.stop][:_MOST_WORDS] for side in (stretch.a, stretch.b)]


def _blocks(a: Hashes, b: Hashes) -> list[MatchingBlock]:
    return LCSseq.editops(a.view(np.int64).tolist(), b.view(np.int64).tolist()).as_matching_blocks()


def _in_place(a: Hashes, b: Hashes) -> int:
    total, a_end, b_end = 0, 0, 0
    for block in _blocks(a, b):
        gaps = block.a - a_end, block.b - b_end
        total += block.size + (gaps[0] if min(gaps) > 0 and max(gaps) <= _SWAP else 0)
        a_end, b_end = block.a + block.size, block.b + block.size
    return total
