from math import inf
from random import Random

import pytest

from ownwords.judge.calibration import Calibration, Weights
from ownwords.judge.score import score
from ownwords.match.match import Match

CALIBRATION = Calibration(
    0.001, {"words": Weights({"bits": 0.1}, -10, further=6), "verified": Weights({"x": 1}, 0, further=2)}, 0, {}
)


def words(bits, a, b=None, **more):
    b = 5000 + a if b is None else b
    return Match(range(a, a + 20), range(b, b + 20), key=(0, 1), method="words", features={"bits": bits}, **more)


def scored(*matches):
    return score(matches, CALIBRATION)


def test_one_match_scores_its_log_odds():
    assert scored(words(130, 0)) == pytest.approx(3)
    assert scored() == -inf


def test_scattered_passages_add_up_and_chance_phrases_do_not():
    assert scored(words(70, 0)) < 0 < scored(words(70, 0), words(70, 100), words(70, 200))
    assert scored(words(70, 0), *(words(35, at) for at in range(100, 3000, 100))) == scored(words(70, 0))


def test_one_passage_counts_once_in_however_many_drafts():
    drafts = [words(70, a, b) for a in (0, 1000) for b in (5000, 6000)]
    assert scored(*drafts) == scored(drafts[0])


def test_one_passage_counts_once_however_it_was_found():
    meaning = Match(range(40), range(5000, 5040), key=(0, 1), method="verified", features={"x": -1})
    assert scored(words(70, 0), meaning) == -1


def test_what_is_excused_or_only_an_outline_counts_for_nothing():
    outline = Match(range(40), range(5000, 5040), key=(0, 1), method="outline", features={"bits": 900})
    assert scored(words(900, 100, excuse="quotation"), outline) == -inf


@pytest.mark.parametrize("seed", range(20))
def test_order_changes_nothing_and_a_new_passage_never_lowers_the_score(seed):
    random = Random(seed)
    matches = [words(random.uniform(10, 120), random.randrange(300), random.randrange(5000, 5300)) for _ in range(6)]
    assert scored(*matches) == pytest.approx(scored(*reversed(matches)))
    assert scored(*matches, words(random.uniform(10, 120), 2000)) >= scored(*matches)
