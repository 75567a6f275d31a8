"""The classification tasks of `evaluate` and `train`: which pairs each classifies, and how it reports."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ownwords import intake
from ownwords.errors import UsageError
from ownwords.measures import DEEP, STANDARD, feature
from ownwords.measures.trained import Model
from ownwords.research.evaluation.candidates import nearest
from ownwords.research.evaluation.corpus import Corpus, Example
from ownwords.research.evaluation.dataset import PLAGIARISED, Dataset, two_levels
from ownwords.research.evaluation.layout import table
from ownwords.research.evaluation.learners import LEARNERS, fit, library
from ownwords.research.evaluation.metrics import Scores, correlation, in_order, information_gain, z_test
from ownwords.research.evaluation.pairs_csv import read_pairs
from ownwords.research.evaluation.pan import read_pan

BASELINE = "containment-3"
_SIGNIFICANT = 0.05


class Task(NamedTuple):
    examples: Callable[[Corpus], list[Example]]
    features: tuple[str, ...]
    learner: str
    by_level: bool  # otherwise only whether a pair is derived at all


TASKS = {
    "pairs": Task(lambda corpus: corpus.pairs, ("coverage-3", "rewording"), "thresholds", True),
    "passages": Task(lambda corpus: nearest(corpus, n=3, count=10), STANDARD, "logistic", False),
    "documents": Task(lambda corpus: nearest(corpus, n=5, count=5), (*STANDARD, "overlap-5"), "logistic", False),
}


def customised(task: Task, features: str | None, learner: str | None, deep: bool) -> Task:
    """With other features, named between commas, or another learner."""
    names = _listed(features) or task.features
    chosen = [each for name in names for each in (STANDARD if name == "standard" else [name])]
    for name in chosen:
        feature(name)  # refuses a misspelt name before the long work begins
    return task._replace(
        features=tuple(dict.fromkeys([*chosen, *DEEP * deep])), learner=_usable(learner or task.learner)
    )


def direction_choices(features: str | None, learner: str | None) -> tuple[list[str], str]:
    """The sets of features and the learner: the thesis's best, unless others are named."""
    return _listed(features) or ["pre-selected"], _usable(learner or "ripper")


def read_corpus(path: Path, task: str) -> Corpus:
    if path.is_file():
        return read_pairs(path)
    if not path.is_dir():
        raise UsageError(f"{path} is not there. Give a CSV file of labelled pairs, or the folder of a PAN corpus.")
    return read_pan(path).documents() if task == "documents" else read_pan(path).passages()


def read_rewrites(path: Path, background: Sequence[str] | None) -> tuple[list[tuple[str, str]], list[str]]:
    """Each original with its rewrite, and the texts of the background corpus."""
    pairs = [(pair.b, pair.a) for pair in read_corpus(path, "direction").derived if pair.a != pair.b]
    documents = intake.load(background or (), role="source")
    if not documents:
        raise UsageError("Direction needs a background corpus. Name other original writing with --background PATH.")
    for document in documents:
        if document.status == "unreadable":
            raise UsageError(f"{document.path} in the background corpus cannot be read; take it out. {document.reason}")
    return pairs, [document.text for document in documents]


def evaluate(corpus: Corpus, task: Task, folds: int) -> str:
    """How well the task's features and learner do, for a person to read."""
    data = Dataset(task.examples(corpus))
    labels = data.levels if task.by_level else two_levels(data.levels)
    predicted = data.predictions(task.features, task.learner, labels, folds)
    baseline = data.predictions([BASELINE], task.learner, labels, folds)
    outcome = [str(Scores.of(labels, predicted))]
    if not task.by_level:
        outcome.append(_filter_losses(corpus, data, predicted))
    elif "none" in labels and len(set(labels)) > 2:
        outcome.append(f"Derived or not: {Scores.of(two_levels(labels), two_levels(predicted)).accuracy:.1%}")
    outcome.append(_significance(labels, predicted, baseline))
    learnt = fit(task.learner, data.matrix(task.features), labels).describe(task.features)
    parts = _method(data, labels, task.learner, folds), _features(data, task.features, labels), "\n".join(outcome)
    return "\n\n".join([*parts, f"Fitted on all the pairs:\n{learnt}"])


def train(corpus: Corpus, task: Task) -> Model:
    return Dataset(task.examples(corpus)).model(task.features, task.learner)


def with_losses(corpus: Corpus, data: Dataset, predicted: Sequence[str]) -> Scores:
    """Scores in which each derived pair that the filter dropped is a miss."""
    scores = Scores.of(two_levels(data.levels), predicted)
    scores.confusion[PLAGIARISED, "none"] += len({pair[:2] for pair in corpus.derived} - {e[:2] for e in data.examples})
    return scores


def _listed(names: str | None) -> list[str]:
    return (names or "").replace(",", " ").split()


def _usable(learner: str) -> str:
    if learner not in LEARNERS:
        raise UsageError(f'There is no learner "{learner}". Choose from: {", ".join(LEARNERS)}.')
    library("sklearn")
    return learner


def _method(data: Dataset, labels: Sequence[str], learner: str, folds: int) -> str:
    counts = Counter(labels)
    units = len(set(data.groups)) if data.groups else len(labels)
    split = f"{min(folds, units)}-fold cross-validation"
    if data.groups:
        split = f"each of {units} groups left out in turn" if units <= folds else f"{split}, keeping groups whole"
    listed = ", ".join(f"{counts[label]} {label}" for label in in_order(labels))
    return f"{len(labels)} pairs: {listed}.\nLearner: {learner}; {split}."


def _features(data: Dataset, features: Sequence[str], labels: Sequence[str]) -> str:
    ranks = [*map(in_order(labels).index, labels)]
    columns = zip(features, data.matrix(features).T, strict=True)
    rows = [(name, information_gain(column, labels), correlation(column, ranks)) for name, column in columns]
    return table(["Feature", "Information gain", "Correlation"], sorted(rows, key=lambda row: -row[1]))


def _filter_losses(corpus: Corpus, data: Dataset, predicted: Sequence[str]) -> str:
    scores = with_losses(corpus, data, predicted)
    lost = scores.confusion.total() - len(predicted)
    return (
        f"Counting the {lost} derived pairs that the filter dropped: "
        f"recall {scores.recall(PLAGIARISED):.3f}, F {scores.f(PLAGIARISED):.3f}"
    )


def _significance(labels: Sequence[str], predicted: Sequence[str], baseline: Sequence[str]) -> str:
    right, baseline_right = (np.array(said) == np.array(labels) for said in (predicted, baseline))
    z, p = z_test(right, baseline_right)
    return (
        f"With {BASELINE} alone: {baseline_right.mean():.1%}. The difference is "
        f"{'' if p < _SIGNIFICANT else 'not '}significant (z = {z:.2f}, p = {p:.3f})."
    )
