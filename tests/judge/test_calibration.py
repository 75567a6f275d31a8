"""The shipped values are what the committed table of features gives, and they still find what they should."""

import json
from dataclasses import asdict

import pytest
from calibration import table
from calibration.fit import Fitter, Threshold, calibrated, results

from ownwords.errors import OwnwordsError
from ownwords.judge.calibration import Calibration, shipped


@pytest.fixture(scope="module")
def fitted():
    fitter = Fitter(table.read())
    by_fold = fitter.left_out("fold")
    return fitter, by_fold, Threshold(fitter.table, by_fold).at()


def test_refitting_gives_the_shipped_values(fitted):
    fitter, _, threshold = fitted
    for method, weights in calibrated(fitter.weights(), threshold).methods.items():
        ours = shipped().methods[method]
        assert weights.features == pytest.approx(ours.features, abs=0.02)
        assert (weights.intercept, weights.further) == pytest.approx((ours.intercept, ours.further), abs=0.05)


@pytest.mark.parametrize(
    ("series", "at_least", "most_false"),
    [
        ("classroom", {"verbatim": 32, "misspelt": 16, "light": 39, "heavy": 25, "whole": 18}, 3),
        ("archive", {"verbatim": 32, "light": 39, "heavy": 22, "whole": 17}, 3),
        ("small", {"outside": 24, "sentences": 21}, 6),
        ("university", {"heavy": 15, "patchwritten": 11, "sentences": 12}, 1),
        ("spun", {"spun-whole": 46, "spun-sentences": 11}, 3),
        ("languages", {"heavy": 18, "verbatim": 9, "sentences": 9}, 1),
        ("translated", {"deu": 12, "fra": 12, "nld": 13, "spa": 12}, 1),
        ("quizzes", {"all": 6, "some": 9, "brief": 5}, 2),
        ("labs", {"pendulum": 24, "leaves": 24, "masses": 24}, 4),
    ],
)
def test_finds_and_false_leads_with_each_fold_left_out(fitted, series, at_least, most_false):
    fitter, by_fold, threshold = fitted
    without = {fold: calibrated(methods, threshold) for fold, methods in by_fold.items()}
    found, _, false = results([row for row in fitter.table.rows if row.series == series], lambda row: without[row.fold])
    assert {kind: count for kind, count in found[series].items() if count < at_least.get(kind, 0)} == {}
    assert found[series].keys() >= at_least.keys()
    assert false[series] <= most_false


@pytest.mark.parametrize("change", [{"feature_version": -1}, {"models": {"intfloat/e5-small-v2": "another"}}])
def test_values_fitted_for_other_features_or_models_are_refused(change):
    assert Calibration.parsed(json.dumps(asdict(shipped()))) == shipped()
    with pytest.raises(OwnwordsError, match="other features or models"):
        Calibration.parsed(json.dumps(asdict(shipped()) | change))
