"""The thesis's learners (4.4), from scikit-learn and wittgenstein. Each returns a classifier that is plain data."""

import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ownwords.arrays import Flags, Floats
from ownwords.errors import require
from ownwords.measures.classifiers import Classifier, Condition, Gaussians, Hyperplanes, Rule, Rules

Labels = NDArray[np.str_]

_CONFIDENCE = 0.25  # C4.5's default for pruning
_DEEPEST = 100  # pruning recurses
_CUTS = 15  # thresholds that RIPPER may try on each feature


def library(module: str) -> ModuleType:
    return require(module, "train", "fit or evaluate a classifier")


def fit(learner: str, x: Floats, y: Sequence[str]) -> Classifier:
    """Learn the labels `y` from the rows of `x`. The classifier takes features as they are, unscaled."""
    if len(set(y)) == 1:
        return Rules([y[0]], [], y[0])
    return LEARNERS[learner](np.asarray(x, dtype=float), np.array(y))


def fit_ranker(higher: Floats, lower: Floats) -> Floats:
    """SVM ranking (formula 4.19): weights under which each row of `higher` outscores the same row of `lower`."""
    spread = _spread(np.vstack([higher, lower]))
    gaps = (higher - lower) / spread
    machine = library("sklearn.svm").LinearSVC(fit_intercept=False, dual=False)
    machine.fit(np.vstack([gaps, -gaps]), np.repeat([1, -1], len(gaps)))
    weights: Floats = machine.coef_[0] / spread
    return weights


def _naive_bayes(x: Floats, y: Labels) -> Classifier:
    # Smoothing is a share of the widest feature's variance, so all are scaled first. It keeps every deviation above
    # a hundredth of that, also where a label's examples all have one value.
    spread = _spread(x)
    model = library("sklearn.naive_bayes").GaussianNB(var_smoothing=1e-4).fit(x / spread, y)
    deviations = np.sqrt(np.maximum(model.var_, 1e-12)) * spread
    means = model.theta_ * spread
    return Gaussians(model.classes_.tolist(), model.class_prior_.tolist(), means.tolist(), deviations.tolist())


def _tree(x: Floats, y: Labels) -> Classifier:
    """Splits by entropy, pruned as C4.5 prunes: by an upper confidence limit of each leaf's errors."""
    grower = library("sklearn.tree").DecisionTreeClassifier(
        criterion="entropy", min_samples_leaf=2, max_depth=_DEEPEST, random_state=0
    )
    nodes, labels = grower.fit(x, y).tree_, grower.classes_.tolist()
    beta_quantile = library("scipy.special").betaincinv

    def prune(node: int, path: list[Condition]) -> tuple[float, list[Rule]]:
        size, shares = nodes.n_node_samples[node], nodes.value[node, 0]
        wrong = size * (1 - shares.max())
        leaf = size * beta_quantile(wrong + 1, size - wrong, 1 - _CONFIDENCE), [(path, labels[shares.argmax()])]
        if nodes.children_left[node] < 0:
            return leaf
        column, value = int(nodes.feature[node]), float(nodes.threshold[node])
        low_errors, low = prune(nodes.children_left[node], _narrowed(path, (column, "<=", value)))
        high_errors, high = prune(nodes.children_right[node], _narrowed(path, (column, ">", value)))
        return leaf if leaf[0] <= low_errors + high_errors else (low_errors + high_errors, low + high)

    leaves = prune(0, [])[1]
    commonest = Counter(label for _, label in leaves).most_common(1)[0][0]
    return Rules(labels, [leaf for leaf in leaves if leaf[1] != commonest], commonest)


def _ripper(x: Floats, y: Labels) -> Classifier:
    """Rules for each label in turn, rarest first; the commonest needs none (Cohen 1995)."""
    # wittgenstein tests for equality only, and its own bins would need a rule each, so it is given yes-or-no cuts.
    quantiles = np.quantile(x, np.arange(1, _CUTS + 1) / (_CUTS + 1), axis=0)
    cuts = [(column, float(value)) for column in range(x.shape[1]) for value in np.unique(quantiles[:, column])]
    answers = np.column_stack([np.where(x[:, column] > value, ">", "<=") for column, value in cuts])
    *rarer, commonest = sorted(np.unique(y).tolist(), key=lambda label: (y == label).sum())
    rules: list[Rule] = []
    for place, label in enumerate(rarer):
        rest = ~np.isin(y, rarer[:place])
        model = library("wittgenstein").RIPPER(n_discretize_bins=None, random_state=0)
        with warnings.catch_warnings(record=True):  # it warns whenever it finds no rule
            model.fit(answers[rest], y[rest] == label, pos_class=True)
        rules += [(_conditions(rule, cuts), label) for rule in model.ruleset_.rules]
    return Rules([*rarer, commonest], rules, commonest)


def _conditions(rule: Any, cuts: list[tuple[int, float]]) -> list[Condition]:
    conditions: list[Condition] = []
    for test in rule.conds:
        column, value = cuts[int(test.feature)]
        conditions = _narrowed(conditions, (column, ">" if test.val == ">" else "<=", value))
    return conditions


def _narrowed(conditions: list[Condition], new: Condition) -> list[Condition]:
    """With one more condition, which replaces any looser one on the same side of the same feature."""
    column, sign, _ = new
    tightest = (max if sign == ">" else min)(old for old in [*conditions, new] if old[:2] == (column, sign))
    return [*(old for old in conditions if old[:2] != (column, sign)), tightest]


def _thresholds(x: Floats, y: Labels) -> Classifier:
    """One threshold sets one label apart at a time, the cleanest first. So few values need little data."""
    labels = np.unique(y).tolist()
    rules: list[Rule] = []
    while len(left := np.unique(y).tolist()) > 1 and np.ptp(x, axis=0).any():
        cuts = [(*_best_cut(x, y == label), label) for label in left]
        _, condition, label = min(cuts, key=lambda cut: cut[0])
        rules.append(([condition], label))
        x, y = x[y != label], y[y != label]
    return Rules(labels, rules, max(left, key=y.tolist().count))


def _best_cut(x: Floats, wanted: Flags) -> tuple[float, Condition]:
    """The condition that picks out the wanted rows with fewest errors, and those errors for each wanted row."""
    order = np.argsort(x, axis=0, kind="stable")
    values, hits = np.take_along_axis(x, order, axis=0), wanted[order]
    if_above = (hits.cumsum(axis=0) + (~wanted).sum() - (~hits).cumsum(axis=0))[:-1]
    errors = np.where(values[1:] > values[:-1], [if_above, len(x) - if_above], len(x))
    side, column = np.unravel_index(errors.min(axis=1).argmin(), (2, x.shape[1]))
    best = errors[side, :, column] == errors.min()
    value = np.median((values[1:, column] + values[:-1, column])[best]) / 2
    return errors.min() / wanted.sum(), (int(column), "<=" if side else ">", float(value))


def _svm(x: Floats, y: Labels) -> Classifier:
    return _hyperplanes(library("sklearn.svm").LinearSVC(dual=False), x, y)


def _logistic(x: Floats, y: Labels) -> Classifier:
    return _hyperplanes(library("sklearn.linear_model").LogisticRegression(max_iter=1000), x, y)


def _hyperplanes(model: Any, x: Floats, y: Labels) -> Classifier:
    """One against one: no single boundary sets a middle level apart from all the others."""
    labels, centre, spread = np.unique(y).tolist(), x.mean(axis=0), _spread(x)
    weights, intercepts = [], []
    for pair in combinations(labels, 2):
        rows = np.isin(y, pair)
        model.fit((x[rows] - centre) / spread, y[rows] == pair[0])
        weights.append((model.coef_[0] / spread).tolist())
        intercepts.append(float(model.intercept_[0] - centre @ weights[-1]))
    return Hyperplanes(labels, weights, intercepts)


def _spread(x: Floats) -> Floats:
    return np.where(np.ptp(x, axis=0) > 0, x.std(axis=0), 1.0)


LEARNERS: dict[str, Callable[[Floats, Labels], Classifier]] = {
    "logistic": _logistic,
    "naive-bayes": _naive_bayes,
    "ripper": _ripper,
    "svm": _svm,
    "thresholds": _thresholds,
    "tree": _tree,
}
