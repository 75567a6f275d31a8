"""OpenDocument text, zipped or flat, with tracked changes accepted."""

import base64
import re
from functools import partial

from ownwords.readers.draft import Block, Draft, Picture, Run, could_hold_prose, locked, unsupported
from ownwords.readers.package import Element, Package, parse
from ownwords.readers.visibility import (
    NARROWEST_LEGIBLE,
    QUOTE_STYLE,
    WHITE,
    Look,
    hex_colour,
    how_hidden,
    paragraph_in,
    points,
)

SPACES = re.compile(r"[ \t\r\n]+")
CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
UNSEEN = {"tracked-changes", "annotation", "note-citation", "ruby-text", "desc", "forms", "number", "binary-data"}
SET_APART = {"note", "frame", "custom-shape", "g", "rect", "ellipse"}
PROPERTIES = {"initial-creator": "author", "creation-date": "created", "date": "modified"}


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
    reader.read(kind, reader.page, [])
    meta = {_name(item): item.text or "" for root in roots for meta in root.iterchildren("{*}meta") for item in meta}
    return Draft(reader.blocks, {ours: meta.get(theirs, "") for theirs, ours in PROPERTIES.items()})


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _formatting(style: Element) -> Look:
    found: Look = {}
    for properties in style:
        given = _attributes(properties)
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
            found: Look = {"quoted": True} if QUOTE_STYLE.search(name or "") else {}
            if (style := self.styles.get(name)) is not None:
                found = self._style(_attributes(style).get("parent-style-name")) | _formatting(style) | found
            self.resolved[name] = found
        return self.resolved[name]

    def read(self, element: Element, look: Look, runs: list[Run]) -> None:
        """Add the element's text to `runs`, or to new paragraphs. Notes and frames follow their paragraph."""
        name = _name(element)
        if name in UNSEEN or not isinstance(element.tag, str):
            return
        given = _attributes(element)
        look = self._look(name, given, look)
        if name in ("p", "h"):
            self.blocks.append(paragraph := paragraph_in(look))
            runs = paragraph.runs
        elif name in SET_APART:
            runs = []  # what lies outside their paragraphs, such as a picture's title, is not shown
            self._picture(element, given)
        how = how_hidden(look)
        runs.append((CHARACTERS.get(name) or SPACES.sub(" ", element.text or ""), how))
        for child in element:
            self.read(child, look, runs)
            if child.tail:
                runs.append((SPACES.sub(" ", child.tail), how))

    def _look(self, name: str, given: dict[str, str], look: Look) -> Look:
        if name in SET_APART:  # a frame may lie on anything, so its background is unknown
            return self.page | {"listed": True} | ({} if name == "note" else {"background": None})
        if name in ("list", "table"):
            look = look | {"listed": True}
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
