"""What a class's words show: whose vocabulary a passage has, and whether two essays are on the class's subject."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ownwords.arrays import Floats, Hashes, distinct
from ownwords.direction.fit import LEAST_CLASSMATES
from ownwords.text.words import Words

_PRIOR = 500  # words of the whole class's that each essay is smoothed with (Zhai and Lafferty, 2001)
_REPEATS = 0.7  # a word that a passage uses n times counts n to this power
_RUN = 5  # words


class Likelihoods(NamedTuple):
    """The log of how much likelier a passage's words are from an essay than from the class at large."""

    own: float
    other: float
    usual: float = 0.0  # the classmates' mean
    rivals: float = 0.0  # that of their best tenth
    standing: float = 0.0  # `own` among the classmates, in their standard deviations


class Vocabulary:
    """How often each classmate uses each word."""

    def __init__(self, texts: Sequence[str]) -> None:
        essays = [_words(text) for text in texts]
        self._words = distinct(np.concatenate([np.zeros(1, dtype=np.uint64), *essays]))
        self._uses = np.zeros((len(self._words), len(essays)))
        for column, essay in enumerate(essays):
            self._uses[:, column] = _uses(self._words, essay)
        self._lengths = [len(essay) for essay in essays]
        self._norms = np.linalg.norm(_weighted(self._uses, self._uses), axis=0)
        self._runs = np.sort(np.concatenate([np.zeros(1, dtype=np.uint64), *map(_runs, essays)]))

    def likelihoods(self, passage: str, own: str, other: str) -> Likelihoods:
        words, repeats = np.unique(_words(passage), return_counts=True)
        essays = _words(own), _words(other)
        uses = np.column_stack([*(_uses(words, essay) for essay in essays), self._in_class(words)])
        lengths = np.array([*map(len, essays), *self._lengths]).clip(1)
        rates = ((uses / lengths).sum(axis=1) + 0.5 / lengths.mean()) / len(lengths)
        ratios = (uses / rates[:, None] + _PRIOR) / (lengths + _PRIOR)
        weights = repeats**_REPEATS
        for_own, for_other, *classmates = (weights @ np.log(ratios) / np.sqrt(max(1, weights.sum()))).tolist()
        if len(classmates) < LEAST_CLASSMATES:
            return Likelihoods(for_own, for_other)
        ranked = np.sort(classmates)
        usual, rivals = float(ranked.mean()), float(ranked[-max(1, len(ranked) // 10) :].mean())
        return Likelihoods(for_own, for_other, usual, rivals, (for_own - usual) / (float(ranked.std(ddof=1)) + 0.2))

    def kinship(self, one: str, other: str) -> float:
        """How many times more alike two essays are than they are like a middling classmate's, by tf-idf cosine."""
        essays = _words(one), _words(other)
        words = distinct(np.concatenate(essays))
        in_class = self._in_class(words)
        pair = _weighted(np.column_stack([_uses(words, essay) for essay in essays]), in_class)
        pair /= np.linalg.norm(pair, axis=0).clip(1e-9)
        with_classmates = pair.T @ _weighted(in_class, in_class) / self._norms.clip(1e-9)
        return float((pair[:, 0] @ pair[:, 1] + 0.01) / (np.median(with_classmates, axis=1).mean() + 0.01))

    def share_in_class(self, passage: str) -> float:
        """Of the passage's runs of words, the share that some classmate has too."""
        runs = _runs(_words(passage))
        return int((self._runs.take(self._runs.searchsorted(runs), mode="clip") == runs).sum()) / (len(runs) + 1)

    def _in_class(self, words: Hashes) -> Floats:
        """Uses by word, then by classmate."""
        rows = self._words.searchsorted(words).clip(max=len(self._words) - 1)
        uses: Floats = self._uses[rows] * (self._words[rows] == words)[:, None]
        return uses


@lru_cache(maxsize=32)  # a lead asks for each of its texts several times
def _words(text: str) -> Hashes:
    return Words.of([text]).hashes


def _uses(words: Hashes, essay: Hashes) -> Floats:
    ordered = np.sort(essay)
    return (ordered.searchsorted(words, "right") - ordered.searchsorted(words)).astype(float)


def _weighted(uses: Floats, in_class: Floats) -> Floats:
    rarity = np.log((in_class.shape[1] + 2) / (np.count_nonzero(in_class, axis=1) + 1))
    weighted: Floats = ((uses > 0) + np.log(uses.clip(1))) * rarity[:, None]
    return weighted


def _runs(words: Hashes) -> Hashes:
    if len(words) < _RUN:
        return words[:0]
    by_place = np.arange(1, 2 * _RUN, 2, dtype=np.uint64)  # so that the order counts
    runs: Hashes = (sliding_window_view(words, _RUN) * by_place).sum(axis=1, dtype=np.uint64)
    return runs
