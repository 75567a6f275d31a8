"""Sentence encoders: the protocol, and the built-in one, which runs on onnxruntime."""

import os
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ownwords.linguistics.models import Prepared, prepared

if TYPE_CHECKING:
    from tokenizers import Encoding

ENGLISH = "intfloat/e5-small-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

Vectors = NDArray[np.float32]

# Enough rows to keep the matrix kernels busy, and few enough to stay in the processor's cache.
_BATCH_TOKENS = 384
# Far more than a token ever covers in prose; it spares the tokenizer the rest of an endless sentence.
_CHARACTERS_PER_TOKEN = 32
_SURROGATE = re.compile("[\ud800-\udfff]")
_loading = threading.Lock()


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
        with _loading:
            return prepared(self.model).identity

    def encode(self, sentences: list[str]) -> Vectors:
        """A unit vector for each sentence, computed on the calling thread."""
        return self.encode_tokens(sentences)[0]

    def encode_tokens(self, sentences: list[str]) -> tuple[Vectors, list[tuple[Vectors, NDArray[np.int32]]]]:
        """The same, and for each sentence its tokens' vectors with their (start, end) in code points."""
        network = self._started()
        rows = {sentence: row for row, sentence in enumerate(dict.fromkeys(sentences))}
        tokens = network.tokenise(list(rows))
        vectors = np.empty((len(rows), network.width), np.float32)
        parts = {}
        for batch in _batches(tokens):
            results = network.run([tokens[row] for row in batch])
            vectors[batch] = network.pool(results)
            for row, result in zip(batch, results, strict=True):
                words = np.logical_not(tokens[row].special_tokens_mask)
                parts[row] = result[words], np.array(tokens[row].offsets, np.int32)[words]
        order = [rows[sentence] for sentence in sentences]
        return unit(vectors)[order], [parts[row] for row in order]

    def _started(self) -> "_Network":
        with _loading:
            return _start(prepared(self.model))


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


def _batches(tokens: Sequence["Encoding"]) -> list[list[int]]:
    """Rows that go through the network together: all of one length, so nothing is padded."""
    by_length: dict[int, list[int]] = {}
    for row, sentence in enumerate(tokens):
        by_length.setdefault(len(sentence), []).append(row)
    batches = []
    for length, rows in by_length.items():
        size = max(1, _BATCH_TOKENS // length)
        batches += [rows[start : start + size] for start in range(0, len(rows), size)]
    return batches


class _Network:
    """A converted model in memory."""

    def __init__(self, model: Prepared) -> None:
        from tokenizers import Tokenizer, normalizers

        self.pooling = model.pooling
        self.longest = model.max_tokens * _CHARACTERS_PER_TOKEN
        self.tokenizer = Tokenizer.from_file(str(model.folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(model.max_tokens)
        # A student's "[SEP]" is text.
        self.tokenizer.encode_special_tokens = True
        if model.lower_case:
            steps = [normalizers.Lowercase(), self.tokenizer.normalizer]
            self.tokenizer.normalizer = normalizers.Sequence([step for step in steps if step is not None])
        self.words = np.load(model.folder / "words.npy", mmap_mode="r")
        self.width: int = self.words["levels"].shape[1]
        self.session = _session(model.folder / "graph.onnx")

    def tokenise(self, sentences: list[str]) -> list["Encoding"]:
        return list(self.tokenizer.encode_batch([_SURROGATE.sub(" ", text[: self.longest]) for text in sentences]))

    def run(self, batch: list["Encoding"]) -> Vectors:
        words = self.words[np.array([sentence.ids for sentence in batch])]
        return np.asarray(self.session.run(None, {"words": words["levels"] * words["scale"][..., None]})[0])

    def pool(self, tokens: Vectors) -> Vectors:
        if self.pooling == "cls":
            return tokens[:, 0]
        return np.asarray(tokens.max(axis=1) if self.pooling == "max" else tokens.mean(axis=1))


# Kept for the process, so that a worker does not start the model again for every shard.
_start = lru_cache(maxsize=4)(_Network)


def _session(graph: Path) -> Any:
    # The variable is read on import; the call covers a program that imported onnxruntime before.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # A run for each core is quicker than all cores on each run.
    options.intra_op_num_threads = 1
    # Memory plans are kept for each shape of input, and nearly every batch has a new shape.
    options.enable_mem_pattern = False
    # The graph is already as it should be, and the optimiser would fuse it into slower operators.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
