"""A vector for each content word in its context, from one of the two encoders that ownwords chooses by itself."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeGuard

import numpy as np
from numpy.typing import NDArray

from ownwords.linguistics.catalogue import ENGLISH, MULTILINGUAL, PINS, WEIGHTS
from ownwords.linguistics.download import sha256
from ownwords.linguistics.encoder import Encoder, OnnxEncoder, unit
from ownwords.linguistics.stems import is_stop_word
from ownwords.linguistics.vector_cache import Arrays, Halves, VectorCache
from ownwords.linguistics.vectors import encoded
from ownwords.schedule import Mapper
from ownwords.text.words import Words


class WithWords(NamedTuple):
    sentences: Halves
    words: NDArray[np.int8]  # a row for each of `content_words`; only its direction means anything


def content_words(sentences: Sequence[str]) -> Words:
    """Less the English stop words. Those of other languages are known by how often a class uses them."""
    words = Words.of(sentences)
    kept = np.flatnonzero(~is_stop_word(words.hashes))
    return Words(words.hashes[kept], words.starts[kept], words.ends[kept], np.searchsorted(kept, words.bounds))


def own_model(encoder: Encoder) -> str | None:
    """Which of our two encoders this is, be it named or copied to a folder."""
    return _own_model(encoder.model) if isinstance(encoder, OnnxEncoder) else None


def has_word_vectors(encoder: Encoder) -> TypeGuard[OnnxEncoder]:
    """Word vectors of another model would be of no use, since no weights were fitted for them."""
    return own_model(encoder) is not None


def encode_words(
    encoder: OnnxEncoder, texts: Sequence[list[str]], folder: Path | None, mapper: Mapper
) -> list[WithWords]:
    """Each text is a list of sentences, and none is empty."""
    identity = encoder.identity  # fetches the model here, where the download can be shown
    store = VectorCache(folder, f"{identity} content words") if folder else None
    return [WithWords(*arrays) for arrays in encoded(partial(_encode_shard, encoder), texts, store, mapper)]


@cache
def _own_model(model: str) -> str | None:
    if model in (ENGLISH, MULTILINGUAL):
        return model
    weights = Path(model, WEIGHTS)
    digest = sha256(weights) if weights.is_file() else ""
    return next((name for name in (ENGLISH, MULTILINGUAL) if digest.startswith(PINS[name].digests[WEIGHTS])), None)


def _encode_shard(encoder: OnnxEncoder, sentences: list[str]) -> list[Arrays]:
    vectors, tokens = encoder.encode_tokens(sentences)
    words = content_words(sentences)
    found: list[Arrays] = []
    for row, (token_vectors, offsets) in enumerate(tokens):
        own = slice(words.bounds[row], words.bounds[row + 1])
        inside = (offsets[:, 0] < words.ends[own, None]) & (offsets[:, 1] > words.starts[own, None])
        summed = np.einsum("wt,td->wd", inside.astype(np.float32), token_vectors)
        levels = np.rint(summed * (127 / np.abs(summed).max(axis=1, keepdims=True, initial=1e-9)))
        found.append([unit(vectors[row : row + 1]).astype(np.float16), levels.astype(np.int8)])
    return found
