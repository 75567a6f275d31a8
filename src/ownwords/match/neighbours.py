"""Each statement's nearest statements in other people's work."""

from dataclasses import dataclass

import numpy as np

from ownwords import progress
from ownwords.arrays import Flags, Floats, Ints
from ownwords.linguistics.encoder import Vectors
from ownwords.match.pool import Pool
from ownwords.schedule import on_threads

_NEAREST = 16
_RUNNERS_UP, _PER_NEIGHBOUR = 2, 200
_CELLS = 1 << 22  # similarities that one shard holds
_STRIDE = 32


@dataclass(frozen=True, slots=True)
class Neighbours:
    """Pairs of statements where either is among the other's nearest; sorted, and `first` is a submission's."""

    first: Ints
    second: Ints
    similarity: Floats
    usual: Floats  # per statement, how like it the rest of its nearest are: high for a point that everybody makes
    runner_up: Floats  # the same for only the next few: high for a passage of a reading that several use

    @staticmethod
    def of(pool: Pool, apart: Flags | None = None) -> "Neighbours":
        """Two documents that are both flagged in `apart` are not compared."""
        corpus, size, extra = pool.corpus, len(pool), len(pool.vectors) - len(pool)
        submitted = int(np.searchsorted(pool.document, corpus.submitted))
        owners = np.append(corpus.owners[pool.document], np.full(extra, -1))
        shut = None if apart is None else np.append(apart[pool.document], np.zeros(extra, dtype=bool))
        # Sources are never compared with each other.
        against = np.r_[:submitted, size : size + extra]
        inside = nearest(pool.vectors, owners, np.arange(submitted), np.arange(size + extra), shut)
        outside = nearest(pool.vectors, owners, np.arange(submitted, size), against, shut)
        others, similarity = np.concatenate([inside[0], outside[0]]), np.concatenate([inside[1], outside[1]])
        real = similarity > -1
        # In a small class only the first few neighbours are on the same point at all.
        reach = min(_NEAREST, _RUNNERS_UP + 1 + size // _PER_NEIGHBOUR)
        usual, runner_up = _mean(similarity[:, 1:reach]), _mean(similarity[:, 1 : _RUNNERS_UP + 1])

        rows = np.repeat(np.arange(size), _NEAREST)
        first, second = np.minimum(rows, others.ravel()), np.maximum(rows, others.ravel())
        kept = np.flatnonzero(real.ravel() & (second < np.searchsorted(pool.document, corpus.compared)))
        kept = kept[np.unique(first[kept] * size + second[kept], return_index=True)[1]]
        return Neighbours(first[kept], second[kept], similarity.ravel()[kept], usual, runner_up)

    def margins(self, standard: Floats) -> Floats:
        """How far each pair stands out from both statements' other neighbours."""
        margins: Floats = self.similarity - (standard[self.first] + standard[self.second]) / 2
        return margins


def _mean(similarity: Floats) -> Floats:
    real = similarity > -1
    means: Floats = (similarity * real).sum(axis=1) / real.sum(axis=1).clip(1)
    return means


def nearest(vectors: Vectors, owners: Ints, rows: Ints, among: Ints, shut: Flags | None = None) -> tuple[Ints, Floats]:
    """For each row, the nearest of `among` with another owner, best first. Where too few exist, similarity is -2."""
    if not len(rows):
        return np.zeros((0, _NEAREST), dtype=np.intp), np.zeros((0, _NEAREST), dtype=np.float32)
    width = max(_NEAREST, -(-len(among) // _STRIDE))
    padded = np.resize(among, width * _STRIDE) if len(among) else np.zeros(width * _STRIDE, dtype=np.intp)
    targets, target_owners = vectors[padded], owners[padded]

    def search(part: Ints) -> tuple[Ints, Floats]:
        cells = vectors[part] @ targets.T
        cells[:, len(among) :] = -2
        for owner in np.unique(owners[part]):
            cells[np.ix_(owners[part] == owner, target_owners == owner)] = -2
        if shut is not None:
            cells[np.ix_(shut[part], shut[padded])] = -2
        # The best cells all lie in the strided groups with the best maxima, and those are far quicker to rank.
        groups = np.argpartition(cells.reshape(len(part), _STRIDE, width).max(axis=1), -_NEAREST)[:, -_NEAREST:]
        columns = (np.sort(groups)[:, :, None] + width * np.arange(_STRIDE)).reshape(len(part), -1)
        values = np.take_along_axis(cells, columns, axis=1)
        best = np.argsort(-values, axis=1)[:, :_NEAREST]
        return padded[np.take_along_axis(columns, best, axis=1)], np.take_along_axis(values, best, axis=1)

    step = max(64, _CELLS // len(padded))
    shards = [rows[at : at + step] for at in range(0, len(rows), step)]
    results = on_threads(search, shards)
    others, values = zip(
        *(progress.track(results, "Comparing", len(shards)) if len(shards) > 8 else results), strict=True
    )
    return np.concatenate(others), np.concatenate(values)
