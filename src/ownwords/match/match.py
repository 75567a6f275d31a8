"""What matching finds: two stretches of words, with raw features that know no threshold."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ownwords.model.document import Span
from ownwords.model.findings import Excuse

Key = tuple[int, int]  # two documents of the corpus, of which the first is a submission's
Features = Mapping[str, float]
Method = Literal[
    "words",
    "verified",  # meaning, by the English encoder and the entailment model
    "english",  # the same without the entailment model
    "multilingual",
    "order",  # meaning, by any other encoder: only a chain of sentences
    "answers",  # all of two students' short answers to a quiz
    "data",  # a table of measurements
    "outline",  # too faint to be verified; it counts for nothing, but may set another match's edges
]

# Raise this when a change alters what a feature means, and run benchmarks/calibrate.py.
FEATURE_VERSION = 1

_NEARLY_ALL = 0.9


class Counterpart(NamedTuple):
    """A sentence of each document, where at least one is the other's nearest in the match."""

    a: Span
    b: Span
    for_a: bool  # `b` is the nearest to `a`
    for_b: bool


@dataclass(frozen=True, slots=True)
class Stretch:
    """Positions in two documents that belong together."""

    a: range
    b: range
    matched: int = 0  # words that are the same on both sides, typos aside
    counterparts: tuple[Counterpart, ...] = ()  # if it was found by meaning
    translated: bool = False
    excuse: Excuse | None = None

    @property
    def likeness(self) -> float:
        """The share of its words that are the same. Leaving sentences out changes none."""
        return self.matched / min(len(self.a), len(self.b))

    @property
    def exact(self) -> bool:
        return self.likeness > _NEARLY_ALL


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Match(Stretch):
    key: Key
    method: Method
    features: Features
    chained: bool = False  # its ends are those of a chain of sentences, and so are surer than a paragraph's

    # Two matches in one place are still two.
    __eq__ = object.__eq__
    __hash__ = object.__hash__


def by_key(matches: Iterable[Match]) -> dict[Key, list[Match]]:
    grouped = defaultdict(list)
    for match in matches:
        grouped[match.key].append(match)
    return dict(grouped)


def shared(one: range, other: range) -> int:
    """How many positions two ranges share; below zero, the gap between them."""
    return min(one.stop, other.stop) - max(one.start, other.start)


def touch(one: Stretch, other: Stretch) -> bool:
    """Whether they overlap in both documents."""
    return shared(one.a, other.a) > 0 and shared(one.b, other.b) > 0


def cover(stretch: Stretch, others: Iterable[Stretch]) -> float:
    """The share of a stretch that others, lying on it in both documents, account for."""
    return sum(shared(other.a, stretch.a) for other in others if touch(other, stretch)) / len(stretch.a)
