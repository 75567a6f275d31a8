"""The thesis's filtering stage: each suspicious text against its nearest sources (6.1.4, 6.2.4 and 6.3.3)."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ownwords.measures import Text, feature
from ownwords.measures.sets import ngrams
from ownwords.progress import track
from ownwords.research.evaluation.corpus import Corpus, Example
from ownwords.research.evaluation.learners import library


def nearest(corpus: Corpus, n: int, count: int, least: int = 1) -> list[Example]:
    """Each suspicious text with its `count` best sources by the overlap of stemmed n-grams, if they share `least`."""
    suspicious, sources = corpus.suspicious, corpus.sources
    matrix = _ngram_matrix([*suspicious, *sources], n)
    sizes = np.diff(matrix.indptr)
    shared = (matrix[: len(suspicious)] @ matrix[len(suspicious) :].T).tocsr()
    known = {(pair.a, pair.b): pair.level for pair in corpus.pairs}
    groups = {pair.a: pair.group for pair in corpus.pairs}
    found = []
    for row, a in enumerate(suspicious):
        cells = slice(*shared.indptr[row : row + 2])
        enough = shared.data[cells] >= least
        columns, counts = shared.indices[cells][enough], shared.data[cells][enough]
        overlaps = counts / np.minimum(sizes[row], sizes[len(suspicious) + columns])
        best = [sources[column] for column in columns[np.lexsort((columns, -overlaps))[:count]]]
        # A text's candidates share a group, so that none of them is in the training part when another is tested.
        found += [Example(a, b, known.get((a, b), "none"), groups.get(a) or str(row)) for b in best]
    return found


def _ngram_matrix(texts: Sequence[str], n: int) -> Any:
    """A sparse row for each text, with a 1 for each n-gram that it holds."""
    steps = feature(f"overlap-{n}").steps
    hashes = [np.fromiter(map(hash, ngrams(Text(text).view(steps), n)), np.int64) for text in track(texts, "Indexing")]
    different, columns = np.unique(np.concatenate(hashes), return_inverse=True)
    cells = np.ones(len(columns), dtype=np.int32), columns, np.cumsum([0, *map(len, hashes)])
    return library("scipy.sparse").csr_array(cells, shape=(len(texts), len(different)))
