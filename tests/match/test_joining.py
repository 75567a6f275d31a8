from random import Random

import pytest

from ownwords.match.joining import joined
from ownwords.match.match import Stretch


@pytest.mark.parametrize("seed", range(30))
def test_joining_keeps_every_word_and_its_excuse(seed):
    random = Random(seed)
    places = [(random.randrange(400), random.randrange(400), random.randint(5, 90)) for _ in range(8)]
    pieces = [
        Stretch(range(a, a + n), range(b, b + n), n // 2, excuse=random.choice([None, "common"])) for a, b, n in places
    ]
    result = joined(pieces)
    assert sum(whole.matched for whole in result) == sum(piece.matched for piece in pieces)
    assert all(any(set(one.a) <= set(whole.a) and one.excuse == whole.excuse for whole in result) for one in pieces)


@pytest.mark.parametrize(("matched", "passages"), [(40, 2), (25, 1)])
def test_a_sentence_between_two_copies_is_the_writers_own_but_not_between_two_rewordings(matched, passages):
    pieces = [Stretch(range(at, at + 40), range(500 + at, 540 + at), matched) for at in (0, 55)]
    assert len(joined(pieces)) == passages
