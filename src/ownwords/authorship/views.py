"""The four ways in which a text's wording is cut into n-grams."""

from collections.abc import Callable, Iterator

import numpy as np

from ownwords.authorship.counts import Features, ngrams_of
from ownwords.authorship.tokens import Tokens, kind_of

_COMMON_WORDS = 400


def single_words(tokens: Tokens) -> Iterator[Features]:
    return ngrams_of(tokens.rows, tokens.ids, [1])


def frame_ngrams(tokens: Tokens) -> Iterator[Features]:
    """The frame of common words and marks in which a writer sets any topic."""
    ranked = zip(tokens.forms, tokens.rank.tolist(), strict=True)
    stream = tokens.as_(form if rank < _COMMON_WORDS else (kind_of(form[0]),) for form, rank in ranked)
    return ngrams_of(tokens.rows, stream, (1, 2, 3))


def character_ngrams(tokens: Tokens) -> Iterator[Features]:
    """These hold a writer's spellings, and the spacing around marks."""
    texts = tokens.texts
    characters = np.frombuffer("".join(texts).encode("utf-32-le", "replace"), dtype=np.int32)
    return ngrams_of(np.repeat(np.arange(len(texts)), [len(text) for text in texts]), characters, [6])


def punctuation_ngrams(tokens: Tokens) -> Iterator[Features]:
    """Marks, capitals and numbers, with each run of other words cut to two."""
    kinds = np.array([ord(kind_of(form[0])) for form in tokens.forms])[tokens.ids]
    word = kinds == ord("L")
    kept = ~(word & np.roll(word, 1) & np.roll(word, -1))
    return ngrams_of(tokens.rows[kept], kinds[kept], (1, 2, 3))


VIEWS: dict[str, Callable[[Tokens], Iterator[Features]]] = {
    "words": single_words,
    "frames": frame_ngrams,
    "characters": character_ngrams,
    "punctuation": punctuation_ngrams,
}
OF_WORDS = ("words", "frames", "characters")
