import numpy as np
import pytest

from ownwords.research.evaluation.metrics import Scores, correlation, information_gain, z_test


def test_table_5_8_of_the_thesis():
    scores = Scores.of(["clean"] * 38 + ["plagiarised"] * 57, ["clean"] * 41 + ["plagiarised"] * 54)
    found = [f(label) for label in scores.labels for f in (scores.precision, scores.recall, scores.f)]
    assert found == pytest.approx([0.927, 1, 0.962, 1, 0.947, 0.973], abs=0.001)
    assert scores.accuracy == pytest.approx(0.968, abs=0.001)
    assert scores.confusion["plagiarised", "clean"] == 3


def test_the_interval_is_wilsons():
    assert Scores.of(["a"] * 10, ["a"] * 8 + ["b"] * 2).interval == pytest.approx((0.490, 0.943), abs=0.001)


def test_levels_are_shown_in_order_and_an_unused_label_scores_nothing():
    scores = Scores.of(["copy", "none", "light"], ["copy", "none", "none"])
    assert scores.labels == ["none", "light", "copy"]
    assert scores.f("light") == 0


def test_correlation():
    assert correlation([1, 2, 3], [1, 3, 2]) == pytest.approx(0.5)
    assert correlation([0.1, 0.1, 0.1], [1, 3, 2]) == 0


def test_the_z_test():
    z, p = z_test([1] * 80 + [0] * 20, [1] * 70 + [0] * 30)
    assert (z, p) == pytest.approx((0.1 / 0.0037**0.5, 0.100), abs=0.001)
    assert z_test([1, 1], [1, 1]) == (0, 1)
    assert z_test([0, 0], [1, 1]) == (-np.inf, 0)


def test_information_gain_is_all_the_bits_or_none():
    labels = [label for label in "abcd" for _ in range(25)]
    assert information_gain(range(100), labels) == pytest.approx(2)
    assert information_gain(np.random.default_rng(0).random(100), labels) == 0
    assert information_gain([1] * 100, labels) == 0
