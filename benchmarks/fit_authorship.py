"""Refit src/ownwords/authorship/fitted.json.

    python benchmarks/fit_authorship.py DATA

DATA holds courses/ and short-courses/.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path
from statistics import NormalDist

import numpy as np
from authorship_trials import ALL_THEIRS, HONEST, REPLACED, SHAPES, overlap, partial_trials, whole_trials
from sklearn.linear_model import LogisticRegression

from ownwords.authorship import methods
from ownwords.authorship.contrast import combine
from ownwords.authorship.methods import METHODS, PROFILING
from ownwords.authorship.thresholds import Expectation, own_scores

# What the thresholds aim at. The first two are below the 1.5% and 2% that we promise, as other classes differ.
HONEST_QUERIED = 0.01
HONEST_STRETCHES = 0.01
GHOSTS_PASSED = 0.02
ODDS = 3  # for the default method only: van Halteren's scores for outsiders do not centre on 0


def classes_in(data):
    return [folder for corpus in ("courses", "short-courses") for folder in sorted((data / corpus).iterdir())]


def has_long_essays(folder):
    return folder.parent.name == "courses"


def fit_weights(trials):
    names = list(trials[0].parts)
    rows = [[own_scores(one.cohort, one.parts[name])[~one.cohort.known] for name in names] for one in trials]
    labels = np.concatenate([one.honest[~one.cohort.known] for one in trials])
    weights = LogisticRegression(C=0.05, class_weight="balanced").fit(np.hstack(rows).T, labels).coef_[0]
    return dict(zip(names, (weights / weights.sum()).round(3).tolist(), strict=True))


def fit_thresholds(scored, odds=None):
    """From trials, each with its table of scores. Every shape of class counts alike towards the margin."""
    owns = [(trial, own_scores(trial.cohort, table)) for trial, table in scored]
    usual = [(trial, own) for trial, own in owns if trial.shape == SHAPES[0]]
    spread = np.mean([own[trial.honest & ~trial.cohort.known].std() for trial, own in usual])
    misses = defaultdict(list)
    for trial, own in owns:
        if expected := Expectation.of(trial.cohort, own, spread):
            queried = own < expected.lowest_honest(0, odds)
            miss = np.where(queried, (expected.means - own) / expected.spread, 0)
            misses[trial.shape].extend(miss[trial.honest & ~trial.cohort.known])
    shares = np.concatenate([np.full(len(values), 1 / len(values)) for values in misses.values()])
    margin = np.quantile(np.concatenate([*misses.values()]), 1 - HONEST_QUERIED, weights=shares, method="inverted_cdf")
    ghosts = np.concatenate([own[~trial.honest] for trial, own in usual])
    values = {"spread": spread, "margin": margin, "odds": odds, "upper": tail(ghosts, GHOSTS_PASSED)}
    return {name: round(float(value), 2) for name, value in values.items() if value is not None}


def tail(values, share):
    """From a normal curve fitted to the top quarter: a quantile this far out would rest on a few essays."""
    shares = np.linspace(0.75, 0.99, 25)
    slope, intercept = np.polyfit([*map(NormalDist().inv_cdf, shares)], np.quantile(values, shares), 1)
    return intercept + slope * NormalDist().inv_cdf(1 - share)


def fit_stretches(trials):
    """The candidate nearest to each replaced third, against every candidate in an essay that is all its student's."""
    trials = [trial for trial in trials if trial.candidates]
    replaced, own = [], []
    for trial in trials:
        features = np.column_stack([*trial.candidates.features.values()])
        if trial.kind == REPLACED:
            replaced.append(features[np.argmax([overlap(trial.third, span) for span in trial.candidates.spans])])
        elif trial.kind in ALL_THEIRS:
            own.append(features)
    features = np.vstack([*replaced, *own])
    model = LogisticRegression(solver="newton-cholesky").fit(features, np.arange(len(features)) < len(replaced))
    weights = dict(zip(trials[0].candidates.features, model.coef_[0].round(3).tolist(), strict=True))
    odds = [one.candidates.likeliest(weights)[1] for one in trials if one.kind == HONEST]
    return {"weights": weights, "threshold": round(float(np.quantile(odds, 1 - HONEST_STRETCHES, method="higher")), 2)}


def fit(folders, method):
    trials = [one for folder in folders for one in whole_trials(folder)]
    if method == PROFILING:
        return {"thresholds": fit_thresholds([(one, one.profiled) for one in trials if one.profiled is not None])}
    weights = fit_weights([one for one in trials if one.shape in SHAPES[:2]])
    partial = [one for folder in folders if has_long_essays(folder) for one in partial_trials(folder)]
    return {
        "weights": weights,
        "thresholds": fit_thresholds([(one, combine(one.parts, weights, one.cohort)) for one in trials], ODDS),
        "stretches": fit_stretches(partial),
    }


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    text = json.dumps({method: fit(classes_in(Path(sys.argv[1])), method) for method in METHODS}, indent=2)
    Path(methods.__file__).with_name("fitted.json").write_text(text + "\n")
    print(text)
