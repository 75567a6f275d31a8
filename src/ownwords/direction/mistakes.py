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


def long_words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def inherited(source: Side, copy: Side, usage: Counter[str]) -> list[Mistake]:
    """Unusual spellings in the passage that `source` repeats elsewhere, of words that `copy` spells otherwise."""
    at_source, at_copy, copied = source.own.lower(), copy.own.lower(), copy.shared.lower()
    shortest = _LEAST_LETTERS if usage else _LEAST_LETTERS_ALONE
    habits = [
        word
        for word in sorted(set(long_words(source.shared)))
        if len(word) >= shortest and word in at_source and word not in at_copy and word in copied
    ]
    others = {token.strip(".,;:!?\"'()") for token in at_copy.split()} if habits else set()
    return sorted(
        Mistake(word, other)
        for word in habits
        for other in others
        if other[:1] == word[0]
        and _one_slip_apart(word, other)
        and _RARER * usage[word] <= usage[other]
        and other not in at_source
    )


def _one_slip_apart(one: str, other: str) -> bool:
    """A letter changed, added, dropped or exchanged. The last letter must agree, as endings differ by grammar."""
    if abs(len(one) - len(other)) > 1 or one[-1] != other[-1] or not other.isalpha():
        return False
    same = next((place for place, (x, y) in enumerate(zip(one, other, strict=False)) if x != y), len(one) - 1)
    one, other = one[same:], other[same:]
    return one[1:] in (other, other[1:]) or one == other[1:] or one[1::-1] + one[2:] == other
