"""Refit src/ownwords/authorship/fitted.json.

    python benchmarks/fit_authorship.py COURSES

COURSES holds a folder for each class, with new/, known/ and a truth.json of {"genuine": {file stem: true or false}}.
"""

import json
import random
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import NormalDist

import numpy as np
from sklearn.linear_model import LogisticRegression

from ownwords.authorship import methods
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.contrast import combine, contrast_parts
from ownwords.authorship.methods import CONTRAST, PROFILING, Method
from ownwords.authorship.thresholds import Expectation, own_scores
from ownwords.authorship.verification import cohorts, samples_of
from ownwords.intake import load

HONEST_QUERIED = 0.003  # what the lower threshold aims at; short texts and lone essays do worse than these classes
GHOSTS_PASSED = 0.02  # what the upper threshold aims at
SHUFFLES = 5


def genuine_stems(folder):
    return {stem for stem, genuine in json.loads((folder / "truth.json").read_text())["genuine"].items() if genuine}


def shuffled(folder):
    """The class several times over, each time with other ghostwriters, and a flag for each honest text.

    A fifth of the students leave and write for another fifth. Scoring an essay against a classmate's profile would
    be cheaper, but too easy: its real author's work would be in the class.
    """
    new, known = (
        [replace(one, submission=one.student) for one in load(folder / side, per_folder=True)]
        for side in ("new", "known")
    )
    (whole,) = cohorts(samples_of(new, known))
    stems, generator = genuine_stems(folder), random.Random(0)
    essays = [sample for sample in whole.samples if sample.new]
    honest = [essay for essay in essays if Path(essay.document.path).stem in stems]
    bought = [essay for essay in essays if essay not in honest]
    generator.shuffle(honest)
    for turn in range(SHUFFLES):
        leavers = honest[turn::SHUFFLES]
        buyers = honest[(turn + 1) % SHUFFLES :: SHUFFLES][: len(leavers)] + bought
        texts = generator.sample([essay.text for essay in leavers + bought], len(buyers))
        swapped = [replace(essay, text=text) for essay, text in zip(buyers, texts, strict=True)]
        gone = {essay.student for essay in leavers}
        cohort = Cohort.of([s for s in whole.samples if s.student not in gone and s not in buyers] + swapped)
        yield cohort, np.array([sample not in swapped for sample in cohort.samples])


@cache
def evidence(folder):
    return [
        (cohort, honest, contrast_parts(cohort, None), Method(PROFILING).scores(cohort))
        for cohort, honest in shuffled(folder)
    ]


def fit_weights(classes):
    names = list(classes[0][2])
    rows = [[own_scores(cohort, parts[name])[~cohort.known] for name in names] for cohort, _, parts, _ in classes]
    labels = np.concatenate([honest[~cohort.known] for cohort, honest, *_ in classes])
    weights = LogisticRegression(C=0.05, class_weight="balanced").fit(np.hstack(rows).T, labels).coef_[0]
    return dict(zip(names, (weights / weights.sum()).round(3).tolist(), strict=True))


def fit_thresholds(scored):
    """From normal curves fitted to each tail: a quantile this far out would rest on two or three essays."""
    owns = [(cohort, honest, own_scores(cohort, scores)) for cohort, honest, scores in scored]
    spread = np.mean([own[cohort.known].std() for cohort, _, own in owns])
    misses = []
    for cohort, honest, own in owns:
        expected = Expectation.of(cohort, own, spread)
        misses.extend(((expected.means - own) / expected.spread)[honest & ~cohort.known])
    ghosts = np.concatenate([own[~honest] for _, honest, own in owns])
    values = {"spread": spread, "margin": tail(np.array(misses), HONEST_QUERIED), "upper": tail(ghosts, GHOSTS_PASSED)}
    return {name: round(float(value), 2) for name, value in values.items()}


def tail(values, share):
    middle = np.median(values)
    return NormalDist(middle, np.sqrt(np.mean((values[values > middle] - middle) ** 2))).inv_cdf(1 - share)


def fit(folders):
    classes = [one for folder in folders for one in evidence(folder)]
    weights = fit_weights(classes)
    contrasted = [(cohort, honest, combine(parts, weights, cohort)) for cohort, honest, parts, _ in classes]
    return {
        CONTRAST: {"weights": weights, "thresholds": fit_thresholds(contrasted)},
        PROFILING: {"thresholds": fit_thresholds([(cohort, honest, scores) for cohort, honest, _, scores in classes])},
    }


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    text = json.dumps(fit(sorted(Path(sys.argv[1]).iterdir())), indent=2)
    Path(methods.__file__).with_name("fitted.json").write_text(text + "\n")
    print(text)
