"""What every reader of a formatted document returns: its paragraphs, with the hidden runs marked."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ownwords.model.document import Setting

# A piece of text, and how it is hidden from a marker ("" when it is not). A tuple, since there are many.
Run = tuple[str, str]

WIDEST_CELL = 63  # columns; Word allows no more
MAX_MARKS = 5000  # in one paragraph
CUT_SHORT = "It is truncated, so its last part may be missing. Ask for it to be sent again."


class UnreadableError(Exception):
    """The message gives the cause and what the teacher can do."""


def locked() -> UnreadableError:
    return UnreadableError("It is locked with a password. Ask for a copy without one.")


def unsupported(what: str) -> UnreadableError:
    return UnreadableError(f"Its format is unsupported: it is {what}. Ask for it as a Word document or a PDF.")


class Cell(NamedTuple):
    row: int  # any number that differs from one row to the next
    column: int


class Mark(NamedTuple):
    """Some of a paragraph's runs, or a place between two."""

    start: int
    end: int
    kind: Setting | Literal["page"]  # "page" where a page other than the first begins
    note: str = ""


@dataclass(slots=True)
class Paragraph:
    runs: list[Run] = field(default_factory=list)
    indent: float = 0.0  # from the left margin in points; 0 for list items, which are indented for another reason
    quoted: bool = False  # in a style meant for quotations
    setting: Setting | None = None  # what its style is meant for
    cell: Cell | None = None
    note: str = ""  # the footnote or endnote that it is part of
    marks: tuple[Mark, ...] = ()

    def mark(self, kind: Setting | Literal["page"], start: int | None = None, note: str = "") -> None:
        """Mark the runs from `start` to the last so far, or else the place after the last."""
        if len(self.marks) < MAX_MARKS:
            self.marks += (Mark(len(self.runs) if start is None else start, len(self.runs), kind, note),)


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
    has_pages: bool = False  # whether every page after the first has its mark


def columns_spanned(given: str | None) -> int:
    return min(max(int(given), 1), WIDEST_CELL) if given and given.isdecimal() and len(given) < 9 else 1


def listed(names: Iterable[str | None]) -> str:
    """People's names as one property."""
    return "; ".join(sorted({name.strip() for name in names if name and name.strip()}))


def could_hold_prose(width: float, height: float) -> bool:
    """Whether a picture of this size in points has room for a few lines of text. Logos and icons do not."""
    return width >= 200 and height >= 40
