"""Neighbouring stretches of one pair of documents, made into one."""

from collections.abc import Iterable

from ownwords.match.match import Stretch, shared

NEAR = 20  # words, about a sentence; pieces this close in both documents are one passage, whichever comes first
SLIVER = 4  # words
_FURTHER = 0.3  # of their length; long rewordings may lie further apart
_LOOKED_BACK = 9  # stretches; this bounds the work for two long texts


def joined(stretches: Iterable[Stretch]) -> list[Stretch]:
    """In `a`'s order, with neighbours joined where they have the same excuse or none."""
    result: list[Stretch] = []
    for stretch in sorted(stretches, key=place):
        for at in reversed(range(max(0, len(result) - _LOOKED_BACK), len(result))):
            if _near(result[at], stretch):
                stretch = join(result.pop(at), stretch)
        result.append(stretch)
    return sorted(result, key=place)


def join(one: Stretch, other: Stretch) -> Stretch:
    return Stretch(
        _spanning(one.a, other.a),
        _spanning(one.b, other.b),
        one.matched + other.matched,
        one.counterparts + other.counterparts,
        one.translated or other.translated,
        one.excuse,
    )


def place(stretch: Stretch) -> tuple[int, int]:
    return stretch.a.start, stretch.b.start


def _spanning(one: range, other: range) -> range:
    return range(min(one.start, other.start), max(one.stop, other.stop))


def _near(one: Stretch, other: Stretch) -> bool:
    # Between two exact copies, other words are the writer's own; between rewordings, they are more rewording.
    reach = SLIVER if one.excuse or (one.exact and other.exact) else NEAR
    if one.counterparts or other.counterparts:
        reach = max(reach, int(_FURTHER * (len(one.a) + len(other.a))))
    gap = -min(shared(one.a, other.a), shared(one.b, other.b))
    return one.excuse == other.excuse and gap <= reach
