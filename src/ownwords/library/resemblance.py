"""A quick look at an opened article, to spare the real comparison those that merely hold the same words somewhere."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ownwords.arrays import Floats, Hashes, Ints
from ownwords.text.words import Words

_ALIKE = 0.25  # the cosine from which two sentences resemble each other
_FEWEST_SHARED = 4  # words
_UNSEEN = 30  # sentences added to the count, so that in a short article a word used twice is still rare


@dataclass(frozen=True, slots=True)
class Bags:
    """Sentences as sets of words: a row for each word that a sentence holds."""

    size: int
    sentence: Ints
    word: Ints  # a place in `vocabulary`
    vocabulary: Hashes

    @staticmethod
    def of(sentences: list[str]) -> "Bags":
        words = Words.of(sentences)
        vocabulary, word = np.unique(words.hashes, return_inverse=True)
        sentence = np.repeat(np.arange(len(sentences)), np.diff(words.bounds))
        rows = np.unique(sentence << 32 | word)
        return Bags(len(sentences), rows >> 32, rows & 0xFFFFFFFF, vocabulary)

    def holding(self, words: Ints) -> Floats:
        """By sentence, then by each of these words: 1 if it holds the word."""
        column = np.full(len(self.vocabulary), len(words))
        column[words] = np.arange(len(words))
        table = np.zeros((self.size, len(words) + 1))
        table[self.sentence, column[self.word]] = 1
        return table[:, :-1]

    def lengths(self, weights: Floats) -> Floats:
        return np.sqrt(np.bincount(self.sentence, weights[self.word] ** 2, self.size))


class Resemblance(NamedTuple):
    """For each sentence of a stretch."""

    nearest: Ints  # the article's sentence that is most like it
    excess: Floats  # how far their cosine is above chance, or 0


def resemblance(stretch: Bags, article: Bags) -> Resemblance:
    """By the cosine of their words, on which those that either text uses throughout weigh little."""
    _, in_stretch, in_article = np.intersect1d(stretch.vocabulary, article.vocabulary, True, return_indices=True)
    ours, theirs = np.bincount(stretch.word), np.bincount(article.word)
    ours[in_stretch] = theirs[in_article] = ours[in_stretch] + theirs[in_article] - 1
    our_weights, their_weights = (np.log((stretch.size + article.size + _UNSEEN) / uses) for uses in (ours, theirs))

    a, b = stretch.holding(in_stretch), article.holding(in_article)
    lengths = np.outer(stretch.lengths(our_weights), article.lengths(their_weights))
    cosines = (a * our_weights[in_stretch] ** 2) @ b.T / lengths.clip(1e-9)
    cosines[a @ b.T < _FEWEST_SHARED] = 0
    return Resemblance(cosines.argmax(axis=1), (cosines.max(axis=1) - _ALIKE).clip(0))
