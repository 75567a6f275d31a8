"""PAN-PC-10's three artificial obfuscations of English text, as the thesis describes them in 6.1 and 7.1."""

import re
from collections import defaultdict
from random import Random
from typing import Literal, get_args

from ownwords.linguistics import wordnet
from ownwords.linguistics.stems import STOP_WORDS

Level = Literal["low", "high"]

# The thesis gives no rates. Each is the share of words that one operation touches.
RATES: dict[Level, float] = {"low": 0.1, "high": 0.3}

_WORD = re.compile(r"(\W*)(.*?)(\W*)")


def obfuscate(text: str, seed: int, level: Level = "high") -> str:
    """At the low level one or two of the operations, and at the high level all three."""
    random = Random(f"{seed} {text}")
    operations = [semantic_variation, shuffle_within_word_classes, random_operations]
    words = text.split()
    for operation in operations if level == "high" else random.sample(operations, random.randint(1, 2)):
        words = operation(words, RATES[level], random)
    return " ".join(words)


def random_operations(words: list[str], rate: float, random: Random) -> list[str]:
    """Move, remove, insert or replace words at random. New words come from the text itself."""
    result = list(words)
    for _ in range(round(rate * len(words)) if len(words) > 1 else 0):
        place = random.randrange(len(result))
        match random.choice(("move", "remove", "insert", "replace")):
            case "move":
                result.insert(random.randrange(len(result)), result.pop(place))
            case "remove" if len(result) > 1:
                del result[place]
            case "insert":
                result.insert(place, random.choice(words))
            case "replace":
                result[place] = random.choice(words)
    return result


def semantic_variation(words: list[str], rate: float, random: Random) -> list[str]:
    """Replace words by a synonym, antonym, hypernym or hyponym."""
    result = list(words)
    for place, word_class in _choose(words, rate, random):
        word = _bare(words[place])
        kinds = [others for kind in get_args(wordnet.Relation) if (others := wordnet.related(word, kind, word_class))]
        if kinds:
            result[place] = _in_place_of(words[place], random.choice(random.choice(kinds)))
    return result


def shuffle_within_word_classes(words: list[str], rate: float, random: Random) -> list[str]:
    """Exchange nouns with nouns, verbs with verbs and so on, so that the sequence of word classes stays."""
    places = defaultdict(list)
    for place, word_class in _choose(words, rate, random):
        places[word_class].append(place)
    result = list(words)
    for ring in places.values():
        for place, other in zip(ring, [*ring[1:], ring[0]], strict=True):
            result[place] = _in_place_of(words[place], _bare(words[other]))
    return result


def _choose(words: list[str], rate: float, random: Random) -> list[tuple[int, str]]:
    """The places of some content words, in random order, each with its likeliest word class."""
    content = [
        (place, classes[0])
        for place, word in enumerate(map(_bare, words))
        if word not in STOP_WORDS and (classes := wordnet.word_classes(word))
    ]
    return random.sample(content, min(len(content), round(rate * len(words))))


def _parts(word: str) -> tuple[str, ...]:
    match = _WORD.fullmatch(word)
    assert match  # every group may be empty
    return match.groups()


def _bare(word: str) -> str:
    return _parts(word)[1].lower()


def _in_place_of(old: str, new: str) -> str:
    """The new word, with the old one's punctuation and capital."""
    before, word, after = _parts(old)
    return before + (new.capitalize() if word[:1].isupper() else new) + after
