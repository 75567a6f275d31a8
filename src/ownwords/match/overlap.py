"""van Halteren's measure: shared trigrams, less the assignment's, as a share of the smaller set."""

import numpy as np

from ownwords.arrays import Floats, Hashes, Ints, changes, pairs_within, ranges
from ownwords.match.corpus import Corpus
from ownwords.match.ngrams import ngrams
from ownwords.model.findings import Histogram

_MOST_EXACT, _SAMPLE = 2000, 400  # essays
_CROWDED = 40  # a trigram with more holders is counted by a matrix product, not pair by pair
_FEWEST_PAIRS = 28  # eight essays; fewer show no distribution


class Overlap:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._sets: dict[int, Hashes] = {}
        given = [self._trigrams(document) for document in range(corpus.compared, len(corpus.documents))]
        self._given = np.unique(np.concatenate(given)) if given else np.zeros(0, dtype=np.uint64)

    def of(self, a: int, b: int) -> float:
        one, other = self._set(a), self._set(b)
        shared = len(np.intersect1d(one, other, assume_unique=True))
        return shared / max(1, min(len(one), len(other)))

    def histogram(self) -> Histogram:
        """Over the pairs of different submissions."""
        total = self._corpus.submitted
        sampled = total > _MOST_EXACT
        chosen = np.arange(_SAMPLE) * total // _SAMPLE if sampled else np.arange(total)
        sets = [self._set(document) for document in chosen.tolist()]
        sizes, owners = np.array([len(one) for one in sets]), self._corpus.owners[chosen]
        compared = (owners[:, None] < owners) & (np.minimum.outer(sizes, sizes) > 0)
        overlaps = _shared(sets, sizes)[compared] / np.minimum.outer(sizes, sizes)[compared]
        counts = np.bincount(np.minimum(overlaps * 100 + 1e-9, 99).astype(np.intp), minlength=100)
        return Histogram(counts.tolist(), _threshold(overlaps, counts), sampled)

    def _trigrams(self, document: int) -> Hashes:
        trigrams = np.sort(ngrams(self._corpus.words.hashes[self._corpus.extent(document)], 3)[:-2])
        return trigrams[changes(trigrams)]

    def _set(self, document: int) -> Hashes:
        if document not in self._sets:
            own = self._trigrams(document)
            if len(self._given):
                own = own[self._given.take(self._given.searchsorted(own), mode="clip") != own]
            self._sets[document] = own
        return self._sets[document]


def _shared(sets: list[Hashes], sizes: Ints) -> Floats:
    """How many members each two sets share; right above the diagonal."""
    count, members = len(sets), np.concatenate(sets)
    order = np.argsort(members)
    holders = np.repeat(np.arange(count), sizes)[order]
    edges = np.flatnonzero(np.append(changes(members[order]), True))
    starts, ends = edges[:-1], edges[1:]
    shared = np.zeros((count, count), dtype=np.float32)
    few, many = (
        np.flatnonzero((ends - starts > 1) & (ends - starts <= _CROWDED)),
        np.flatnonzero(ends - starts > _CROWDED),
    )
    for part in np.array_split(few, len(few) // 20_000 + 1):
        one, other = pairs_within(starts[part], ends[part])
        np.add.at(shared.ravel(), holders[one] * count + holders[other], np.float32(1))
    shared += shared.T.copy()
    for part in np.array_split(many, len(many) // 2000 + 1):
        held = np.zeros((len(part), count), dtype=np.float32)
        held[np.repeat(np.arange(len(part)), ends[part] - starts[part]), holders[ranges(starts[part], ends[part])]] = 1
        shared += held.T @ held
    return shared


def _threshold(overlaps: Floats, counts: Ints) -> float | None:
    """He looked for the gap after the bulk of the pairs: here, the first empty band past the bulk's expected end."""
    if len(overlaps) < _FEWEST_PAIRS:
        return None
    middle, high = np.quantile(overlaps, [0.5, 0.9])
    # An exponential tail through those two points, followed until less than a fifth of a pair is left in it.
    end = high + (high - middle) / np.log(5) * np.log(len(overlaps) / 2)
    return next((band / 100 for band in range(max(1, int(np.ceil(end * 100))), 100) if not counts[band]), None)
