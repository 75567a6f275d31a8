"""From scattered hits to the archived documents in which several lie together, and in step with a new essay."""

from itertools import product
from typing import NamedTuple

import numpy as np

from ownwords.archive.word_index import places_in_runs
from ownwords.arrays import Floats, Ints

_FEWEST_ESSAYS = 50  # a small class may have as many weak candidates as one of this size


class Hits(NamedTuple):
    """Words or sentences that a new essay and an archived document have in common."""

    essay: Ints
    at: Ints  # counted from the essay's start
    document: Ints
    position: Ints
    weight: Floats


class Votes(NamedTuple):
    """The weight of each pair's best passage, heaviest first."""

    essay: Ints
    document: Ints
    weight: Floats


class Rules(NamedTuple):
    reach: int  # a passage's hits lie within this of each other,
    drift: int  # and within this of one diagonal
    least: float  # a lighter passage is no candidate
    sure: float  # a heavier one is always
    each: int  # the most candidates for one essay
    weak: float  # how many of those between are taken, for each essay of the class


def elect(hits: Hits, rules: Rules, essays: int) -> Votes:
    votes = _tally(hits, rules)
    by_essay = np.argsort(votes.essay, kind="stable")
    kept = np.sort(by_essay[places_in_runs(votes.essay[by_essay]) < rules.each])
    room = round(rules.weak * max(essays, _FEWEST_ESSAYS))
    kept = kept[: np.count_nonzero(votes.weight[kept] >= rules.sure) + room]
    return Votes(votes.essay[kept], votes.document[kept], votes.weight[kept])


def _tally(hits: Hits, rules: Rules) -> Votes:
    reach, drift, least = rules[:3]
    pairs, pair = np.unique(hits.essay.astype(np.int64) << 32 | hits.document, return_inverse=True)
    kept = np.bincount(pair, hits.weight)[pair] >= least
    pair, at, diagonal, weight = pair[kept], hits.at[kept], (hits.position - hits.at)[kept], hits.weight[kept]
    best = np.zeros(len(pairs))
    for along, across in product((0, reach // 2), (0, drift // 2)):  # overlapping cells, so that none cuts a passage
        cell = ((at + along) // reach & 0xFFFF) << 16 | (diagonal + across) // drift & 0xFFFF
        cells, place = np.unique(pair << 32 | cell, return_inverse=True)
        np.maximum.at(best, cells >> 32, np.bincount(place, weight).round(4))
    order = np.argsort(-best, kind="stable")[: np.count_nonzero(best >= least)]
    return Votes(pairs[order] >> 32, pairs[order] & 0xFFFFFFFF, best[order])
