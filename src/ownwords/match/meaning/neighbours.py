"""Each sentence's nearest sentences in other people's work."""

from dataclasses import dataclass

import numpy as np

from ownwords import progress
from ownwords.arrays import Flags, Floats, Ints
from ownwords.linguistics.encoder import Vectors
from ownwords.match.meaning.sentences import Sentences
from ownwords.schedule import on_threads

_NEAREST = 16
_RUNNERS_UP = 2
_PER_NEIGHBOUR = 200  # sentences; in a small class only the first few neighbours are on the same point at all
_CELLS = 1 << 22  # similarities that one shard holds
_STRIDE = 32


@dataclass(frozen=True, slots=True)
class Neighbours:
    """Pairs of writers' own sentences where either is among the other's nearest; sorted, and `first` is a student's."""

    first: Ints
    second: Ints
    similarity: Floats
    usual: Floats  # per sentence, how like it the rest of its nearest are: high for a point that everybody makes
    runner_up: Floats  # the same for only the next few: high for a passage of a reading that several use

    @staticmethod
    def of(sentences: Sentences, present: Flags, wanted: Flags) -> "Neighbours":
        """Among the documents that are `present`. Only the pairs whose second document is `wanted` are kept."""
        corpus, size = sentences.corpus, len(sentences)
        background = np.arange(size, len(sentences.vectors))
        owners = np.append(corpus.owners[sentences.document], np.full(len(background), -1))
        apart = np.append(sentences.search.apart[sentences.document], np.zeros(len(background), dtype=bool))
        rows = np.flatnonzero(present[sentences.document])
        students, rest = np.split(rows, [sentences.document[rows].searchsorted(corpus.submitted)])

        others, similarity = np.zeros((size, _NEAREST), np.intp), np.full((size, _NEAREST), -2, np.float32)
        for some, among in ((students, rows), (rest, students)):  # sources are never compared with each other
            others[some], similarity[some] = nearest(sentences.vectors, owners, some, np.r_[among, background], apart)
        reach = min(_NEAREST, _RUNNERS_UP + 1 + len(rows) // _PER_NEIGHBOUR)
        usual, runner_up = _mean(similarity[:, 1:reach]), _mean(similarity[:, 1 : _RUNNERS_UP + 1])

        row, rank = np.nonzero((similarity > -1) & (others < size))
        first, second = np.minimum(row, others[row, rank]), np.maximum(row, others[row, rank])
        kept = np.flatnonzero(sentences.own[first] & sentences.own[second] & wanted[sentences.document[second]])
        kept = kept[np.unique(first[kept] * size + second[kept], return_index=True)[1]]
        return Neighbours(first[kept], second[kept], similarity[row, rank][kept], usual, runner_up)

    def margins(self, standard: Floats) -> Floats:
        """How far each pair stands out from both sentences' other neighbours."""
        margins: Floats = self.similarity - (standard[self.first] + standard[self.second]) / 2
        return margins


def _mean(similarity: Floats) -> Floats:
    real = similarity > -1
    means: Floats = (similarity * real).sum(axis=1) / real.sum(axis=1).clip(1)
    return means


def nearest(vectors: Vectors, owners: Ints, rows: Ints, among: Ints, apart: Flags | None = None) -> tuple[Ints, Floats]:
    """For each row, the nearest of `among` with another owner, best first. Where too few exist, similarity is -2.

    Two that are both flagged in `apart` are not compared.
    """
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
        if apart is not None and apart[part].any():
            cells[np.ix_(apart[part], apart[padded])] = -2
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
