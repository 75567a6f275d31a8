"""One pair's matches by words and by meaning, made into the stretches that are shown. Finer evidence sets the edges."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce

from ownwords.match.joining import NEAR, SLIVER, join, joined, place
from ownwords.match.match import Match, Stretch, cover, shared, touch
from ownwords.match.ngrams import PASSAGE

_SOME = 0.3  # of a match's words
_FILLED = 0.7
_SMALL_PARTS = ("references", "table", "formula", "code", "address", "caption", "front-matter")


def shown(matches: Sequence[Match], worth: Callable[[Match], float]) -> list[Stretch]:
    """In `a`'s order, and none overlaps another there. A faint match is shown only as part of a firm one."""
    firm: list[Stretch] = [match for match in matches if match.excuse or (worth(match) > 0 and not match.counterparts)]
    by_words = [match for match in firm if not match.excuse]
    by_meaning = [match for match in matches if match.counterparts and not match.excuse]
    by_meaning.sort(key=worth, reverse=True)
    passages = [match for match in by_meaning if worth(match) > 0]

    for match in by_meaning:
        if match.chained and not _contradicts(match, firm) and any(touch(match, one) for one in by_words + passages):
            firm.append(match)
    for match in by_meaning:
        if match.chained or _contradicts(match, firm):
            continue
        if worded := [one for one in by_words if touch(match, one)]:
            firm.append(replace(match, a=worded[0].a, b=worded[0].b))
        elif worth(match) > 0:
            firm.append(match)

    faint = [match for match in matches if not (match.excuse or match.counterparts or worth(match) > 0)]
    whole = joined([*firm, *(match for match in faint if not _contradicts(match, firm))])
    kept = [stretch for stretch in unshuffled(whole) if cover(stretch, firm) > 0]
    return carved([stretch for stretch in kept if not _came_along(stretch, kept)])


def with_excused(stretches: list[Stretch], extra: Sequence[Stretch]) -> list[Stretch]:
    """The stretches, and those of the extra ones that lie clear of them."""
    clear = [one for one in extra if all(shared(one.a, stretch.a) <= 0 for stretch in stretches)]
    return sorted(stretches + clear, key=place)


def beneath(whole: list[Stretch], others: list[Stretch]) -> list[Stretch]:
    """The whole ones, which are in order, and what they leave of the others in `a`."""
    pieces = list(whole)
    for stretch in others:
        holes = [one for one in whole if shared(one.a, stretch.a) > 0]
        pieces += _around(stretch, holes) if holes else [stretch]
    return sorted(pieces, key=place)


def unshuffled(stretches: list[Stretch]) -> list[Stretch]:
    """Reworded pieces that follow each other in `a`, and fill one stretch of `b` in any order, are one passage."""
    groups: list[list[Stretch]] = []
    for stretch in (stretch for stretch in stretches if not stretch.excuse):
        if groups and stretch.a.start - max(one.a.stop for one in groups[-1]) <= 2 * NEAR:
            groups[-1].append(stretch)
        else:
            groups.append([stretch])
    result = [stretch for stretch in stretches if stretch.excuse]
    for group in groups:
        whole = reduce(join, group)
        fills_b = sum(len(one.b) for one in group) >= _FILLED * len(whole.b)
        result += [whole] if len(group) > 2 and fills_b and not whole.exact else group
    return sorted(result, key=place)


def carved(stretches: list[Stretch]) -> list[Stretch]:
    """The same stretches with none overlapping in `a`: a shorter one is cut out of a longer one."""
    pieces: list[Stretch] = []
    for stretch in sorted(stretches, key=lambda stretch: (len(stretch.a), place(stretch))):
        holes = sorted((piece for piece in pieces if shared(piece.a, stretch.a) > 0), key=place)
        pieces += _around(stretch, holes) if holes else [stretch]
    return sorted(pieces, key=place)


def _around(stretch: Stretch, holes: list[Stretch]) -> Iterator[Stretch]:
    excused = sum(len(hole.a) for hole in holes if hole.excuse)
    likeness = min(1.0, stretch.matched / max(1, min(len(stretch.a), len(stretch.b)) - excused))
    starts = [(stretch.a.start, stretch.b.start), *((hole.a.stop, hole.b.stop) for hole in holes)]
    stops = [*((hole.a.start, hole.b.start) for hole in holes), (stretch.a.stop, stretch.b.stop)]
    for (a_start, b_start), (a_stop, b_stop) in zip(starts, stops, strict=True):
        a = range(a_start, a_stop)
        b = range(max(b_start, stretch.b.start), min(b_stop, stretch.b.stop)) or stretch.b
        if len(a) >= SLIVER:
            yield replace(stretch, a=a, b=b, matched=round(likeness * min(len(a), len(b))))


def _came_along(stretch: Stretch, others: Sequence[Stretch]) -> bool:
    """Whether it is a title, a formula or the like in the middle of a passage, and so no reason to break that."""
    if stretch.excuse not in _SMALL_PARTS or len(stretch.a) >= PASSAGE:
        return False
    return any(not one.excuse and one.a.start < stretch.a.start and stretch.a.stop < one.a.stop for one in others)


def _contradicts(match: Stretch, others: Sequence[Stretch]) -> bool:
    """Whether it takes text of one document that better evidence has tied to another place."""
    return any(
        shared(one.a, match.a) > _SOME * len(match.a) or shared(one.b, match.b) > _SOME * len(match.b)
        for one in others
        if not touch(one, match)
    )
