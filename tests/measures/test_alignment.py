import random
from bisect import bisect_left
from collections import Counter

import pytest

from ownwords.measures import Text, measure
from ownwords.measures.alignment import align

SUSPECT = (
    "The majority of sea water is simply pure water, with other substances mixed in. The most well known of these "
    "other substances is salt. Salt is made up of molecules, which are made up of sodium and chlorine atoms. This is "
    "the reason for sea water being 1.1 percent sodium and 2.1 percent chlorine. In addition to salt, there are other "
    "atoms present in sea water. Obviously, sea water contains all of the substances which the waters of the earth "
    "dissolve and carry down. But, these substances are present in insignificant amounts."
)
SOURCE = (
    "Most of sea water, therefore, is just water, that is, pure water. But it contains some other substances as well "
    "and the best known of these is salt. Salt is a substance the molecules of which contain atoms of sodium and of "
    "chlorine. That is why sea water is about 1.1 percent sodium and about 2.1 percent chlorine. There are some other "
    "kinds of atoms in sea water, as you would expect, for it gets all the substances which the waters of the earth "
    "dissolve and carry down to it but they are unimportant in amounts."
)


def aligned(a, b, **options):
    return align(Text(a).view(["lower"]), Text(b).view(["lower"]), **options)


def test_the_example_of_the_thesis():
    found = aligned(SUSPECT, SOURCE)
    stages = Counter(found.stages.values())
    assert stages["exact"] == pytest.approx(73, abs=3)  # METEOR gives a few of them up for paraphrases
    assert stages["synonym"] == 2
    assert found.score() == pytest.approx(0.35, abs=0.02)


def test_the_score_by_hand():
    found = aligned("the dogs leap", "the dog jump high")
    assert found.stages == {0: "exact", 1: "stem", 2: "synonym"}
    matched = 0.25 + 0.6 * 0.75 + 0.8 * 0.75
    precision, recall = matched / 1.75, matched / 2.5
    mean = precision * recall / (0.85 * precision + 0.15 * recall)
    assert found.score() == pytest.approx(mean * (1 - 0.6 * (1 / 3) ** 0.2))


def test_moving_words_costs_and_a_copy_scores_one():
    assert aligned(SOURCE, SOURCE).score() == pytest.approx(1)
    assert aligned("red green blue", "blue green red").score() == pytest.approx(0.4)


def test_every_equal_word_is_linked_once():
    chance = random.Random(0)
    for _ in range(200):
        a, b = (chance.choices(["qa", "qb", "qc", "qd"], k=chance.randrange(30)) for _ in "ab")
        links = aligned(" ".join(a), " ".join(b)).links
        assert all(a[i] == b[j] for i, j in links.items())
        assert len(set(links.values())) == len(links) == (Counter(a) & Counter(b)).total()


def test_vectors_link_what_wordnet_does_not():
    assert 1 not in aligned("my pupils wrote", "my banana wrote", paraphrases=True).links
    a, b = "the teenagers wrote", "the youths wrote"
    assert aligned(a, b, paraphrases=True).stages[1] == "paraphrase"
    found = measure(a, b, features=["alignment", "meteor"])
    assert found["meteor"] > found["alignment"]


def test_a_text_that_repeats_itself_is_not_searched_again_for_every_word(monkeypatch):
    searched = []

    def counting(places, expected):
        searched.append(len(places))
        return bisect_left(places, expected)

    monkeypatch.setattr("ownwords.measures.alignment.bisect_left", counting)
    assert len(aligned("we sat. " * 1000, "we sat. " * 500).links) == 1500
    assert sum(searched) < 10_000
