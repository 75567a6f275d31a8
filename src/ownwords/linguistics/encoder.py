"""Sentence encoders: the protocol, and the built-in one, which runs on onnxruntime."""

import os
import re
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ownwords.linguistics.catalogue import ENGLISH
from ownwords.linguistics.network import identity_of, started

Vectors = NDArray[np.float32]


class Encoder(Protocol):
    """Anything that turns sentences into an array with a row for each, as a SentenceTransformer does."""

    def encode(self, sentences: list[str], /) -> ArrayLike: ...


@dataclass(frozen=True)
class OnnxEncoder:
    """A BERT-type sentence-transformers model. It holds only its name, so threads can share it and workers get it."""

    model: str

    @property
    def identity(self) -> str:
        """Changes when the weights or the graph do. Asking fetches the model if need be, but does not start it."""
        return identity_of(self.model)

    def encode(self, sentences: list[str]) -> Vectors:
        """A unit vector for each sentence, computed on the calling thread."""
        return self.encode_tokens(sentences)[0]

    def encode_tokens(self, sentences: list[str]) -> tuple[Vectors, list[tuple[Vectors, NDArray[np.int32]]]]:
        """The same, and for each sentence its tokens' vectors with their (start, end) in code points."""
        network = started(self.model)
        rows = {sentence: row for row, sentence in enumerate(dict.fromkeys(sentences))}
        tokens = network.tokenise(list(rows))
        vectors = np.empty((len(rows), network.width), np.float32)
        parts = {}
        for batch, results in network.run(tokens):
            vectors[batch] = _pooled(results, network.pooling)
            for row, result in zip(batch, results, strict=True):
                words = np.logical_not(tokens[row].special_tokens_mask)
                parts[row] = result[words], np.array(tokens[row].offsets, np.int32)[words]
        order = [rows[sentence] for sentence in sentences]
        return unit(vectors)[order], [parts[row] for row in order]


def load_encoder(model: str | os.PathLike[str] = ENGLISH) -> OnnxEncoder:
    """The encoder in a folder, or with this name on huggingface.co. Nothing is read until it is used."""
    name = os.path.expanduser(model)
    if not isinstance(model, str) or os.path.isdir(name) or not re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?", name):
        name = os.path.abspath(name)
    return OnnxEncoder(name)


def unit(vectors: Vectors) -> Vectors:
    """Each row scaled to length one. A row of zeros stays as it is."""
    lengths: Vectors = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, np.float32(1e-30)), np.float32)


def _pooled(tokens: Vectors, pooling: str) -> Vectors:
    if pooling == "cls":
        return tokens[:, 0]
    return np.asarray(tokens.max(axis=1) if pooling == "max" else tokens.mean(axis=1))
