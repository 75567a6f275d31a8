"""A PDF page's text as placed lines."""

import math
import re
from ctypes import c_double
from itertools import groupby, pairwise

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ownwords.readers.draft import Run
from ownwords.readers.lines import FEWEST_ROWS, Line
from ownwords.readers.pdf_accents import GONE, on_their_letters
from ownwords.readers.pdf_objects import Box, Text, address
from ownwords.readers.visibility import OFF_PAGE

# PDFium ends a line with CR LF, or with one of two marks in place of a hyphen.
LINE = re.compile("[^\\s\x02\ufffe][^\r\n\x02\ufffe]*[\x02\ufffe]?")
LETTER = re.compile(r"[^\W\d]")
HYPHENS = ("\x02", "\ufffe")
GUTTER = 9.0  # points between two texts on one row that may belong to different columns


class PageText:
    def __init__(self, page: pdfium.PdfPage, bounds: Box) -> None:
        self._page = page.get_textpage()
        self._raw = self._page.raw
        count = self._page.count_chars()
        self.text: str = self._page.get_text_range(0, count, errors="surrogatepass") if count else ""
        if len(self.text) != count:  # it left characters out or paired some up, so indexes would be wrong
            self.text = "".join(chr(min(raw.FPDFText_GetUnicode(self._raw, i), 0x10FFFF)) for i in range(count))
        # What PDFium writes its answers into.
        self._rect, self._matrix, self._x, self._y = raw.FS_RECTF(), raw.FS_MATRIX(), c_double(), c_double()
        angles = sorted(raw.FPDFText_GetCharAngle(self._raw, count * fifth // 6) for fifth in range(1, 6))
        self._turns = round(angles[2] / (math.pi / 2)) % 4 if angles[2] > 0 else 0
        _, self._top, _, foot = self._upright(*bounds)
        self.height = foot - self._top
        self.text = on_their_letters(self.text, self._box)

    def _upright(self, left: float, bottom: float, right: float, top: float) -> Box:
        """Left, top, right and bottom as the text is read, with y growing down the page."""
        if self._turns == 0:
            return left, -top, right, -bottom
        if self._turns == 1:
            return -top, -right, -bottom, -left
        return (-right, bottom, -left, top) if self._turns == 2 else (bottom, left, top, right)

    def lines(self, texts: list[Text], hidden: dict[int, str]) -> list[Line]:
        """The lines in the order of drawing. One that is wholly hidden has no `text`."""
        cuts = self._column_starts(texts)
        if not hidden and not cuts:
            return [self._line(match[0].rstrip(), match.start()) for match in LINE.finditer(self.text)]
        hows = {address(texts[index][0]): how for index, how in hidden.items()}
        lines = []
        for match in LINE.finditer(self.text):
            start, end = match.start(), match.start() + len(match[0].rstrip())
            owners = [address(raw.FPDFText_GetTextObject(self._raw, index)) for index in range(start, end)]
            firsts = {owner: at for at, owner in reversed(list(enumerate(owners))) if self.text[start + at].strip()}
            for first, last in pairwise(sorted({0, len(owners), *(firsts[cut] for cut in cuts & firsts.keys())})):
                piece = self.text[start + first : start + last].rstrip()
                lines.append(self._line(piece, start + first, [hows.get(owner, "") for owner in owners[first:last]]))
        return lines

    def _column_starts(self, texts: list[Text]) -> set[int]:
        """Texts that follow a wide gap in a row. PDFium makes one line of columns that are drawn row by row."""
        starts = [
            b[0]
            for a, b in pairwise(texts)
            if b[1][0] - a[1][2] > GUTTER and b[1][1] < a[1][3] and a[1][1] < b[1][3] and not self._turns
        ]
        return set(map(address, starts)) if len(starts) >= FEWEST_ROWS else set()

    def _line(self, text: str, start: int, hows: list[str] | None = None) -> Line:
        end = start + len(text) - 1
        if text.endswith(HYPHENS):
            text = text[:-1] + "-"
        letters = text
        runs = _runs(text, hows) if hows and any(hows) else None
        if runs and hows:
            letters = "".join(" " if how else letter for letter, how in zip(text, hows, strict=False))
            text = "".join(piece for piece, how in runs if not how).strip()
        # The ends of a line may be a bullet or a footnote's mark, so its middle gives the size and the baseline.
        middle = LETTER.search(letters, len(letters) // 2) or LETTER.search(letters)
        baseline, size = self._baseline_and_size(start + (middle.start() if middle else 0))
        a, b = self._box(start), self._box(end)
        size = max(size, (b[3] - b[1]) / 2, 0.1)  # bitmap fonts state no true size
        return Line(text.replace(GONE, ""), min(a[0], b[0]), max(a[2], b[2]), baseline - self._top, size, runs)

    def _baseline_and_size(self, index: int) -> tuple[float, float]:
        x, y, matrix = self._x, self._y, self._matrix
        raw.FPDFText_GetCharOrigin(self._raw, index, x, y)
        raw.FPDFText_GetMatrix(self._raw, index, matrix)
        size = abs(raw.FPDFText_GetFontSize(self._raw, index)) * math.hypot(matrix.c, matrix.d)
        return self._upright(x.value, y.value, x.value, y.value)[1], size

    def _box(self, index: int) -> Box:
        rect = self._rect
        raw.FPDFText_GetLooseCharBox(self._raw, index, rect)
        return self._upright(rect.left, rect.bottom, rect.right, rect.top)


def _runs(text: str, hows: list[str]) -> list[Run] | None:
    if not hows[0]:  # a line that starts in sight and overflows the page is an accident
        hows[:] = ["" if how == OFF_PAGE else how for how in hows]
    for at in range(1, len(text) - 1):  # the spaces that PDFium adds belong to no text
        if text[at] == " " and hows[at - 1] == hows[at + 1]:
            hows[at] = hows[at - 1]
    pairs = groupby(zip(text, hows, strict=False), lambda pair: pair[1])
    runs = [("".join(letter for letter, _ in same), how) for how, same in pairs]
    return runs if any(how for _, how in runs) else None
