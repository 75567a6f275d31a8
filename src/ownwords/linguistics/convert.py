"""Turn a downloaded model into the files that a `Network` runs from."""

import json
import shutil
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from ownwords.errors import OwnwordsError
from ownwords.linguistics.catalogue import ENTAILMENT, WEIGHTS
from ownwords.linguistics.graph import Floats, build_cross_encoder, build_encoder, quantised

_POOLINGS = {"cls_token": "cls", "mean_tokens": "mean", "mean_sqrt_len_tokens": "mean", "max_tokens": "max"}
_ROWS_AT_ONCE = 16_384
_PAIR_TOKENS = 256  # a few sentences, as a cross-encoder saw in training


def convert(source: Path, target: Path, name: str) -> dict[str, Any]:
    """Fill the folder `target`, and return the settings to run it with. `name` is what the user called the model."""
    try:
        config, weights = _json(source / "config.json"), source / WEIGHTS
        if name == ENTAILMENT:
            settings = {"pooling": "head", "max_tokens": _PAIR_TOKENS, "lower_case": False}
            prefix = "roberta."
            graph = build_cross_encoder(config, partial(_read, weights, prefix), partial(_read, weights, "classifier."))
        else:
            _check_architecture(config, _json(source / "modules.json"), name)
            settings = _settings(source, config, name)
            prefix = ""
            graph = build_encoder(config, partial(_read, weights, prefix))
        shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
        _check_tokenizer(target / "tokenizer.json")
        (target / "graph.onnx").write_bytes(graph)
        _write_words(weights, prefix, config, target / "words.npy")
    except (FileNotFoundError, KeyError, TypeError, ValueError, SafetensorError) as error:
        raise OwnwordsError(
            f"{name} is not a complete sentence-transformers model with safetensors weights ({error}). "
            "Download it again, name another with --model FOLDER, or use --exact to match on words alone."
        ) from error
    return settings


def _check_architecture(config: dict[str, Any], modules: list[dict[str, Any]], name: str) -> None:
    plain = {"model_type": "bert", "hidden_act": "gelu", "position_embedding_type": "absolute"}
    for key, expected in plain.items():
        if config.get(key, expected) != expected:
            raise _unsupported(name, f"its {key} is {config[key]}")
    for module in modules:
        if _kind(module) not in ("Transformer", "Pooling", "Normalize"):
            raise _unsupported(name, f"it has a {_kind(module)} module")


def _settings(source: Path, config: dict[str, Any], name: str) -> dict[str, Any]:
    folders = {_kind(module): module["path"] for module in _json(source / "modules.json")}
    pooling = _json(source / folders["Pooling"] / "config.json")
    # Newer sentence-transformers name the mode; older ones set a flag for each.
    flagged = [key.removeprefix("pooling_mode_") for key, on in pooling.items() if "pooling_mode_" in key and on]
    mode = str(pooling.get("pooling_mode") or " and ".join(flagged))
    mode = _POOLINGS.get(mode, mode)
    if mode not in _POOLINGS.values():
        raise _unsupported(name, f"it pools by {mode}")
    text = _json(source / "sentence_bert_config.json")
    length = text.get("max_seq_length") or _json(source / "tokenizer_config.json")["model_max_length"]
    return {
        "pooling": mode,
        "max_tokens": min(length, config["max_position_embeddings"]),
        "lower_case": bool(text.get("do_lower_case")),
    }


def _unsupported(name: str, reason: str) -> OwnwordsError:
    return OwnwordsError(
        f"{name} cannot be run here: {reason}, and only plain BERT models are built in. Name another model, "
        "or pass your own encoder object, such as a SentenceTransformer, to ownwords.check in Python."
    )


def _check_tokenizer(file: Path) -> None:
    try:
        Tokenizer.from_file(str(file))
    except Exception as error:  # The library raises nothing narrower.
        raise ValueError(f"tokenizer.json: {error}") from error


def _write_words(weights: Path, prefix: str, config: dict[str, Any], file: Path) -> None:
    """The embedding table stays out of the graph, so that it can be mapped from disk and not loaded."""
    table = np.empty(config["vocab_size"], [("levels", np.int8, config["hidden_size"]), ("scale", np.float32)])
    for start in range(0, len(table), _ROWS_AT_ONCE):
        rows = slice(start, min(start + _ROWS_AT_ONCE, len(table)))
        words = _read(weights, prefix, "embeddings.word_embeddings.weight", rows)
        table["levels"][rows], table["scale"][rows] = quantised(words, 127)
    np.save(file, table)


def _read(weights: Path, prefix: str, tensor: str, rows: slice = slice(None)) -> Floats:
    # Opened anew each time, so that the pages already read do not stay in memory.
    with safe_open(weights, "numpy") as file:
        return np.asarray(file.get_slice(prefix + tensor)[rows], np.float32)


def _kind(module: dict[str, Any]) -> str:
    return str(module["type"]).rpartition(".")[2]


def _json(file: Path) -> Any:
    return json.loads(file.read_bytes())
