import random
from math import log2

import pytest

from ownwords.model.document import Span
from ownwords.research.evaluation.pan import Case
from ownwords.research.evaluation.plagdet import plagdet


def case(start, end, source_start, source_end, source="b"):
    return Case("a", Span(start, end), source, Span(source_start, source_end))


def test_a_case_found_in_two_pieces():
    assert plagdet([case(0, 10, 0, 10)], [case(0, 5, 0, 5), case(5, 10, 5, 10)]) == pytest.approx(
        (1, 1, 2, 1 / log2(3))
    )


@pytest.mark.parametrize("found", [[], [case(0, 10, 10, 20)], [case(0, 10, 0, 10, "other")]])
def test_a_detection_must_touch_the_case_in_both_documents(found):
    assert plagdet([case(0, 10, 0, 10)], found) == (0, 0, 1, 0)


def test_recall_and_precision_agree_with_sets_of_characters():
    chance = random.Random(0)

    def characters(one):
        return set(range(*one.a_span)), set(range(*one.b_span))

    def mean_cover(targets, others):
        shares = []
        for a, b in map(characters, targets):
            hits = [(a & x, b & y) for x, y in map(characters, others) if a & x and b & y]
            shares.append(sum(len(set().union(*side)) for side in zip(*hits, strict=True)) / (len(a) + len(b)))
        return sum(shares) / len(shares)

    for _ in range(100):
        spans = [[*sorted(chance.sample(range(30), 2)), *sorted(chance.sample(range(30), 2))] for _ in range(7)]
        cases, found = [case(*s) for s in spans[:3]], [case(*s) for s in spans[3:]]
        assert plagdet(cases, found)[:2] == pytest.approx((mean_cover(found, cases), mean_cover(cases, found)))
