"""The content words of the sentences that get a close look, each with a vector for its context."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ownwords.arrays import Flags, Ints, changes
from ownwords.linguistics.encoder import OnnxEncoder, Vectors, unit
from ownwords.linguistics.encoding import Encoding
from ownwords.linguistics.stems import stems
from ownwords.linguistics.word_vectors import content_words
from ownwords.match.meaning.sentences import Sentences
from ownwords.match.meaning.whitening import SAMPLE, Whitening
from ownwords.text.words import Words

_STOCK, _STOCK_USES = 1 / 250, 20  # a word that is this share of the class's text, and used this often, says nothing
_LEVELS = 300  # a unit vector's parts are seldom over 0.4, so this fills a byte


@dataclass(frozen=True, slots=True)
class ContentWords:
    """Sentence i has the words bounds[i]:bounds[i + 1]."""

    levels: NDArray[np.int8]
    stems: Ints
    bounds: Ints

    @staticmethod
    def of(sentences: Sentences, encoder: OnnxEncoder, encoding: Encoding, chosen: Flags) -> "ContentWords":
        """Of the chosen sentences, which are encoded if need be."""
        edges = np.flatnonzero(np.append(changes(chosen) | changes(sentences.document), True)).tolist()
        texts = [sentences.texts[start:end] for start, end in pairwise(edges) if chosen[start]]
        levels = np.concatenate([encoded.words for encoded in encoding.with_words(encoder, texts)])

        rows = np.flatnonzero(chosen)
        words = content_words([sentences.texts[row] for row in rows.tolist()])
        sentence = rows.repeat(np.diff(words.bounds))
        _, first, form, uses = np.unique(words.hashes, return_index=True, return_inverse=True, return_counts=True)
        stem = _stem_numbers(sentences, words, sentence, first)[form]
        is_stock = uses[form] >= max(_STOCK_USES, _STOCK * sentences.lengths[rows].sum())
        kept = sentences.own[sentence] & ~is_stock
        bounds = sentence[kept].searchsorted(np.arange(len(sentences) + 1))
        return ContentWords(_whitened(levels[kept]), stem[kept], bounds)

    def of_passage(self, passage: range) -> Ints:
        return np.arange(self.bounds[passage.start], self.bounds[passage.stop])

    def similarities(self, rows: Ints, columns: Ints) -> Vectors:
        scaled = np.divide(self.levels[rows], _LEVELS**2, dtype=np.float32)
        cells: Vectors = scaled @ self.levels[columns].astype(np.float32).T
        return cells


def _stem_numbers(sentences: Sentences, words: Words, sentence: Ints, chosen: Ints) -> Ints:
    """For the chosen words, numbers that are equal where the stems are."""
    found = []
    for row, start, end in zip(sentence[chosen].tolist(), words.starts[chosen], words.ends[chosen], strict=True):
        language = sentences.search.languages[sentences.document[row]]
        found += stems([sentences.texts[row][start:end].lower()], language)
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(stem, len(numbers)) for stem in found], dtype=np.int32)


def _whitened(levels: NDArray[np.int8]) -> NDArray[np.int8]:
    if not len(levels):
        return levels
    whitening = Whitening.of(unit(levels[:: len(levels) // SAMPLE + 1].astype(np.float32)))
    for at in range(0, len(levels), SAMPLE):
        vectors = whitening.apply(unit(levels[at : at + SAMPLE].astype(np.float32)))
        levels[at : at + SAMPLE] = np.rint(vectors * _LEVELS).clip(-127, 127)
    return levels
