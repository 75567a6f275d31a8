"""Rich Text Format, with tracked changes accepted."""

from functools import partial

from ownwords.readers.draft import CUT_SHORT, Block, Cell, Draft, Paragraph, Picture, could_hold_prose, listed
from ownwords.readers.limits import MAX_NESTING, too_deep
from ownwords.readers.rtf_tokens import Header, tokens
from ownwords.readers.visibility import NARROWEST_LEGIBLE, WHITE, Look, how_hidden, paragraph_in

UNSEEN = frozenset(
    {"fonttbl", "colortbl", "stylesheet", "filetbl", "listtable", "listtext", "pntext", "pntxta", "pntxtb"}
    | {part + pages for part in ("header", "footer") for pages in ("", "l", "r", "f")}
    | {"annotation", "atnid", "atnauthor", "fldinst", "nonshppict", "shprslt", "sp", "xe", "tc", "nonesttables"}
    | {"ftnsep", "ftnsepc", "aftnsep", "aftnsepc", "objdata", "NeXTGraphic"}
)
# Every other group that is marked as optional, with "\*", is skipped.
OPTIONAL_BUT_SEEN = frozenset({"footnote", "shpinst", "shppict", "do", "cs", "moMath", "moMathPara", "revtbl"})
PROPERTIES = {"info": "", "author": "author", "title": "title", "operator": "last_editor", "revtbl": "tracked_authors"}
TEXT_BOXES = frozenset({"shptxt", "dptxbxtext"})
PARAGRAPH_ENDS = frozenset({"par", "cell", "nestcell", "row", "sect", "page"})
CHARACTERS = {
    "line": "\n",
    "tab": "\t",
    "~": "\xa0",
    "_": "-",
    "emdash": "—",
    "endash": "–",
    "bullet": "•",
    "lquote": "‘",
    "rquote": "’",
    "ldblquote": "“",
    "rdblquote": "”",
    "emspace": " ",
    "enspace": " ",
}
SWITCHES = {"v": "vanished", "deleted": "deleted", "mvfrom": "deleted", "intbl": "in_table", "ls": "listed"}
LENGTHS = {"fs": ("size", 2), "li": ("indent", 20), "fi": ("first_line", 20), "f": ("font", 1), "uc": ("fallback", 1)}
COLOURS = {"cf": "colour", "highlight": "highlight", "chcbpat": "shading", "cb": "shading", "cbpat": "fill"}
RESETS = {
    "plain": ("vanished", "deleted", "size", "colour", "highlight", "shading", "squeezed", "font"),
    "pard": ("indent", "first_line", "listed", "in_table", "fill", "quoted", "setting"),
}


def read(data: bytes) -> Draft:
    reader = _Reader(Header(data))
    for word, number, text in tokens(data[data.index(b"{") :]):
        reader.take(word, number, text)
    reader.flush()
    changers = reader.properties.get("tracked_authors", "").split(";")[1:]  # the first is always "Unknown"
    reader.properties["tracked_authors"] = listed(changers)
    return Draft(reader.blocks, reader.properties, CUT_SHORT if reader.outer else None)


class _Reader:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.blocks: list[Block] = []
        self.properties: dict[str, str] = {}
        # "open" holds the paragraph being written, shared by all the groups of one story.
        self.look: Look = {"background": None if header.page_is_coloured else WHITE, "open": []}
        self.outer: list[Look] = []
        self.raw = bytearray()  # text that waits to be decoded, since one character may take several tokens
        self.to_skip = 0  # characters that stand in for a Unicode one
        self.last_words = ("", "")
        self.cells: list[Look] = []  # the shading of each cell in the row
        self.next_cell: Look = {}
        self.row = self.cell = self.notes = 0

    def take(self, word: str, number: int | None, text: bytes) -> None:
        optional = self.last_words == ("{", "*")
        self.last_words = (self.last_words[1], word)
        if not word:
            if not self.look.get("unseen"):
                self.raw += text[self.to_skip :]
            self.to_skip = max(self.to_skip - len(text), 0)
            return
        self.flush()
        self.to_skip = 0
        if word == "{":
            if len(self.outer) >= MAX_NESTING:
                raise too_deep()
            self.outer.append(self.look)
            self.look = dict(self.look)
        elif word == "}":
            self._close()
        elif word in UNSEEN or (optional and word not in OPTIONAL_BUT_SEEN):
            self.look["unseen"] = True
        elif word == "bin" and "picture" in self.look:
            self.raw += text.hex().encode()
        elif not self.look.get("unseen"):
            self._format(word, number)
            self._structure(word, number or 0)

    def flush(self) -> None:
        if not self.raw:
            return
        raw, self.raw = self.raw, bytearray()
        if "picture" in self.look:
            self.look["picture"] += raw
            return
        encoding = self.header.encodings.get(self.look.get("font", self.header.font), self.header.encoding)
        self._write(raw.decode(encoding, "replace"))

    def _close(self) -> None:
        look, self.look = self.look, self.outer.pop() if self.outer else self.look
        if "picture" in look and "picture" not in self.look and not look.get("unseen"):
            width, height = (
                look.get(f"pic{side}goal", 0) / 20 * look.get(f"picscale{axis}", 100) / 100
                for side, axis in ("wx", "hy")
            )
            if could_hold_prose(width, height):
                self.blocks.append(Picture(partial(bytes.fromhex, look["picture"].decode("latin-1"))))

    def _format(self, word: str, number: int | None) -> None:
        look = self.look
        if word in SWITCHES:
            look[SWITCHES[word]] = number != 0
        elif word in LENGTHS and number is not None:
            look[LENGTHS[word][0]] = number / LENGTHS[word][1]
        elif word in COLOURS:
            look.pop(COLOURS[word], None)
            if number and (colour := self.header.colours.get(number)):
                look[COLOURS[word]] = colour
        elif word in RESETS:
            for key in RESETS[word]:
                look.pop(key, None)
        elif word == "charscalex":
            look["squeezed"] = (number or 100) < NARROWEST_LEGIBLE
        elif word in ("shading", "chshdng") and number:  # a pattern
            look["background"] = None
        elif word == "s":
            look |= {"quoted": False, "setting": None} | self.header.styles.get(number or 0, {})
        elif word.startswith("pic") and word != "pict":
            look[word] = number or 0

    def _structure(self, word: str, number: int) -> None:
        if word == "u":
            self._write(chr(number % 0x10000))
            self.to_skip = max(int(self.look.get("fallback", 1)), 0)
        elif word in CHARACTERS:
            self._write(CHARACTERS[word])
        elif word in PARAGRAPH_ENDS:
            if not (word == "par" and self.look.get("deleted")):
                self.look["open"].clear()
            self.cell = 0 if word == "row" else self.cell + (word == "cell")
            self.row += word == "row"
        elif word == "footnote":
            self.notes += 1
            self._paragraph(self.look).mark("note-mark", note=str(self.notes))
            self.look = {"background": self.look["background"], "open": [], "note": str(self.notes)}
        elif word in TEXT_BOXES:  # they may lie on anything, so their background is unknown
            self.look = {"background": None, "open": []}
        elif word == "pict":
            self.look["picture"] = bytearray()
        elif word in PROPERTIES:
            self.look["property"] = PROPERTIES[word]
        elif word == "edmins" and number > 0:
            self.properties["editing_minutes"] = str(number)
        elif word == "trowd":
            self.cells = []
        elif word in ("clcbpat", "clshdng") and number:
            self.next_cell = {"background": self.header.colours.get(number) if word == "clcbpat" else None}
        elif word == "cellx":
            self.cells.append(self.next_cell)
            self.next_cell = {}

    def _write(self, text: str) -> None:
        look = self.look
        if name := look.get("property"):
            self.properties[name] = self.properties.get(name, "") + text
        if look.get("deleted") or "property" in look:
            return
        if look.get("in_table"):
            look = look | (self.cells[self.cell] if self.cell < len(self.cells) else {"background": None})
        look = look | {"background": look.get("shading") or look.get("fill") or look["background"]}
        self._paragraph(look).runs.append((text, how_hidden(look)))

    def _paragraph(self, look: Look) -> Paragraph:
        """The paragraph that is being written, or a new one."""
        story: list[Paragraph] = look["open"]
        if not story:
            place = {"listed": True, "cell": Cell(self.row, self.cell)} if look.get("in_table") else {}
            story.append(paragraph_in(look | place))
            self.blocks.append(story[0])
        return story[0]
