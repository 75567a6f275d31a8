"""The thesis's direction model, as `ownwords train` writes it. Applying one needs spaCy, but not scikit-learn."""

import json
import os
from dataclasses import dataclass
from math import tanh
from typing import NamedTuple

import numpy as np

from ownwords.measures.classifiers import Classifier
from ownwords.measures.trained import read_model
from ownwords.research.direction.features import ORDERS, SETS, TREES, Background, matrix, profiles
from ownwords.research.direction.trees import Fragments, kernel

ORIGINAL, REWRITTEN = "original", "rewritten"
FORMAT = "ownwords direction model"


class Opinion(NamedTuple):
    a_is_original: float  # of the pair
    a: str  # each text taken alone: "original" or "rewritten"
    b: str

    def __str__(self) -> str:
        return (
            f"The trained model gives A a {self.a_is_original:.0%} chance of being the original. "
            f"Taken alone, A looks {self.a} and B looks {self.b}. This holds only for texts like those it learnt from."
        )


@dataclass(frozen=True)
class DirectionModel:
    """It knows only what marked the rewrites of its own corpus, so it has no say in `check` or `a_is_source`."""

    features: list[str]  # the classifier's
    classifier: Classifier
    ranker: dict[str, float]  # by feature; the difference of two texts' scores is log-odds
    fragment_weights: Fragments
    background: Background

    def opinion(self, a: str, b: str) -> Opinion:
        texts = [
            text.with_trees(kernel(text.fragments, self.fragment_weights)) for text in profiles([a, b], self.background)
        ]
        of_a, of_b = matrix(texts, list(self.ranker)) @ np.array(list(self.ranker.values()))
        return Opinion((1 + tanh((of_a - of_b) / 2)) / 2, *self.classifier.predict(matrix(texts, self.features)))

    def describe(self) -> str:
        terms = " ".join(f"{weight:+.3g} × {name}" for name, weight in self.ranker.items())
        return f"{self.classifier.describe(self.features)}\n\nOf a pair, the original scores higher on {terms}"

    def to_json(self) -> str:
        """The file holds the background corpus's phrases."""
        data = {
            "format": FORMAT,
            "features": self.features,
            "classifier": self.classifier.to_data(),
            "ranker": self.ranker,
            "fragment_weights": self.fragment_weights,
            "background": self.background.to_data(),
        }
        return json.dumps(data, indent=1) + "\n"


def load(path: str | os.PathLike[str]) -> DirectionModel:
    return read_model(path, _checked, "a direction model", "ownwords train --task direction")


def _checked(content: bytes) -> DirectionModel:
    data = json.loads(content)
    if data["format"] != FORMAT or tuple(model["order"] for model in data["background"]) != ORDERS:
        raise ValueError(data["format"])
    ranker, weights = ({name: float(x) for name, x in data[part].items()} for part in ("ranker", "fragment_weights"))
    features, classifier = data["features"], Classifier.from_data(data["classifier"])
    if not {*features, *ranker} <= {*SETS["all"], TREES}:
        raise LookupError("an unknown feature")
    classifier.predict(np.zeros((1, len(features))))  # fails unless the classifier fits its features
    return DirectionModel(features, classifier, ranker, weights, Background.from_data(data["background"]))
