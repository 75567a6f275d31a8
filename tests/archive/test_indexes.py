from collections import defaultdict
from random import Random

import numpy as np
import pytest

from ownwords.archive import vector_index, word_index
from ownwords.archive.records import Encoded
from ownwords.archive.votes import Hits, Rules, elect
from ownwords.linguistics.encoder import unit
from ownwords.text.words import Words


@pytest.mark.parametrize("seed", range(5))
def test_sharded_search_gives_what_a_plain_dictionary_does(seed):
    draw = Random(seed)
    texts = [" ".join(draw.choices("abcd", [20, 5, 1, 1], k=draw.choice([0, 2, 9, 80]))) for _ in range(40)]
    places = defaultdict(list)
    for number, text in enumerate(texts):
        for key, position, _ in zip(*word_index.grams(Words.of([text])), strict=True):
            places[key].append((number, position))
    keys, _, phrase = word_index.grams(Words.of([" ".join(texts[::3])]))
    keys, first = np.unique(keys, return_index=True)
    query = word_index.Query(keys, phrase[first])
    parts = [range(start, 40, 3) for start in draw.sample(range(3), 3)]
    indexes = [word_index.build(part, Words.of([texts[number] for number in part])) for part in parts]
    holders = word_index.merged(query, [word_index.search(query, index) for index in indexes])
    assert holders.counts.tolist() == [len(places[key]) for key in keys]
    most = word_index.MOST_HOLDERS
    assert list(zip(*holders[1:], strict=True)) == [
        (at, *place)
        for at, key in enumerate(keys)
        if query.phrase[at] or len(places[key]) <= most
        for place in places[key][:most]
    ]


@pytest.mark.parametrize("documents", [2, 165, 400])
def test_the_vector_index_finds_the_nearest_sentences(documents):
    random = np.random.default_rng(documents)
    vectors = unit(random.normal(size=(documents, 25, 32)).astype(np.float32))
    stored = {1000 + at: Encoded("", 25, one.astype("<f2").tobytes()) for at, one in enumerate(vectors)}
    query = unit(random.normal(size=(1100, 32)).astype(np.float32))
    nearest = vector_index.search(query, vector_index.build(stored | {5: Encoded("", 0, b"")}))
    closeness = query @ vectors.reshape(-1, 32).T
    best = -np.sort(-closeness)[:, : vector_index.NEIGHBOURS]
    found = np.take_along_axis(closeness, 25 * (nearest.document - 1000) + nearest.position, axis=1)
    assert np.allclose(nearest.closeness, best, atol=0.01)
    assert np.allclose(found, nearest.closeness, atol=0.01)


def test_a_shard_without_sentences_has_no_neighbours():
    index = vector_index.build({1: Encoded("", 0, b"")})
    assert (vector_index.search(np.ones((3, 8), np.float32), index).document == -1).all()


@pytest.mark.parametrize("start", range(0, 60, 7))
def test_hits_count_together_only_when_near_and_in_step(start):
    at = start + np.arange(5) * 4
    cases = [(at, at + 500), (at, at * 50), (at * 50, at * 50)]  # a passage; out of step; far apart
    at, position = (np.concatenate(side) for side in zip(*cases, strict=True))
    hits = Hits(np.zeros(15, dtype=int), at, np.repeat([1, 2, 3], 5), position, np.ones(15))
    votes = elect(hits, Rules(reach=40, drift=10, least=2, sure=9, weak=1), 1)
    assert (votes.document.tolist(), votes.weight.tolist()) == ([1], [5])
