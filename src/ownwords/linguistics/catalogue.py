"""The models that ownwords chooses by itself. Each is pinned, since the calibration holds for these weights alone."""

from typing import NamedTuple

ENGLISH = "intfloat/e5-small-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENTAILMENT = "cross-encoder/nli-MiniLM2-L6-H768"

WEIGHTS = "model.safetensors"
ENCODER_FILES = (
    "config.json",
    "modules.json",
    "sentence_bert_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "1_Pooling/config.json",
    WEIGHTS,
)
CROSS_ENCODER_FILES = ("config.json", "tokenizer.json", WEIGHTS)


class Pin(NamedTuple):
    revision: str
    digests: dict[str, str]  # how each file's SHA-256 begins


def _pin(revision: str, files: tuple[str, ...], digests: str) -> Pin:
    return Pin(revision, dict(zip(files, digests.split(), strict=True)))


PINS = {
    ENGLISH: _pin(
        "ffb93f3bd4047442299a41ebb6fa998a38507c52",
        ENCODER_FILES,
        "5dfb0363cd02 c6e29747481e 948201d83299 d241a60d5e8f ae83fa6ca033 987f7a67a38f 45bfa6007064",
    ),
    MULTILINGUAL: _pin(
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        ENCODER_FILES,
        "6300193cb75e 8f4b264b8020 70f4448f3132 2c3387be7655 5036ea374ffe 4be450dde3b0 eaa086f0ffee",
    ),
    ENTAILMENT: _pin(
        "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d", CROSS_ENCODER_FILES, "8b0e41caff75 82139106e603 ec9c5b6a08b6"
    ),
}
