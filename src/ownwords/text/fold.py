"""Undo what changes a word's characters but not its looks: case, accents, look-alike and invisible characters."""

import re
import unicodedata
from functools import cache

APOSTROPHES = "'’‘ʼ`´"
_FILLERS = "\u115f\u1160\u3164\uffa0"  # Hangul letters that draw nothing


def _invisible(character: str) -> bool:
    point = ord(character)
    selector = 0xFE00 <= point <= 0xFE0F or 0xE0100 <= point <= 0xE01EF or point == 0x34F
    return unicodedata.category(character) == "Cf" or selector


def _latin_twin(character: str) -> str:
    """The Latin letter that this one can pass for, or itself."""
    if character.isascii() or not character.isalpha():
        return character
    import disarm  # slow to load, and most English texts never get here

    twin = disarm.normalize_confusables(character)
    return twin if len(twin) == 1 and twin.isascii() and twin.isalpha() else character


@cache
def fold(character: str) -> str:
    """What one character adds to a word's spelling: letters, nothing, or a space that ends the word."""
    if character in APOSTROPHES or _invisible(character):
        return ""
    if character in _FILLERS or unicodedata.category(character)[0] not in "LNM":
        return " "
    if "\uac00" <= character <= "\ud7a3" or "\u3040" <= character <= "\u9fff":
        return character  # these would decompose into parts that are no characters to a reader
    parts = (part for part in unicodedata.normalize("NFKD", character) if not "\u0300" <= part <= "\u036f")
    return "".join(map(_lower_twin, parts))


def _lower_twin(character: str) -> str:
    # Either case may be the look-alike (Cyrillic "Н" is, "н" is not), and both must fold alike.
    for form in (character, character.lower(), character.upper()):
        if len(form) == 1 and (twin := _latin_twin(form)).isascii():
            return twin.lower()
    return character.casefold()


def spelling(word: str) -> str:
    """A word as it is compared."""
    return word.lower().replace("'", "") if word.isascii() else "".join(map(fold, word))


def plain(text: str) -> str:
    """Readable text with disguises undone. A word with no Latin letter is left alone in text that is not Latin."""
    if text.isascii():
        return text
    text = text.translate({ord(character): None for character in set(text) if _invisible(character)})
    text = unicodedata.normalize("NFKC", text)
    twins = {ord(c): twin for c in set(text) if c > "\u024f" and (twin := _latin_twin(c)) != c}
    if not twins:
        return text
    mostly_latin = 2 * len(re.findall("[A-Za-z]", text)) > len(re.findall(r"[^\W\d_]", text))

    def restore(word: re.Match[str]) -> str:
        restored = word[0].translate(twins)
        return restored if restored.isascii() and (mostly_latin or re.search("[A-Za-z]", word[0])) else word[0]

    return re.sub(r"\w+", restore, text)
