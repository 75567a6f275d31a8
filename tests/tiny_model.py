"""A small random sentence-transformers model, and a plain float BERT to check the built graph against."""

import json
import math
import string

import numpy as np
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer, models, pre_tokenizers, processors

WIDTH, HEADS, LAYERS = 32, 4, 2
VOCABULARY = ["[UNK]", "[CLS]", "[SEP]", *string.ascii_lowercase, *(f"##{letter}" for letter in string.ascii_lowercase)]


def write_model(folder, *, seed=0, pooling="mean_tokens", length=40, lower_case=False, modules=(), **config):
    (folder / "1_Pooling").mkdir(parents=True, exist_ok=True)
    files = {
        "config.json": {
            "model_type": "bert",
            "hidden_size": WIDTH,
            "num_attention_heads": HEADS,
            "num_hidden_layers": LAYERS,
            "max_position_embeddings": 64,
            "vocab_size": len(VOCABULARY),
            "layer_norm_eps": 1e-12,
            **config,
        },
        "modules.json": [
            {"type": f"sentence_transformers.models.{kind}", "path": "1_Pooling" if kind == "Pooling" else ""}
            for kind in ("Transformer", "Pooling", *modules)
        ],
        "sentence_bert_config.json": {"max_seq_length": length, "do_lower_case": lower_case},
        "tokenizer_config.json": {},
        "1_Pooling/config.json": {"pooling_mode_lasttoken": False, f"pooling_mode_{pooling}": True},
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    tokenizer = Tokenizer(models.WordPiece({word: row for row, word in enumerate(VOCABULARY)}, unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    tokenizer.save(str(folder / "tokenizer.json"))
    save_file(_weights(np.random.default_rng(seed)), folder / "model.safetensors")
    return folder


def _weights(random):
    weights = {
        f"embeddings.{kind}_embeddings.weight": random.normal(size=(rows, WIDTH))
        for kind, rows in (("word", len(VOCABULARY)), ("position", 64), ("token_type", 2))
    }
    norms = ["embeddings"]
    for layer in range(LAYERS):
        name = f"encoder.layer.{layer}"
        norms += [f"{name}.attention.output", f"{name}.output"]
        shapes = {
            f"attention.{part}": (WIDTH, WIDTH) for part in ("self.query", "self.key", "self.value", "output.dense")
        }
        shapes |= {"intermediate.dense": (2 * WIDTH, WIDTH), "output.dense": (WIDTH, 2 * WIDTH)}
        for part, shape in shapes.items():
            weights[f"{name}.{part}.weight"] = random.normal(size=shape) / math.sqrt(shape[1])
            weights[f"{name}.{part}.bias"] = random.normal(0, 0.3, shape[0])
    for name in norms:
        weights[f"{name}.LayerNorm.weight"] = random.normal(1, 0.2, WIDTH)
        weights[f"{name}.LayerNorm.bias"] = random.normal(0, 0.2, WIDTH)
    return {name: tensor.astype(np.float32) for name, tensor in weights.items()}


def float_tokens(folder, sentence):
    weights = load_file(folder / "model.safetensors")

    def dense(x, name):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(x, name):
        x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    ids = Tokenizer.from_file(str(folder / "tokenizer.json")).encode(sentence).ids
    x = weights["embeddings.word_embeddings.weight"][ids] + weights["embeddings.token_type_embeddings.weight"][0]
    x = norm(x + weights["embeddings.position_embeddings.weight"][: len(ids)], "embeddings")
    for layer in range(LAYERS):
        name = f"encoder.layer.{layer}"
        query, key, value = (
            dense(x, f"{name}.attention.self.{part}").reshape(len(ids), HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        attention = np.exp(query @ key.swapaxes(1, 2) / math.sqrt(WIDTH / HEADS))
        mixed = (attention / attention.sum(-1, keepdims=True) @ value).swapaxes(0, 1).reshape(len(ids), -1)
        x = norm(x + dense(mixed, f"{name}.attention.output.dense"), f"{name}.attention.output")
        wide = dense(x, f"{name}.intermediate.dense")
        wide = wide * (1 + np.vectorize(math.erf)(wide / math.sqrt(2))) / 2
        x = norm(x + dense(wide, f"{name}.output.dense"), f"{name}.output")
    return x
