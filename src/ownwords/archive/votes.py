"""From scattered hits to the archived documents in which several lie together, and in step with a new essay."""

from itertools import product
from typing import NamedTuple

import numpy as np

from ownwords.archive.word_index import places_in_runs
from ownwords.arrays import Floats, Ints

_EACH = 8  # the most candidates for one stretch of an essay
_FEWEST_WEAK = 60  # however small the class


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
    weak: float  # how many of those between are taken, for each word or sentence of the class


def elect(hits: Hits, rules: Rules, size: int) -> Votes:
    """`size` is the class's words or sentences."""
    pair, place, weight = _passages(hits, rules)
    order = np.argsort(-weight, kind="stable")
    # A passage that many hold must not crowd out the source of another part of the essay.
    stretch = (pair >> 32 << 32 | place)[order]
    by_stretch = np.argsort(stretch, kind="stable")
    order = order[np.sort(by_stretch[places_in_runs(stretch[by_stretch]) < _EACH])]
    order = order[np.sort(np.unique(pair[order], return_index=True)[1])]
    order = order[: np.count_nonzero(weight[order] >= rules.sure) + max(_FEWEST_WEAK, round(rules.weak * size))]
    return Votes(pair[order] >> 32, pair[order] & 0xFFFFFFFF, weight[order])


def _passages(hits: Hits, rules: Rules) -> tuple[Ints, Ints, Floats]:
    """The pair, the stretch of its essay, and the weight of each cell of four grids that overlap by half."""
    reach, drift, least = rules[:3]
    pairs, pair = np.unique(hits.essay.astype(np.int64) << 32 | hits.document, return_inverse=True)
    kept = np.bincount(pair, hits.weight)[pair] >= least
    pair, at, diagonal, weight = pair[kept], hits.at[kept], (hits.position - hits.at)[kept], hits.weight[kept]
    found = []
    for grid, (along, across) in enumerate(product((0, reach // 2), (0, drift // 2))):
        cell = ((at + along) // reach & 0xFFFF) << 16 | (diagonal + across) // drift & 0xFFFF
        cells, member = np.unique(pair << 32 | cell, return_inverse=True)
        weights = np.bincount(member, weight).round(4)
        cells, weights = cells[weights >= least], weights[weights >= least]
        found.append((pairs[cells >> 32], grid << 16 | cells >> 16 & 0xFFFF, weights))
    pair, place, weight = map(np.concatenate, zip(*found, strict=True))
    return pair, place, weight
