from collections import Counter
from itertools import combinations
from random import Random

import pytest
from classes import corpus_of, polished

from ownwords.match import overlap
from ownwords.match.ngrams import Postings
from ownwords.match.overlap import Overlap


def trigrams(text):
    words = text.split()
    return set(zip(words, words[1:], words[2:], strict=False))


def random_texts(seed, count):
    random = Random(seed)
    return [" ".join(random.choices(["aa", "bb", "cc", "dd", "ee"], k=random.randrange(80))) for _ in range(count)]


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_the_papers_definition(seed):
    task, *essays = random_texts(seed, 120)
    corpus = corpus_of(*essays, assignment=[task[:60]])
    sets = [trigrams(document.text) - trigrams(task[:60]) for document in corpus.documents[:-1]]
    pairs = [(a, b) for a, b in combinations(range(len(sets)), 2) if sets[a] and sets[b]]
    parts = [(len(sets[a] & sets[b]), min(len(sets[a]), len(sets[b]))) for a, b in pairs]
    measure, bands = Overlap(corpus), Counter(min(99, 100 * shared // size) for shared, size in parts)
    assert [measure.of(*pair) for pair in pairs[:300]] == [shared / size for shared, size in parts[:300]]
    assert measure.histogram().counts == [bands[band] for band in range(100)]


def test_the_threshold_lies_between_the_class_and_a_copy():
    essays = list(polished().values())
    histogram = Overlap(corpus_of(*essays, essays[0])).histogram()
    assert sum(histogram.counts[round(histogram.threshold * 100) :]) == histogram.counts[99] == 1


def test_a_large_class_is_sampled(monkeypatch):
    monkeypatch.setattr(overlap, "_MOST_EXACT", 20)
    monkeypatch.setattr(overlap, "_SAMPLE", 10)
    histogram = Overlap(corpus_of(*polished().values())).histogram()
    assert (histogram.sampled, sum(histogram.counts)) == (True, 45)


@pytest.mark.parametrize("seed", range(4))
def test_postings_hold_each_repeated_trigram_and_none_across_texts(seed):
    corpus = corpus_of(*random_texts(seed, 6))
    words, places = corpus.written(range(len(corpus.words))), {}
    for at in range(len(words) - 2):
        if corpus.document_of[at] == corpus.document_of[at + 2]:
            places.setdefault(tuple(words[at : at + 3]), []).append(at)
    postings = Postings.of(corpus.words, 3)
    found = [postings.positions[start:end].tolist() for start, end in zip(*postings.extents(), strict=True)]
    assert sorted(found) == sorted(group for group in places.values() if len(group) > 1)
