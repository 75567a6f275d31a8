"""RTF as a stream of control words, braces and raw text, and the tables in its header."""

import codecs
import re
from collections.abc import Iterator

from ownwords.readers.visibility import Colour, meant_for

TOKEN = re.compile(rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([0-9a-fA-F]{2})|\\(.)|([{}])|([^\\{}]+)", re.DOTALL)
CHARSETS = {
    0: 1252,
    77: 10000,
    128: 932,
    129: 949,
    130: 1361,
    134: 936,
    136: 950,
    161: 1253,
    162: 1254,
    163: 1258,
    177: 1255,
    178: 1256,
    186: 1257,
    204: 1251,
    222: 874,
    238: 1250,
    254: 437,
    255: 850,
}


def tokens(data: bytes) -> Iterator[tuple[str, int | None, bytes]]:
    """Each control word or brace with its number. Text has the word "", and binary data the word "bin"."""
    at = 0
    while match := TOKEN.match(data, at):
        at = match.end()
        word, number, byte, symbol, brace, text = match.groups()
        if word == b"bin":
            start, at = at, at + max(int(number or 0), 0)
            yield "bin", None, data[start:at]
        elif word or brace:
            yield (word or brace).decode(), int(number) if number else None, b""
        elif symbol and symbol not in b"\\{}":
            yield "par" if symbol in b"\r\n" else symbol.decode("latin-1"), None, b""
        elif text := bytes.fromhex(byte.decode()) if byte else symbol or text.translate(None, b"\r\n"):
            yield "", None, text


class Header:
    """The colours, the fonts' encodings and what the styles are meant for, each by its number."""

    def __init__(self, data: bytes) -> None:
        page = re.search(rb"\\ansicpg(\d{1,5})", data[:2000])
        self.encoding = _encoding(int(page[1]) if page else 10000 if re.search(rb"\\mac\b", data[:50]) else 1252)
        self.font = int(font[1]) if (font := re.search(rb"\\deff(\d{1,9})", data[:2000])) else 0
        self.encodings = {
            int(font): _encoding(CHARSETS[int(charset)])
            for font, charset in re.findall(rb"\\f(\d{1,9})(?:\s?\\[a-z]+\d*){0,4}?\s?\\fcharset(\d{1,3})", data)
            if int(charset) in CHARSETS
        }
        table = re.search(rb"\\colortbl([^}]*)", data)
        self.colours = dict(enumerate(map(_colour, table[1].split(b";")))) if table else {}
        styles = re.findall(rb"\{\\s(\d{1,9})\\[^{};]{0,1000}? ([^{};\\]{1,60});\}", data)
        self.styles = {int(number): meant_for(name.decode("latin-1")) for number, name in styles}
        self.page_is_coloured = bool(re.search(rb"\\background\b.{0,600}?fillColor\}\{\\sv (?!16777215)", data, re.S))


def _colour(entry: bytes) -> Colour | None:
    found = re.search(rb"\\red(\d{1,3})\s*\\green(\d{1,3})\s*\\blue(\d{1,3})", entry)
    return (int(found[1]), int(found[2]), int(found[3])) if found else None


def _encoding(page: int) -> str:
    try:
        return codecs.lookup("mac_roman" if page == 10000 else f"cp{page}").name
    except LookupError:
        return "cp1252"
