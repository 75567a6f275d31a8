"""Which reader a file needs, going by its content. Only workbooks, and HTML that starts mid-page, go by name."""

import io
import re
from collections.abc import Collection

from ownwords.readers.limits import has_too_many_parts

START = re.compile(
    rb"(?P<pdf>%PDF-)"
    rb"|(?P<zipped>PK\x03\x04|PK\x05\x06)"
    rb"|(?P<mhtml>(?:[A-Z][-\w]{1,40}:[^\n]{0,300}\n(?:[ \t][^\n]{1,300}\n){0,5}){0,8}MIME-Version: ?1\.0)"
    rb"|(?P<doc>\xd0\xcf\x11\xe0)"
    rb"|(?P<picture>\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0)"
    rb"|(?:\xef\xbb\xbf)?\s{0,100}(?:(?P<rtf>\{\\rtf)|(?P<markup><))",
    re.DOTALL,
)
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
MARKDOWN = (".md", ".markdown")
WEB_PAGE = re.compile(rb"<(?:!doctype\s+html|html|head|body|meta)[\s>]|</(?:p|div|span|h[1-6]|td|li)>", re.IGNORECASE)


def format_of(path: str, data: bytes) -> str:
    """The name of the module in this package that reads the file."""
    if path.lower().endswith(WORKBOOKS):
        return "workbook"
    start = START.match(data)
    name = start.lastgroup if start else None
    if name and name != "markup":
        return name
    if data.find(b"%PDF-1.", 0, 1024) > 0 and b"endobj" in data:  # viewers allow junk before the header
        return "pdf"
    if name == "markup" and (found := _markup_format(path, data[:4096])):
        return found
    return "html" if path.lower().endswith((".html", ".htm", ".xhtml")) else "plain"


def _markup_format(path: str, head: bytes) -> str | None:
    if b"<office:document" in head:
        return "odt"
    if path.lower().endswith(MARKDOWN):  # Markdown may open with a tag
        return None
    return "html" if WEB_PAGE.search(head) else None


def zipped_format(names: Collection[str]) -> str | None:
    """The reader for a zip with these entries, or None where it is a zip of separate files."""
    if "[Content_Types].xml" in names or "word/document.xml" in names:
        return "docx"
    if ("content.xml" in names or "encrypted-package" in names) and (
        "mimetype" in names or "META-INF/manifest.xml" in names
    ):
        return "odt"
    if "mimetype" in names and "META-INF/container.xml" in names:
        return "epub"
    if "Index/Document.iwa" in names or ".iwph" in names:
        return "pages"
    if "index.xml" in names or "index.xml.gz" in names:
        return (
            "pages"
            if any(name.startswith(("QuickLook/", "thumbs/", "buildVersionHistory")) for name in names)
            else None
        )
    # Pages can save a folder, which a Mac zips to send it.
    folder = {name.split("/")[0] for name in names} - {"__MACOSX"}
    if len(folder) == 1 and any(name.partition("/")[0].endswith(".pages") and "/" in name for name in names):
        return "pages"
    return "pages" if "Index.zip" in names and any(name.startswith("Metadata/") for name in names) else None


def is_archive(data: bytes) -> bool:
    """Whether this is a zip of separate files, rather than a document that is stored as a zip."""
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return False
    if has_too_many_parts(data):
        return True
    import zipfile

    try:
        return zipped_format(zipfile.ZipFile(io.BytesIO(data)).namelist()) is None
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return False  # `read` says that it is damaged
