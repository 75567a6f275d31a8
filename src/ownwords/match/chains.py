"""Runs of statements that make the same points in the same order: Smith-Waterman over the near neighbours only."""

from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Flags
from ownwords.match.neighbours import Neighbours
from ownwords.match.pool import Pool

# In units of cosine.
_MOST = 0.2  # one stock sentence is no chain
_SOURCE, _ENOUGH = 0.15, 4000  # a source's sentence may earn this more, if so many others show that it is no stock one
_SKIP = 0.035  # for each statement passed over
_SPLIT = 0.5  # the share of its margin that a sentence earns as the other half of one
_FIRM = 0.3  # of a chain's mean link; a weaker link at either end is chance
_FULL_WORDS = 14  # a shorter statement earns less
_STEPS = [(da, db) for da in range(5) for db in range(5) if (da and db and abs(da - db) < 3) or da + db == 1]


@dataclass(frozen=True, slots=True)
class Chain:
    a: range  # statements of the pool
    b: range
    score: float
    links: int  # statements matched one to one


def chains(pool: Pool, neighbours: Neighbours, usable: Flags, least: float) -> list[Chain]:
    """Every chain that scores at least `least`."""
    words = np.minimum(pool.ends - pool.starts, _FULL_WORDS) / _FULL_WORDS
    most = _MOST + _SOURCE * min(1.0, len(pool) / _ENOUGH) * pool.corpus.sources[pool.document[neighbours.second]]
    gains = np.minimum(neighbours.margins(neighbours.runner_up), most)
    gains *= np.sqrt(words[neighbours.first] * words[neighbours.second])
    kept = (gains > 0) & usable[neighbours.first] & usable[neighbours.second]
    a, b, gains = neighbours.first[kept], neighbours.second[kept], gains[kept]
    if not len(a):
        return []
    keys = a * len(pool) + b
    edges: list[tuple[int, int, float]] = []
    for da, db in _STEPS:
        before = np.searchsorted(keys, keys - da * len(pool) - db)
        after = np.flatnonzero((a[before] == a - da) & (b[before] == b - db))
        before = before[after]
        inside = (pool.document[a[before]] == pool.document[a[after]]) & (
            pool.document[b[before]] == pool.document[b[after]]
        )
        worth = gains[after] - _SKIP * (da + db - 2) if da and db else _SPLIT * gains[after]
        edges += zip(after[inside].tolist(), before[inside].tolist(), worth[inside].tolist(), strict=True)

    scores, previous = gains.tolist(), [-1] * len(a)
    for link, earlier, added in sorted(edges):
        if scores[earlier] + added > scores[link]:
            scores[link], previous[link] = scores[earlier] + added, earlier
    return _traced(a.tolist(), b.tolist(), gains.tolist(), scores, previous, least)


def _traced(
    a: list[int], b: list[int], gains: list[float], scores: list[float], previous: list[int], least: float
) -> list[Chain]:
    """From the best end backwards. A branch off a better chain keeps only what it adds."""
    found, used = [], set()
    for end in sorted((link for link, score in enumerate(scores) if score >= least), key=lambda link: -scores[link]):
        path, link = [], end
        while link >= 0 and link not in used:
            path.append(link)
            link = previous[link]
        used.update(path)
        score = scores[end] - (scores[link] if link >= 0 else 0)
        if path and score >= least:
            firm = [at for at, link in enumerate(path) if gains[link] >= _FIRM * score / len(path)]
            path = path[firm[0] : firm[-1] + 1] if firm else path
            links = min(len({a[link] for link in path}), len({b[link] for link in path}))
            found.append(Chain(range(a[path[-1]], a[path[0]] + 1), range(b[path[-1]], b[path[0]] + 1), score, links))
    return found
