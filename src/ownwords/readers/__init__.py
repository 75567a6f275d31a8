"""Bytes to the text that a marker sees, and what was hidden from them. One module per format."""

import hashlib
from importlib import import_module

from ownwords.model.document import Document
from ownwords.readers import plain, workbook
from ownwords.readers.compose import compose
from ownwords.readers.draft import UnreadableError
from ownwords.readers.formats import format_of, is_archive
from ownwords.readers.limits import MAX_CHARACTERS, too_long
from ownwords.text import disguises

__all__ = ["is_archive", "is_plain", "read"]

DAMAGED = "It is damaged or truncated. Ask for it to be sent again."


def read(path: str, data: bytes) -> Document:
    """Read one file from its bytes. A file that cannot be read comes back with the reason."""
    try:
        document = _read(path, data)
    except UnreadableError as error:
        document = Document(path, status="unreadable", reason=str(error))
    except (ImportError, MemoryError):  # faults of the machine, not of the file
        raise
    except Exception:  # parsers of damaged input raise nearly anything
        document = Document(path, status="unreadable", reason=DAMAGED)
    document.sha256 = hashlib.sha256(data).hexdigest()
    return document


def is_plain(path: str, data: bytes) -> bool:
    """Whether reading is only decoding, which needs no separate process to contain it."""
    return format_of(path, data) == "plain"


def _read(path: str, data: bytes) -> Document:
    name = format_of(path, data)
    if name == "plain":
        document = plain.read(path, data)
    elif name == "workbook":
        document = workbook.read(path, data)
    else:
        document = compose(path, import_module(f"ownwords.readers.{name}").read(data))
    if len(document.text) > MAX_CHARACTERS:
        raise too_long()
    if not (document.disguises or document.text.strip()):
        raise UnreadableError(document.reason or "It is empty: it holds no text. Ask for it to be sent again.")
    if found := disguises.find(document.text):
        document.disguises = tuple(sorted((*document.disguises, *found), key=lambda disguise: disguise.span))
    return document
