import math
import random

import pytest
from labelled import TEXTS, reworded

from ownwords.errors import UsageError
from ownwords.measures import STANDARD, Text, feature, measure
from ownwords.measures.registry import MEASURES
from ownwords.measures.text import WORD_STEPS

SOURCE = (
    "When this man returned he brought me a letter from your father, in which he said he was going to try and make "
    "his escape, and that he would never again set foot in Russia."
)
SUSPECT = (
    "When this man returned he conveyed me a note from your dad, in which he said he was going to trial and make "
    "his get away, and that he would not ever afresh set base in Russia."
)
SHALLOW = [name.replace("-N", "-2") for name, entry in MEASURES.items() if not entry.deep and name != "meteor"]


def value(name, a, b):
    return measure(a, b, features=[name])[name]


@pytest.mark.parametrize(("name", "divisor"), [("jaccard", 33 + 35 - 12), ("containment", 35), ("overlap", 33)])
def test_the_trigram_example_follows_the_formulas(name, divisor):
    # 4.3.1 drops the second "he" of "he said he was", and takes 44 for the union of 32 and 34 that share 11.
    assert value(f"{name}-3:lower+no-punctuation", SUSPECT, SOURCE) == pytest.approx(12 / divisor)


def test_ngrams_stop_at_a_sentence_end_when_asked():
    a, b = "We ran. They hid.", "Then we ran they hid"
    assert value("containment-2", a, b) == 1
    assert value("containment-3:sentences+lower+no-punctuation", a, b) == 0


def test_coverage_agrees_with_a_plain_count():
    chance = random.Random(0)
    for _ in range(100):
        a, b = (chance.choices("abc", k=chance.randrange(1, 25)) for _ in "ab")
        grams = [b[j : j + 3] for j in range(len(b) - 2)]
        covered = {i + k for i in range(len(a)) if a[i : i + 3] in grams for k in range(3)}
        assert value("coverage-3", " ".join(a), " ".join(b)) == len(covered) / len(a)


def test_subsequences():
    a, b = "Red fish swim far. Blue birds sing.", "Blue birds often sing. Red fish swim very far."
    found = measure(a, b, features=["lcs", "lcs-longest", "lcs-total", "lcs-mean", "lcs-share"])
    assert list(found.values()) == pytest.approx([math.log2(1 + 4 / 9), 4, 7, 3.5, 1])


def test_synsets_see_through_a_synonym():
    assert value("synsets", "They convey it.", "They bring it.") > 0 == value("synsets", "They convey it.", "A banana.")


def test_the_language_model_prefers_its_own_text():
    found = [value("perplexity-3", text, SOURCE) for text in (SOURCE, SUSPECT, TEXTS[0])]
    assert found == sorted(set(found))
    assert value("mean-log-probability-3", "a b", SOURCE) == pytest.approx(
        value("log-probability-3", "a b", SOURCE) / 3
    )
    assert value("unknown-words", "a b c d", "A") == 0.75


def test_rewording_does_not_depend_on_how_much_was_taken():
    source = TEXTS[0].rpartition(". ")[0] + "."
    assert value("rewording", source + " Quite unrelated prose follows here, at some length.", source) == 0
    assert 0 < value("rewording", reworded(source, 9), source) < value("rewording", reworded(source, 4), source)
    assert value("rewording", "Nothing of this was taken from it.", source) == 1


@pytest.mark.parametrize("odd", ["", " \n", "...", "one", "日本語の文です。", "\x00 \ud7ff _ 1.2.3 n't"])
def test_every_measure_is_finite_on_odd_texts(odd):
    for a, b in ((odd, SOURCE), (SOURCE, odd), (odd, odd)):
        assert all(map(math.isfinite, measure(a, b, features=SHALLOW).values()))


def test_every_measure_combines_with_every_step_and_a_text_can_be_reused():
    names = [f"{name}:{step}" for name in SHALLOW for step in ("raw", "sentences", *WORD_STEPS)]
    a, b = Text(SUSPECT), Text(SOURCE)
    measure(b, Text(TEXTS[0]), features=names)
    assert measure(a, b, features=names) == {name: value(name, SUSPECT, SOURCE) for name in names}


def test_the_standard_set_has_captions_and_needs_no_parser():
    assert tuple(measure(SUSPECT, SOURCE)) == STANDARD
    assert not any(feature(name).deep or "N-gram" in feature(name).about for name in STANDARD)


@pytest.mark.parametrize("name", ["jacard-3", "jaccard", "jaccard-N", "jaccard-0", "lcs-3", "lcs:", "lcs:stem", ""])
def test_a_wrong_name_lists_the_right_ones(name):
    with pytest.raises(UsageError, match=r"jaccard-N|stems"):
        feature(name)


def test_the_best_sentence_is_found_anywhere_in_a_long_source():
    source = "Red fish swim. " + "Nothing here. " * 1200 + "Blue birds sing loudly."
    assert value("lcs-total", "Blue birds sing loudly. Red fish swim.", source) == 7
