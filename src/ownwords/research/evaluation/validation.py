"""Cross-validation."""

from collections.abc import Sequence

import numpy as np

from ownwords.arrays import Floats, Ints
from ownwords.errors import UsageError
from ownwords.progress import track
from ownwords.research.evaluation.learners import fit


def folds(y: Sequence[str], groups: Sequence[str] | None = None, count: int = 10) -> list[tuple[Ints, Ints]]:
    """The rows to train on and to test in each fold: always the same ones, with every label spread evenly.

    With `groups`, a group's rows stay together instead; with no more groups than folds, each is left out in turn.
    """
    if count < 2:
        raise UsageError("Cross-validation needs at least two folds. Ask for more.")
    units = np.arange(len(y)) if groups is None else np.unique(groups, return_inverse=True)[1]
    order = np.random.default_rng(0).permutation(len(set(units.tolist())))
    if len(order) < 2:
        raise UsageError(f"Cross-validation needs at least two {'examples' if groups is None else 'groups'}. Add more.")
    if groups is None:
        order = order[np.argsort(np.array(y)[order], kind="stable")]
    fold_of = (np.argsort(order) % count)[units]
    return [(np.flatnonzero(fold_of != fold), np.flatnonzero(fold_of == fold)) for fold in np.unique(fold_of)]


def cross_validate(
    learner: str, x: Floats, y: Sequence[str], groups: Sequence[str] | None = None, count: int = 10
) -> list[str]:
    """Each row's label, as predicted by a classifier that was fitted without its fold."""
    predicted = np.empty(len(y), dtype=object)
    for train, test in track(folds(y, groups, count), "Cross-validating"):
        predicted[test] = fit(learner, x[train], [y[row] for row in train]).predict(x[test])
    return list(predicted)
