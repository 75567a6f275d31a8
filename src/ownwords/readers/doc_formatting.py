"""Formatting in a Word 97-2003 file. The structures are named as in Microsoft's [MS-DOC] specification."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from struct import unpack_from

from ownwords.readers.visibility import BLACK, NARROWEST_LEGIBLE, WHITE, Colour, Look, meant_for

OPERAND_SIZES = (1, 1, 2, 4, 2, 2, None, 3)  # by a property's top three bits; None where the operand says
PALETTE: dict[int, Colour] = {1: BLACK, 2: (0, 0, 255), 6: (255, 0, 0), 7: (255, 255, 0), 8: WHITE}
SWITCHES = {0x0800: "deleted", 0x083C: "vanished", 0x2416: "in_table", 0x2417: "ends_row", 0x0806: "is_data"}
TWIPS = {0x840F: "indent", 0x845E: "indent", 0x8411: "first_line", 0x8460: "first_line"}
ROW_SHADING = (0xD609, 0xD612, 0xD616, 0xD660, 0xD670)
PAGE = 512


def _properties(data: bytes) -> Iterator[tuple[int, bytes]]:
    """The code and operand of each Prl."""
    at = 0
    while at + 3 <= len(data):
        (code,) = unpack_from("<H", data, at)
        at += 2
        size = OPERAND_SIZES[code >> 13]
        if code == 0xD608:  # a table's definition, which is too long for one byte of length
            size = int.from_bytes(data[at : at + 2], "little") + 1
        elif size is None:
            size, at = data[at], at + 1
        yield code, data[at : at + size]
        at += size


def formatting(data: bytes) -> Look:
    found: Look = {}
    for code, operand in _properties(data):
        number = int.from_bytes(operand, "little", signed=code in TWIPS)
        if code in SWITCHES and number != 0x80:  # which means "as the style has it"
            found[SWITCHES[code]] = bool(number)
        elif code in TWIPS:
            found[TWIPS[code]] = number / 20
        elif code == 0x2A42:
            found["colour"] = PALETTE.get(number)
        elif code == 0x6870:
            found["colour"] = _colour(operand)
        elif code == 0x2A0C and number:
            found["highlight"] = PALETTE.get(number)
        elif code in (0x4866, 0x442D) and number not in (0, 0xFFFF):  # Shd80
            found["background"] = None if number >> 10 else PALETTE.get(number >> 5)
        elif code in (0xCA71, 0xC64D) and len(operand) == 10 and _shades(operand):
            found["background"] = None if operand[8] else _colour(operand[4:8])
        elif code == 0xD608:
            found.setdefault("shaded_row", False)
        elif code in ROW_SHADING and _shades_a_cell(code, operand):
            found["shaded_row"] = True
        elif code == 0x4A43:
            found["size"] = number / 2
        elif code == 0x4852:
            found["squeezed"] = 0 < number < NARROWEST_LEGIBLE
        elif code in (0x460B, 0x4A30, 0x6A03):
            found[{0x460B: "listed", 0x4A30: "style", 0x6A03: "picture"}[code]] = number
    return found


def _shades(shd: bytes) -> bool:
    """Whether a Shd has a pattern or a fill."""
    return shd[8] not in (0, 0xFF) or not shd[7]


def _shades_a_cell(code: int, operand: bytes) -> bool:
    if code == 0xD609:  # Shd80s, of which these are clear, white and absent
        return not set(re.findall(b"..", operand, re.DOTALL)) <= {b"\0\0", b"\0\1", b"\xff\xff"}
    return any(map(_shades, re.findall(b".{10}", operand, re.DOTALL)))


def _colour(value: bytes) -> Colour | None:
    return None if value[3:] != b"\0" else (value[0], value[1], value[2])


class Stretches:
    """The formatting of each stretch of the file's text, from a PlcBteChpx or a PlcBtePapx."""

    def __init__(self, stream: bytes, index: bytes, of_paragraphs: bool) -> None:
        self._ends: list[int] = []
        self._looks: list[Look] = []
        pages = (len(index) - 4) // 8
        for number in dict.fromkeys(unpack_from(f"<{pages}I", index, 4 * pages + 4) if pages > 0 else ()):
            page = stream[(number & 0x3FFFFF) * PAGE :][:PAGE]
            count = page[-1]
            self._ends += unpack_from(f"<{count}I", page, 4)
            places = page[4 * count + 4 :: 13 if of_paragraphs else 1][:count]
            self._looks += [_entry(page, 2 * place, of_paragraphs) if place else {} for place in places]

    def at(self, offset: int) -> tuple[Look, int]:
        """The formatting at this offset in the file, and the offset where it ends."""
        index = bisect_right(self._ends, offset)
        return (self._looks[index], self._ends[index]) if index < len(self._ends) else ({}, 2**32)

    def in_plain_row(self, offset: int) -> bool:
        """Whether the table's row is known to have no shading, which only the mark at its end says."""
        index = bisect_right(self._ends, offset)
        ends = (look for look in self._looks[index : index + 500] if look.get("ends_row") or not look.get("in_table"))
        return next(ends, {}).get("shaded_row") is False


def _entry(page: bytes, at: int, of_paragraph: bool) -> Look:
    if not of_paragraph:
        return formatting(page[at + 1 : at + 1 + page[at]])
    data = page[at + 1 : at + 2 * page[at]] if page[at] else page[at + 2 : at + 2 + 2 * page[at + 1]]
    return formatting(data[2:]) | {"style": int.from_bytes(data[:2], "little")}


def styles(sheet: bytes) -> dict[int | None, Look]:
    """Each style in a STSH by its number, with what it inherits."""
    if not sheet:
        return {}
    header, count, base = unpack_from("<HHH", sheet)
    own: dict[int, tuple[int, Look]] = {}
    at = header + 2
    for number in range(count):
        (size,) = unpack_from("<H", sheet, at)
        if size:
            own[number] = _style(sheet[at + 2 : at + 2 + size], base)
        at += 2 + size + size % 2
    resolved: dict[int | None, Look] = {}
    for number, (parent, look) in own.items():
        for _ in range(10):  # Word allows no longer chain
            parent, inherited = own.get(parent, (-1, {}))
            look = inherited | look
        resolved[number] = look
    return resolved


def _style(data: bytes, base: int) -> tuple[int, Look]:
    (kind_and_parent,) = unpack_from("<H", data, 2)
    at = base + 4 + 2 * unpack_from("<H", data, base)[0]
    look = meant_for(data[base + 2 : at - 2].decode("utf-16-le", "replace"))
    # A paragraph style has its own number, paragraph properties and letter properties; a letter style the last.
    for skipped in {1: (2, 0), 2: (0,)}.get(kind_and_parent & 15, ()):
        size = int.from_bytes(data[at : at + 2], "little")
        look |= formatting(data[at + 2 + skipped : at + 2 + size])
        at += 2 + size + size % 2
    return kind_and_parent >> 4, look
