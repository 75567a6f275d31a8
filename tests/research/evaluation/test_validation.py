import random
from collections import Counter

import numpy as np
import pytest
from optional import need

from ownwords.errors import UsageError
from ownwords.research.evaluation.validation import cross_validate, folds


def test_every_row_is_tested_once_and_no_group_is_split():
    chance = random.Random(0)
    for _ in range(50):
        groups = ["a", "b", *chance.choices("abcdefghijklmn", k=chance.randrange(40))]
        found = folds(chance.choices("xy", k=len(groups)), groups, chance.randrange(2, 12))
        assert sorted(row for _, test in found for row in test) == list(range(len(groups)))
        for train, test in found:
            assert len(train) + len(test) == len(groups)
            assert not {groups[row] for row in train} & {groups[row] for row in test}


def test_without_groups_each_fold_has_its_share_of_each_label():
    y = ["none"] * 20 + ["copy"] * 10
    assert [Counter(y[row] for row in test) for _, test in folds(y)] == [{"none": 2, "copy": 1}] * 10


def test_noise_cannot_be_predicted():
    need("sklearn")
    y = ["none", "copy"] * 100
    predicted = cross_validate("tree", np.random.default_rng(0).random((200, 20)), y)
    assert np.mean(np.array(predicted) == y) < 0.65


@pytest.mark.parametrize(("groups", "count"), [(["a", "a"], 10), (None, 1)])
def test_one_group_or_fold_is_refused(groups, count):
    with pytest.raises(UsageError, match="at least two"):
        folds(["none", "copy"], groups, count)
