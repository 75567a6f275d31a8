"""What every reader of a formatted document returns: its paragraphs, with the hidden runs marked."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

# A piece of text, and how it is hidden from a marker ("" when it is not). A tuple, since there are many.
Run = tuple[str, str]

CUT_SHORT = "It is truncated, so its last part may be missing. Ask for it to be sent again."


class UnreadableError(Exception):
    """The message gives the cause and what the teacher can do."""


def locked() -> UnreadableError:
    return UnreadableError("It is locked with a password. Ask for a copy without one.")


def unsupported(what: str) -> UnreadableError:
    return UnreadableError(f"Its format is unsupported: it is {what}. Ask for it as a Word document or a PDF.")


@dataclass(slots=True)
class Paragraph:
    runs: list[Run] = field(default_factory=list)
    indent: float = 0.0  # from the left margin in points; 0 for list items, which are indented for another reason
    quoted: bool = False  # in a style meant for quotations


@dataclass(slots=True)
class Picture:
    """A picture large enough to hold prose."""

    load: Callable[[], Any]  # gives an image file's bytes or a Pillow image; called only when OCR is installed
    scanned_page: int | None = None  # the number of the page, where the picture is all there is on it


Block = Paragraph | Picture


@dataclass(slots=True)
class Draft:
    blocks: list[Block]
    properties: dict[str, str] = field(default_factory=dict)
    missed: str | None = None  # what else could not be read, as a sentence for the teacher


def could_hold_prose(width: float, height: float) -> bool:
    """Whether a picture of this size in points has room for a few lines of text. Logos and icons do not."""
    return width >= 200 and height >= 40
