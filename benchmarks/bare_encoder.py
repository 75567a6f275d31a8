"""Time the encoder beside its floor, plain int8 MiniLM, and compare both with the float model.

Usage: python benchmarks/bare_encoder.py DATA_FOLDER
"""

import os
import sys
import time
from pathlib import Path

import numpy as np

from ownwords.linguistics.encoder import load_encoder, unit
from ownwords.linguistics.vectors import encode_documents
from ownwords.text.sentences import sentences

BARE = "Xenova/all-MiniLM-L6-v2"
INT8, FLOAT = "onnx/model_quantized.onnx", "onnx/model.onnx"


def bare_encoder(graph: str):
    """A function from one batch of sentences to their vectors, with onnxruntime's default settings."""
    os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(hf_hub_download(BARE, "tokenizer.json"))
    tokenizer.enable_padding()
    tokenizer.enable_truncation(256)
    session = onnxruntime.InferenceSession(hf_hub_download(BARE, graph), providers=["CPUExecutionProvider"])

    def encode(batch: list[str]) -> np.ndarray:
        tokens = tokenizer.encode_batch(batch)
        ids, mask = np.array([row.ids for row in tokens]), np.array([row.attention_mask for row in tokens])
        hidden = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[0]
        return unit((hidden * mask[..., None].astype(np.float32)).sum(axis=1))

    return encode


def bare_seconds(documents: list[list[str]]) -> float:
    """The time to encode these sentences, a document to a batch. Loading the model is not counted."""
    encode = bare_encoder(INT8)
    start = time.perf_counter()
    for document in filter(None, documents):
        encode(document)
    return time.perf_counter() - start


def main(data: Path) -> None:
    files = sorted((data / "classroom" / "cell-phones-clean" / "essays").glob("*.txt"))[:60]
    texts = [file.read_text(encoding="utf-8") for file in files]
    documents = [[text[span.start : span.end] for span in sentences(text)] for text in texts]
    encoder = load_encoder()
    encoder.encode(["Start the model."])
    start = time.perf_counter()
    ours = encode_documents(encoder, documents)
    seconds = time.perf_counter() - start
    print(f"{sum(map(len, documents))} sentences: ownwords {seconds:.2f} s, bare {bare_seconds(documents):.2f} s")

    few = documents[:20]
    exact = np.concatenate(list(map(bare_encoder(FLOAT), few)))
    for name, vectors in (("ownwords", ours[: len(few)]), ("bare", list(map(bare_encoder(INT8), few)))):
        cosines = (np.concatenate(vectors) * exact).sum(axis=1)
        print(f"{name}: cosine to the float model {cosines.mean():.3f} on average, {cosines.min():.3f} at worst")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
