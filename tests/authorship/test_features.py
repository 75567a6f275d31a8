from collections import Counter

import pytest

from ownwords.authorship.lexical import lexical_features
from ownwords.authorship.prose import Sample
from ownwords.authorship.syntactic import Constituents
from ownwords.authorship.tokens import Tokens, pattern
from ownwords.authorship.word_classes import likely_classes
from ownwords.linguistics.constituents import Tree
from ownwords.model.document import Document


@pytest.mark.parametrize(
    ("text", "prose"),
    [
        ('He said "we shall never go home" and left.', "He said … and left."),
        ('He said "we shall\r\n\r\nnever go home" and left.', "He said … and left."),
        ("A “so-called” friend’s view—odd… no?", 'A "so-called" friend\'s view - odd... no?'),
        ("A well-\r\nknown\u00a0fact.\n\n\t• Next – this", "A well-known fact. Next - this"),
        ("* It is **so**, _really_.", "It is so, really."),
        ("It is so (Smith, 2019, p. 4).", "It is so … ."),
        ("The end.\n\nReferences\nSmith, J. (2019). On Things. London: Press.", "The end."),
        ("Ada QUILL\nAdam and a quill.", "Adam and a quill."),
        ("A p\u0430per with hid\u200bden tricks", "A paper with hidden tricks"),
    ],
)
def test_own_prose(text, prose):
    assert Sample.of(Document("essay.txt", text, names=("Quill, Ada",)), new=True).text == prose


def test_tokens_keep_case_marks_and_whole_words():
    tokens = Tokens.of(["Don't re-read, please! हिंदी है।", "please"])
    assert " ".join(tokens.forms[at] for at in tokens.ids) == "Don't re-read , please ! हिंदी है । please"
    assert [part.tolist() for part in tokens.sentence_lengths()] == [[0, 0, 1], [3, 2, 1]]


def test_patterns_are_those_of_the_paper():
    assert [*map(pattern, ["Uefa-cup", "waarmaken", "B12"])] == ["#L#6+/CL-L", "#L#6+/L/ken", "#L#3/CD"]


def test_a_token_is_itself_from_five_uses():
    stream = Tokens.of(["making " * 5 + "taking " * 4 + "baking"]).frequent_or_pattern()
    assert stream[0] != stream[5] == stream[9]


def test_word_classes_come_from_the_lists_or_the_pattern():
    found = likely_classes(["The", "in", "quickly", "blorkly", "they're", "7", ";"])
    assert found[0] == ("article",)
    assert found[1][0] == "preposition"
    assert "noun" not in found[1]
    assert found[2:] == [("adv",), ("adv",), ("pronoun", "'re"), ("numeral",), ("mark",)]


@pytest.mark.parametrize(("language", "kinds"), [("en", 2 + 4 + 8 + 2), ("nl", 3 + 2)])
def test_lexical_ngrams_mix_tokens_and_classes_where_there_is_a_lexicon(language, kinds):
    assert len([*lexical_features(Tokens.of(["We could not do it."]), language)]) == kinds


def test_constituent_ngrams_number_8_16_and_32_as_in_the_paper():
    words = (Tree("DT", "the"), Tree("JJ", "old"), Tree("NN", "dog"), Tree(".", "."))
    kinds = [*Constituents.of([[Tree("NP", "dog", words)]]).features(marked=True)]
    assert Counter(len(set(hashes.tolist())) for _, hashes in kinds) == {1: 8, 4: 16, 6: 32}
