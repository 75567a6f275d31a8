"""Fitted classifiers as plain data. Applying one needs NumPy alone."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any, Literal

import numpy as np

from ownwords.arrays import Floats, Ints

Condition = tuple[int, Literal["<=", ">"], float]  # a feature's column, and how it compares with a value
Rule = tuple[list[Condition], str]


@dataclass(frozen=True)
class Classifier(ABC):
    labels: list[str]

    def predict(self, x: Floats) -> list[str]:
        """A label for each row of features."""
        return [self.labels[choice] for choice in self._choose(x)]

    @abstractmethod
    def describe(self, names: Sequence[str]) -> str:
        """What was learnt, in terms of the features' names."""

    @abstractmethod
    def _choose(self, x: Floats) -> Ints: ...

    def to_data(self) -> dict[str, Any]:
        return {"kind": type(self).__name__, **asdict(self)}

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Classifier":
        kinds: dict[str, type[Classifier]] = {kind.__name__: kind for kind in (Gaussians, Rules, Hyperplanes)}
        return kinds[data["kind"]](**{field: value for field, value in data.items() if field != "kind"})


@dataclass(frozen=True)
class Gaussians(Classifier):
    """Naive Bayes (formula 4.15): a normal distribution for each label and feature."""

    priors: list[float]
    means: list[list[float]]
    deviations: list[list[float]]

    def _choose(self, x: Floats) -> Ints:
        distances = (x[:, None, :] - np.array(self.means)) / self.deviations
        likelihoods = np.log(self.priors) - (distances**2 / 2 + np.log(self.deviations)).sum(axis=2)
        choices: Ints = likelihoods.argmax(axis=1)
        return choices

    def describe(self, names: Sequence[str]) -> str:
        lines = []
        for label, prior, means, deviations in zip(self.labels, self.priors, self.means, self.deviations, strict=True):
            lines.append(f"{label} ({prior:.0%} of the examples)")
            lines += [f"  {name} = {m:.3g} ± {d:.3g}" for name, m, d in zip(names, means, deviations, strict=True)]
        return "\n".join(lines)


@dataclass(frozen=True)
class Rules(Classifier):
    """The first rule that holds decides. A tree is one rule for each leaf."""

    rules: list[Rule]
    otherwise: str

    def _choose(self, x: Floats) -> Ints:
        choices = np.full(len(x), self.labels.index(self.otherwise))
        for conditions, label in reversed(self.rules):
            holds = np.ones(len(x), dtype=bool)
            for column, sign, value in conditions:
                holds &= {"<=": np.less_equal, ">": np.greater}[sign](x[:, column], value)
            choices[holds] = self.labels.index(label)
        return choices

    def describe(self, names: Sequence[str]) -> str:
        lines: list[str] = []
        for conditions, label in self.rules:
            tests = " and ".join(f"{names[column]} {sign} {value:.4g}" for column, sign, value in conditions)
            lines.append(f"{'else if' if lines else 'if'} {tests or 'anything'}: {label}")
        return "\n".join([*lines, f"otherwise: {self.otherwise}"])


@dataclass(frozen=True)
class Hyperplanes(Classifier):
    """A linear boundary for each two labels, positive on the side of the first. Most wins decide."""

    weights: list[list[float]]
    intercepts: list[float]

    def _choose(self, x: Floats) -> Ints:
        wins = np.zeros((len(x), len(self.labels)), dtype=int)
        sides = x @ np.array(self.weights).T + self.intercepts > 0
        for (first, second), side in zip(combinations(range(len(self.labels)), 2), sides.T, strict=True):
            wins[:, first] += side
            wins[:, second] += ~side
        choices: Ints = wins.argmax(axis=1)
        return choices

    def describe(self, names: Sequence[str]) -> str:
        lines = []
        for pair, weights, intercept in zip(combinations(self.labels, 2), self.weights, self.intercepts, strict=True):
            terms = " ".join(f"{weight:+.3g} × {name}" for weight, name in zip(weights, names, strict=True))
            lines.append(f"{' rather than '.join(pair)} if {intercept:.3g} {terms} > 0")
        return "\n".join(lines)
