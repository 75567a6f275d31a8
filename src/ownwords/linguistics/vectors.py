"""Sentence vectors for many documents: shared out among workers, and cached."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path

import numpy as np

from ownwords import progress
from ownwords.errors import OwnwordsError
from ownwords.linguistics.encoder import Encoder, OnnxEncoder, Vectors, unit
from ownwords.linguistics.vector_cache import Arrays, VectorCache
from ownwords.schedule import Mapper, on_threads

_SHARD_SENTENCES = 256
_FEWEST_SHARDS = 8  # so that two texts alone keep the cores equally busy
_SORTED_TOGETHER = 4096  # sentences; documents are cached as they are done, so a cancelled run keeps most of its work


def encode_documents(
    encoder: Encoder, documents: Sequence[list[str]], *, cache: Path | None = None, mapper: Mapper = on_threads
) -> list[Vectors]:
    """A unit vector for each sentence of each document.

    They are rounded to the precision of the cache, so that using it changes nothing. Only an encoder with an
    `identity` is cached. After a run's last call, `vector_cache.drop_unused` tidies the folder.
    """
    identity = getattr(encoder, "identity", None)  # fetches a model here, where the download can be shown
    store = VectorCache(cache, identity) if cache and isinstance(identity, str) else None
    # A user's encoder has threads or a GPU of its own, and may not bear being called from two threads.
    alone = mapper is on_threads and not isinstance(encoder, OnnxEncoder)
    found = encoded(partial(_encode_shard, encoder), documents, store, map if alone else mapper)
    nothing = np.empty((0, max((arrays[0].shape[1] for arrays in found if arrays), default=0)), np.float16)
    return [unit((arrays[0] if arrays else nothing).astype(np.float32)) for arrays in found]


def encoded(
    work: Callable[[list[str]], list[Arrays]],
    documents: Sequence[list[str]],
    store: VectorCache | None,
    mapper: Mapper,
    doing: str = "Reading for meaning",
) -> list[Arrays]:
    """`work` gives some arrays for each sentence. A document gets them joined, or none if it is empty."""
    # Sorted, since another encoder's vectors may depend on their batch, and results must not depend on file order.
    distinct = sorted({tuple(document) for document in documents if document})
    found = {key: kept for key in distinct if store and (kept := store.load(list(key))) is not None}
    missing = [key for key in distinct if key not in found]
    if missing:
        rows = _rows(work, list(chain.from_iterable(missing)), mapper, doing)
        for key in missing:
            found[key] = [np.concatenate(parts) for parts in zip(*islice(rows, len(key)), strict=True)]
            if store:
                store.save(list(key), found[key])
        next(rows, None)  # Closes the progress bar.
    return [found.get(tuple(document), []) for document in documents]


def _rows(
    work: Callable[[list[str]], list[Arrays]], sentences: list[str], mapper: Mapper, doing: str
) -> Iterator[Arrays]:
    """In the sentences' order. Shards cut across documents, and hold sentences of like length, which fill batches."""
    order = sorted(range(len(sentences)), key=lambda at: (at // _SORTED_TOGETHER, -len(sentences[at])))
    size = min(_SHARD_SENTENCES, -(-len(sentences) // _FEWEST_SHARDS))
    shards = [[sentences[at] for at in order[start : start + size]] for start in range(0, len(order), size)]
    waiting: dict[int, Arrays] = {}
    wanted = 0
    for at, row in zip(
        order, chain.from_iterable(progress.track(mapper(work, shards), doing, len(shards))), strict=True
    ):
        waiting[at] = row
        while wanted in waiting:
            yield waiting.pop(wanted)
            wanted += 1


def _encode_shard(encoder: Encoder, sentences: list[str]) -> list[Arrays]:
    vectors = np.asarray(encoder.encode(sentences), np.float32)
    if vectors.ndim != 2 or len(vectors) != len(sentences) or not vectors.size or not np.isfinite(vectors).all():
        raise OwnwordsError(
            f"The encoder must return one row of finite numbers for each sentence. Given {len(sentences)} "
            f"sentences, it returned an array of shape {vectors.shape}. Correct its encode method."
        )
    return [[row] for row in unit(vectors).astype(np.float16)[:, None]]
