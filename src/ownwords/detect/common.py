"""Long passages that many hold and nobody supplied. Each is shown once: it may be a leaked answer."""

import numpy as np

from ownwords.arrays import changes, ranges, runs
from ownwords.match.excuse import Excuses
from ownwords.match.given import PASSAGE, PHRASE
from ownwords.match.ngrams import ngrams, ngrams_at
from ownwords.model.findings import CommonPassage


def common_passages(excuses: Excuses) -> list[CommonPassage]:
    corpus, wording = excuses.corpus, excuses.wording
    if not wording.widespread.any():
        return []
    left = wording.widespread & ~wording.assignment & ~wording.sourced
    left[corpus.words.bounds[corpus.submitted] :] = False
    left[:-1] &= ~(left[1:] & changes(corpus.document_of)[1:])  # no run crosses into the next document
    at = np.flatnonzero(left)
    keys = ngrams_at(corpus.words.hashes, at, PHRASE)
    order = np.argsort(keys)
    keys, at = keys[order], at[order]
    starts, ends = runs(left)
    found: list[CommonPassage] = []
    for _, start, end in sorted(zip((starts - ends).tolist(), starts.tolist(), ends.tolist(), strict=True)):
        if end - start < PASSAGE or np.count_nonzero(left[start:end]) < PASSAGE:  # short, or shown already
            continue
        phrases = np.unique(ngrams(corpus.words.hashes[start:end], PHRASE)[: 1 - PHRASE])
        held = at[ranges(keys.searchsorted(phrases), keys.searchsorted(phrases, "right"))]
        left[(held[:, None] + np.arange(PHRASE)).clip(max=len(left) - 1)] = False
        document = int(corpus.document_of[start])
        excuses.read([document])
        if np.count_nonzero(~(excuses.quoted[start:end] | excuses.references[start:end])) >= PASSAGE:
            holders = np.flatnonzero(2 * np.bincount(corpus.document_of[held]) >= len(phrases))
            paths = sorted(corpus.documents[holder].path for holder in holders)
            found.append(CommonPassage(corpus.documents[document].path, corpus.span(start, end), paths))
    return found
