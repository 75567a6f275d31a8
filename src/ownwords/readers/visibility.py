"""Formatting, and when it hides text from a marker. Every format is held to the same rule."""

import re
from functools import lru_cache
from typing import Any

from ownwords.readers.draft import Paragraph

# The formatting in force, each setting laid over those it inherits. Only "background" is always there.
#   colour, background, highlight: a Colour; None where automatic, or unknown (a picture, a pattern)
#   size, indent, first_line: points
#   vanished, squeezed, transparent, outlined, listed, quoted: true or false
#   setting, cell, note: as in a Paragraph
Look = dict[str, Any]
Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
ASIDE: Look = {"listed": True, "aside": True}  # in a note or a text box

VANISHED = "text marked as hidden"
TINY = "tiny text"
INVISIBLE = "invisible text"
OFF_PAGE = "text off the page"
COVERED = "covered text"
WHITE_TEXT = "white text"
BACKGROUND_TEXT = "text in the background's colour"
LEAVES_A_GAP = frozenset({WHITE_TEXT, BACKGROUND_TEXT, INVISIBLE})

SMALLEST_LEGIBLE = 3.0  # points; the smallest of small print is 4
SAME_COLOUR = 32  # the largest difference in any channel, of 255, that a marker would overlook
NARROWEST_LEGIBLE = 20  # per cent of a letter's own width
QUOTE_STYLE = re.compile(r"quot|block ?text|citaat|zitat", re.IGNORECASE)
# Word and LibreOffice store the English names of their own styles, in whatever language they run.
STYLE_SETTINGS = re.compile(
    r"(?P<contents>(?:toc|contents) ?(?:\d|heading)|table ?of ?figures)"
    r"|(?P<heading>heading ?\d|(?:sub)?title$)"
    r"|(?P<caption>(?:\w+ ?)?caption$)"
    r"|(?P<code>.{0,20}(?:preformatted|verbatim|\bcode\b)|sourcecode)",
    re.IGNORECASE,
)
POINTS = {"pt": 1.0, "px": 0.75, "in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4, "pc": 12.0, "pi": 12.0}


@lru_cache(maxsize=1024)
def alike(one: Colour, other: Colour) -> bool:
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) <= SAME_COLOUR


def how_hidden(look: Look) -> str:
    """How text with this formatting is hidden, or "" where it is not."""
    if look.get("vanished"):
        return VANISHED
    if look.get("squeezed") or ((size := look.get("size")) is not None and size < SMALLEST_LEGIBLE):
        return TINY
    if look.get("transparent") and not look.get("outlined"):
        return INVISIBLE
    colour, background = look.get("colour"), look.get("highlight", look["background"])
    if colour and background and alike(colour, background):
        return WHITE_TEXT if alike(colour, WHITE) else BACKGROUND_TEXT
    return ""


def paragraph_in(look: Look) -> Paragraph:
    """An empty paragraph with this formatting."""
    indent = 0 if look.get("listed") else look.get("indent", 0) + min(look.get("first_line", 0), 0)
    return Paragraph([], indent, bool(look.get("quoted")), look.get("setting"), look.get("cell"), look.get("note", ""))


def meant_for(style: str) -> Look:
    """What a style's name says of the paragraphs that have it."""
    if QUOTE_STYLE.search(style):
        return {"quoted": True, "setting": None}
    return {"setting": match.lastgroup} if (match := STYLE_SETTINGS.match(style)) else {}


def points(length: str | None, per_point: int = 1) -> float | None:
    """A length that is given with its unit, or else in fractions of a point."""
    try:
        length = length or ""
        return float(length[:-2]) * POINTS[length[-2:]] if length[-2:] in POINTS else float(length) / per_point
    except ValueError:
        return None


def hex_colour(value: str | None) -> Colour | None:
    """The colour written as RRGGBB or #RRGGBB; None for anything else, such as "auto"."""
    try:
        red, green, blue = bytes.fromhex((value or "").removeprefix("#"))
    except ValueError:
        return None
    return red, green, blue
