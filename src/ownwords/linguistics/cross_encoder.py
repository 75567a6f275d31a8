"""How far one sentence follows from another, by a model that reads the two together."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ownwords.arrays import Floats
from ownwords.linguistics.catalogue import ENTAILMENT
from ownwords.linguistics.network import identity_of, started
from ownwords.linguistics.vector_cache import Arrays, VectorCache
from ownwords.linguistics.vectors import encoded
from ownwords.schedule import Mapper

_ENTAILED = 1  # of the model's classes: contradiction, entailment, neutral
_BETWEEN = "\n"  # the encoder's sentences never hold one


def entailment(passages: Sequence[list[tuple[str, str]]], cache: Path | None, mapper: Mapper) -> list[Floats]:
    """For each passage's pairs of sentences, the log probability that the first entails the second."""
    if not passages:
        return []
    identity = identity_of(ENTAILMENT)  # fetches the model here, where the download can be shown
    texts = [[_BETWEEN.join(pair) for pair in pairs] for pairs in passages]
    store = VectorCache(cache, identity) if cache else None
    return [arrays[0] for arrays in encoded(_judge_shard, texts, store, mapper, "Verifying rewordings")]


def _judge_shard(texts: list[str]) -> list[Arrays]:
    network = started(ENTAILMENT)
    pairs = [text.partition(_BETWEEN)[::2] for text in texts]
    entailed = np.empty(len(texts), np.float32)
    for batch, results in network.run(network.tokenise_pairs(pairs)):
        logits = results[:, 0]
        entailed[batch] = logits[:, _ENTAILED] - np.logaddexp.reduce(logits, axis=1)
    return [[row] for row in entailed[:, None]]
