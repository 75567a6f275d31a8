"""The few kinds of part that only their words give away. `vocabulary.toml` has those words in many languages."""

import re
import tomllib
from functools import cache
from pathlib import Path

from ownwords.text.structure.layout import UNSPACED

_JOINED = re.compile(f"[{UNSPACED}\u0621-\u06d3\uac00-\ud7a3]")  # scripts that join particles to a word


@cache
def phrases(name: str) -> list[str]:
    """In lower case. A star at the end stands for any ending."""
    lists = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))
    return [" ".join(phrase.split()) for phrase in lists[name].split(",")]


@cache
def pattern(name: str, around: str = "{}") -> re.Pattern[str]:
    """Any phrase of a list, in any case, in the place of `{}`."""
    choices = "|".join(re.escape(phrase).replace(r"\*", r"\w*") for phrase in phrases(name))
    return re.compile(around.replace("{}", f"(?i:{choices})"))


def holds(name: str, words: str) -> bool:
    """Whether a phrase of the list is among the words, which come from `spaced`."""
    return any(needle in words for needle in _needles(name, words.isascii()))


def count(name: str, words: str) -> int:
    return sum(needle in words for needle in _needles(name, words.isascii()))


def spaced(text: str) -> str:
    """Lower case, with one space before and after each word."""
    return f" {' '.join(text.replace('İ', 'i').lower().translate(_NO_PUNCTUATION).split())} "


_NO_PUNCTUATION = str.maketrans(dict.fromkeys(".,;:!?()[]\"“”„«»'’‘/*#_-–—", " "))


@cache
def _needles(name: str, ascii_only: bool) -> list[str]:
    def needle(phrase: str) -> str:
        words = spaced(phrase)
        return words.strip() if _JOINED.match(phrase) else words.rstrip() if phrase.endswith("*") else words

    return [needle(phrase) for phrase in phrases(name) if phrase.isascii() or not ascii_only]
