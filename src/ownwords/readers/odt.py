"""OpenDocument text, zipped or flat, with tracked changes accepted."""

import base64
import re
from functools import partial
from itertools import count

from ownwords.readers.draft import (
    Block,
    Cell,
    Draft,
    Paragraph,
    Picture,
    columns_spanned,
    could_hold_prose,
    listed,
    locked,
    unsupported,
)
from ownwords.readers.package import Element, Package, parse
from ownwords.readers.visibility import (
    ASIDE,
    NARROWEST_LEGIBLE,
    WHITE,
    Look,
    hex_colour,
    how_hidden,
    meant_for,
    paragraph_in,
    points,
)

SPACES = re.compile(r"[ \t\r\n]+")
CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
UNSEEN = {"tracked-changes", "annotation", "note-citation", "ruby-text", "desc", "forms", "number", "binary-data"}
SET_APART = {"note", "frame", "custom-shape", "g", "rect", "ellipse"}
PROPERTIES = {
    "initial-creator": "author",
    "creation-date": "created",
    "date": "modified",
    "title": "title",
    "creator": "last_editor",
}
ELEMENT_LOOKS: dict[str, Look] = {
    "p": {"in_paragraph": True},
    "h": {"in_paragraph": True, "setting": "heading"},
    "list": {"listed": True},
    "table": {"listed": True},
    "table-of-content": {"setting": "contents"},
}
SIDES = ("before", "after")
DURATION = re.compile(r"P(?:(\d{1,5})D)?T(?:(\d{1,6})H)?(?:(\d{1,7})M)?")


def read_package(package: Package) -> Draft:
    if "META-INF/manifest.xml" in package.names and b"encryption-data" in package.part("META-INF/manifest.xml"):
        raise locked()
    names = [name for name in ("styles.xml", "meta.xml") if name in package.names]
    return _read([parse(package.part(name)) for name in (*names, "content.xml")], package)


def read(data: bytes) -> Draft:
    return _read([parse(data)], None)


def _read(roots: list[Element], package: Package | None) -> Draft:
    kind = next(roots[-1].iterchildren("{*}body"))[0]
    if _name(kind) != "text":
        raise unsupported(
            {"spreadsheet": "a spreadsheet", "presentation": "a slide show"}.get(_name(kind), "a drawing")
        )
    reader = _Reader(roots, package)
    reader.read(kind, reader.page, Paragraph())
    has_pages = _attributes(kind).get("use-soft-page-breaks") == "true"
    return Draft(reader.blocks, _properties(roots), has_pages=has_pages)


def _properties(roots: list[Element]) -> dict[str, str]:
    meta = {_name(item): item.text or "" for root in roots for meta in root.iterchildren("{*}meta") for item in meta}
    properties = {ours: meta.get(theirs, "") for theirs, ours in PROPERTIES.items()}
    if duration := DURATION.match(meta.get("editing-duration", "")):
        days, hours, minutes = map(int, duration.groups("0"))
        properties["editing_minutes"] = str((24 * days + hours) * 60 + minutes or "")
    changers = roots[-1].iterfind("{*}body/{*}text/{*}tracked-changes//{*}change-info/{*}creator")
    return properties | {"tracked_authors": listed(creator.text for creator in changers)}


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _is_aside(look: Look) -> bool:
    """Whether a paragraph's page break is ignored there."""
    return "aside" in look or "cell" in look


def _formatting(style: Element) -> Look:
    found: Look = {"break_before": True} if _attributes(style).get("master-page-name") else {}
    for properties in style:
        given = _attributes(properties)
        found |= {f"break_{side}": given[f"break-{side}"] == "page" for side in SIDES if f"break-{side}" in given}
        if given.get("use-window-font-color") == "true":  # LibreOffice writes an opacity of 0 with this
            found.update(colour=None, transparent=False)
        elif "color" in given:
            clear = float(given.get("opacity", "100").rstrip("%")) <= 10
            found.update(colour=hex_colour(given["color"]), transparent=clear)
        if given.get("background-color", "transparent") != "transparent":
            found["background"] = hex_colour(given["background-color"])
        if given.get("fill", "none") != "none":
            found["background"] = hex_colour(given.get("fill-color")) if given["fill"] == "solid" else None
        if size := given.get("font-size"):
            found["size"] = 0.12 * float(size[:-1]) if size.endswith("%") else points(size)
        if "display" in given:
            found["vanished"] = given["display"] in ("none", "false")
        if "text-scale" in given:
            found["squeezed"] = float(given["text-scale"].rstrip("%")) < NARROWEST_LEGIBLE
        if _name(properties) == "paragraph-properties":
            lengths = {"indent": given.get("margin-left"), "first_line": given.get("text-indent")}
            found |= {key: points(length) or 0 for key, length in lengths.items() if length}
    return found


class _Reader:
    def __init__(self, roots: list[Element], package: Package | None) -> None:
        self.package = package
        self.blocks: list[Block] = []
        self.page: Look = {"background": WHITE}
        self.styles: dict[str | None, Element] = {}
        self.resolved: dict[str | None, Look] = {}
        self.counter = count(1)  # of rows and notes
        self.breaks = 0  # pages that have ended since the last paragraph
        for group in (group for root in roots for group in root.iterchildren("{*}styles", "{*}automatic-styles")):
            for style in group.iterchildren("{*}style", "{*}default-style", "{*}page-layout"):
                given = _attributes(style)
                if _name(style) == "page-layout" or given.get("family") == "drawing-page":
                    self.page |= _formatting(style)
                elif _name(style) == "style":
                    self.styles[given.get("name")] = style
                elif given.get("family") == "paragraph":
                    self.page |= _formatting(style)

    def _style(self, name: str | None) -> Look:
        if name not in self.resolved:
            self.resolved[name] = {}  # ends a loop of styles based on each other
            found: Look = meant_for((name or "").replace("_20_", " "))
            if (style := self.styles.get(name)) is not None:
                found = self._style(_attributes(style).get("parent-style-name")) | _formatting(style) | found
            self.resolved[name] = found
        return self.resolved[name]

    def read(self, element: Element, look: Look, paragraph: Paragraph) -> None:
        """Add the element's text to the paragraph, or to new ones. Notes and frames follow their paragraph."""
        name = _name(element)
        if name in UNSEEN or not isinstance(element.tag, str):
            return
        given = _attributes(element)
        look = self._look(name, given, look)
        breaks = self._style(given.get("style-name")) if name in ("p", "h", "table") and not _is_aside(look) else {}
        if breaks.get("break_before") and self.blocks:
            self.breaks = max(self.breaks, 1)
        if name in ("p", "h"):
            paragraph = self._paragraph(look)
        elif name == "table-row":
            self._row(element, look)
            return
        elif name == "soft-page-break":
            self._page_break(paragraph, look)
        elif name in SET_APART:
            if name == "note":
                paragraph.mark("note-mark", note=look["note"])
            paragraph = Paragraph()  # what lies outside their paragraphs, such as a picture's title, is not shown
            self._picture(element, given)
        how = how_hidden(look)
        paragraph.runs.append((CHARACTERS.get(name) or SPACES.sub(" ", element.text or ""), how))
        for child in element:
            self.read(child, look, paragraph)
            if child.tail:
                paragraph.runs.append((SPACES.sub(" ", child.tail), how))
        self.breaks += bool(breaks.get("break_after"))

    def _paragraph(self, look: Look) -> Paragraph:
        self.blocks.append(paragraph := paragraph_in(look))
        for _ in range(self.breaks):
            paragraph.mark("page")
        self.breaks = 0
        return paragraph

    def _page_break(self, paragraph: Paragraph, look: Look) -> None:
        if look.get("aside") or (paragraph.cell and paragraph.cell.column):  # each cell of a split row has the break
            return
        if look.get("in_paragraph"):
            paragraph.mark("page")
        else:
            self.breaks += 1

    def _row(self, row: Element, look: Look) -> None:
        number, column = next(self.counter), 0
        for cell in row:
            self.read(cell, look | {"cell": Cell(number, column)}, Paragraph())
            column += columns_spanned(_attributes(cell).get("number-columns-repeated"))

    def _look(self, name: str, given: dict[str, str], look: Look) -> Look:
        if name == "note":
            return self.page | ASIDE | {"note": f"note {next(self.counter)}"}
        if name in SET_APART:  # a frame may lie on anything, so its background is unknown
            return self.page | ASIDE | {"background": None}
        if name in ELEMENT_LOOKS:
            look = look | ELEMENT_LOOKS[name]
        if (name == "section" and given.get("display") == "none") or given.get("is-hidden") == "true":
            look = look | {"vanished": True}
        return look | self._style(given["style-name"]) if "style-name" in given else look

    def _picture(self, frame: Element, given: dict[str, str]) -> None:
        image = frame.find("{*}image")
        if image is None or not could_hold_prose(points(given.get("width")) or 0, points(given.get("height")) or 0):
            return
        name = _attributes(image).get("href", "").removeprefix("./")
        if self.package and name in self.package.names:
            self.blocks.append(Picture(partial(self.package.part, name)))
        else:
            self.blocks.append(Picture(partial(base64.b64decode, image.findtext("{*}binary-data", ""))))
