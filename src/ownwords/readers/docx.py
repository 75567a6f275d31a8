"""Word documents (Office Open XML), with tracked changes accepted."""

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache, partial
from importlib import import_module
from itertools import count

from ownwords.readers.docx_styles import W, formatting, parse_word, styles_in
from ownwords.readers.draft import (
    Block,
    Cell,
    Draft,
    Paragraph,
    Picture,
    columns_spanned,
    could_hold_prose,
    listed,
    unsupported,
)
from ownwords.readers.formats import format_of
from ownwords.readers.package import Element, Package, Packed, parse, unpack
from ownwords.readers.visibility import ASIDE, WHITE, Look, hex_colour, how_hidden, paragraph_in, points

R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
ALTERNATIVES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}AlternateContent"
P, P_PR, RUN, R_PR, T = (W + name for name in ("p", "pPr", "r", "rPr", "t"))
DELETED = (W + "del", W + "moveFrom")
UNSEEN = {*DELETED, P_PR, *(W + name for name in ("sdtPr", "sectPr", "tblPr", "tblGrid", "trPr", "tcPr", "rt"))}
CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
NOTES = {W + "footnoteReference": "footnotes", W + "endnoteReference": "endnotes"}
DRAWINGS = {W + "drawing", W + "pict", W + "object"}
FORMULA, PAGE_BREAK, ROW, CELL = MATH + "oMath", W + "lastRenderedPageBreak", W + "tr", W + "tc"
PROPERTIES = {
    "creator": "author",
    "created": "created",
    "modified": "modified",
    "title": "title",
    "lastModifiedBy": "last_editor",
}
# Searched for, since parsing a part for one number costs a tenth of reading an essay. 0 means that it was not counted.
EDITING_MINUTES = re.compile(rb"TotalTime>([1-9]\d{0,8})<")
PAGE_OF_PARAGRAPHS = 25
EMU = 12_700  # to the point


def read_package(package: Package) -> Draft:
    main = "word/document.xml"
    if main not in package.names:
        main = _links(package, "")["officeDocument"]
    if main.startswith(("xl/", "ppt/")):
        raise unsupported("a spreadsheet" if main.startswith("xl/") else "a slide show")
    xml = package.part(main)
    root = parse_word(xml)
    reader = _Reader(package, main)
    if b'behindDoc="1"' in xml or b"z-index:-" in xml:
        reader.on_pictures = _on_pictures(root)
    background = root.find(W + "background")
    page = WHITE if background is None else hex_colour(background.get(W + "color")) or WHITE
    reader.read_blocks(next(root.iterchildren(W + "body")), {**reader.styles.defaults, "background": page})
    properties = _properties(package)
    if b":author=" in xml:
        changes = root.iter(*DELETED, W + "ins", W + "moveTo")
        properties["tracked_authors"] = listed(change.get(W + "author") for change in changes)
    return Draft(reader.blocks, properties, has_pages=b"lastRenderedPageBreak" in xml)


def _properties(package: Package) -> dict[str, str]:
    if "docProps/core.xml" not in package.names:
        return {}
    found = {str(item.tag).rpartition("}")[2]: item.text for item in parse(package.part("docProps/core.xml"))}
    properties = {ours: found.get(theirs) or "" for theirs, ours in PROPERTIES.items()}
    if "docProps/app.xml" in package.names and (minutes := EDITING_MINUTES.search(package.part("docProps/app.xml"))):
        properties["editing_minutes"] = minutes[1].decode()
    return properties


def _links(package: Package, part: str) -> dict[str, str]:
    folder, _, name = part.rpartition("/")
    listing = f"{folder}/_rels/{name}.rels".lstrip("/")
    return _links_in(package.part(listing), folder) if listing in package.names else {}


@lru_cache(maxsize=8)
def _links_in(xml: bytes, folder: str) -> dict[str, str]:
    """The names of the parts that one part links to, by the link's id and by its type."""
    links = {}
    for link in parse(xml):
        target = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
        links[link.get("Id", "")] = links[link.get("Type", "").rpartition("/")[2]] = target
    return links


class _Reader:
    def __init__(self, package: Package, main: str) -> None:
        self.package = package
        self.main = main
        self.styles = styles_in(self._find("styles"))
        self.blocks: list[Block] = []
        self.notes: dict[str, dict[str | None, Element]] = {}
        self.on_pictures: set[Element] = set()
        self.runs_on: Paragraph | None = None  # a drop capital, or a paragraph whose end mark was deleted
        self.counter = count(1)  # of rows and notes
        self.page_broke_in: Cell | None = None

    def _find(self, link: str) -> Packed | None:
        """The part that the main one links to by this id or type."""
        name = f"word/{link}.xml"
        if name not in self.package.names:
            name = _links(self.package, self.main).get(link, "")
        return self.package.packed(name) if name in self.package.names else None

    def _linked(self, link: str) -> bytes:
        return unpack(*part) if (part := self._find(link)) else b""

    def read_blocks(self, parent: Element, around: Look) -> None:
        for child in parent:
            tag = child.tag
            if tag == P:
                self._paragraph(child, around)
            elif tag == W + "tbl":
                self.read_blocks(child, around | self._table_format(child))
            elif tag == ROW:
                self._row(child, around)
            elif tag == W + "altChunk":
                self._embedded(self._linked(child.get(R + "id", "")))
            elif tag not in UNSEEN:
                self.read_blocks(child[:1] if tag == ALTERNATIVES else child, around)

    def _row(self, row: Element, around: Look) -> None:
        if row.find(f"{W}trPr/{W}del") is not None:
            return
        number, column = next(self.counter), 0
        for cell in _cells(row):
            self.runs_on = None
            self.read_blocks(cell, around | self._table_format(cell) | {"cell": Cell(number, column)})
            span = cell.find(f"{W}tcPr/{W}gridSpan")
            column += 1 if span is None else columns_spanned(span.get(W + "val"))
        self.runs_on = None

    def _table_format(self, element: Element) -> Look:
        found: Look = {"listed": True}  # an indent inside a table marks no quotation
        for properties in element.iterchildren(W + "tblPr", W + "tcPr"):
            for style in properties.iterchildren(W + "tblStyle"):
                found |= self.styles.get(style.get(W + "val"))
            found |= formatting(properties)
        return found

    def _embedded(self, data: bytes) -> None:
        """A whole document of another format, which Word converts on opening."""
        if not data.startswith(b"PK"):
            name = format_of("part.html", data)
            self.blocks += import_module(f"ownwords.readers.{name}").read(data).blocks
            return
        inner = Package(data)
        inner.room = share = self.package.room // 2  # so that documents inside documents come to an end
        self.blocks += read_package(inner).blocks
        self.package.spend(share - inner.room)

    def _paragraph(self, element: Element, around: Look) -> None:
        if element in self.on_pictures:
            around = around | {"background": None}
        properties = element[0] if len(element) and element[0].tag == P_PR else None
        direct = {} if properties is None else formatting(properties)
        look = around | self.styles.get(direct.get("style", self.styles.normal)) | direct
        paragraph = self.runs_on or paragraph_in(look)
        if self.runs_on is None:
            self.blocks.append(paragraph)
        self.runs_on = None
        self._inline(element, look, how_hidden(look), paragraph)
        if properties is not None and (direct.get("drop_cap") or next(properties.iter(*DELETED), None) is not None):
            self.runs_on = paragraph

    def _inline(self, parent: Element, look: Look, how: str, paragraph: Paragraph) -> None:
        """Add the text under `parent` to the paragraph. Notes and text boxes follow it."""
        runs = paragraph.runs
        for child in parent:
            tag = child.tag
            if tag == T or tag == MATH + "t":
                runs.append((child.text or "", how))
            elif tag == R_PR:
                if direct := formatting(child):
                    look = look | self.styles.get(direct.get("style")) | direct
                    how = how_hidden(look)
            elif tag == RUN:
                self._inline(child, look, how, paragraph)
            elif tag in CHARACTERS:
                runs.append((CHARACTERS[tag], how))
            elif tag in NOTES:
                self._note(NOTES[tag], child.get(W + "id"), paragraph)
            elif tag == FORMULA:
                start = len(runs)
                self._inline(child, look, how, paragraph)
                paragraph.mark("formula", start)
            elif tag == PAGE_BREAK and not look.get("aside"):
                self._page_break(paragraph)
            elif tag in DRAWINGS:
                self._drawing(child, look)
            elif tag not in UNSEEN and len(child):
                self._inline(child[:1] if tag == ALTERNATIVES else child, look, how, paragraph)

    def _page_break(self, paragraph: Paragraph) -> None:
        cell, last = paragraph.cell, self.page_broke_in
        if not (cell and last and cell.row == last.row and cell != last):  # each cell of a split row has the break
            paragraph.mark("page")
            self.page_broke_in = cell

    def _note(self, kind: str, number: str | None, paragraph: Paragraph) -> None:
        if kind not in self.notes:
            xml = self._linked(kind) or b"<notes/>"
            self.notes[kind] = {note.get(W + "id"): note for note in parse_word(xml)}
        if (note := self.notes[kind].pop(number, None)) is not None:
            paragraph.mark("note-mark", note=f"{kind} {number}")
            self.read_blocks(note, self.styles.defaults | ASIDE | {"background": WHITE, "note": f"{kind} {number}"})

    def _drawing(self, drawing: Element, look: Look) -> None:
        # A text box may lie on anything, so its background is unknown.
        inside = self.styles.defaults | ASIDE | {"background": None, "vanished": look.get("vanished")}
        nested = {inner for box in drawing.iter(W + "txbxContent") for inner in box.iterdescendants()}
        for part in drawing.iter(W + "txbxContent", "{*}blip", "{*}imagedata", "{*}relIds"):
            if part in nested:
                continue
            if part.tag == W + "txbxContent":
                self.read_blocks(part, inside)
            elif diagram := self._linked(part.get(R + "dm", "")):
                self.blocks += [Paragraph([("".join(p.itertext()), "")]) for p in parse(diagram).iter("{*}p")]
            elif (link := part.get(R + "embed") or part.get(R + "id")) and could_hold_prose(*_size(drawing)):
                self.blocks.append(Picture(partial(self._linked, link)))


def _cells(parent: Element) -> Iterator[Element]:
    """A row's cells, some of which may be inside a form's controls."""
    for child in parent:
        if child.tag == CELL:
            yield child
        elif child.tag not in UNSEEN:
            yield from _cells(child)


def _on_pictures(root: Element) -> set[Element]:
    """The paragraphs that may lie on a picture or shape that was sent behind the text, as on a cover page."""
    paragraphs = list(root.iter(P))
    behind = {
        next(shape.iterancestors(P), None)
        for shape in root.iter("{*}anchor", "{*}shape", "{*}rect")
        if shape.get("behindDoc") == "1" or "z-index:-" in shape.get("style", "")
    }
    starts = [index for index, paragraph in enumerate(paragraphs) if paragraph in behind]
    return {paragraph for start in starts for paragraph in paragraphs[start : start + PAGE_OF_PARAGRAPHS]}


def _size(drawing: Element) -> tuple[float, float]:
    for extent in drawing.iter("{*}extent"):
        return points(extent.get("cx"), EMU) or 0, points(extent.get("cy"), EMU) or 0
    style = dict(re.findall(r"(\w+):([\d.]+\w+)", " ".join(shape.get("style", "") for shape in drawing)))
    return points(style.get("width")) or 0, points(style.get("height")) or 0
