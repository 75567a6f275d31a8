"""The thesis's evaluation metrics (4.5), and information gain (formula 4.14)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import log2, sqrt
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from ownwords.arrays import Floats, Ints
from ownwords.measures.trained import LEVELS
from ownwords.research.evaluation.layout import table

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Scores:
    confusion: Counter[tuple[str, str]]  # by true and predicted label

    @staticmethod
    def of(truth: Sequence[str], predicted: Sequence[str]) -> "Scores":
        return Scores(Counter(zip(truth, predicted, strict=True)))

    @property
    def labels(self) -> list[str]:
        return in_order([label for pair in self.confusion for label in pair])

    @property
    def accuracy(self) -> float:
        return sum(self.confusion[label, label] for label in self.labels) / self.confusion.total()

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the accuracy."""
        share, size = self.accuracy, self.confusion.total()
        centre, reach = size * share + _Z**2 / 2, _Z * sqrt(size * share * (1 - share) + _Z**2 / 4)
        return (centre - reach) / (size + _Z**2), (centre + reach) / (size + _Z**2)

    def precision(self, label: str) -> float:
        return self.confusion[label, label] / max(1, sum(self.confusion[true, label] for true in self.labels))

    def recall(self, label: str) -> float:
        return self.confusion[label, label] / max(1, sum(self.confusion[label, said] for said in self.labels))

    def f(self, label: str) -> float:
        return harmonic_mean(self.precision(label), self.recall(label))

    def __str__(self) -> str:
        header = ["True label", "Precision", "Recall", "F", *(f"Called {label}" for label in self.labels)]
        rows = [
            [true, self.precision(true), self.recall(true), self.f(true)]
            + [self.confusion[true, said] for said in self.labels]
            for true in self.labels
        ]
        low, high = self.interval
        return f"{table(header, rows)}\n\nAccuracy: {self.accuracy:.1%} (95% interval {low:.1%} to {high:.1%})"


def in_order(labels: Sequence[str]) -> list[str]:
    """The different labels: the levels from none to copy, and any others alphabetically after them."""
    return [level for level in LEVELS if level in labels] + sorted(set(labels).difference(LEVELS))


def harmonic_mean(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def correlation(values: ArrayLike, numbers: ArrayLike) -> float:
    """Pearson's coefficient (formula 4.20); 0 where either side never varies."""
    both = np.array([values, numbers], dtype=float)
    return float(np.corrcoef(both)[0, 1]) if np.ptp(both, axis=1).all() else 0.0


def z_test(one: ArrayLike, other: ArrayLike) -> tuple[float, float]:
    """z and its two-tailed p for the difference of two samples' means (formula 4.25), such as of 1 for each hit."""
    first, second = np.asarray(one, dtype=float), np.asarray(other, dtype=float)
    gap, error = float(first.mean() - second.mean()), sqrt(first.var() / len(first) + second.var() / len(second))
    z = gap / error if error else (gap and gap * float("inf"))
    return z, 2 * NormalDist().cdf(-abs(z))


def information_gain(values: ArrayLike, labels: Sequence[str]) -> float:
    """Bits that a feature tells about the label, once cut into ranges by Fayyad and Irani's rule, as WEKA does."""
    numbers = np.asarray(values, dtype=float)
    order = np.argsort(numbers, kind="stable")
    classes = np.unique(labels, return_inverse=True)[1]
    members = np.eye(classes.max() + 1, dtype=int)[classes[order]]
    left = sum(counts.sum() * _entropy(counts) for counts in _ranges(numbers[order], members))
    return max(0.0, float(_entropy(members.sum(axis=0)) - left / len(labels)))


def _ranges(values: Floats, members: Ints) -> list[Ints]:
    """The labels' counts in each range of the sorted values. A cut stays if it pays for its own description."""
    whole, size = members.sum(axis=0), len(values)
    cuts = np.flatnonzero(np.diff(values)) + 1
    if not len(cuts):
        return [whole]
    below = members.cumsum(axis=0)[cuts - 1]
    left = (cuts * _entropy(below) + (size - cuts) * _entropy(whole - below)) / size
    best = left.argmin()
    of_whole, *of_parts = (np.count_nonzero(c) * _entropy(c) for c in (whole, below[best], whole - below[best]))
    cost = log2(size - 1) + log2(3 ** int(np.count_nonzero(whole)) - 2) - of_whole + sum(of_parts)
    if _entropy(whole) - left[best] <= cost / size:
        return [whole]
    cut = cuts[best]
    return _ranges(values[:cut], members[:cut]) + _ranges(values[cut:], members[cut:])


def _entropy(counts: Ints) -> Floats:
    shares = counts / counts.sum(axis=-1, keepdims=True)
    bits: Floats = -(shares * np.log2(np.where(shares > 0, shares, 1))).sum(axis=-1)
    return bits
