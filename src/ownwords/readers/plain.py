"""Plain text and Markdown: the decoded content, unchanged."""

import re
from contextlib import suppress

from ownwords.model.document import Document, Span
from ownwords.readers import markdown
from ownwords.readers.draft import UnreadableError, unsupported
from ownwords.readers.formats import MARKDOWN
from ownwords.readers.limits import MAX_CHARACTERS, too_long

# Outside Markdown, one line is often a whole paragraph, so a quotation does not run on.
MARKED_LINES = re.compile(r"(?<![^\r\n]) {0,3}>[^\r\n]*(?:(?:\r\n?|\n) {0,3}>[^\r\n]*)*")
CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
OTHER_FORMATS = {
    b"Rar!\x1a": "a RAR archive",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"\x1f\x8b": "a gzip archive",
    b"\xffWPC": "a WordPerfect document",
    b"%!PS": "a PostScript file",
}
OTHER_STARTS = tuple(OTHER_FORMATS)
SHORTCUTS = (".gdoc", ".url", ".webloc", ".lnk")


def decode(data: bytes) -> str:
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):  # chardet would say the same of UTF-8, at a hundred times the cost
            return data.decode().removeprefix("\ufeff")
    import chardet

    in_use = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC
    encoding = chardet.detect(data, encoding_era=in_use, max_bytes=len(data) or 1, prefer_superset=True)["encoding"]
    return data.decode(encoding or "utf-8", "replace").removeprefix("\ufeff")


def read(path: str, data: bytes) -> Document:
    if len(data) > 4 * MAX_CHARACTERS:
        raise too_long()
    if data.startswith(OTHER_STARTS):
        raise unsupported(next(what for start, what in OTHER_FORMATS.items() if data.startswith(start)))
    if data.startswith(b"<?xml") and b"<?mso-application" in data[:200]:
        raise unsupported("an Office document saved as XML")
    name = path.lower()
    if name.endswith(SHORTCUTS):
        raise UnreadableError("It is a link to a document, not the document. Ask for a downloaded copy.")
    text = decode(data)
    if "\0" in text or len(CONTROL.findall(text, 0, 64)) > 2:
        _refuse_binary(name, text)
    if name.endswith(MARKDOWN):
        return Document(path, text, block_quotes=_spans(markdown.QUOTE, text), formatting=markdown.formatting(text))
    return Document(path, text, block_quotes=_spans(MARKED_LINES, text) if ">" in text else ())


def _spans(pattern: re.Pattern[str], text: str) -> tuple[Span, ...]:
    return tuple(Span(*match.span()) for match in pattern.finditer(text))


def _refuse_binary(name: str, text: str) -> None:
    sample = text.rstrip("\0")[:8192]  # some programs pad a text file with zeros
    if sample and len(CONTROL.findall(sample)) * 50 <= len(sample):
        return
    if name.endswith((".txt", ".md")):
        raise UnreadableError("It is damaged, or in an unusual encoding. Ask for it again, saved as UTF-8.")
    if name.endswith((".docx", ".doc", ".odt", ".rtf", ".pdf", ".pages")):
        raise UnreadableError("It is damaged: its content is not what its name says. Ask for it to be sent again.")
    raise unsupported("not a text document")
