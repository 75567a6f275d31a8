"""The part of CSS that hides text or sets it off as a quotation."""

import re
from collections.abc import Iterator

from ownwords.readers.visibility import BLACK, WHITE, Colour, Look, hex_colour, points

# Other names count as unknown, and text in an unknown colour is taken to be seen.
NAMED: dict[str, Colour] = {
    **dict.fromkeys(["white", "snow", "ivory", "ghostwhite", "whitesmoke", "floralwhite", "mintcream"], WHITE),
    "black": BLACK,
    "red": (255, 0, 0),
    "blue": (0, 0, 255),
    "yellow": (255, 255, 0),
}
CLEAR = re.compile(r"transparent|#...0|#......00|rgba?\((?:[\d.%]+[\s,/]+){3}0?(?:\.0\d*)?%?\s*\)")
FAR_OFF = -700  # points


def rules(sheet: str) -> list[tuple[str, str]]:
    """A style sheet's selectors with their declarations, the weakest first."""
    found = [(one.strip(), body) for selectors, body in _blocks(sheet) for one in selectors.split(",")]
    return sorted(found, key=lambda rule: (rule[0].count("#"), len(re.findall(r"[.\[:]", rule[0])), rule[0] != "*"))


def _blocks(sheet: str) -> Iterator[tuple[str, str]]:
    """The rules that always apply, which leaves out those inside `@media` and the like."""
    depth, selectors = 0, ""
    pieces = re.split(r"([{}])", re.sub(r"/\*.*?(?:\*/|$)|<!--|-->", "", sheet, flags=re.DOTALL))
    for before, brace in zip(pieces[::2], pieces[1::2], strict=False):
        if depth == 0:
            selectors = before.rpartition(";")[2].strip()
        elif depth == 1 and brace == "}" and not selectors.startswith("@"):
            yield selectors, before
        depth = depth + 1 if brace == "{" else max(depth - 1, 0)


def colour(value: str) -> Colour | None:
    if match := re.match(r"rgba?\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)", value):
        return int(match[1]), int(match[2]), int(match[3])
    if re.fullmatch("#[0-9a-f]{3}", value):
        return hex_colour("".join(2 * digit for digit in value[1:]))
    return NAMED.get(value) or hex_colour(value[:7])


def styled(look: Look, declarations: str) -> Look:
    """The formatting of an element with these declarations, inside one that has `look`."""
    given = {}
    for declaration in declarations.lower().split(";"):
        name, _, value = declaration.partition(":")
        given[name.strip()] = value.replace("!important", "").strip()
    found = dict(look)
    if (value := given.get("color", "inherit")) not in ("inherit", "currentcolor"):
        found.update(colour=colour(value), transparent=bool(CLEAR.fullmatch(value)))
    for name in ("background", "background-color", "background-image"):
        if (value := given.get(name, "none")) not in ("none", "inherit", "initial") and not CLEAR.fullmatch(value):
            found["background"] = colour(value) if "url(" not in value else None
    if "font-size" in given:
        found["size"] = _length(given["font-size"], look.get("size") or 12)
    left = given.get("margin-left") or " ".join(given.get("margin", "").split()[3:])
    shifts = [_length(value, 12) or 0 for value in (left, given.get("padding-left", ""), given.get("text-indent", ""))]
    found.update(indent=look.get("indent", 0) + shifts[0] + shifts[1], first_line=shifts[2])
    off_page = min(*shifts, *(_length(given.get(side, ""), 12) or 0 for side in ("left", "top"))) < FAR_OFF
    clear = (opacity := points(given.get("opacity"))) is not None and opacity < 0.1
    if off_page or clear or given.get("display") == "none" or given.get("visibility") in ("hidden", "collapse"):
        found["vanished"] = True
    if "white-space" in given:
        found["preformatted"] = given["white-space"].startswith("pre")
    return found


def _length(value: str, size: float) -> float | None:
    if relative := re.fullmatch(r"(-?\d*\.?\d+)(em|rem|%)", value):
        return float(relative[1]) * {"em": size, "rem": 12, "%": size / 100}[relative[2]]
    return points(value)
