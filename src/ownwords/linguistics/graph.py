"""A BERT network as an int8 ONNX graph, from word embeddings (sentences, tokens, d) to contextual token vectors.

Every sentence in a batch has the same length, so there is no padding and no mask. Each token is quantised on a scale
of its own and integer products are exact, so a sentence's vectors never depend on its batch.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

Floats = NDArray[np.float32]

_FUSED = "com.microsoft"
# AVX2 adds pairs of products in 16 bits, which 2 * 255 * 64 fits; larger weights would saturate there.
_LARGEST_WEIGHT = 64
# The byte that stands for zero. GELU is hardly ever negative, so its outputs get most of the range above it.
_CENTRED, _AFTER_GELU = 128, 16


def build_encoder(config: Mapping[str, Any], weight: Callable[[str], Floats]) -> bytes:
    """The serialised graph of the model whose config.json is `config`. `weight` fetches a tensor by name."""
    graph = _Graph(config, weight)
    hidden = graph.embeddings("words")
    for layer in range(config["num_hidden_layers"]):
        hidden = graph.attention(hidden, f"encoder.layer.{layer}.attention")
        hidden = graph.feed_forward(hidden, f"encoder.layer.{layer}")
    return graph.serialised("words", hidden)


def build_cross_encoder(
    config: Mapping[str, Any], weight: Callable[[str], Floats], head: Callable[[str], Floats]
) -> bytes:
    """A RoBERTa classifier of two texts. Its result has one "token", which holds the logits."""
    graph = _Graph(config, weight)
    hidden = graph.embeddings("words", first_position=config["pad_token_id"] + 1)
    for layer in range(config["num_hidden_layers"]):
        hidden = graph.attention(hidden, f"encoder.layer.{layer}.attention")
        if layer == config["num_hidden_layers"] - 1:  # the head reads only the first token
            hidden = graph.add("Gather", hidden, np.array([0], np.int64), axis=1)
        hidden = graph.feed_forward(hidden, f"encoder.layer.{layer}")
    hidden = graph.add("Tanh", graph.dense(hidden, head("dense.weight"), head("dense.bias")))
    return graph.serialised("words", graph.dense(hidden, head("out_proj.weight"), head("out_proj.bias")), "logits")


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, config: Mapping[str, Any], weight: Callable[[str], Floats]) -> None:
        self.config = config
        self.weight = weight
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def embeddings(self, words: str, first_position: int = 0) -> str:
        table = self.weight("embeddings.position_embeddings.weight")[first_position:]
        table = table + self.weight("embeddings.token_type_embeddings.weight")[0]
        length = self.add("Shape", words, start=1, end=2)
        positions = self.add("Slice", table, np.array([0], np.int64), length)
        return self.normalised(self.add("Add", words, positions), "embeddings")

    def attention(self, hidden: str, name: str) -> str:
        parts = [f"{name}.self.{part}" for part in ("query", "key", "value")]
        mixed = self.add(
            "MultiHeadAttention",
            *self.products(hidden, parts),
            np.concatenate([self.weight(f"{part}.bias") for part in parts]),
            domain=_FUSED,
            num_heads=self.config["num_attention_heads"],
        )
        return self.residual(mixed, hidden, f"{name}.output", _CENTRED)

    def feed_forward(self, hidden: str, name: str) -> str:
        [wide] = self.products(hidden, [f"{name}.intermediate.dense"])
        wide = self.add("FastGelu", wide, self.weight(f"{name}.intermediate.dense.bias"), domain=_FUSED)
        return self.residual(wide, hidden, f"{name}.output", _AFTER_GELU)

    def residual(self, change: str, hidden: str, name: str, zero: int) -> str:
        # Three plain operators take half the time of onnxruntime's SkipLayerNormalization.
        [change] = self.products(change, [f"{name}.dense"], zero)
        change = self.add("Add", change, self.weight(f"{name}.dense.bias"))
        return self.normalised(self.add("Add", change, hidden), name)

    def dense(self, rows: str, matrix: Floats, bias: Floats) -> str:
        return self.add("Add", self.add("MatMul", rows, matrix.T), bias)

    def normalised(self, hidden: str, name: str) -> str:
        scale, shift = (self.weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return self.add("LayerNormalization", hidden, scale, shift, epsilon=self.config["layer_norm_eps"])

    def products(self, rows: str, layers: list[str], zero: int = _CENTRED) -> list[str]:
        """The rows times each layer's matrix. The caller adds the bias."""
        above = self.add("Div", self.add("ReduceMax", rows, axes=[-1]), np.float32(255 - zero))
        below = self.add("Div", self.add("ReduceMin", rows, axes=[-1]), np.float32(-zero))
        steps = self.add("Max", above, below, np.float32(1e-12))
        scaled = self.add("Mul", rows, self.add("Reciprocal", steps))
        levels = self.add("QuantizeLinear", scaled, np.float32(1), np.uint8(zero))
        results = []
        for layer in layers:
            matrix, scales = quantised(self.weight(f"{layer}.weight"), _LARGEST_WEIGHT)
            results.append(
                self.add("MatMulIntegerToFloat", levels, matrix.T, steps, scales, np.uint8(zero), domain=_FUSED)
            )
        return results

    def add(self, operator: str, *inputs: str | NDArray[Any] | np.generic, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self.constant(np.asarray(each)) for each in inputs]
        result = f"{operator}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def constant(self, value: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(value, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def serialised(self, first: str, last: str, width: str | None = None) -> bytes:
        shape = ["sentences", "tokens", self.config["hidden_size"]]
        inputs = [helper.make_tensor_value_info(first, TensorProto.FLOAT, shape)]
        outputs = [helper.make_tensor_value_info(last, TensorProto.FLOAT, ["sentences", 1, width] if width else shape)]
        graph = helper.make_graph(self.nodes, "encoder", inputs, outputs, self.constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return bytes(helper.make_model(graph, opset_imports=operators, ir_version=8).SerializeToString())


def quantised(rows: Floats, largest: int) -> tuple[NDArray[np.int8], Floats]:
    """Whole numbers up to `largest`, and for each row the scale that turns them back."""
    scales = np.maximum(np.abs(rows).max(axis=1), np.float32(1e-12)) / np.float32(largest)
    return np.rint(rows / scales[:, None]).astype(np.int8), scales
