import pytest

from ownwords.measures import Text

SENTENCE = "Therefore, a person should search his actions."


def tokens(text, *steps):
    return " ".join(Text(text).view(steps).tokens)


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([], "Therefore , a person should search his actions ."),
        (["lower"], "therefore , a person should search his actions ."),
        (["no-punctuation"], "Therefore a person should search his actions"),
        (["no-stop-words"], "Therefore , person search actions ."),
        (["lemmas"], "therefore , a person should search his action ."),
        (["stems", "no-stop-words", "no-punctuation"], "therefor person search action"),
    ],
)
def test_steps(steps, expected):
    assert tokens(SENTENCE, *steps) == expected


def test_the_combined_example_of_the_thesis():
    source = (
        "When this man returned he brought me a letter from your father, in which he said he was going to try and "
        "make his escape, and that he would never again set foot in Russia."
    )
    expected = "man returned brought letter father said going try make escape never set foot russia"
    assert tokens(source, "lower", "no-punctuation", "no-stop-words") == expected  # hers also lacks "said"


def test_numbers_become_one_symbol():
    assert tokens("It is 1.1 or 2,000, not b2: 1.", "numbers", "stems") == "it is [NUM] or [NUM] , not b2 : [NUM] ."


def test_sentences_bound_a_stretch_only_when_asked():
    text = Text("He left early. In the month of Elul (September) he came back.")
    assert [len(stretch) for stretch in text.view(["sentences"]).stretches] == [4, 12]
    assert [len(stretch) for stretch in text.view().stretches] == [16]


def test_typography_and_disguises_make_no_difference():
    assert tokens("“Don’t”, said Em\u200bily’s f\u0430ther") == tokens("\"Don't\", said Emily's father")
    assert tokens("Don't") == "Do n't"
