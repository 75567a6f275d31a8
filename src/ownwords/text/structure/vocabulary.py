"""The few kinds of part that only their words give away. `vocabulary.toml` has those words in many languages."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path

from ownwords.text.structure.layout import UNSPACED

_JOINED = re.compile(f"[{UNSPACED}\u0621-\u06d3\u0e00-\u0e7f\uac00-\ud7a3]")  # scripts that join particles to a word
_PUNCTUATION = re.compile(r"[\s.,;:!?()\[\]\"“”„«»'’‘/*#_\-–—{}]+")


@cache
def phrases(name: str) -> list[str]:
    """In lower case. A star at the end stands for any ending."""
    return [" ".join(phrase.split()) for phrase in _lists()[name].split(",")]


@cache
def _lists() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))


@cache
def pattern(name: str, around: str = "{}") -> re.Pattern[str]:
    """Any phrase of a list, in any case, in the place of `{}`."""
    choices = "|".join(re.escape(phrase).replace(r"\*", r"\w*") for phrase in phrases(name))
    return re.compile(around.replace("{}", f"(?i:{choices})"))


def spaced(text: str) -> str:
    """Lower case, with one space before and after each word."""
    return _PUNCTUATION.sub(" ", f" {unicodedata.normalize('NFC', text).replace('İ', 'i').lower()} ")


def holds(words: str, *names: str) -> bool:
    """Whether a phrase of one of the lists is among the words, which come from `spaced`."""
    return _finder(names, _has_joined(words)).search(words) is not None


def count(words: str, name: str) -> int:
    """How many different phrases of the list are among the words."""
    return len(set(_finder((name,), _has_joined(words)).findall(words)))


def _has_joined(words: str) -> bool:
    return not words.isascii() and _JOINED.search(words) is not None


@cache
def _finder(names: tuple[str, ...], with_joined: bool) -> re.Pattern[str]:
    """Phrases are grouped by their first letter, so that `re` tries few of them at each word."""
    joined: list[str] = []
    by_letter: dict[str, list[str]] = {}
    for phrase in (phrase for name in names for phrase in phrases(name)):
        words = spaced(phrase).strip()
        if _JOINED.match(words):
            joined.append(re.escape(words))
        else:
            by_letter.setdefault(words[0], []).append(re.escape(words[1:]) + ("" if phrase[-1] == "*" else "(?= )"))
    apart = "|".join(f"{letter}(?:{'|'.join(endings)})" for letter, endings in by_letter.items())
    return re.compile("|".join([f" (?:{apart})", *(joined if with_joined else [])]))
