"""Chapter 7 of the thesis: training and evaluating a direction model, and the chapter's own experiments."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ownwords.errors import UsageError
from ownwords.research.direction.features import SETS, TREES, Background, Profile, matrix, profiles
from ownwords.research.direction.trained import ORIGINAL, DirectionModel
from ownwords.research.evaluation import direction_learners as learners
from ownwords.research.evaluation.direction_learners import Texts
from ownwords.research.evaluation.layout import table
from ownwords.research.evaluation.learners import fit_ranker, library
from ownwords.research.evaluation.metrics import Scores, correlation, information_gain
from ownwords.research.evaluation.obfuscation import obfuscate

Rewrites = Sequence[tuple[str, str]]  # each an original and its rewrite

LEAST_PAIRS = 16
_LISTED = 25  # features in a printout

# Accuracy on each dataset, from tables 7.2, 7.3, 7.5 and 7.9.
_DATASETS = ("human", "artificial", "non-parallel artificial")
_THESIS = {
    "One text, pre-selected": (0.7566, 0.9794, 0.9838),
    "One text, all": (0.7467, 0.9815, 0.995),
    "One text, simplification": (0.5981, 0.7024, 0.716),
    "One text, morphological": (0.5953, 0.6808, 0.9738),
    "One text, statistical": (0.7417, 0.9778, 0.9841),
    "One text, trees": (0.5617, 0.799, 0.9945),
    "One text, trees and vector": (0.564,),
    "A pair, pre-selected": (0.74, 0.95),
}
_OUT_OF_DOMAIN = (0.6821, 0.9704)
_THREE_CLASSES = 0.85
_VECTOR = ("sentence-length", "information-load", "cohesion", "finite-verbs")


class Figure(NamedTuple):
    name: str
    thesis: float  # her accuracy
    scores: Scores  # ours


@dataclass(frozen=True)
class Evaluation:
    features: list[tuple[str, float, float]]  # name, information gain, correlation with being original; best first
    one_text: Scores
    pair: Scores

    def __str__(self) -> str:
        low, high = self.pair.interval
        return (
            f"{table(['Feature', 'Information gain', 'Correlation'], self.features[:_LISTED])}\n\n"
            f"One text alone:\n\n{self.one_text}\n\n"
            f"The original of a pair: {self.pair.accuracy:.1%} (95% interval {low:.1%} to {high:.1%})"
        )


def evaluate(
    pairs: Rewrites, background: Sequence[str], feature_sets: Sequence[str] = ("pre-selected",), learner: str = "ripper"
) -> Evaluation:
    """How well the model that `train` would fit does on pairs that it has not seen."""
    texts, features, _ = _prepare(pairs, background, feature_sets)
    original = np.array(texts.labels) == ORIGINAL
    columns = zip(features, matrix(texts.profiles, features).T, strict=True)
    rows = [(name, information_gain(values, texts.labels), correlation(values, original)) for name, values in columns]
    rows.sort(key=lambda row: (-row[1], -abs(row[2])))
    return Evaluation(rows, learners.classify(learner, texts, features), learners.rank(texts, features))


def train(
    pairs: Rewrites, background: Sequence[str], feature_sets: Sequence[str] = ("pre-selected",), learner: str = "ripper"
) -> DirectionModel:
    texts, features, models = _prepare(pairs, background, feature_sets)
    # The ranker's scores become log-odds by how often it was right about pairs that it had not seen.
    margins = learners.rank_margins(texts, features)[:, None]
    calibration = library("sklearn.linear_model").LogisticRegression(fit_intercept=False)
    calibration.fit(np.vstack([margins, -margins]), np.repeat([1, 0], len(margins)))
    weights = fit_ranker(*texts.sides(features)) * max(calibration.coef_[0, 0], 0)
    ranker = dict(zip(features, weights.tolist(), strict=True))
    trees = learners.fit_trees(texts) if TREES in features else {}
    return DirectionModel(*learners.fit_classifier(learner, texts, features), ranker, trees, models)


def reproduce(pairs: Rewrites, background: Sequence[str], out_of_domain: Sequence[str] = ()) -> list[Figure]:
    """The accuracies of section 7.5. `background` is original writing like the pairs', and `out_of_domain` unlike."""
    models = _background(pairs, background)
    columns = [[pair[0] for pair in pairs], [pair[1] for pair in pairs], [obfuscate(pair[0], 0) for pair in pairs]]
    originals, human, artificial = parsed = [profiles(column, models) for column in columns]
    half = len(pairs) // 2
    datasets = [(originals, human), (originals, artificial), (originals[:half], artificial[half:])]
    figures = [
        Figure(f"{name}: {dataset}", thesis, _experiment(name, Texts.of(original=first, rewritten=second)))
        for name, row in _THESIS.items()
        for dataset, (first, second), thesis in zip(_DATASETS, datasets, row, strict=False)
    ]
    three = Texts.of(original=originals, human=human, artificial=artificial)
    figures.append(Figure("Three classes", _THREE_CLASSES, learners.classify("ripper", three, SETS["pre-selected"])))
    if out_of_domain:
        foreign = Background.fit(out_of_domain)
        originals, *rewrites = (
            [Profile(profile.values | foreign.features(text), {}) for profile, text in zip(*column, strict=True)]
            for column in zip(parsed, columns, strict=True)
        )
        for dataset, rewritten, thesis in zip(_DATASETS, rewrites, _OUT_OF_DOMAIN, strict=False):
            scores = _experiment("One text, statistical", Texts.of(original=originals, rewritten=rewritten))
            figures.append(Figure(f"One text, statistical, models out of domain: {dataset}", thesis, scores))
    return figures


def _experiment(name: str, texts: Texts) -> Scores:
    task, features = name.split(", ")
    if task == "A pair":
        return learners.rank(texts, SETS[features])
    if features.startswith(TREES):
        return learners.classify_by_trees(texts, () if features == TREES else _VECTOR)
    return learners.classify("ripper", texts, SETS[features])


def _prepare(
    pairs: Rewrites, background: Sequence[str], feature_sets: Sequence[str]
) -> tuple[Texts, list[str], Background]:
    if not feature_sets or not set(feature_sets) <= set(SETS):
        raise UsageError(f"Choose direction features among: {', '.join(SETS)}.")
    features = list(dict.fromkeys(name for group in feature_sets for name in SETS[group]))
    models = _background(pairs, background)
    originals, rewrites = (profiles(column, models) for column in zip(*pairs, strict=True))
    # One original may have several rewrites.
    texts = Texts.of(original=originals, rewritten=rewrites)._replace(pairs=[original for original, _ in pairs] * 2)
    if TREES in features:
        margins = learners.tree_margins(texts).tolist()
        texts = texts._replace(profiles=list(map(Profile.with_trees, texts.profiles, margins)))
    return texts, features, models


def _background(pairs: Rewrites, background: Sequence[str]) -> Background:
    """A model that had read an original would know it by heart, and nothing of originals at large."""
    if len(pairs) < LEAST_PAIRS:
        raise UsageError(f"Direction needs at least {LEAST_PAIRS} originals with their rewrites. Add more pairs.")
    corpus = "\n\n".join(" ".join(text.split()) for text in background)
    originals = {" ".join(original.split()) for original, _ in pairs}
    known = {original for original in originals if original and original in corpus}
    if 10 * len(known) > len(originals):
        raise UsageError(f"The background corpus holds {len(known)} of the pairs' originals. Give other texts.")
    return Background.fit(background)
