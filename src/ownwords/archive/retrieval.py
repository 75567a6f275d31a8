"""Which archived documents are worth comparing with a class. The archive's own are never compared with each other."""

from collections.abc import Collection, Sequence
from functools import partial

import numpy as np

from ownwords.archive import shards, vector_index, word_index
from ownwords.archive.database import Archive
from ownwords.archive.vector_index import NEIGHBOURS, Neighbours
from ownwords.archive.votes import Hits, Rules, Votes, elect
from ownwords.archive.word_index import MOST_HOLDERS, Holders, Query
from ownwords.arrays import Flags, Ints, changes, ranges
from ownwords.linguistics.encoder import Vectors
from ownwords.schedule import Mapper
from ownwords.text.words import Words

WORDS = Rules(reach=120, drift=30, least=2.0, sure=9.0, weak=1 / 400)
SENTENCES = Rules(reach=10, drift=4, least=0.0, sure=np.inf, weak=1.5 / 20)
_RANK, _STOCK = 0.3, 0.3  # how fast a neighbour's weight falls with its rank, and with how many sentences it is near


def by_words(
    archive: Archive, texts: Sequence[str], assignment: Sequence[str], left_out: Collection[int], mapper: Mapper
) -> set[int]:
    """Those that share rare trigrams or long phrases with an essay, and a sample of all who use those phrases."""
    words = Words.of(texts)
    keys, positions, phrase = word_index.grams(words)
    wanted = ~np.isin(keys, word_index.grams(Words.of(assignment))[0])
    order = np.flatnonzero(wanted)[np.argsort(keys[wanted], kind="stable")]
    first = changes(keys[order])
    query = Query(keys[order][first], phrase[order][first])
    parts = shards.searched(archive, shards.listed(archive), "words", partial(word_index.search, query), mapper)
    holders = _without(word_index.merged(query, parts), left_out)

    edges = np.flatnonzero(np.append(first, True))
    starts, uses = edges[holders.key], np.diff(edges)[holders.key]
    uses[~query.phrase[holders.key] & (uses > MOST_HOLDERS)] = 0
    row, at = np.repeat(np.arange(len(uses)), uses), positions[order[ranges(starts, starts + uses)]]
    essay, key = words.bounds.searchsorted(at, "right") - 1, holders.key[row]
    others = holders.counts[key] + uses[row] - 1.0
    weight = np.where(query.phrase[key], 1.0, others**-0.4)
    hits = Hits(essay, at - words.bounds[essay], holders.document[row], holders.position[row], weight)
    votes = elect(hits, WORDS, len(words))
    return {*votes.document.tolist(), *_witnesses(hits, votes, query.phrase[key] & (holders.counts[key] > 1)).tolist()}


def by_meaning(
    archive: Archive, encoder: str, essays: Sequence[Vectors], left_out: Collection[int], mapper: Mapper
) -> set[int]:
    """Those that hold the near neighbours of several sentences of an essay, in much the same order."""
    held = [essay for essay in essays if len(essay)]
    if not held:
        return set()
    theirs = [shard for shard in shards.listed(archive) if shard.encoder == encoder]
    query = np.concatenate(held)
    nearest = None
    for part in shards.searched(archive, theirs, "vectors", partial(vector_index.search, query), mapper):
        nearest = _nearest([part] if nearest is None else [nearest, part], left_out)
    if nearest is None:
        return set()
    sentence, rank = np.nonzero(np.isfinite(nearest.closeness))
    document, position = nearest.document[sentence, rank], nearest.position[sentence, rank]
    _, neighbour, uses = np.unique(document << 32 | position, return_inverse=True, return_counts=True)
    weight = (rank + 1.0) ** -_RANK / np.sqrt(1 + _STOCK * (uses[neighbour] - 1))
    bounds = np.cumsum([0, *map(len, held)])
    essay = bounds.searchsorted(sentence, "right") - 1
    best = np.unique(sentence << 32 | document, return_index=True)[1]  # a sentence votes once for a document
    hits = Hits(essay[best], (sentence - bounds[essay])[best], document[best], position[best], weight[best])
    votes = elect(hits, SENTENCES, len(query))
    return set(votes.document.tolist())


def _without(holders: Holders, left_out: Collection[int]) -> Holders:
    gone = np.isin(holders.document, list(left_out))
    counts = holders.counts - np.bincount(holders.key[gone], minlength=len(holders.counts))
    return Holders(counts, *(column[~gone] for column in holders[1:]))


def _witnesses(hits: Hits, votes: Votes, phrases: Flags) -> Ints:
    """The other holders of the phrases in each strong match: they show whether it was last year's prompt or reading."""
    strong = (votes.essay << 32 | votes.document)[votes.weight >= WORDS.sure]
    essay, document = hits.essay[phrases], hits.document[phrases]
    place = essay << 32 | hits.at[phrases]
    return document[np.isin(place, place[np.isin(essay << 32 | document, strong)])]


def _nearest(parts: Sequence[Neighbours], left_out: Collection[int]) -> Neighbours:
    closeness, document, position = (np.hstack(columns) for columns in zip(*parts, strict=True))
    closeness = np.where((document < 0) | np.isin(document, list(left_out)), -np.inf, closeness)
    order = np.lexsort((position, document, -closeness))[:, :NEIGHBOURS]
    return Neighbours(*(np.take_along_axis(column, order, 1) for column in (closeness, document, position)))
