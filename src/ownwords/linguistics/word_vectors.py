"""A vector for each content word in its context, from the English encoder."""

import hashlib
import re
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeGuard

import numpy as np
from numpy.typing import NDArray

from ownwords.linguistics.encoder import ENGLISH, Encoder, OnnxEncoder, unit
from ownwords.linguistics.stems import STOP_WORDS
from ownwords.linguistics.vector_cache import Arrays, Halves, VectorCache
from ownwords.linguistics.vectors import encoded
from ownwords.schedule import Mapper

_ENGLISH_SHA256 = "45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1"
_WORD = re.compile(r"[^\W_]+")


class WithWords(NamedTuple):
    sentences: Halves
    words: NDArray[np.int8]  # a row for each of `content_words`; only its direction means anything


def content_words(sentence: str) -> list[re.Match[str]]:
    return [word for word in _WORD.finditer(sentence) if word[0].lower() not in STOP_WORDS]


def has_word_vectors(encoder: Encoder) -> TypeGuard[OnnxEncoder]:
    """The weights that judge word vectors hold only for the English model, be it named or copied to a folder."""
    return isinstance(encoder, OnnxEncoder) and (encoder.model == ENGLISH or _digest(encoder.model) == _ENGLISH_SHA256)


@cache
def _digest(folder: str) -> str | None:
    if not (weights := Path(folder, "model.safetensors")).is_file():
        return None
    with weights.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def encode_words(
    encoder: OnnxEncoder, texts: Sequence[list[str]], folder: Path | None, mapper: Mapper
) -> list[WithWords]:
    """Each text is a list of sentences, and none is empty."""
    identity = encoder.identity  # fetches the model here, where the download can be shown
    store = VectorCache(folder, f"{identity} words") if folder else None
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
