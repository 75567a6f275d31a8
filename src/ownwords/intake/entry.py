"""A file that has been found but not yet read, and whose it is."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

UNCHECKED_LINK = "It is a link, which was not checked. Open the link, save the work as a file, and add that."
SAVING = ".saving-"  # begins the name of what we write before moving it into place
_LITTER = frozenset({"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", "Icon\r", ".localized", ".git", ".ownwords"})


class Refused(Exception):
    """A file cannot be used. The message starts with "It", and says what to do."""


class Owner(NamedTuple):
    key: str  # files with the same key are one submission
    student: str
    names: tuple[str, ...] = ()
    user_ids: tuple[str, ...] = ()
    submitted: str | None = None


@dataclass(slots=True, eq=False)
class Entry:
    path: str
    fetch: Callable[[], bytes]  # raises Refused
    owner: Owner | None = None  # where an export or table says
    folder: str = ""  # the path of the top-level folder that holds it, if students have one each
    location: str = ""  # on disk; empty inside a zip
    depth: int = 0  # how many zips are around it
    allowance: int = 0  # its share of what the outermost zip may unpack to
    zipped: datetime | None = None  # the time that its zip gives it
    bookkeeping: bool = False  # the export's own, and no student's work

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def parent(self) -> str:
        return self.path.rpartition("/")[0]

    def peek(self) -> bytes:
        """The bytes, or none if they cannot be had: the cause is reported when the file is read."""
        try:
            return self.fetch()
        except Refused:
            return b""

    def is_blank_page(self) -> bool:
        """Whether it is a web page with neither text nor pictures, as an export writes for an answer left empty."""
        try:
            page = self.fetch()
        except Refused:
            return False
        return len(page) < 2000 and not re.sub(rb"<(?!img)[^<>]*>|&nbsp;|\xc2\xa0|\xef\xbb\xbf|\s", b"", page)


def refusal(cause: str) -> Callable[[], bytes]:
    def fetch() -> bytes:
        raise Refused(cause)

    return fetch


def as_plain_text(text: str) -> bytes:
    """A typed answer as a file. The byte-order mark leaves no doubt about its encoding."""
    return text.encode("utf-8-sig", "replace")


def as_web_page(markup: str) -> bytes:
    return as_plain_text(f'<html><meta charset="utf-8"><body>{markup}')


def is_litter(name: str) -> bool:
    """Whether an operating system, an editor or a killed run left this file or folder behind."""
    return name in _LITTER or name.startswith(("._", "~$", ".~lock.", SAVING))


def printable(name: str) -> str:
    """A name that can be shown and stored, spelt the same whichever system it came from."""
    if name.isascii() and name.isprintable():
        return name
    name = name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    return "".join(" " if unicodedata.category(c) == "Cc" else c for c in unicodedata.normalize("NFC", name))
