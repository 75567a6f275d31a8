"""A shard's sentence vectors in a Faiss index, and the search of it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from ownwords.archive.records import Encoded
from ownwords.archive.word_index import Bytes
from ownwords.arrays import Floats, Ints
from ownwords.linguistics.encoder import Vectors, unit

NEIGHBOURS = 32
_SENTENCE_BITS = 24  # an entry's id holds the sentence's number here, and its document's above it
# A larger shard's vectors are cut to two bits a dimension, which is quicker to scan. Searching only the nearest cells
# of an inverted file would be quicker still, but a rewrite in another style lies in other cells than its original.
BRUTE_FORCE = 20_000  # sentences
_SAMPLE = 8000  # vectors to fit the compression on


class Neighbours(NamedTuple):
    """A row for each sentence of the query, nearest first. A gap has document -1."""

    closeness: Floats
    document: Ints
    position: Ints


def unpacked(encoded: Encoded) -> Vectors:
    return unit(np.frombuffer(encoded.numbers, "<f2").reshape(encoded.sentences, -1).astype(np.float32))


def build(documents: Mapping[int, Encoded]) -> Bytes:
    import faiss

    held = {number: encoded for number, encoded in documents.items() if encoded.sentences}
    if not held:
        return np.zeros(0, dtype=np.uint8)
    vectors = np.concatenate([unpacked(encoded) for encoded in held.values()])
    ids = np.concatenate([number << _SENTENCE_BITS | np.arange(one.sentences) for number, one in held.items()])
    width = vectors.shape[1]
    codes = "Flat" if len(vectors) <= BRUTE_FORCE or width % 4 else f"PQ{width // 2}x4fs"
    index = faiss.index_factory(width, f"IDMap,{codes}")
    index.train(vectors[:: len(vectors) // _SAMPLE + 1])
    index.add_with_ids(vectors, ids)
    content: Bytes = faiss.serialize_index(index)
    return content


def search(query: Vectors, index: Bytes) -> Neighbours:
    if not len(index):
        return Neighbours(np.zeros((len(query), 0)), *np.zeros((2, len(query), 0), dtype=np.int64))
    distances, ids = _opened(index).search(query, NEIGHBOURS)
    return Neighbours(-distances, ids >> _SENTENCE_BITS, ids & ((1 << _SENTENCE_BITS) - 1))


def _opened(index: Bytes) -> Any:
    import faiss

    in_place = faiss.ZeroCopyIOReader(faiss.swig_ptr(index), len(index))  # type: ignore[attr-defined]
    return faiss.read_index(in_place, faiss.IO_FLAG_MMAP_IFC)
