"""Examples to classify, and their features as a matrix."""

from collections.abc import Sequence

import numpy as np

from ownwords.arrays import Floats
from ownwords.errors import UsageError
from ownwords.measures import Text, feature
from ownwords.measures.trained import Model
from ownwords.progress import track
from ownwords.research.evaluation.corpus import Example
from ownwords.research.evaluation.learners import fit
from ownwords.research.evaluation.validation import cross_validate

PLAGIARISED = "plagiarised"


class Dataset:
    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples = examples
        self.levels: list[str] = [example.level for example in examples]
        self.groups = [example.group for example in examples] if any(example.group for example in examples) else None
        self._texts = {text: Text(text) for text in {text for example in examples for text in example[:2]}}
        self._columns: dict[str, list[float]] = {}

    def matrix(self, features: Sequence[str]) -> Floats:
        """A row for each example. Each column is measured once."""
        for name in features:
            if name not in self._columns:
                measure, texts = feature(name), self._texts
                self._columns[name] = [measure(texts[e.a], texts[e.b]) for e in track(self.examples, name)]
                for text in texts.values():
                    text.drop_views()
        return np.array([self._columns[name] for name in features]).T

    def predictions(self, features: Sequence[str], learner: str, labels: Sequence[str], folds: int = 10) -> list[str]:
        """Cross-validated, keeping groups together."""
        _require_variety(labels)
        return cross_validate(learner, self.matrix(features), labels, self.groups, folds)

    def model(self, features: Sequence[str], learner: str) -> Model:
        _require_variety(self.levels)
        return Model(list(features), fit(learner, self.matrix(features), self.levels))


def two_levels(levels: Sequence[str]) -> list[str]:
    return [level if level == "none" else PLAGIARISED for level in levels]


def _require_variety(labels: Sequence[str]) -> None:
    if len(set(labels)) < 2:
        have = f'Every pair to classify is "{labels[0]}"' if labels else "No two texts share enough words to be a pair"
        raise UsageError(
            f"{have}, so there is nothing to learn. Add pairs with another label; "
            "where all are derived, --task passages pairs each text with wrong sources too."
        )
