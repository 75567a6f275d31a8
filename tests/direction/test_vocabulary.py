import pytest
from writers import CYRILLIC, HAN, LATIN, Writer

from ownwords.direction.vocabulary import Vocabulary


def class_in(letters):
    return Vocabulary([Writer(-seed - 1, letters).write() for seed in range(12)])


@pytest.mark.parametrize("letters", [LATIN, HAN], ids=["Latin", "Han"])
def test_a_passage_is_likeliest_from_its_writer(letters):
    vocabulary = class_in(letters)
    for seed in range(10):
        author, other = Writer(seed, letters), Writer(seed + 100, letters)
        found = vocabulary.likelihoods(author.write(90), author.write(300), other.write(300))
        assert found.own > max(found.other, found.rivals)
        assert found.rivals >= found.usual


def test_two_essays_are_kindred_only_where_the_class_lacks_their_words():
    one, other = Writer(1).write(), Writer(2).write()
    assert class_in(LATIN).kinship(one, other) == pytest.approx(1, abs=0.5)
    assert class_in(CYRILLIC).kinship(one, other) > 5


def test_the_share_in_class_counts_runs_in_their_order():
    vocabulary = Vocabulary([text := Writer(1).write(100), ""])
    words = text.split()
    assert vocabulary.share_in_class(text) > 0.95
    assert vocabulary.share_in_class(" ".join([*words[:50], Writer(2).write(50)])) == pytest.approx(0.47, abs=0.03)
    assert vocabulary.share_in_class(" ".join(reversed(words))) == vocabulary.share_in_class("...") == 0
