"""Apple Pages: iWork archives since 2013, and XML before."""

import gzip
import io
import re
from bisect import bisect_right
from itertools import pairwise
from struct import unpack

from ownwords.readers import iwa
from ownwords.readers.draft import Block, Draft, Paragraph, locked, unsupported
from ownwords.readers.iwa import Message, first, inner, message
from ownwords.readers.package import Element, Package, parse
from ownwords.readers.visibility import WHITE, Colour, Look, how_hidden, paragraph_in

DOCUMENT, STORAGES, LETTER_STYLE, PARAGRAPH_STYLE, CELL_DATA = 10000, (2001, 2005), 2021, 2022, 6005  # types
FOOTNOTE, TEXT_BOX, CELL = 2, 3, 5  # kinds of storage; the others are headers, comments and templates' bodies
PARAGRAPH_STYLES, LETTER_STYLES, DELETIONS = 5, 8, 22  # a storage's fields
OLD_UNSEEN = {"section-prototypes", "headers", "footers", "annotation", "stylesheet", "ghost-text", "deletion"}
OTHER_APPLICATION = "a Keynote or Numbers file"


def read_package(package: Package) -> Draft:
    names = {name.partition(".pages/")[2] or name: name for name in package.names if not name.startswith("__MACOSX")}
    if ".iwph" in names or ".iwpv2" in names:
        raise locked()
    if "Index.zip" in names:
        package = Package(package.part(names["Index.zip"]))
    elif "index.xml" in names:
        return _read_old(package.part(names["index.xml"]))
    elif "index.xml.gz" in names:
        xml = gzip.GzipFile(fileobj=io.BytesIO(package.part(names["index.xml.gz"]))).read(package.room + 1)
        package.spend(len(xml))
        return _read_old(xml)
    archives = sorted(name for name in package.names if name.endswith(".iwa") and not name.startswith("__MACOSX"))
    wanted = {DOCUMENT, *STORAGES, LETTER_STYLE, PARAGRAPH_STYLE, CELL_DATA}
    found = [item for name in archives for item in iwa.objects(package, name) if item[1] in wanted]
    return _read({key: (kind, message(data)) for key, kind, data in found})


def _read(objects: dict[int, tuple[int, Message]]) -> Draft:
    document = next((fields for kind, fields in objects.values() if kind == DOCUMENT), None)
    if document is None:
        raise unsupported(OTHER_APPLICATION)
    body = objects.get(first(inner(document, 4), 1))
    blocks = _storage(body[1], objects, {"background": WHITE}) if body else []
    for kind, fields in objects.values():
        if kind in STORAGES and first(fields, 1, TEXT_BOX) in (FOOTNOTE, TEXT_BOX, CELL):
            blocks += _storage(fields, objects, {"background": None, "listed": True})
        elif kind == CELL_DATA and first(fields, 1) == 1:  # a table's strings
            cells = sorted(map(message, fields[3]), key=lambda cell: first(cell, 1, 0))
            blocks += [Paragraph([(first(cell, 3, b"").decode(), "")]) for cell in cells]
    return Draft(blocks)


def _storage(storage: Message, objects: dict[int, tuple[int, Message]], around: Look) -> list[Block]:
    units = b"".join(storage[3]).decode().encode("utf-16-le")  # its tables count in UTF-16
    tables = {field: _table(storage, field) for field in (PARAGRAPH_STYLES, LETTER_STYLES, DELETIONS)}
    cuts = {0, len(units) // 2}.union(*(starts for starts, _ in tables.values()))
    paragraphs: list[Paragraph] = []
    ended = True
    for start, end in pairwise(sorted(cuts)):
        at = {field: keys[bisect_right(starts, start) - 1] for field, (starts, keys) in tables.items()}
        if at[DELETIONS]:
            continue
        look = around | _style(at[PARAGRAPH_STYLES], objects) | _style(at[LETTER_STYLES], objects)
        text = units[2 * start : 2 * end].decode("utf-16-le", "replace")
        for index, line in enumerate(re.split("[\n\r\x04\x05\x0c\u2029]", text)):
            ended = ended or index > 0
            if line:
                paragraphs += [paragraph_in(look)] if ended else []
                paragraphs[-1].runs.append((line.replace("\u2028", "\n"), how_hidden(look)))
                ended = False
    return [*paragraphs]


def _table(storage: Message, field: int) -> tuple[list[int], list[int | None]]:
    """Where each stretch of the text starts, and the object that applies to it."""
    starts: list[int] = [0]
    keys: list[int | None] = [None]
    for entry in map(message, inner(storage, field)[1]):
        starts.append(first(entry, 1, 0))
        keys.append(first(inner(entry, 2), 1, keys[-1] if field == PARAGRAPH_STYLES else None))
    return starts, keys


def _style(key: int | None, objects: dict[int, tuple[int, Message]], depth: int = 0) -> Look:
    if key is None or key not in objects or depth > 10:
        return {}
    style = objects[key][1]
    look = _style(first(inner(style, 1, 3), 1), objects, depth + 1)
    letters, paragraph = inner(style, 11), inner(style, 12)
    for name, fields, field in (("size", letters, 3), ("indent", paragraph, 11)):
        if fields[field]:
            look[name] = unpack("<f", fields[field][0])[0]
    if paragraph[7]:  # measured from the margin, not from the other lines
        look["first_line"] = unpack("<f", paragraph[7][0])[0] - look.get("indent", 0)
    for name, fields, field in (("colour", letters, 7), ("highlight", letters, 26), ("background", paragraph, 6)):
        if fields[field]:
            look[name] = _colour(inner(fields, field))
    return look


def _colour(colour: Message) -> Colour | None:
    if not (colour[3] and colour[4] and colour[5]):
        return None
    red, green, blue = (round(255 * unpack("<f", colour[field][0])[0]) for field in (3, 4, 5))
    return red, green, blue


def _read_old(xml: bytes) -> Draft:
    root = parse(xml)
    if "namespaces/sl}" not in str(root.tag):
        raise unsupported(OTHER_APPLICATION)
    blocks: list[Block] = []
    _gather(root, blocks, None)
    return Draft(blocks)


def _gather(element: Element, blocks: list[Block], paragraph: Paragraph | None) -> None:
    name = str(element.tag).rpartition("}")[2]
    if name in OLD_UNSEEN:
        return
    if name in ("p", "ct"):  # a table's cell has its text in an attribute
        cell = "".join(value for key, value in element.items() if name == "ct" and key.endswith("}s"))
        blocks.append(paragraph := Paragraph([(cell, "")]))
    if paragraph:
        paragraph.runs.append(({"tab": "\t", "br": "\n", "lnbr": "\n", "crbr": "\n"}.get(name, element.text or ""), ""))
    for child in element:
        _gather(child, blocks, paragraph)
        if paragraph and child.tail:
            paragraph.runs.append((child.tail, ""))
