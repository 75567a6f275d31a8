"""The traits that are marked in a text, and the habits that a result names."""

import random
import re
import textwrap
import unicodedata
from dataclasses import replace

import pytest
from courses import course, document, essay

from ownwords.authorship import verify
from ownwords.authorship.prose import Sample
from ownwords.authorship.traits import with_traits

ENGLISH = "It is something that they would not have known about, because there were many people who believe it."
SPANISH = "También creo que la ciudad es muy bonita porque tiene muchos parques y la gente siempre quiere ayudar. " * 3


def marked(text, classmates=ENGLISH):
    texts = [f"{text} {classmates}", *[classmates] * 5]
    samples = [Sample.of(document(f"new/s{at}/essay.txt", one), new=True) for at, one in enumerate(texts)]
    return {
        trait.name: [text[start:end] for start, end in spans if start < len(text)]
        for trait, spans in with_traits(samples)[0].marks.items()
    }


@pytest.mark.parametrize(
    ("trait", "text", "marks"),
    [
        ("short sentences", "Dr. Lee came home. " + "It went on and on " * 3 + "again.", ["Dr. Lee came home."]),
        ("long sentences", "So " + "on " * 28 + "again. It ended.", ["So " + "on " * 28 + "again."]),
        ("long sentences", "So " + "onwards " * 99 + "again.", ["So " + "onwards " * 99 + "again."]),
        ("long sentences", "So " + "on " * 28 + "(Lee, 2019) again.", ["So " + "on " * 28 + "(Lee, 2019) again."]),
        ("long sentences", "So " + "on " * 20 + '"we shall not go home." Then ' + "on " * 20 + "again.", []),
        (
            "short sentences",
            "We had tea, cake, etc. They went home.We stayed.",
            ["We had tea, cake, etc.", "They went home.", "We stayed."],
        ),
        ("short sentences", 'A heading\n\nHe said "we shall never go home" once.', []),
        ("short phrases", 'We saw "Blue Harbour", a "so-called" film.', ['"so-called"']),
        ("questions", 'Is it so? He asked "are we going home now?" It was.', ["Is it so?"]),
        ("sentences with three", "It is red, big, old, and 1,000,000 miles off. Yes, it is.", None),
        ("sentences that begin", "But we went. Butter is good, and cheap.", ["But"]),
        ("formal linking", "In\naddition, it was thus.", ["In\naddition", "thus"]),
        ("contractions", "Ann’s dog doesn’t bark, and it's old.", ["doesn’t", "it's"]),
        ("long words", "Parliament is wonderful. Transport, transport and more transport.", ["wonderful"]),
        ("likely misspellings", "I beleive whose bread is broad.", ["beleive"]),
        ("uses of a small", "Then i went, i.e. left, as in (i) above.", ["i"]),
        ("missing apostrophes", "I dont want the wont.", ["dont"]),
        ("mix-ups", "It is a apple, a one-off, a union, an hour and an pear.", ["a apple", "an pear"]),
        ("spaces before", "Well , it was .5 of it ... or so.", [" ,"]),
        ("spaces before", "It was *good*, and _cheap_.", []),
        (
            "short sentences",
            "Mrs. Lee (a nurse hid it. I saw. Why not? I ran) home.",
            ["Mrs. Lee (a nurse hid it.", "I saw.", "Why not?", "I ran) home."],
        ),
        ("missing spaces", "See example.org,then stop.Now go.", [",then", ".Now"]),
        ("commas", "One, and 1,000.", [","]),
        ("dashes", "A well-known fact – or not—so.\n - a bullet", ["–", "—"]),
        ("semicolons", 'One; he said "not these; they are not my own words" then.', [";"]),
        ("British", "The colour of the centre is humorous.", ["colour", "centre"]),
        ("spellings with -ize", "We realize the size of the emphasis.", ["realize"]),
    ],
)
def test_a_trait_is_marked_where_it_is_and_nowhere_else(trait, text, marks):
    found = next(spans for name, spans in marked(text).items() if name.startswith(trait))
    assert found == ([text.partition(" Yes")[0]] if marks is None else marks)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_mistakes_are_found_without_a_dictionary(form):
    found = marked("Tambien la cuidad quiero.", unicodedata.normalize(form, SPANISH))
    assert found["likely missing accents"] == ["Tambien"]
    assert found["likely misspellings"] == ["cuidad"]


@pytest.mark.parametrize("seed", range(3))
def test_wrapping_changes_no_count(seed):
    generator = random.Random(seed)
    ends = [". However, ", " - a lot; ", "? But ", " (in\naddition) ", " , ", ". "]
    text = "".join(sentence + generator.choice(ends) for sentence in essay("s0", "new").split(". ")) + "so."
    wrapped = "\r\n".join(textwrap.wrap(text, generator.randint(20, 70), break_on_hyphens=False))
    assert [*map(len, marked(wrapped).values())] == [*map(len, marked(text).values())]


def changed(change, change_earlier=str):
    new, known = course()
    new[0] = replace(new[0], text=change(new[0].text))
    known[:3] = [replace(one, text=change_earlier(one.text)) for one in known[:3]]
    return new[0].text, verify(new, known)[0]


def test_a_new_habit_is_counted_and_marked():
    text, result = changed(lambda text: "😀 " + text.replace(". ", "; "))
    habit = result.habits[0]
    assert (habit.change, habit.known) == ("More semicolons", 0)
    assert [text[start:end] for start, end in habit.marks] == [";"] * text.count(";")
    assert f"This essay has {text.count(';')} in " in habit.counts
    assert habit.new == pytest.approx(1000 * text.count(";") / len(text.split()), abs=0.1)


def test_longer_sentences_are_given_with_their_average():
    _, result = changed(
        lambda text: re.sub(r"\. (\w)([^.]*)\. (\w)([^.]*\.)", lambda m: m.expand(r" \1\2 \3\4").lower(), text)
    )
    habit = next(habit for habit in result.habits if habit.change.startswith("More long sentences"))
    before, now = map(int, re.search(r"gone from (\d+) words to (\d+)", habit.counts).groups())
    assert now == pytest.approx(3 * before, rel=0.25)


@pytest.mark.parametrize("seed", range(2))
def test_every_reason_is_true_of_its_marks(seed):
    new, known = course(ghosts=range(0, 8, 2), prefix=f"s{seed}")
    habits = [
        (one, result, habit) for one, result in zip(new, verify(new, known), strict=True) for habit in result.habits
    ]
    assert len(habits) > 8
    for one, result, habit in habits:
        here, before = len(habit.marks), sum(map(len, habit.earlier_marks))
        words = sum(len(earlier.text.split()) for earlier in result.earlier)
        assert habit.counts.startswith(f"This essay has {here or 'none'} in {len(one.text.split()):,} words. ")
        assert f"The earlier work has {before or 'none'} in {words:,}" in habit.counts
        assert habit.change.startswith("More") == (here / len(one.text.split()) > before / words)


def test_a_mistake_that_vanished_is_marked_in_the_earlier_writing():
    _, result = changed(str, lambda text: text + " They dont know." * 6)
    habit = next(habit for habit in result.habits if habit.kind == "Mistakes")
    assert habit.change.startswith("No missing apostrophes")
    for earlier, marks in zip(result.earlier, habit.earlier_marks, strict=True):
        assert [earlier.text[start:end] for start, end in marks] == ["dont"] * 6


def test_a_spelling_convention_counts_only_if_it_was_switched():
    def spellings(new, earlier):
        _, result = changed(lambda text: text + new, lambda text: text + earlier)
        return [habit.change for habit in result.habits if habit.kind == "Spelling"]

    american, british = " The color of my neighbor.", " A favourite flavour."
    assert spellings(american, british) == ["A change from British spellings to American spellings"]
    assert spellings(american * 5, "") == spellings(american, british + american) == []


def test_a_subject_word_is_no_reason():
    _, plain = changed(lambda text: text.replace(" the ", " cat "))
    _, on_a_subject = changed(lambda text: text.replace(" the ", " schoolchildren "))
    assert [habit.name for habit in on_a_subject.habits] == [habit.name for habit in plain.habits]
