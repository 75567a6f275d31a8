"""A passage while it is being weighed: word positions, not yet characters."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce

from ownwords.model.findings import Excuse

Key = tuple[int, int]  # two documents of the corpus

_NEAR = 20  # words; pieces this close in both documents are one passage, whichever comes first
_SHARE = 0.3  # of their length; long rewordings may lie further apart
_FILLED = 0.7
_SAME = 0.9  # of the words
_SLIVER = 4  # words


@dataclass(frozen=True, slots=True)
class Match:
    a: range
    b: range
    matched: int = 0  # words that are the same on both sides, typos aside
    bits: float = 0.0  # the evidence in those words
    # Evidence from meaning, where 0 is barely a passage and 1 is a lead:
    order: float = 0.0  # statements make the same points in the same order
    substitutes: float = 0.0  # words that differ stand in for each other
    points: int = 0  # how many statements the longest such run has
    block: bool = False  # its edges are only those of two paragraphs
    translated: bool = False
    excuse: Excuse | None = None

    @property
    def likeness(self) -> float:
        """The share of its words that are the same. Leaving sentences out changes none."""
        return self.matched / min(len(self.a), len(self.b))

    @property
    def exact(self) -> bool:
        return self.likeness > _SAME


Matches = dict[Key, list[Match]]


def shared(one: range, other: range) -> int:
    """How many positions two ranges share; below zero, the gap between them."""
    return min(one.stop, other.stop) - max(one.start, other.start)


def most_points(matches: Iterable[Match]) -> int:
    """The longest run of statements in one order."""
    return max((match.points for match in matches), default=0)


def joined(matches: Iterable[Match]) -> list[Match]:
    """One pair's matches in `a`'s order, with neighbours joined where they have the same excuse or none."""
    result: list[Match] = []
    for match in sorted(matches, key=_place):
        for at in range(len(result) - 1, max(len(result) - 10, -1), -1):
            if _near(result[at], match):
                match = _join(result.pop(at), match)
        result.append(match)
    return sorted(result, key=_place)


def unshuffled(matches: list[Match]) -> list[Match]:
    """Reworded pieces that follow each other in `a`, and fill one stretch of `b` in any order, are one passage."""
    groups: list[list[Match]] = []
    for match in (match for match in matches if not match.excuse):
        if groups and match.a.start - max(one.a.stop for one in groups[-1]) <= 2 * _NEAR:
            groups[-1].append(match)
        else:
            groups.append([match])
    result = [match for match in matches if match.excuse]
    for group in groups:
        whole = reduce(_join, group)
        filled = len(group) > 2 and not whole.exact and sum(len(one.b) for one in group) >= _FILLED * len(whole.b)
        result += [whole] if filled else group
    return sorted(result, key=_place)


def carved(matches: list[Match]) -> list[Match]:
    """The same matches with none overlapping in `a`: a shorter one is cut out of a longer one."""
    pieces: list[Match] = []
    for match in sorted(matches, key=lambda match: (len(match.a), _place(match))):
        holes = sorted((piece for piece in pieces if shared(piece.a, match.a) > 0), key=_place)
        pieces += _around(match, holes) if holes else [match]
    return sorted(pieces, key=_place)


def _around(match: Match, holes: list[Match]) -> Iterator[Match]:
    excused = sum(len(hole.a) for hole in holes if hole.excuse)
    likeness = min(1.0, match.matched / max(1, min(len(match.a), len(match.b)) - excused))
    starts = [(match.a.start, match.b.start), *((hole.a.stop, hole.b.stop) for hole in holes)]
    stops = [*((hole.a.start, hole.b.start) for hole in holes), (match.a.stop, match.b.stop)]
    for (a_start, b_start), (a_stop, b_stop) in zip(starts, stops, strict=True):
        a, b = range(a_start, a_stop), range(max(b_start, match.b.start), min(b_stop, match.b.stop))
        if len(a) >= _SLIVER:
            b = b or match.b
            yield replace(match, a=a, b=b, matched=round(likeness * min(len(a), len(b))))


def _place(match: Match) -> tuple[int, int]:
    return match.a.start, match.b.start


def _near(one: Match, other: Match) -> bool:
    # Between two exact copies, other words are the writer's own; between rewordings, they are more rewording.
    reach = _SLIVER if one.excuse or (one.exact and other.exact) else _NEAR
    if any(match.order or match.substitutes for match in (one, other)):
        reach = max(reach, int(_SHARE * (len(one.a) + len(other.a))))
    return one.excuse == other.excuse and min(shared(one.a, other.a), shared(one.b, other.b)) >= -reach


def _join(one: Match, other: Match) -> Match:
    a, b = (range(min(x.start, y.start), max(x.stop, y.stop)) for x, y in ((one.a, other.a), (one.b, other.b)))
    summed = ("matched", "bits", "order", "substitutes")
    points = max(one.points, other.points)
    return replace(one, a=a, b=b, points=points, **{name: getattr(one, name) + getattr(other, name) for name in summed})
