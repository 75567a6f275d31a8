"""When text counts as hidden from a marker. Every format is held to the same rule."""

from functools import lru_cache

Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)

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


def alike(one: Colour, other: Colour) -> bool:
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) <= SAME_COLOUR


@lru_cache(maxsize=1024)
def how_hidden(vanished: bool, size: float | None, colour: Colour | None, background: Colour | None) -> str:
    """How such text is hidden, or "". None is automatic for a colour, and unknown (a picture) for a background."""
    if vanished:
        return VANISHED
    if size is not None and size < SMALLEST_LEGIBLE:
        return TINY
    if colour and background and alike(colour, background):
        return WHITE_TEXT if alike(colour, WHITE) else BACKGROUND_TEXT
    return ""


def hex_colour(value: str | None) -> Colour | None:
    """The colour written as RRGGBB or #RRGGBB; None for anything else, such as "auto"."""
    try:
        red, green, blue = bytes.fromhex((value or "").removeprefix("#"))
    except ValueError:
        return None
    return red, green, blue
