"""Undo what changes a word's characters but not how it reads: case, accents, look-alike and invisible characters."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from ownwords.text import korean, narrow_spaces
from ownwords.text.narrow_spaces import JOINER, NARROW

APOSTROPHES = "'’‘ʼ`´"
LOOK_ALIKES = Path(__file__).parent / "tables" / "look-alikes.txt"  # on each line, an ASCII character and its own
# Accents that stand beside their letter, as in a PDF from LaTeX, and the marks that they are when on it.
LOOSE_ACCENTS = dict(
    zip("`´ˆ˜¯˘˙¨˚˝ˇ¸˛", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328", strict=True)
)

_FILLERS = "\u115f\u1160\u3164\uffa0"  # Hangul letters that draw nothing
_ACCENT = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]")
_TATWEEL = "\u0640"  # stretches an Arabic word
_ARABIC_TWINS = str.maketrans("ىیکٱة", "ييكاه")  # letters that writers and keyboards swap freely
# Hangul syllables and voiced kana that are stored in parts, as a Mac may store them.
_LATER_PARTS = "\u1161-\u1175\u11a8-\u11c2\u3099\u309a\uff9e\uff9f"
_IN_PARTS = re.compile(f"[\u1100-\u1112\uac00-\ud7a3\u3041-\u30ff\uff66-\uff9d][{_LATER_PARTS}]+")
_IN_CONTEXT = re.compile(f"[{_LATER_PARTS}{NARROW}{korean.SYLLABLES}]")
_LOOSE_ON_LETTER = re.compile(r"([ˆ˜¯˘˙¨˚˝ˇ¸˛])([^\W\d_])")


def _is_unread(character: str) -> bool:
    """Whether it is invisible, or one of the vowel marks that Arabic and Hebrew may do without."""
    point, category = ord(character), unicodedata.category(character)
    selector = 0xFE00 <= point <= 0xFE0F or 0xE0100 <= point <= 0xE01EF or point == 0x34F
    vowel_mark = category == "Mn" and (0x590 <= point <= 0x74F or 0x870 <= point <= 0x8FF)
    return category == "Cf" or selector or vowel_mark or character == _TATWEEL


@cache
def ascii_twins() -> dict[str, str]:
    """The ASCII character that each letter or digit can pass for."""
    lines = LOOK_ALIKES.read_text(encoding="utf-8").splitlines()
    return {character: line[0] for line in lines for character in line[2:]}


def _latin_twin(character: str) -> str:
    """The Latin letter that this one can pass for, or itself."""
    if character.isascii() or not character.isalpha():
        return character
    twin = ascii_twins().get(character, character)
    return twin if twin.isalpha() else character


def needs_context(character: str) -> bool:
    """Whether a text with this character must go through `as_read` before its characters are folded."""
    return bool(_IN_CONTEXT.match(character))


def as_read(text: str) -> str:
    """The text with split syllables made whole, and narrow spaces told apart. Offsets stay true."""
    return text if text.isascii() else _IN_PARTS.sub(_whole_syllable, narrow_spaces.resolved(text))


def _whole_syllable(parts: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", parts[0]).ljust(len(parts[0]), JOINER)


@cache
def fold(character: str) -> str:
    """What one character adds to a word's spelling: letters, nothing, or a space that ends the word."""
    if character in APOSTROPHES or character in LOOSE_ACCENTS or _is_unread(character):
        return ""
    if character in _FILLERS or unicodedata.category(character)[0] not in "LNM":
        return " "
    if "\uac00" <= character <= "\ud7a3" or "\u3040" <= character <= "\u9fff":
        return character  # these would decompose into parts that are no characters to a reader
    parts = _ACCENT.sub("", unicodedata.normalize("NFKD", character)).translate(_ARABIC_TWINS)
    return "".join(_lower_twin(part) for part in parts if not _is_unread(part))


def _lower_twin(character: str) -> str:
    # Either case may be the look-alike (Cyrillic "Н" is, "н" is not), and both must fold alike.
    for form in (character, character.lower(), character.upper()):
        if len(form) == 1 and (twin := _latin_twin(form)).isascii():
            return twin.lower()
    return character.casefold()


def spelling(word: str) -> str:
    """A word as it is compared."""
    if word.isascii():
        return word.lower().replace("'", "")
    whole = korean.without_inner_spaces(_IN_PARTS.sub(_whole_syllable, word))
    return "".join(fold(part) for part in whole if part not in NARROW)


def plain(text: str) -> str:
    """Readable text with disguises undone. A word with no Latin letter is left alone in text that is not Latin."""
    if text.isascii():
        return text
    text = _LOOSE_ON_LETTER.sub(lambda loose: loose[2] + LOOSE_ACCENTS[loose[1]], narrow_spaces.resolved(text))
    text = unicodedata.normalize("NFC", text)  # so that a hamza stays on its letter
    text = text.translate({ord(character): None for character in set(text) if _is_unread(character)})
    text = unicodedata.normalize("NFKC", text)
    twins = {ord(c): twin for c in set(text) if c > "\u024f" and (twin := _latin_twin(c)) != c}
    if not twins:
        return text
    mostly_latin = 2 * len(re.findall("[A-Za-z]", text)) > len(re.findall(r"[^\W\d_]", text))

    def restore(word: re.Match[str]) -> str:
        restored = word[0].translate(twins)
        return restored if restored.isascii() and (mostly_latin or re.search("[A-Za-z]", word[0])) else word[0]

    return re.sub(r"\w+", restore, text)
