"""Accents that a PDF draws apart from their letters, as pdflatex does by default."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from ownwords.readers.pdf_objects import Box
from ownwords.text.fold import LOOSE_ACCENTS

GONE = "\x1f"  # takes the place of what was removed, so that indexes stay true; `strip` counts it as a space
_LOOSE = re.compile(f"( ?)([{''.join(LOOSE_ACCENTS)}])( ?)")
_FARTHEST = 120  # characters: PDFium puts a capital's accent after the words that were drawn with it
_WORD_GAP = 0.12  # of a letter's height


def on_their_letters(text: str, box_of: Callable[[int], Box]) -> str:
    """The page's text with each accent on the letter that it is drawn over. One typed for an apostrophe stays."""
    if not _LOOSE.search(text):
        return text
    box_of = cache(box_of)
    characters = list(text)
    for loose in _LOOSE.finditer(text):
        at = loose.start(2)
        reach = _FARTHEST if loose[1] or loose[3] or text[at + 1 : at + 2] in ("\r", "") else 1
        nearby = sorted(range(max(at - reach, 0), min(at + reach + 1, len(text))), key=lambda other: abs(other - at))
        letters = (other for other in nearby if text[other].isalpha() and text[other] not in LOOSE_ACCENTS)
        base = next((letter for letter in letters if _lies_on(box_of(at), box_of(letter))), None)
        if base is None:
            continue
        accented = unicodedata.normalize("NFC", characters[base].replace("ı", "i") + LOOSE_ACCENTS[loose[2]])
        characters[base] = accented[0]  # bare, where Unicode has no such letter
        start, end = loose.span()
        characters[start:end] = GONE * (end - start)
        if end - start > 1 and not (start and end < len(text) and _touch(box_of(start - 1), box_of(end))):
            characters[start] = " "
    return "".join(characters)


def _lies_on(accent: Box, letter: Box) -> bool:
    across, down = (accent[0] + accent[2]) / 2, (accent[1] + accent[3]) / 2
    return letter[0] < across < letter[2] and abs(down - (letter[1] + letter[3]) / 2) < 0.6 * (letter[3] - letter[1])


def _touch(one: Box, other: Box) -> bool:
    return abs(other[0] - one[2]) < _WORD_GAP * (one[3] - one[1])
