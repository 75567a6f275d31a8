"""The traits that are marked in a text, and the habits that a result names."""

import random
import textwrap
import unicodedata
from dataclasses import replace

import pytest
from courses import course, document, essay

from ownwords.authorship import verify
from ownwords.authorship.prose import Sample
from ownwords.authorship.traits import mark_traits

ENGLISH = "It is something that they would not have known about, because there were many people who believe it."
SPANISH = "También creo que la ciudad es muy bonita porque tiene muchos parques y la gente siempre quiere ayudar. " * 3


def marked(text, classmates=ENGLISH):
    texts = [f"{text} {classmates}", *[classmates] * 5]
    samples = [Sample.of(document(f"new/s{at}/essay.txt", one), new=True) for at, one in enumerate(texts)]
    mark_traits(samples)
    return {
        trait.name: [text[start:end] for start, end in spans if start < len(text)]
        for trait, spans in samples[0].marks.items()
    }


@pytest.mark.parametrize(
    ("trait", "text", "marks"),
    [
        ("sentences of 10", "Dr. Lee came home. " + "It went on and on " * 3 + "again.", ["Dr. Lee came home."]),
        ("sentences of 30", "So " + "on " * 28 + "again. It ended.", ["So " + "on " * 28 + "again."]),
        ("sentences with three", "It is red, big, old, and 1,000,000 miles off. Yes, it is.", None),
        ("sentences that begin", "But we went. Butter is good, and cheap.", ["But"]),
        ("formal linking", "In\naddition, it was thus.", ["In\naddition", "thus"]),
        ("contractions", "Ann’s dog doesn’t bark, and it's old.", ["doesn’t", "it's"]),
        ("long words", "Parliament is wonderful. Transport, transport and more transport.", ["wonderful"]),
        ("likely misspellings", "I beleive whose bread is broad.", ["beleive"]),
        ("uses of a small", "Then i went, i.e. left, as in (i) above.", ["i"]),
        ("missing apostrophes", "I dont want the wont.", ["dont"]),
        ("mix-ups", "It is a apple, a one-off, a union, an hour and an pear.", ["a apple", "an pear"]),
        ("spaces before", "Well , it was .5 of it ... or so.", ["Well ,"]),
        ("missing spaces", "See example.org,then stop.Now go.", ["org,then", "stop.Now"]),
        ("commas", "One, and 1,000.", [","]),
        ("dashes", "A well-known fact – or not—so.\n - a bullet", ["–", "—"]),
        ("semicolons", 'One; he said "not these; they are not my own words" then.', [";"]),
        ("British", "The colour of the centre is humorous.", ["colour", "centre"]),
        ("spellings with -ize", "We realize the size of the emphasis.", ["realize"]),
    ],
)
def test_a_trait_is_marked_where_it_is_and_nowhere_else(trait, text, marks):
    found = next(spans for name, spans in marked(text).items() if name.startswith(trait))
    assert found == (marks or [text.partition(" Yes")[0]])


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
    assert f"this essay: {text.count(';')}." in habit.counts
    assert habit.new == pytest.approx(1000 * text.count(";") / len(text.split()), abs=0.1)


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
