import json

import numpy as np
import pytest
from optional import need

from ownwords.measures.classifiers import Classifier
from ownwords.research.evaluation.learners import LEARNERS, fit, fit_ranker

need("sklearn")
need("wittgenstein")


def sample(seed, size=200):
    """Features on very different scales, one of them noise and one constant."""
    x = np.random.default_rng(seed).random((size, 4)) * [1, 1000, 1, 0]
    return x, np.where(x[:, 0] < 0.3, "none", np.where(x[:, 1] < 600, "light", "copy")).tolist()


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_learner_generalises_and_survives_json(learner):
    classifier = fit(learner, *sample(0))
    again = Classifier.from_data(json.loads(json.dumps(classifier.to_data())))
    x, y = sample(1)
    assert again.predict(x) == classifier.predict(x)
    assert np.mean(np.array(again.predict(x)) == y) > 0.9
    assert "second" in again.describe(["first", "second", "third", "fourth"])


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_learner_copes_with_hardly_any_data(learner):
    assert fit(learner, np.zeros((2, 1)), ["copy", "copy"]).predict(np.ones((1, 1))) == ["copy"]
    assert fit(learner, np.zeros((4, 2)), ["copy", "none", "none", "none"]).predict(np.zeros((1, 2))) == ["none"]
    assert len(fit(learner, np.array([[0.0], [1.0]]), ["copy", "none"]).predict(np.ones((3, 1)))) == 3


def test_naive_bayes_agrees_with_scikit_learn():
    x, y = sample(0)
    x = x[:, :3] / [1, 1000, 1]
    reference = need("sklearn.naive_bayes").GaussianNB().fit(x, y)
    assert fit("naive-bayes", x, y).predict(x) == reference.predict(x).tolist()


def test_the_tree_is_pruned_of_noise():
    chance = np.random.default_rng(0)
    x = chance.random((400, 1))
    y = np.where((x[:, 0] > 0.5) ^ (chance.random(400) < 0.05), "copy", "none").tolist()
    assert len(fit("tree", x, y).rules) <= 2  # unpruned, it has a leaf for most of the 20 errors


def test_thresholds_lie_midway_and_skip_an_outlier():
    x = np.array([[0.0], [1], [2], [4], [5], [6], [7], [8], [9]])
    y = ["none"] * 3 + ["copy"] * 3 + ["none"] + ["copy"] * 2
    assert fit("thresholds", x, y).describe(["size"]) == "if size > 3: copy\notherwise: none"


def test_the_ranker_finds_the_feature_that_orders_pairs():
    chance = np.random.default_rng(0)
    lower = chance.random((100, 2)) * 100
    higher = lower + np.column_stack([chance.random(100) + 10, chance.normal(0, 30, 100)])
    weights = fit_ranker(higher[:50], lower[:50])
    assert (higher[50:] @ weights > lower[50:] @ weights).all()
