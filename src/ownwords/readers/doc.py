"""Word 97-2003 documents, with tracked changes accepted. Structures are named as in Microsoft's [MS-DOC]."""

import io
import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from struct import unpack_from

import olefile

from ownwords.readers.doc_formatting import Stretches, styles
from ownwords.readers.draft import Block, Cell, Draft, Mark, Paragraph, Picture, could_hold_prose, locked, unsupported
from ownwords.readers.limits import MAX_CHARACTERS, MAX_UNPACKED_BYTES, too_large, too_long
from ownwords.readers.plain import decode
from ownwords.readers.visibility import WHITE, Look, how_hidden, paragraph_in

# Places in the FIB's list of tables.
STYLES, FOOTNOTES, LETTERS, PARAGRAPHS, PIECES, ENDNOTES, DRAWINGS = 1, 3, 12, 13, 33, 47, 50
FIELD_START, FIELD_RESULT, FIELD_END, PICTURE, CELL_END = "\x13\x14\x15\x01\x07"
PARAGRAPH_ENDS = ("\r", "\x07", "\x0c")
SPECIAL = re.compile("([\r\x07\x0c\x13\x14\x15\x02\x01])")
CHARACTERS = str.maketrans({"\x0b": "\n", "\x0e": "\n", "\x1e": "-"})
OTHER_FORMATS = {"Workbook": "a spreadsheet", "Book": "a spreadsheet", "PowerPoint Document": "a slide show"}
NAMES, EDITING_TIME = {"title": 2, "author": 4, "last_editor": 8}, 10  # the numbers of properties
WORD_97 = 0xC0  # the lowest nFib


def read(data: bytes) -> Draft:
    with olefile.OleFileIO(io.BytesIO(data)) as ole:
        if ole.exists("EncryptedPackage"):  # a docx with a password
            raise locked()
        if not ole.exists("WordDocument"):
            kinds = [what for stream, what in OTHER_FORMATS.items() if ole.exists(stream)]
            raise unsupported(kinds[0] if kinds else "an Office file other than a Word document")
        stream = _stream(ole, "WordDocument")
        version, flags = unpack_from("<H6xH", stream, 2)
        if flags & 0x100:
            raise locked()
        if version < WORD_97:
            return _before_word_97(stream, fast_saved=bool(flags & 4))
        file = _File(stream, _stream(ole, "1Table" if flags & 0x200 else "0Table"), _stream(ole, "Data"))
        return Draft(file.read(), _properties(ole))


def _stream(ole: olefile.OleFileIO, name: str) -> bytes:
    if not ole.exists(name):
        return b""
    if ole.get_size(name) > MAX_UNPACKED_BYTES:
        raise too_large()
    return bytes(ole.openstream(name).read())


def _properties(ole: olefile.OleFileIO) -> dict[str, str]:
    name = "\x05SummaryInformation"
    given = ole.getproperties(name, convert_time=True, no_conversion=[EDITING_TIME]) if ole.exists(name) else {}
    times = {key: given.get(number) for key, number in (("created", 12), ("modified", 13))}
    found = {key: f"{time:%Y-%m-%dT%H:%M:%S}Z" for key, time in times.items() if getattr(time, "year", 0) > 1980}
    if isinstance(seconds := given.get(EDITING_TIME), int) and seconds >= 60:
        found["editing_minutes"] = str(seconds // 60)
    return found | {key: decode(given[number]) for key, number in NAMES.items() if isinstance(given.get(number), bytes)}


def _before_word_97(stream: bytes, fast_saved: bool) -> Draft:
    if fast_saved:
        raise unsupported("a fast-saved document from before Word 97")
    start, length = unpack_from("<I24xI", stream, 24)
    text = re.sub("\x13[^\x13-\x15]*", "", decode(stream[start : start + length])).translate(CHARACTERS)
    return Draft([Paragraph([(line, "")]) for line in re.split("[\r\x07\x0c]", text)])


class _File:
    def __init__(self, stream: bytes, tables: bytes, pictures: bytes) -> None:
        self.stream, self.tables, self.pictures = stream, tables, pictures
        self.styles = styles(self._table(STYLES))
        self.letters = Stretches(stream, self._table(LETTERS), of_paragraphs=False)
        self.paragraphs = Stretches(stream, self._table(PARAGRAPHS), of_paragraphs=True)
        self.pieces = self._pieces()
        # The page's colour is kept as a shape with the flag fBackground.
        coloured = re.search(
            rb"\x0a\xf0\x08\0\0\0....\0\x0c\0\0.{8,80}?\x81\x01(?!\xff{3})", self._table(DRAWINGS), re.S
        )
        self.page: Look = {"background": None if coloured else WHITE}
        self.cell = Cell(0, 0)  # where a table's next paragraph lies

    def _table(self, place: int) -> bytes:
        start, size = unpack_from("<II", self.stream, 154 + 8 * place)
        return self.tables[start : start + size]

    def _pieces(self) -> list[tuple[int, int, int, int]]:
        """Each piece of the text: its first and last character's numbers, its offset, and bytes to a character."""
        table, at = self._table(PIECES), 0
        while table[at] == 1:
            at += 3 + unpack_from("<H", table, at + 1)[0]
        count = (unpack_from("<I", table, at + 1)[0] - 4) // 12
        bounds = unpack_from(f"<{count + 1}I", table, at + 5)
        offsets = [unpack_from("<I", table, at + 11 + 4 * count + 8 * index)[0] for index in range(count)]
        if sum(abs(end - start) for start, end in pairwise(bounds)) > MAX_CHARACTERS:
            raise too_long()
        return [
            (start, end, *(((offset & 0x3FFFFFFF) // 2, 1) if offset & 0x40000000 else (offset, 2)))
            for start, end, offset in zip(bounds, bounds[1:], offsets, strict=False)
        ]

    def read(self) -> list[Block]:
        # The stories follow each other: body, footnotes, headers, macros, comments, endnotes, text boxes.
        starts = [0, *accumulate(unpack_from("<7I", self.stream, 76))]
        aside = self.page | {"listed": True}
        notes = {}
        for table, story in ((FOOTNOTES, 1), (ENDNOTES, 5)):
            marks, texts = self._table(table - 1), self._table(table)
            count = max((len(marks) - 4) // 6, 0)
            bounds = [starts[story] + bound for bound in unpack_from(f"<{count + 1}I", texts)] if count else []
            for mark, start, end in zip(unpack_from(f"<{count}I", marks), bounds, bounds[1:], strict=False):
                notes[mark] = self._story(start, end, aside | {"note": str(mark)}, {})
        boxes = self._story(starts[6], starts[7], aside | {"background": None}, {})
        return self._story(0, starts[1], self.page, notes) + boxes

    def _runs(self, start: int, end: int) -> Iterator[tuple[str, Look, int, int]]:
        """Text of one format, with its offset and its number. Each special character comes on its own."""
        for first, last, base, width in self.pieces:
            at, stop = max(start, first), min(end, last)
            while at < stop:
                offset = base + (at - first) * width
                look, until = self.letters.at(offset)
                count = min(stop - at, max((until - offset) // width, 1))
                raw = self.stream[offset : offset + count * width]
                if len(raw) < count * width:
                    raise EOFError
                for text in filter(None, SPECIAL.split(raw.decode("utf-16-le" if width == 2 else "cp1252", "replace"))):
                    yield text, look, base + (at - first) * width, at
                    at += len(text.encode("utf-16-le")) // 2

    def _story(self, start: int, end: int, around: Look, notes: dict[int, list[Block]]) -> list[Block]:
        blocks: list[Block] = []
        runs: list[tuple[str, Look]] = []
        marks: list[Mark] = []
        after: list[Block] = []
        fields: list[bool] = []  # for each open field, whether its code is still running
        offset = 0
        for text, look, offset, number in self._runs(start, end):
            if text in (FIELD_START, FIELD_RESULT, FIELD_END):
                fields = fields if text == FIELD_START else fields[:-1]
                fields += [] if text == FIELD_END else [text == FIELD_START]
            elif look.get("deleted") or True in fields:
                continue
            elif text in PARAGRAPH_ENDS:
                blocks += [self._paragraph(runs, marks, around, offset), *after]
                runs, marks, after = [], [], []
                if text == CELL_END:
                    row, column = self.cell
                    ends_row = self.paragraphs.at(offset)[0].get("ends_row")
                    self.cell = Cell(row + 1, 0) if ends_row else Cell(row, column + 1)
            elif text == PICTURE:
                after += self._picture(look)
            else:
                runs.append((text.translate(CHARACTERS), look))
                if number in notes:
                    marks.append(Mark(len(runs) - 1, len(runs), "note-mark", str(number)))
                    after += notes.pop(number)
        return [*blocks, self._paragraph(runs, marks, around, offset), *after]

    def _paragraph(self, runs: list[tuple[str, Look]], marks: list[Mark], around: Look, end: int) -> Paragraph:
        direct, _ = self.paragraphs.at(end)
        if direct.get("in_table") or direct.get("ends_row"):
            shading = {} if self.paragraphs.in_plain_row(end) else {"background": None}
            around = around | {"listed": True, "cell": self.cell} | shading
        look = around | self.styles.get(direct.get("style"), {}) | direct
        paragraph = paragraph_in(look)
        paragraph.marks = tuple(marks)
        paragraph.runs = [(text, how_hidden(look | self.styles.get(own.get("style"), {}) | own)) for text, own in runs]
        return paragraph

    def _picture(self, look: Look) -> list[Block]:
        start = look.get("picture", len(self.pictures))
        if look.get("is_data") or start + 36 > len(self.pictures):
            return []
        size, header, width, height, across, down = unpack_from("<IH22x4H", self.pictures, start)  # a PICF
        if header != 0x44 or not could_hold_prose(width * across / 20_000, height * down / 20_000):
            return []
        image = re.compile(rb"\x89PNG|\xff\xd8\xff").search(self.pictures, start, start + size)
        return [Picture(lambda: self.pictures[image.start() : start + size] if image else b"")]
