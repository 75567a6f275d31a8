import math

import pytest
from optional import need

from ownwords.errors import UsageError
from ownwords.measures import DEEP, STANDARD, Text, measure, sets
from ownwords.measures.parse import LONGEST, parse
from ownwords.measures.registry import MEASURES
from ownwords.measures.text import STEPS

need("spacy")


def test_tags_of_the_thesis():
    assert Text("They set foot in Russia").view(["tags"]).tokens[2:] == ["foot/NN", "in/IN", "Russia/NNP"]
    assert Text("They set foot in Russia.").view(["tags", "lower", "no-stop-words"]).tokens[-2] == "russia/NNP"


def test_chunks_of_the_thesis():
    text = "When this man returned he brought me a letter from your father, and he would never again set foot there."
    [chunks] = parse(text).chunks
    assert " ".join(f"[{label} {' '.join(words)}]" for label, words in chunks) == (
        "[ADVP When] [NP this man] [VP returned] [NP he] [VP brought] [NP me] [NP a letter] [PP from] "
        "[NP your father] [NP he] [VP would never again set] [NP foot] [ADVP there]"
    )
    assert Text(text).view(["chunks"]).tokens[:3] == ["ADVP", "NP", "VP"]


def test_dependencies_of_the_thesis():
    found = sets.dependencies(Text("A basic concept of Object-Oriented Programming.").view(["lower"]))
    assert found >= {("det", "concept", "a"), ("amod", "concept", "basic"), ("prep", "concept", "of")}
    assert ("pobj", "of", "programming") in found


def test_constituents_of_the_thesis():
    view = Text("Inheritance is a basic concept in object-oriented programming.").view(["lower"])
    long = {("attr", ("a", "basic", "concept")), ("pobj", ("object", "oriented", "programming"))}
    assert sets.constituents(view) == {("nsubj", ("inheritance",)), ("ROOT", ("is",)), ("prep", ("in",)), *long}
    assert sets.long_constituents(view) == long


def test_verb_classes_match_where_verbs_do_not():
    found = measure("The men fled the town.", "The men escaped the town.", features=["predicates", "verb-classes"])
    assert found == {"predicates": 0, "verb-classes": 1}


def test_entities_of_the_thesis():
    a = "Albert Einstein is considered to be one of the most intelligent people that ever lived"
    b = "Numerous awards were given to Albert Einstein, a gifted scientist with great intellectual achievements"
    assert sets.entities(Text(b).view()) == {("Albert", "Einstein")}
    assert measure(a, b, deep=True)["entities"] == 1


def test_wrapping_makes_no_difference():
    text = "Anna wrote the long letter in Paris. Nobody read it."
    found = measure(text.replace(" ", "\r\n", 4), text, deep=True)
    assert tuple(found) == STANDARD + DEEP
    assert all(found[name] == pytest.approx(1) for name in DEEP)


@pytest.mark.parametrize("text", ["", "?", "She sold 3 boats."])
def test_every_measure_combines_with_the_deep_steps_and_every_deep_one_with_any(text):
    names = [
        f"{name.replace('-N', '-2')}:{step}"
        for name, entry in MEASURES.items()
        for step in (STEPS if entry.deep else ("tags", "chunks"))
        if name != "meteor"
    ]
    assert all(map(math.isfinite, measure(text, "He sold the boats.", features=names).values()))


def test_a_book_is_refused():
    with pytest.raises(UsageError, match="200,000 characters"):
        measure("word " * LONGEST, "word", features=["entities"])
