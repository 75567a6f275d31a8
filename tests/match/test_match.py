from random import Random

import pytest

from ownwords.match.match import Match, carved, joined, unshuffled


def random_matches(seed):
    random = Random(seed)
    places = [(random.randrange(400), random.randrange(400), random.randint(5, 90)) for _ in range(8)]
    return [
        Match(range(a, a + n), range(b, b + n), n // 2, 10.0, excuse=random.choice([None, "common"]))
        for a, b, n in places
    ]


@pytest.mark.parametrize("seed", range(30))
def test_joining_keeps_the_evidence_and_the_words(seed):
    matches = random_matches(seed)
    result = joined(matches)
    assert sum(match.bits for match in result) == 80
    assert all(any(set(one.a) <= set(whole.a) and one.excuse == whole.excuse for whole in result) for one in matches)


@pytest.mark.parametrize("seed", range(30))
def test_carved_matches_never_overlap(seed):
    pieces = carved(random_matches(seed))
    positions = [position for piece in pieces for position in piece.a]
    assert positions == sorted(set(positions))
    assert all(piece.b for piece in pieces)


@pytest.mark.parametrize(("spread", "matched", "passages"), [(50, 30, 1), (500, 30, 4), (50, 50, 4)])
def test_shuffled_rewordings_of_one_stretch_are_one_passage(spread, matched, passages):
    starts = [spread * place for place in (2, 0, 3, 1)]
    pieces = [Match(range(50 * at, 50 * at + 50), range(b, b + 50), matched) for at, b in enumerate(starts)]
    assert len(unshuffled(pieces)) == passages
