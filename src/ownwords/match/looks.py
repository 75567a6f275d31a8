"""The shortlist of pairs of blocks, and the costly look at each."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ownwords.arrays import Flags, Floats, Ints
from ownwords.linguistics.statements import Encoding
from ownwords.match.blocks import Blocks
from ownwords.match.neighbours import Neighbours, nearest
from ownwords.match.pool import Pool
from ownwords.match.substitutes import Substitutes
from ownwords.schedule import on_threads

_RIVALS = 13
_FEWEST_STATEMENTS = 3  # two honest sentences can say the same
_PER_BLOCK, _FEWEST_PAIRS = 10, 200  # the shortlist's length
_OUTSIDE, _FEWEST_OUTSIDE = 0.3, 100  # how many blocks of sources or archived work are encoded for it
_FAINT = 0.12  # with fewer stand-ins than this, nothing else can make a passage
_LOW, _HIGH, _BONUS = -0.1, 0.15, 0.05  # of a margin


class Seen(NamedTuple):
    a: range  # statements of the pool
    b: range
    substitutes: float
    margins: float
    paired: float
    alone: float


def close_looks(pool: Pool, neighbours: Neighbours, usable: Flags, encoding: Encoding) -> Iterator[Seen]:
    blocks = Blocks.of(pool)
    submitted = int(np.searchsorted(blocks.document, pool.corpus.submitted))
    pairs = blocks.linked(neighbours, usable)
    pairs = pairs[(np.add.reduceat(usable, blocks.starts) >= _FEWEST_STATEMENTS)[pairs].all(axis=1)]
    outside = list(dict.fromkeys(pairs[pairs >= submitted].tolist()))[: max(_FEWEST_OUTSIDE, int(_OUTSIDE * submitted))]
    substitutes = Substitutes(pool, blocks, encoding, usable, sorted(outside))
    pairs = pairs[np.isin(pairs, substitutes.blocks).all(axis=1)][: max(_FEWEST_PAIRS, _PER_BLOCK * submitted)]
    found = _both_ways(pool, blocks, substitutes, pairs)
    kept = found[:, 0] > _FAINT
    for (one, other), (score, alone) in zip(pairs[kept].tolist(), found[kept].tolist(), strict=True):
        a, b = blocks[one], blocks[other]
        margins = pool.vectors[a] @ pool.vectors[b].T - np.add.outer(neighbours.usual[a], neighbours.usual[b]) / 2
        best = margins.max(axis=1), margins.max(axis=0)
        total = sum(float((side.clip(_LOW, _HIGH) + _BONUS).sum()) / len(side) ** 0.5 for side in best)
        paired = np.count_nonzero(margins.argmax(axis=0)[margins.argmax(axis=1)] == np.arange(len(a)))
        yield Seen(_trimmed(a, best[0]), _trimmed(b, best[1]), score, total, float(paired / max(margins.shape)), alone)


def _both_ways(pool: Pool, blocks: Blocks, substitutes: Substitutes, pairs: Ints) -> Floats:
    """For each pair, its stand-ins, and how much nearer the two blocks are to each other than to their rivals."""
    partners = defaultdict(list)
    for one, other in pairs.tolist():
        partners[one].append(other)
        partners[other].append(one)
    rows = sorted(partners)
    owners = pool.corpus.owners[blocks.document]
    near, similarity = nearest(blocks.vectors, owners, np.array(rows, dtype=np.intp), substitutes.blocks)

    def look(shard: range) -> dict[tuple[int, int], float]:
        seen = {}
        for at in shard:
            rivals = near[at, :_RIVALS][similarity[at, :_RIVALS] > -1].tolist()
            others = list(dict.fromkeys(rivals + partners[rows[at]]))
            scores = substitutes.look(rows[at], others, len(rivals)).tolist()
            seen.update({(rows[at], other): score for other, score in zip(others, scores, strict=True)})
        return seen

    shards = [range(at, min(at + 64, len(rows))) for at in range(0, len(rows), 64)]
    seen = {pair: score for part in on_threads(look, shards) for pair, score in part.items()}
    scores = [(seen[one, other] + seen[other, one]) / 2 for one, other in pairs.tolist()]
    usual = similarity[:, 1:_RIVALS].clip(0).mean(axis=1)[np.searchsorted(rows, pairs)].mean(axis=1)
    return np.column_stack([scores, np.einsum("pd,pd->p", *blocks.vectors[pairs.T]) - usual])


def _trimmed(block: range, best: Floats) -> range:
    """Less the statements at either end that have no counterpart."""
    found = np.flatnonzero(best >= min(1.5 * _LOW, best.max()))
    return block[int(found[0]) : int(found[-1]) + 1]
