"""Where an alignment really begins and ends. A common subsequence is free to pair its outer words wrongly."""

import numpy as np
from rapidfuzz.distance import OSA

from ownwords.arrays import runs
from ownwords.match.corpus import Corpus
from ownwords.match.words.alignment import MATCH_COST, SLIP_LENGTHS, Alignment
from ownwords.text.fold import spelling

_MOSTLY, _RUN = 0.85, 4  # a copy has this share of its words in step, and ends in a run this long


def tidied(corpus: Corpus, alignment: Alignment) -> Alignment:
    """A copy loses its chance matches at either end. Then both ends grow while the words are alike."""
    starts, ends = runs(alignment.costs[1:] == 0)
    long = ends - starts + 1 >= _RUN
    if (ends - starts + 1)[long].sum() >= _MOSTLY * len(alignment):
        alignment = alignment[starts[long][0] : ends[long][-1] + 1]
    a, b = alignment.a, alignment.b
    before, after = _reach(corpus, int(a[0]), int(b[0]), -1), _reach(corpus, int(a[-1]), int(b[-1]), 1)
    if not before + after:
        return alignment
    a, b = (
        np.concatenate([side[0] - np.arange(before, 0, -1), side, side[-1] + np.arange(1, after + 1)])
        for side in (a, b)
    )
    bits = np.concatenate([np.full(before, MATCH_COST), alignment.bits, np.full(after, MATCH_COST)])
    return Alignment(a, b, bits, np.concatenate([np.zeros(before + 1), alignment.costs[1:], np.zeros(after)]))


def _reach(corpus: Corpus, a: int, b: int, step: int) -> int:
    """How many words in one direction from these two are alike."""
    extents = [(corpus.extent(corpus.document_of[at]), at) for at in (a, b)]
    room: int = min(extent.stop - at - 1 if step > 0 else at - extent.start for extent, at in extents)
    hashes = corpus.words.hashes
    for count in range(room):
        a, b = a + step, b + step
        if hashes[a] != hashes[b]:
            one, other = map(spelling, corpus.written(np.array([a, b])))
            if OSA.distance(one, other) > sum(max(len(one), len(other)) >= length for length in SLIP_LENGTHS):
                return count
    return room
