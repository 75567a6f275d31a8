"""Spellings that a copy inherits from its source. No dictionary is used: the class shows what is usual."""

import re
from collections import Counter
from typing import NamedTuple

from ownwords.direction.sides import Side

# Shorter words that differ by a letter are mostly different words. Without a class to ask, more length is needed.
_LEAST_LETTERS, _LEAST_LETTERS_ALONE = 6, 8
_RARER = 4  # times, in the class, than the other spelling

_WORD = re.compile(rf"[^\W\d_]{{{_LEAST_LETTERS},}}")


class Mistake(NamedTuple):
    spelling: str  # in both versions of the passage, and in the source's own text
    instead: str  # what the other writer puts in their own text


class Spellings:
    """How often a body of text has each long word."""

    def __init__(self, text: str) -> None:
        self._uses = Counter(_WORD.findall(text.lower()))
        self._by_ends: dict[tuple[str, str, int], list[str]] = {}
        for word in self._uses:
            self._by_ends.setdefault((word[0], word[-1], len(word)), []).append(word)

    def commoner(self, word: str) -> list[str]:
        """Much commoner words one slip away. They begin and end alike, since endings differ by grammar."""
        least = _RARER * self._uses[word]
        return [
            other
            for length in range(len(word) - 1, len(word) + 2)
            for other in self._by_ends.get((word[0], word[-1], length), ())
            if self._uses[other] >= least and _one_slip_apart(word, other)
        ]


def inherited(source: Side, copy: Side, in_class: Spellings | None) -> list[Mistake]:
    """Unusual spellings in the passage that `source` repeats elsewhere, of words that `copy` spells otherwise."""
    at_source, at_copy, copied = source.own.lower(), copy.own.lower(), copy.shared.lower()
    usual, shortest = (in_class, _LEAST_LETTERS) if in_class else (Spellings(at_copy), _LEAST_LETTERS_ALONE)
    return sorted(
        Mistake(word, other)
        for word in set(_WORD.findall(source.shared.lower()))
        if len(word) >= shortest and word in at_source and word not in at_copy and word in copied
        for other in usual.commoner(word)
        if other in at_copy and other not in at_source
    )


def _one_slip_apart(one: str, other: str) -> bool:
    """A letter changed, added or dropped, or two exchanged."""
    same = next((place for place, (x, y) in enumerate(zip(one, other, strict=False)) if x != y), len(one) - 1)
    one, other = one[same:], other[same:]
    return one[1:] in (other, other[1:]) or one == other[1:] or one[1::-1] + one[2:] == other
