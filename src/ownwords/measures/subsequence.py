"""Longest common subsequences of tokens (4.3.3), of whole texts and of each two sentences."""

from math import log2

import numpy as np
from rapidfuzz.distance import LCSseq
from rapidfuzz.process import cdist

from ownwords.arrays import Ints
from ownwords.measures.text import View

_BLOCK = 500  # sentences at a time, so that two books do not fill the memory


def lcs(a: View, b: View) -> float:
    """Formula 4.6."""
    return log2(1 + LCSseq.similarity(a.tokens, b.tokens) / max(1, len(b.tokens)))


def longest(a: View, b: View) -> float:
    """Tokens in the best match of any two sentences."""
    return float(_best_matches(a, b).max(initial=0))


def mean(a: View, b: View) -> float:
    """Tokens in the best match of a sentence of `a`, on average."""
    return total(a, b) / max(1, len(a.sentences))


def total(a: View, b: View) -> float:
    """Tokens in the best matches of all the sentences of `a`."""
    return float(_best_matches(a, b).sum())


def share(a: View, b: View) -> float:
    """Those tokens as a share of `a`. Unlike `lcs`, it does not mind sentences being moved."""
    return total(a, b) / max(1, len(a.tokens))


def _best_matches(a: View, b: View) -> Ints:
    best = np.zeros(len(a.sentences), dtype=np.int32)
    for start in range(0, len(b.sentences), _BLOCK):
        lengths = cdist(a.sentences, b.sentences[start : start + _BLOCK], scorer=LCSseq.similarity, dtype=np.int32)
        np.maximum(best, lengths.max(axis=1), out=best)
    return best
