"""Sentence vectors for many documents: shared out among workers, and cached."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path

import numpy as np

from ownwords import progress
from ownwords.errors import OwnwordsError
from ownwords.linguistics.encoder import Encoder, OnnxEncoder, Vectors, unit
from ownwords.linguistics.vector_cache import Halves, VectorCache
from ownwords.schedule import Mapper, on_threads

_SHARD_SENTENCES = 256


def encode_documents(
    encoder: Encoder, documents: Sequence[list[str]], *, cache: Path | None = None, mapper: Mapper = on_threads
) -> list[Vectors]:
    """A unit vector for each sentence of each document.

    They are rounded to the precision of the cache, so that using it changes nothing. Only an encoder with an
    `identity` is cached. After a run's last call, `vector_cache.drop_unused` tidies the folder.
    """
    # Asked even with no cache, so that a download happens here, in sight of the user, and not on a worker.
    identity = getattr(encoder, "identity", None)
    store = VectorCache(cache, identity) if cache and isinstance(identity, str) else None
    # Sorted, since another encoder's vectors may depend on their batch, and results must not depend on file order.
    distinct = sorted({tuple(document) for document in documents if document})
    found = {key: kept for key in distinct if store and (kept := store.load(list(key))) is not None}
    missing = [key for key in distinct if key not in found]
    rows = _encode(encoder, list(chain.from_iterable(missing)), mapper)
    for key in missing:
        found[key] = np.stack(list(islice(rows, len(key))))
        if store:
            store.save(list(key), found[key])
    next(rows, None)  # Closes the progress bar.
    nothing = np.empty((0, max((vectors.shape[1] for vectors in found.values()), default=0)), np.float16)
    return [unit(found.get(tuple(document), nothing).astype(np.float32)) for document in documents]


def _encode(encoder: Encoder, sentences: list[str], mapper: Mapper) -> Iterator[Halves]:
    """Each sentence's vector in turn. Shards cut across documents, so short and long ones fill them alike."""
    shards = [sentences[start : start + _SHARD_SENTENCES] for start in range(0, len(sentences), _SHARD_SENTENCES)]
    if not shards:
        return
    work = partial(_encode_shard, encoder)
    # A user's encoder has threads or a GPU of its own, and may not bear being called from two threads.
    alone = mapper is on_threads and not isinstance(encoder, OnnxEncoder)
    results = map(work, shards) if alone else mapper(work, shards)
    for vectors in progress.track(results, "Reading for meaning", len(shards)):
        yield from vectors


def _encode_shard(encoder: Encoder, sentences: list[str]) -> Halves:
    vectors = np.asarray(encoder.encode(sentences), np.float32)
    if vectors.ndim != 2 or len(vectors) != len(sentences) or not vectors.size or not np.isfinite(vectors).all():
        raise OwnwordsError(
            f"The encoder must return one row of finite numbers for each sentence. Given {len(sentences)} "
            f"sentences, it returned an array of shape {vectors.shape}. Correct its encode method."
        )
    return unit(vectors).astype(np.float16)
