"""A shard's sentence vectors at a byte for each dimension, and the search of them.

Every vector is compared. Searching only the nearest cells of an inverted file would be quicker, but a rewrite in
another style lies in other cells than its original.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ownwords.archive.records import Encoded
from ownwords.archive.word_index import Bytes
from ownwords.arrays import Floats, Ints
from ownwords.linguistics.encoder import Vectors, unit

NEIGHBOURS = 32
_SENTENCE_BITS = 24  # an entry's id holds the sentence's number here, and its document's above it
_QUERIES, _ENTRIES = 1024, 4096  # compared at once, which bounds the memory


class Neighbours(NamedTuple):
    """A row for each sentence of the query, nearest first. A gap has document -1."""

    closeness: Floats
    document: Ints
    position: Ints


def unpacked(encoded: Encoded) -> Vectors:
    return unit(np.frombuffer(encoded.numbers, "<f2").reshape(encoded.sentences, -1).astype(np.float32))


def build(documents: Mapping[int, Encoded]) -> Bytes:
    """An entry for each sentence: its id, and then its vector."""
    parts = [np.zeros(0, dtype=np.uint8)]
    for number, encoded in documents.items():
        if encoded.sentences:
            vectors = unpacked(encoded)
            entries = np.empty(len(vectors), _entry(vectors.shape[1]))
            entries["id"] = number << _SENTENCE_BITS | np.arange(len(vectors))
            entries["vector"] = np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True).clip(1e-9))
            parts.append(entries.view(np.uint8))
    return np.concatenate(parts)


def search(query: Vectors, index: Bytes) -> Neighbours:
    entries = index.view(_entry(query.shape[1]))
    closeness = np.full((len(query), NEIGHBOURS), -np.inf, dtype=np.float32)
    ids = np.full(closeness.shape, -1, dtype=np.int64)
    for first in range(0, len(entries), _ENTRIES):
        some = entries[first : first + _ENTRIES]
        vectors = unit(some["vector"].astype(np.float32))
        for start in range(0, len(query), _QUERIES):
            rows = slice(start, start + _QUERIES)
            closeness[rows], ids[rows] = _nearest(closeness[rows], ids[rows], query[rows] @ vectors.T, some["id"])
    return Neighbours(closeness, ids >> _SENTENCE_BITS, ids & ((1 << _SENTENCE_BITS) - 1))


def _nearest(closeness: Floats, ids: Ints, new: Floats, new_ids: Ints) -> tuple[Floats, Ints]:
    """Each row's nearest so far, with the new entries counted in. Only the few that beat its last are ranked."""
    least = closeness[:, -1:]
    if np.isinf(least).any() and len(new_ids) > NEIGHBOURS:
        least = np.partition(new, -NEIGHBOURS, axis=1)[:, -NEIGHBOURS, None]
    row, column = np.divmod(np.flatnonzero(new >= least), len(new_ids))
    rows = np.concatenate([np.repeat(np.arange(len(new)), NEIGHBOURS), row])
    values = np.concatenate([closeness.ravel(), new[row, column]])
    order = np.lexsort((-values, rows))
    best = order[np.searchsorted(rows[order], np.arange(len(new)))[:, None] + np.arange(NEIGHBOURS)]
    return values[best], np.concatenate([ids.ravel(), new_ids[column]])[best]


def _entry(width: int) -> np.dtype[np.void]:
    return np.dtype([("id", "<i8"), ("vector", "i1", (width,))])
