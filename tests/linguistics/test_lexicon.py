from concurrent.futures import ThreadPoolExecutor

import pytest

from ownwords.linguistics import verbnet, wordnet
from ownwords.linguistics.stems import stems
from ownwords.linguistics.table import lines


def test_stems_of_the_thesis():
    assert stems(["computer", "computers", "produce", "produced"]) == ["comput", "comput", "produc", "produc"]


def test_stems_follow_the_language_and_leave_an_unknown_one_alone():
    assert stems(["häuser"], "de") == ["haus"]
    assert stems(["walking"], "und") == ["walking"]


def test_threads_get_the_same_stems():
    words = ["running", "cats", "happily"] * 300
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(stems, [words] * 8)) == [["run", "cat", "happili"] * 300] * 8


@pytest.mark.parametrize(
    ("word", "lemma"), [("produced", "produce"), ("brought", "bring"), ("cities", "city"), ("zzyx", "zzyx"), ("", "")]
)
def test_lemmas(word, lemma):
    assert wordnet.lemma(word) == lemma


def test_synonyms_share_a_sense_in_any_inflection():
    assert wordnet.synsets("Conveyed") & wordnet.synsets("brought")
    assert not wordnet.synsets("convey") & wordnet.synsets("banana")


def test_the_likeliest_word_class_comes_first():
    assert wordnet.word_classes("say") == ("verb", "noun")
    assert wordnet.word_classes("dog") == ("noun", "verb")
    assert wordnet.word_classes("the") == ()


@pytest.mark.parametrize(
    ("word", "relation", "word_class", "other"),
    [
        ("jumps", "synonym", "verb", "leap"),
        ("good", "antonym", "adj", "bad"),
        ("dog", "hypernym", "noun", "canine"),
        ("fox", "hyponym", None, "vixen"),
    ],
)
def test_related_words(word, relation, word_class, other):
    found = wordnet.related(word, relation, word_class)
    assert other in found
    assert wordnet.lemma(word) not in found


def test_verb_classes_of_the_thesis():
    assert all("escape-51.1" in verbnet.verb_classes(verb) for verb in ("flee", "escape", "arrive"))
    assert not verbnet.verb_classes("fle")


@pytest.mark.parametrize("table", ["wordnet-words", "wordnet-irregular", "verbnet"])
def test_tables_are_sorted_for_bisection(table):
    assert lines(table) == sorted(lines(table))
