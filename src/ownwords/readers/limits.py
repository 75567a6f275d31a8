"""Limits on one document, far above any real essay or book."""

from ownwords.readers.draft import UnreadableError

MAX_UNPACKED_BYTES = 100 * 2**20  # of the parts that are read
MAX_ELEMENTS = 3_000_000  # parsed markup takes over 100 bytes an element, however small it was packed
MAX_CHARACTERS = 20_000_000
MAX_PARTS = 20_000
MAX_PAGES = 5_000
MAX_NESTING = 256  # also the XML parser's own limit
MAX_OCR_PICTURES = 50
MAX_PIXELS = 80_000_000


def past_limit(what: str) -> UnreadableError:
    return UnreadableError(f"It is past the limit of {what}. Split it, or ask for a simpler copy.")


def too_long() -> UnreadableError:
    return past_limit(f"{MAX_CHARACTERS:,} characters")


def too_large() -> UnreadableError:
    return past_limit(f"{MAX_UNPACKED_BYTES >> 20} MB unpacked")


def too_deep() -> UnreadableError:
    return past_limit(f"{MAX_NESTING} levels of nesting")


def has_too_many_parts(zipped: bytes) -> bool:
    """Counts the entries' signatures, since listing them takes ten times their size in memory."""
    return len(zipped) > 46 * MAX_PARTS and zipped.count(b"PK\x01\x02") > MAX_PARTS


def check_elements(markup: bytes) -> None:
    if len(markup) > MAX_ELEMENTS and markup.count(b"<") + markup.count(b"=") > MAX_ELEMENTS:
        raise past_limit(f"{MAX_ELEMENTS:,} tags and attributes")
