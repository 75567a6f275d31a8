from random import Random

import pytest

from ownwords.explain.stretches import carved, shown, unshuffled
from ownwords.match.match import Counterpart, Match, Stretch
from ownwords.model.document import Span

PAIRED = (Counterpart(Span(0, 9), Span(0, 9), True, True),)


def match(start, end, worth, b=None, **more):
    b = 1000 + start if b is None else b
    more = {"method": "words", "matched": (end - start) * 2 // 3} | more
    return Match(range(start, end), range(b, b + end - start), key=(0, 1), features={"worth": worth}, **more)


def rewording(start, end, worth, **more):
    return match(start, end, worth, method="verified", matched=0, counterparts=PAIRED, **more)


def places(*matches):
    return [(one.a.start, one.a.stop) for one in shown(matches, lambda match: match.features["worth"])]


def test_a_faint_match_is_shown_only_beside_a_firm_one():
    assert places(match(0, 10, -1)) == []
    assert places(match(0, 10, -1), match(15, 60, 1), match(300, 310, -1)) == [(0, 60)]


def test_words_set_the_edges_of_a_paragraph_and_keep_its_sentences():
    (stretch,) = shown([match(20, 60, 1), rewording(0, 100, 1)], lambda match: match.features["worth"])
    assert (stretch.a, stretch.counterparts) == (range(20, 60), PAIRED)


def test_a_chain_extends_the_words_that_it_runs_through():
    assert places(match(20, 60, 1), rewording(0, 100, -1, chained=True)) == [(0, 100)]
    assert places(rewording(0, 100, -1, chained=True)) == []


def test_text_that_is_tied_to_one_place_is_not_tied_to_another():
    assert places(match(0, 60, 1), rewording(10, 120, 5, b=3000)) == [(0, 60)]


def test_an_excused_part_is_cut_out_of_a_rewording():
    assert places(rewording(0, 100, 1), match(40, 55, 0, excuse="quotation")) == [(0, 40), (40, 55), (55, 100)]


def test_a_title_in_the_middle_of_a_rewording_does_not_break_it():
    assert places(rewording(0, 100, 1), match(40, 55, 0, excuse="references")) == [(0, 100)]


@pytest.mark.parametrize("seed", range(30))
def test_carved_stretches_never_overlap(seed):
    random = Random(seed)
    spots = [(random.randrange(400), random.randrange(400), random.randint(5, 90)) for _ in range(8)]
    pieces = carved([Stretch(range(a, a + n), range(b, b + n), n // 2) for a, b, n in spots])
    positions = [position for piece in pieces for position in piece.a]
    assert positions == sorted(set(positions))
    assert all(piece.b for piece in pieces)


@pytest.mark.parametrize(("spread", "matched", "passages"), [(50, 30, 1), (500, 30, 4), (50, 50, 4)])
def test_shuffled_rewordings_of_one_stretch_are_one_passage(spread, matched, passages):
    starts = [spread * place for place in (2, 0, 3, 1)]
    pieces = [Stretch(range(50 * at, 50 * at + 50), range(b, b + 50), matched) for at, b in enumerate(starts)]
    assert len(unshuffled(pieces)) == passages
