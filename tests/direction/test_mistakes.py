import pytest

from ownwords.direction.mistakes import Mistake, Spellings, inherited
from ownwords.direction.sides import Side


def found(spelling, instead, in_class=""):
    source = Side("a", f"So {spelling}.", f"Again {spelling}!", "")
    return inherited(
        source, Side("b", source.shared, f"But ({instead}).", ""), Spellings(in_class) if in_class else None
    )


@pytest.mark.parametrize("spelling", ["separete", "separte", "sepparate", "sepraate"])
def test_a_letter_changed_dropped_added_or_exchanged(spelling):
    assert found(spelling, "separate", "separate") == [Mistake(spelling, "separate")]


@pytest.mark.parametrize(("one", "other"), [("students", "student"), ("would", "world"), ("separate", "desperate")])
def test_other_words_and_other_endings_are_no_mistakes(one, other):
    assert found(one, other) == []


def test_a_spelling_that_the_class_uses_is_no_mistake():
    assert found("collage", "college", "collage " * 2 + "college " * 90) == [Mistake("collage", "college")]
    assert found("college", "collage", "collage " * 2 + "college " * 90) == []
