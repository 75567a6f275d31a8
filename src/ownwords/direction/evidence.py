"""What the two texts of a pair show about which of them the passages come from."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import tanh
from typing import NamedTuple

from ownwords.direction import mistakes
from ownwords.direction.fit import Classmates, distinct, grams
from ownwords.direction.mistakes import Mistake
from ownwords.direction.sides import Side

ORDINARY = 1.0  # up to this standing, a passage fits a text no better than it fits many a classmate's


@dataclass(frozen=True, slots=True)
class Evidence:
    """The case for `favoured` as the source. Nothing in it says which version is longer or more correct."""

    favoured: Side
    other: Side
    gap: float  # the favoured version fits its own text this much better than it fits the other
    other_gap: float  # the same of the other version; below 0, it too fits the favoured text better
    standing: float  # the favoured version fits its own text this much better than classmates'; 0 with too few
    other_standing: float  # and the other text this much better
    mistakes: list[Mistake]
    with_class: bool

    @property
    def values(self) -> tuple[float, ...]:
        # Where a passage fits both texts well, they merely share a topic that most of the class does not.
        return self.gap, self.standing, max(self.other_standing - ORDINARY, 0.0), float(bool(self.mistakes))


class Scales(NamedTuple):
    """A logistic model over `Evidence.values`, and the chance from which a source is named."""

    weights: list[float]
    intercept: float
    bar: float

    def chance(self, values: Sequence[float]) -> float:
        """That the favoured text is the source, rather than the other or neither."""
        odds = self.intercept + sum(weight * value for weight, value in zip(self.weights, values, strict=True))
        return (1 + tanh(odds / 2)) / 2


@cache
def fitted(with_class: bool) -> Scales:
    """`benchmarks/direction.py --refit` writes these."""
    data = json.loads(files(__package__).joinpath("scales.json").read_text(encoding="utf-8"))
    return Scales(**data["with a class" if with_class else "two texts"])


def weigh(a: Side, b: Side, classmates: Classmates) -> Evidence:
    """Both sides must have text of their own."""
    versions = distinct(grams(a.shared)), distinct(grams(b.shared))
    own = grams(a.own), grams(b.own)
    gap = classmates.gap(versions[0], own[0], own[1])
    other_gap = -gap if a.shared == b.shared else classmates.gap(versions[1], own[1], own[0])
    if gap < other_gap:
        a, b, versions, own, gap, other_gap = b, a, versions[::-1], own[::-1], other_gap, gap
    standing, other_standing = classmates.standings(versions[0], *own)
    inherited = mistakes.inherited(a, b, classmates.spellings)
    return Evidence(a, b, gap, other_gap, standing, other_standing, inherited, classmates.enough)
