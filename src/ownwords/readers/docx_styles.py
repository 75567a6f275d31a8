"""The formatting in a Word document that decides whether text is seen, and what kind of text it is."""

import re
from functools import lru_cache
from typing import Any

from ownwords.readers.package import Element, Packed, parse, unpack
from ownwords.readers.visibility import BLACK, NARROWEST_LEGIBLE, WHITE, Colour, Look, hex_colour, meant_for, points

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
VAL = W + "val"
HIGHLIGHTS: dict[str | None, Colour] = {
    "white": WHITE,
    "black": BLACK,
    "yellow": (255, 255, 0),
    "green": (0, 255, 0),
    "cyan": (0, 255, 255),
    "magenta": (255, 0, 255),
    "blue": (0, 0, 255),
    "red": (255, 0, 0),
    "lightGray": (192, 192, 192),
}


def parse_word(xml: bytes) -> Element:
    """Parse a part, with the namespaces of "Strict" documents changed to the usual ones."""
    if xml.find(b"//purl.oclc.org/ooxml/", 0, 4096) > 0:
        usual = rb'"http://schemas.openxmlformats.org/\1/2006/'
        xml = re.sub(rb'"http://purl\.oclc\.org/ooxml/(\w+)/', usual, xml)
    return parse(xml)


def formatting(properties: Element) -> Look:
    """What a run's, paragraph's or cell's properties set."""
    found: Look = {}
    for setting in properties:
        if reader := SETTINGS.get(setting.tag):
            reader(setting, found)
    return found


def _shading(setting: Element, found: Look) -> None:
    pattern = setting.get(VAL, "clear")
    if pattern == "solid":
        found["background"] = hex_colour(setting.get(W + "color")) or BLACK
    elif pattern not in ("clear", "nil"):
        found["background"] = None
    elif fill := hex_colour(setting.get(W + "fill")):
        found["background"] = fill


def _highlight(setting: Element, found: Look) -> None:
    if setting.get(VAL) != "none":
        found["highlight"] = HIGHLIGHTS.get(setting.get(VAL))


def _indent(setting: Element, found: Look) -> None:
    left = points(setting.get(W + "left") or setting.get(W + "start"), 20)
    if left is not None:
        found["indent"] = left
    found["first_line"] = -(points(setting.get(W + "hanging"), 20) or 0)


def _text_fill(setting: Element, found: Look) -> None:
    # Despite its name, this "alpha" is transparency, in thousandths of a per cent.
    alphas = [int(value) for alpha in setting.iter("{*}alpha") for value in alpha.values() if value.isdigit()]
    found["transparent"] = setting.find("{*}noFill") is not None or min(alphas, default=0) >= 90_000


W14 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
SETTINGS: dict[Any, Any] = {
    W + "vanish": lambda setting, found: found.update(vanished=setting.get(VAL) not in ("0", "false", "off")),
    W + "sz": lambda setting, found: found.update(size=points(setting.get(VAL), 2)),
    W + "w": lambda setting, found: found.update(
        squeezed=(points(setting.get(VAL, "").rstrip("%")) or 100) < NARROWEST_LEGIBLE
    ),
    W + "color": lambda setting, found: found.update(colour=hex_colour(setting.get(VAL))),
    W + "numPr": lambda setting, found: found.update(listed=True),
    W + "rStyle": lambda setting, found: found.update(style=setting.get(VAL)),
    W + "pStyle": lambda setting, found: found.update(style=setting.get(VAL)),
    W + "framePr": lambda setting, found: found.update(drop_cap=setting.get(W + "dropCap", "none") != "none"),
    W + "shd": _shading,
    W + "highlight": _highlight,
    W + "ind": _indent,
    W14 + "textFill": _text_fill,
    W14 + "textOutline": lambda setting, found: found.update(outlined=setting.find("{*}noFill") is None),
}


class Styles:
    """A document's named styles, each with what it inherits."""

    def __init__(self, root: Element) -> None:
        self._elements = {style.get(W + "styleId"): style for style in root.iterchildren(W + "style")}
        self._resolved: dict[str | None, Look] = {}
        defaults = root.find(f"{W}docDefaults/{W}rPrDefault/{W}rPr")
        self.defaults = {} if defaults is None else formatting(defaults)
        normal = root.find(f"{W}style[@{W}type='paragraph'][@{W}default='1']")
        self.normal = None if normal is None else normal.get(W + "styleId")

    def get(self, name: str | None) -> Look:
        if name not in self._resolved:
            self._resolved[name] = {}  # ends a loop of styles based on each other
            self._resolved[name] = self._resolve(name)
        return self._resolved[name]

    def _resolve(self, name: str | None) -> Look:
        style = self._elements.get(name)
        if style is None:
            return meant_for(name or "")
        parent, title = style.find(W + "basedOn"), style.find(W + "name")
        found = {} if parent is None else dict(self.get(parent.get(VAL)))
        for properties in style.iterchildren(W + "pPr", W + "rPr"):
            found |= formatting(properties)
        if style.get(W + "type") == "table" and style.find(f".//{W}shd") is not None:
            found["background"] = None  # it differs from cell to cell
        return found if title is None else found | meant_for(title.get(VAL, ""))


@lru_cache(maxsize=8)  # a class's essays share a few templates, whose styles are longer than the essays
def styles_in(part: Packed | None) -> Styles:
    return Styles(parse_word(unpack(*part) if part else b"<styles/>"))
