"""Long passages that most of the class holds and nobody supplied. Each is shown once: it may be a leaked answer."""

import numpy as np

from ownwords.align.excuse import Excuses
from ownwords.align.given import PASSAGE, PHRASE
from ownwords.arrays import changes, runs
from ownwords.model.findings import CommonPassage
from ownwords.search.ngrams import ngrams, ngrams_at

_MOST = 20


def common_passages(excuses: Excuses) -> list[CommonPassage]:
    corpus, wording = excuses.corpus, excuses.wording
    if not wording.widespread.any():
        return []
    left = wording.widespread & ~wording.assignment & ~wording.sourced
    left[corpus.words.bounds[corpus.submitted] :] = False
    left[:-1] &= ~(left[1:] & changes(corpus.document_of)[1:])  # no run crosses into the next document
    at = np.flatnonzero(left)
    keys = ngrams_at(corpus.words.hashes, at, PHRASE)
    found: list[CommonPassage] = []
    while len(found) < _MOST:
        starts, ends = runs(left)
        if not len(starts) or (ends - starts).max() < PASSAGE:
            break
        start, end = (int(edge[np.argmax(ends - starts)]) for edge in (starts, ends))
        phrases = ngrams(corpus.words.hashes[start:end], PHRASE)[: 1 - PHRASE]
        held = at[np.isin(keys, phrases)]
        for step in range(PHRASE):
            left[np.minimum(held + step, len(left) - 1)] = False
        document = int(corpus.document_of[start])
        excuses.read([document])
        if np.count_nonzero(~(excuses.quoted[start:end] | excuses.references[start:end])) >= PASSAGE:
            holders = np.flatnonzero(2 * np.bincount(corpus.document_of[held]) >= len(phrases))
            paths = sorted(corpus.documents[holder].path for holder in holders)
            found.append(CommonPassage(corpus.documents[document].path, corpus.span(start, end), paths))
    return found
