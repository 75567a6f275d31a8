"""Words that build sentences, whatever the subject. Other languages are described without them."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple


class LittleWords(NamedTuple):
    openers: list[str]  # "and" and "but" come first
    clauses: list[str]
    links: list[str]
    boosters: list[str]


_LISTS = {
    "en": (
        "and, but, so, because",
        "which, whose, although, whereas",
        "however, moreover, furthermore, therefore, thus, hence, nevertheless, nonetheless, consequently, "
        "additionally, in addition, in contrast, in conclusion, as a result, ultimately",
        "very, really, a lot, totally, extremely, absolutely, definitely",
    ),
    "es": (
        "y, pero, porque, entonces",
        "aunque, mientras, ya que, el cual, la cual, lo cual",
        "sin embargo, además, por lo tanto, no obstante, asimismo, por consiguiente, por otro lado, en conclusión",
        "muy, realmente, muchísimo, totalmente, súper",
    ),
    "pt": (
        "e, mas, porque, então",
        "embora, enquanto, já que, o qual, a qual",
        "no entanto, além disso, portanto, contudo, entretanto, todavia, ademais, outrossim, dessa forma",
        "muito, realmente, totalmente, extremamente",
    ),
    "fr": (
        "et, mais, donc, parce que",
        "dont, lequel, laquelle, bien que, tandis que",
        "cependant, en outre, toutefois, néanmoins, par conséquent, en effet, par ailleurs, en revanche",
        "très, vraiment, totalement, extrêmement, tellement",
    ),
    "nl": (
        "en, maar, dus, want",
        "hoewel, terwijl, waardoor, waarbij, aangezien",
        "echter, bovendien, daarnaast, desondanks, derhalve, immers, kortom, tevens, daarentegen",
        "erg, echt, zeer, ontzettend, enorm, totaal",
    ),
    "de": (
        "und, aber, also, denn",
        "obwohl, wobei, wodurch, indem, sodass",
        "jedoch, außerdem, dennoch, folglich, zudem, somit, darüber hinaus, allerdings, hingegen",
        "sehr, wirklich, total, extrem, echt",
    ),
}
LISTS = {language: LittleWords(*(words.split(", ") for words in lists)) for language, lists in _LISTS.items()}


def pattern(words: Sequence[str]) -> str:
    """Any of them in any case, however the line is wrapped and the accents are stored."""
    forms = sorted({unicodedata.normalize(form, word) for word in words for form in ("NFC", "NFD")})
    return r"(?i:\b(?:" + "|".join(form.replace(" ", r"\s+") for form in forms) + r")\b)"
