"""A converted model in memory, running on onnxruntime."""

import re
import threading
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ownwords.linguistics.models import Prepared, prepared
from ownwords.linguistics.runtime import importing

if TYPE_CHECKING:
    from tokenizers import Encoding as Tokens

# Enough rows to keep the matrix kernels busy, and few enough to stay in the processor's cache.
_BATCH_TOKENS = 384
# Far more than a token ever covers in prose; it spares the tokenizer the rest of an endless sentence.
_CHARACTERS_PER_TOKEN = 32
_SURROGATE = re.compile("[\ud800-\udfff]")
_loading = threading.Lock()


class Network:
    def __init__(self, model: Prepared) -> None:
        from tokenizers import Tokenizer, normalizers

        self.pooling = model.pooling
        self._longest = model.max_tokens * _CHARACTERS_PER_TOKEN
        self._tokenizer = Tokenizer.from_file(str(model.folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(model.max_tokens)
        # A student's "[SEP]" is text.
        self._tokenizer.encode_special_tokens = True
        if model.lower_case:
            steps = [normalizers.Lowercase(), self._tokenizer.normalizer]
            self._tokenizer.normalizer = normalizers.Sequence([step for step in steps if step is not None])
        self._words = np.load(model.folder / "words.npy", mmap_mode="r")
        self.width: int = self._words["levels"].shape[1]
        self._session = _session(model.folder / "graph.onnx")

    def tokenise(self, sentences: Sequence[str]) -> list["Tokens"]:
        return list(self._tokenizer.encode_batch([self._readable(text) for text in sentences]))

    def tokenise_pairs(self, pairs: Sequence[tuple[str, str]]) -> list["Tokens"]:
        return list(self._tokenizer.encode_batch([(self._readable(a), self._readable(b)) for a, b in pairs]))

    def run(self, texts: Sequence["Tokens"]) -> Iterator[tuple[list[int], NDArray[np.float32]]]:
        """Batch by batch: which of the texts it holds, and the network's results for them."""
        for batch in _batches(texts):
            words = self._words[np.array([texts[row].ids for row in batch])]
            yield batch, self._session.run(None, {"words": words["levels"] * words["scale"][..., None]})[0]

    def _readable(self, text: str) -> str:
        return _SURROGATE.sub(" ", text[: self._longest])


# Kept for the process, so that a worker does not start the model again for every shard.
_start = lru_cache(maxsize=4)(Network)


def started(model: str) -> Network:
    with _loading:
        return _start(prepared(model))


def identity_of(model: str) -> str:
    """Changes when the weights or the graph do. Asking fetches the model if need be, but does not start it."""
    with _loading:
        return prepared(model).identity


def _batches(texts: Sequence["Tokens"]) -> list[list[int]]:
    """Rows that go through the network together: all of one length, so nothing is padded."""
    by_length: dict[int, list[int]] = {}
    for row, tokens in enumerate(texts):
        by_length.setdefault(len(tokens), []).append(row)
    batches = []
    for length, rows in by_length.items():
        size = max(1, _BATCH_TOKENS // length)
        batches += [rows[start : start + size] for start in range(0, len(rows), size)]
    return batches


def _session(graph: Path) -> Any:
    with importing("onnxruntime"):
        import onnxruntime
    onnxruntime.disable_telemetry_events()  # for a program that imported onnxruntime before we did
    options = onnxruntime.SessionOptions()
    # A run for each core is quicker than all cores on each run.
    options.intra_op_num_threads = 1
    # Memory plans are kept for each shape of input, and nearly every batch has a new shape.
    options.enable_mem_pattern = False
    # The graph is already as it should be, and the optimiser would fuse it into slower operators.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
