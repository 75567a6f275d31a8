"""A vector for each content word in its context, from the English encoder."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ownwords.linguistics.encoder import ENGLISH, Encoder, OnnxEncoder, load_encoder, unit
from ownwords.linguistics.stems import STOP_WORDS
from ownwords.linguistics.vector_cache import Arrays, Halves, VectorCache
from ownwords.linguistics.vectors import encoded
from ownwords.schedule import Mapper

_WORD = re.compile(r"[^\W_]+")


class WithWords(NamedTuple):
    sentences: Halves
    words: NDArray[np.int8]  # a row for each of `content_words`; only its direction means anything


def content_words(sentence: str) -> list[re.Match[str]]:
    return [word for word in _WORD.finditer(sentence) if word[0].lower() not in STOP_WORDS]


def has_word_vectors(encoder: Encoder) -> bool:
    """The weights that judge word vectors were fitted with the English encoder, and hold for no other."""
    return encoder == load_encoder(ENGLISH)


def encode_words(texts: Sequence[list[str]], cache: Path | None, mapper: Mapper) -> list[WithWords]:
    """Each text is a list of sentences, and none is empty."""
    encoder = load_encoder(ENGLISH)
    store = VectorCache(cache, f"{encoder.identity} words") if cache else None
    return [WithWords(*arrays) for arrays in encoded(partial(_encode_shard, encoder), texts, store, mapper)]


def _encode_shard(encoder: OnnxEncoder, sentences: list[str]) -> list[Arrays]:
    vectors, tokens = encoder.encode_tokens(sentences)
    found: list[Arrays] = []
    for sentence, vector, (parts, offsets) in zip(sentences, unit(vectors).astype(np.float16), tokens, strict=True):
        spans = np.array([word.span() for word in content_words(sentence)]).reshape(-1, 2)
        inside = (offsets[:, 0] < spans[:, 1:]) & (offsets[:, 1] > spans[:, :1])
        words = np.einsum("wt,td->wd", inside.astype(np.float32), parts)
        levels = np.rint(words * (127 / np.abs(words).max(axis=1, keepdims=True, initial=1e-9)))
        found.append([vector[None], levels.astype(np.int8)])
    return found
