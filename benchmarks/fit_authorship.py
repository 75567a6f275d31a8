"""Refit src/ownwords/authorship/fitted.json.

    python benchmarks/fit_authorship.py DATA

DATA holds courses/ and short-courses/.
"""

import json
import sys
from pathlib import Path
from statistics import NormalDist

import numpy as np
from authorship_trials import SHAPES, overlap, partial_trials, whole_trials
from sklearn.linear_model import LogisticRegression

from ownwords.authorship import methods
from ownwords.authorship.contrast import combine
from ownwords.authorship.methods import CONTRAST, PROFILING
from ownwords.authorship.stretches import FEATURES
from ownwords.authorship.thresholds import Expectation, own_scores

# What the thresholds aim at. The first two are below the 1.5% and 2% that we promise, as other classes differ.
HONEST_QUERIED = 0.008
HONEST_STRETCHES = 0.015
GHOSTS_PASSED = 0.02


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


def fit_thresholds(trials, tables):
    owns = [(one.cohort, one.honest, own_scores(one.cohort, table)) for one, table in zip(trials, tables, strict=True)]
    spread = np.mean([own[~cohort.known & honest].std() for cohort, honest, own in owns])
    misses = []
    for cohort, honest, own in owns:
        expected = Expectation.of(cohort, own, spread)
        misses.extend(((expected.means - own) / expected.spread)[honest & ~cohort.known])
    ghosts = np.concatenate([own[~honest] for _, honest, own in owns])
    values = {"spread": spread, "margin": tail(np.array(misses), HONEST_QUERIED), "upper": tail(ghosts, GHOSTS_PASSED)}
    return {name: round(float(value), 2) for name, value in values.items()}


def tail(values, share):
    """From a normal curve fitted to the top quarter: a quantile this far out would rest on a few essays."""
    shares = np.linspace(0.75, 0.99, 25)
    slope, intercept = np.polyfit([*map(NormalDist().inv_cdf, shares)], np.quantile(values, shares), 1)
    return intercept + slope * NormalDist().inv_cdf(1 - share)


def fit_stretches(trials, weights):
    """The candidate nearest to each replaced third, against every candidate in an honest essay."""
    replaced, honest = [], []
    for trial in trials:
        for essay, candidates in trial.blocks.candidates(weights):
            if truth := trial.replaced.get(essay):
                replaced.append(candidates.features[np.argmax([overlap(truth, span) for span in candidates.spans])])
            elif essay not in trial.bought:
                honest.append((trial.shape, candidates))
    features = np.vstack([*replaced, *(candidates.features for _, candidates in honest)])
    model = LogisticRegression(max_iter=1000).fit(features, np.arange(len(features)) < len(replaced))
    fitted = {"weights": dict(zip(FEATURES, model.coef_[0].round(3).tolist(), strict=True))}
    odds = [candidates.likeliest(fitted)[1] for shape, candidates in honest if shape == SHAPES[0]]
    return fitted | {"threshold": round(float(np.quantile(odds, 1 - HONEST_STRETCHES, method="higher")), 2)}


def fit(folders):
    trials = [one for folder in folders for one in whole_trials(folder) if one.shape == SHAPES[0]]
    partial = [one for folder in folders if has_long_essays(folder) for one in partial_trials(folder)]
    weights = fit_weights(trials)
    return {
        CONTRAST: {
            "weights": weights,
            "thresholds": fit_thresholds(trials, [combine(one.parts, weights, one.cohort) for one in trials]),
            "stretches": fit_stretches(partial, weights),
        },
        PROFILING: {"thresholds": fit_thresholds(trials, [one.profiled for one in trials])},
    }


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    text = json.dumps(fit(classes_in(Path(sys.argv[1]))), indent=2)
    Path(methods.__file__).with_name("fitted.json").write_text(text + "\n")
    print(text)
