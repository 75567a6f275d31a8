"""A passage while it is being weighed: word positions, not yet characters."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ownwords.model.findings import Excuse

_NEAR = 20  # words; pieces this close in both documents are one passage, whichever comes first


@dataclass(frozen=True, slots=True)
class Match:
    a: range
    b: range
    matched: int  # words that are the same on both sides, typos aside
    bits: float  # the evidence in those words
    excuse: Excuse | None = None
    meaning: float = 0.0  # the evidence, also in bits, that the sentences say the same
    sentences: int = 0  # how many do
    translated: bool = False

    @property
    def evidence(self) -> float:
        return 0.0 if self.excuse else max(self.bits, self.meaning)

    @property
    def likeness(self) -> float:
        """The share of its words that are the same."""
        return 2 * self.matched / (len(self.a) + len(self.b))


def shared(one: range, other: range) -> int:
    """How many positions two ranges share; below zero, the gap between them."""
    return min(one.stop, other.stop) - max(one.start, other.start)


def joined(matches: Iterable[Match]) -> list[Match]:
    """One pair's matches in `a`'s order, with neighbours joined unless excused text lies between them."""
    result: list[Match] = []
    for match in sorted(matches, key=lambda match: (match.a.start, match.b.start)):
        while result and _near(result[-1], match):
            match = _join(result.pop(), match)
        result.append(match)
    return result


def _near(one: Match, other: Match) -> bool:
    # Between two exact copies, other words are the writer's own; between rewordings, they are more rewording.
    reach = _NEAR // 4 if min(one.likeness, other.likeness) > 0.9 else _NEAR
    return one.excuse == other.excuse and min(shared(one.a, other.a), shared(one.b, other.b)) >= -reach


def _join(one: Match, other: Match) -> Match:
    a, b = (range(min(x.start, y.start), max(x.stop, y.stop)) for x, y in ((one.a, other.a), (one.b, other.b)))
    return replace(
        one,
        a=a,
        b=b,
        matched=one.matched + other.matched,
        bits=one.bits + other.bits,
        meaning=one.meaning + other.meaning,
        sentences=one.sentences + other.sentences,
    )
