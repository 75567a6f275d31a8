import math

import pytest
from optional import need

from ownwords.errors import UsageError
from ownwords.research.direction.features import SETS, Background, profiles

need("spacy")

BACKGROUND = Background.fit(["The dog sleeps in the house. The cat sleeps in the garden."])


def test_each_feature_of_a_short_text():
    # Fourteen words of 52 letters, in sentences with one finite verb, two, and none.
    text = "The dog sleeps in the house. She barks and the dogs ran. Good night!"
    expected = {
        "word-length": 52 / 14,
        "sentence-length": 14 / 3,
        "information-load": 8 / 14,
        "lexical-variety": 12 / 14,
        "lexical-richness": 11 / 14,
        "verbless-sentences": 1 / 3,
        "simple-sentences": 1 / 3,
        "complex-sentences": 1 / 3,
        "nouns": 4 / 14,
        "prepositions": 1 / 14,
        "pronouns": 1 / 14,
        "stop-words": 6 / 14,
        "finite-verbs": 3 / 14,
        "cohesion": 6 / 8,
        '"the"': 3 / 14,
        '"of"': 0,
        "function-words": 6 / 14,
        "sentences": 3,
        "words": 14,
        "characters": len(text),
    }
    [profile] = profiles([text], BACKGROUND)
    assert {name: profile.values[name] for name in expected} == pytest.approx(expected)
    assert set(profile.values) == set(SETS["all"])
    assert "(NP DT NN)" in profile.fragments


def test_shuffled_words_surprise_both_models():
    usual, shuffled = map(BACKGROUND.features, ["The dog sleeps in the garden.", "Garden the in dog the sleeps."])
    for name in usual:
        assert (usual[name] > shuffled[name]) == name.startswith("log-probability")


def test_a_contraction_counts_whole_with_either_apostrophe():
    straight, curly = profiles(["We don't know.", "We don’t know."], BACKGROUND)
    assert straight.values['"don\'t"'] == curly.values['"don\'t"'] > 0


def test_texts_without_words_have_finite_values():
    assert all(math.isfinite(x) for text in profiles(["", " \n", "?!"], BACKGROUND) for x in text.values.values())


def test_an_empty_background_and_a_huge_text_are_refused():
    with pytest.raises(UsageError, match="background"):
        Background.fit([" "])
    with pytest.raises(UsageError, match="too long"):
        profiles(["word " * 50_000], BACKGROUND)
