"""The three learners of the thesis's section 7.4, over texts' profiles, each with 4-fold cross-validation."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ownwords.arrays import Floats, Ints
from ownwords.measures.classifiers import Classifier
from ownwords.progress import track
from ownwords.research.direction.features import Profile, matrix
from ownwords.research.direction.trained import ORIGINAL, REWRITTEN
from ownwords.research.direction.trees import Fragments
from ownwords.research.evaluation.learners import fit, fit_ranker, library
from ownwords.research.evaluation.metrics import Scores, information_gain
from ownwords.research.evaluation.validation import folds

FOLDS = 4
MOST_FOR_RULES = 12  # features; the thesis's own number for its selection. RIPPER takes minutes over 300


class Texts(NamedTuple):
    profiles: list[Profile]
    labels: list[str]
    pairs: list[str]

    @staticmethod
    def of(**by_label: Sequence[Profile]) -> "Texts":
        """Texts in the same place of each list are an original and its rewrites."""
        rows = [(text, label, str(place)) for label, texts in by_label.items() for place, text in enumerate(texts)]
        return Texts([row[0] for row in rows], [row[1] for row in rows], [row[2] for row in rows])

    def folds(self) -> list[tuple[Ints, Ints]]:
        """A pair stays in one fold: a learner that had seen one text would give the other its label."""
        return folds(self.labels, self.pairs, FOLDS)

    def take(self, rows: Ints) -> "Texts":
        return Texts([self.profiles[i] for i in rows], [self.labels[i] for i in rows], [self.pairs[i] for i in rows])

    def sides(self, features: Sequence[str]) -> tuple[Floats, Floats]:
        """The originals' values, and their rewrites' in the same order."""
        x, original = matrix(self.profiles, features), np.array(self.labels) == ORIGINAL
        return x[original], x[~original]


def fit_classifier(learner: str, texts: Texts, features: Sequence[str]) -> tuple[list[str], Classifier]:
    """The features that it goes by, and the classifier."""
    chosen = list(features)
    if learner == "ripper" and len(chosen) > MOST_FOR_RULES:
        gains = [information_gain(column, texts.labels) for column in matrix(texts.profiles, chosen).T]
        chosen = [chosen[place] for place in np.argsort(np.negative(gains), kind="stable")[:MOST_FOR_RULES]]
    return chosen, fit(learner, matrix(texts.profiles, chosen), texts.labels)


def classify(learner: str, texts: Texts, features: Sequence[str]) -> Scores:
    said = np.empty(len(texts.labels), dtype=object)
    for train, test in track(texts.folds(), "Cross-validating"):
        chosen, classifier = fit_classifier(learner, texts.take(train), features)
        said[test] = classifier.predict(matrix(texts.take(test).profiles, chosen))
    return Scores.of(texts.labels, list(said))


def rank_margins(texts: Texts, features: Sequence[str]) -> Floats:
    """By how much each original outranks its rewrite, under a ranker that did not see the pair."""
    margins = []
    for train, test in texts.folds():
        originals, rewrites = texts.take(test).sides(features)
        margins.append((originals - rewrites) @ fit_ranker(*texts.take(train).sides(features)))
    return np.concatenate(margins)


def rank(texts: Texts, features: Sequence[str]) -> Scores:
    said = _labels(rank_margins(texts, features))
    return Scores.of([ORIGINAL] * len(said), said)


def fit_trees(texts: Texts) -> Fragments:
    """The weights of an SVM with the tree kernel. A positive margin means original."""
    counts, names = _sparse([text.fragments for text in texts.profiles])
    weights = _machine().fit(counts, np.array(texts.labels) == ORIGINAL).coef_[0]
    return {name: round(float(weight), 5) for name, weight in zip(names, weights, strict=True) if abs(weight) > 1e-3}


def tree_margins(texts: Texts, vector: Sequence[str] = ()) -> Floats:
    """Each text's margin under an SVM that did not see its pair. The features in `vector` join the trees."""
    values = matrix(texts.profiles, vector)
    values = (values - values.mean(axis=0)) / (values.std(axis=0) + 1e-9) / np.sqrt(max(len(vector), 1))
    rows = zip(texts.profiles, values, strict=True)
    counts, _ = _sparse([text.fragments | dict(zip(vector, row, strict=True)) for text, row in rows])
    margins, original = np.zeros(len(texts.labels)), np.array(texts.labels) == ORIGINAL
    for train, test in texts.folds():
        margins[test] = _machine().fit(counts[train], original[train]).decision_function(counts[test])
    return margins


def classify_by_trees(texts: Texts, vector: Sequence[str] = ()) -> Scores:
    return Scores.of(texts.labels, _labels(tree_margins(texts, vector)))


def _labels(margins: Floats) -> list[str]:
    return [ORIGINAL if margin > 0 else REWRITTEN for margin in margins]


def _sparse(rows: list[Fragments]) -> tuple[Any, list[str]]:
    vectoriser = library("sklearn.feature_extraction").DictVectorizer()
    counts = vectoriser.fit_transform(rows)
    counts.indices, counts.indptr = counts.indices.astype(np.int32), counts.indptr.astype(np.int32)  # for liblinear
    return counts, vectoriser.feature_names_


def _machine() -> Any:
    # Fragments that every text has, such as (NP DT NN), do an intercept's work.
    return library("sklearn.svm").LinearSVC(fit_intercept=False, dual=True, random_state=0)
