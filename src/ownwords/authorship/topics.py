"""What a text's topic alone does to its wording, as shown by classmates' texts on the nearest topics."""

import numpy as np

from ownwords.arrays import Floats
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.counts import Counts, ngrams_of

_PEERS = 0.3  # the share of the texts that count as peers, the nearest counting most
_TINY = 1e-9


def topic_peers(cohort: Cohort) -> Floats:
    """A matrix that averages, for each text, the other students' texts that share most of its rarer words."""
    tokens = cohort.tokens
    counts = Counts.of(ngrams_of(tokens.rows, tokens.lower[tokens.ids], [1]), len(cohort))
    rarity = np.log((len(cohort) + 1) / np.bincount(counts.columns))
    values = np.sqrt(counts.values) * rarity[counts.columns]
    values /= np.sqrt(counts.totals(values**2))[counts.rows]
    products = np.zeros((len(cohort), len(cohort)))
    for block in counts.blocks(values):
        centred = block - block.mean(axis=0, dtype=np.float64)
        products += centred @ centred.T
    # New essays, whose authors are in question, must not shape what a profile is expected to hold.
    eligible = (cohort.owners[:, None] != cohort.owners) & (cohort.known | ~cohort.known[:, None])
    nearness = np.where(eligible, cosines(products), -1)
    margins = (nearness - np.quantile(nearness, 1 - _PEERS, axis=1, keepdims=True)).clip(_TINY) * eligible
    peers: Floats = (margins / margins.sum(axis=1, keepdims=True)).astype(np.float32)
    return peers


def topic_free(centred: Floats, among_peers: Floats) -> Floats:
    """Each feature's weight: 1 if the peers' use of it says nothing of a text's, and 0 if it says everything."""
    explained = np.einsum("tf,tf->f", centred, among_peers) / (np.einsum("tf,tf->f", centred, centred) + _TINY)
    weights: Floats = (1 - explained.clip(0, 1)) ** 6
    return weights


def cosines(products: Floats) -> Floats:
    lengths = np.sqrt(np.diag(products)) + _TINY
    scaled: Floats = products / lengths / lengths[:, None]
    return scaled
