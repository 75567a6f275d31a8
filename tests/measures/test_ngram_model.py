import json
import random
from math import log2

import pytest

from ownwords.measures.ngram_model import END, VOCABULARY, NgramModel


def test_probabilities_by_hand():
    model = NgramModel.fit([["a", "b"], ["a", "a"]], 2)
    unigram = (1 + 3 / VOCABULARY) / (6 + 3)  # six tokens of three kinds
    assert model.probability(("a", "b")) == pytest.approx((1 + 3 * unigram) / (3 + 3))
    assert model.probability(("unseen", "b")) == pytest.approx(unigram)


@pytest.mark.parametrize("order", [1, 2, 3, 5])
def test_every_context_has_a_distribution(order):
    chance = random.Random(order)
    model = NgramModel.fit([chance.choices("abc", k=chance.randrange(9)) for _ in range(20)], order)
    for _ in range(20):
        context = tuple(chance.choices("abcx", k=order - 1))
        seen = sum(model.probability((*context, token)) for token in (*"abc", END))
        assert seen + (VOCABULARY - 4) * model.probability((*context, "x")) == pytest.approx(1)


def test_a_score_with_and_without_the_end():
    model = NgramModel.fit([["a", "b"]], 1)
    a, x, end = (log2(model.probability((token,))) for token in ("a", "x", END))
    assert model.score([["a", "x"]]) == pytest.approx((a + x + end, 2 ** -((a + x + end) / 3), 2 ** -((a + x) / 2)))


def test_a_model_survives_json():
    model = NgramModel.fit([["a", "b", "a"], ["b", "c"]], 3)
    again = NgramModel.from_data(json.loads(json.dumps(model.to_data())))
    assert again.score([["a", "b", "c", "d"]]) == model.score([["a", "b", "c", "d"]])
