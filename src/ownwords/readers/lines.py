"""Lines of text placed on a page, as a PDF or a scan gives them, and their reading order."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ownwords.readers.draft import Block, Run

# Such as "- 4 -", "iv", "Page 4 of 9" and "Okafor 4".
PAGE_NUMBER = re.compile(r"\W*(?:(?:[A-Z]\w+|page|p\.) )?(?:\d{1,3}|[ivx]{1,5})(?: ?(?:/|\w{2,3}) ?\d{1,4})?[^\w.:]*")
BULLET = re.compile(r"[•◦▪■●○‣·*–\-\ue000-\uf8ff]\s|\(?(?:\d{1,2}|[a-z])[.)]\s")
FOOTNOTE = re.compile(r"\d{1,3} ?[^\W\d].*\.")
FEWEST_ROWS = 4  # of prose side by side, to count as columns


@dataclass(slots=True, eq=False)
class Line:
    text: str  # what is visible of it
    left: float
    right: float
    y: float  # down from the top of the page
    size: float
    runs: list[Run] | None = None  # only where some of it is hidden
    indent: float = 0.0  # from the left edge of its column
    room: float = 0.0  # left over at the right edge of its column
    pages_begun: int = 0  # since the line before; more than one after a blank page
    note: str = ""  # the footnote that it is part of
    note_marks: tuple[tuple[int, str], ...] = ()  # where in `text` a footnote is referred to, and which
    cells: tuple["Line", ...] = ()  # its pieces, where they stand as far apart as a table's

    def all_runs(self) -> list[Run]:
        return self.runs or [(self.text, "")]


@dataclass(slots=True)
class Page:
    lines: list[Line]
    height: float
    aside: list[Block] = field(default_factory=list)  # pictures, and text that was typed onto the page


def without_running_text(pages: list[Page]) -> list[list[Line]]:
    """Each page's lines, less running headers and footers and page numbers."""
    edges = [{line: _pattern(line) for line in _at_edges(page)} for page in pages]
    pages_with = Counter(pattern for found in edges for pattern in set(found.values()))
    enough = max(2, len(pages) // 3)  # odd and even pages may differ, and the first may have none
    kept = []
    for page, found in zip(pages, edges, strict=True):
        running = {line for line, pattern in found.items() if pages_with[pattern] >= enough}
        for line in found:
            if PAGE_NUMBER.fullmatch(line.text) and _is_outermost(line, page):
                running.add(line)
        kept.append([line for line in page.lines if line not in running or line.runs])
    return kept


def _is_outermost(line: Line, page: Page) -> bool:
    return not min(other.y for other in page.lines) + 3 < line.y < max(other.y for other in page.lines) - 3


def _pattern(line: Line) -> tuple[int, str]:
    """Page numbers differ from page to page, but "3 Ibid., 12." and "7 Ibid., 40." are no footer."""
    return round(line.y / 4), line.text if FOOTNOTE.fullmatch(line.text) else re.sub(r"\d+", "0", line.text)


def _at_edges(page: Page) -> list[Line]:
    """The lines at the head and foot of a page that a gap parts from the rest."""
    found: list[Line] = []
    lines = sorted(page.lines, key=lambda line: line.y)
    for ordered, edge in ((lines, 0.0), (lines[::-1], page.height)):
        parted = 0
        for count, (line, inner) in enumerate(pairwise(ordered[:9]), 1):
            if abs(line.y - edge) > 0.2 * page.height:
                break
            if abs(inner.y - line.y) > 1.6 * line.size or abs(line.y - edge) < 0.07 * page.height:
                parted = count
        found += ordered[:parted]
    return found


def columns(lines: list[Line]) -> list[list[Line]]:
    """The lines as columns in reading order. Lines that span the columns, such as a title, stand between."""
    gutter = _gutter(lines)
    if gutter is None:
        upward = sum(b.y < a.y - 3 for a, b in pairwise(lines))  # else the order of drawing keeps cells whole
        return [sorted(lines, key=_place) if 3 * upward > len(lines) > 3 else lines]
    ordered: list[list[Line]] = []
    left: list[Line] = []
    right: list[Line] = []
    for line in sorted(lines, key=_place):
        if line.left < gutter < line.right:
            ordered += [left, *columns(right), [line]]
            left, right = [], []
        else:
            (left if line.left < gutter else right).append(line)
    return [column for column in (*ordered, left, *columns(right)) if column]


def _place(line: Line) -> tuple[int, float]:
    return round(line.y / 3), line.left


def _gutter(lines: list[Line]) -> float | None:
    """Just left of the second column of prose, if there is one."""
    first_end = min((line.right for line in lines if len(line.text) > 20), default=0.0)
    starts = Counter(round(line.left) for line in lines if line.left > first_end and len(line.text) > 20)
    for start in sorted(starts):
        if starts[start] + starts[start + 1] < FEWEST_ROWS:
            continue
        rows = [line.y for line in lines if start - 1 <= line.left <= start + 2]
        top, bottom = min(rows) - 3, max(rows) + 3
        beside = [line for line in lines if line.left < start - 3 and top <= line.y <= bottom and len(line.text) > 20]
        clear = sum(line.right < start - 3 for line in beside)
        if clear >= FEWEST_ROWS and clear >= 0.8 * len(beside):
            return start - 3.0
    return None


def margins(lines: list[Line]) -> set[int]:
    """Where much of a document's prose starts."""
    starts = Counter(round(line.left) for line in lines if len(line.text) > 20)
    return {start for start, count in starts.items() if 4 * count >= starts.total()}


def rows(column: list[Line], usual_margins: set[int]) -> list[Line]:
    """A column's lines with the pieces of one row joined, and each placed against the column's edges."""
    wide = [line for line in column if len(line.text) > 20] or column
    left = sorted(line.left for line in wide)[len(wide) // 4]  # headings may stand out to the left
    left = min([left, *(line.left for line in wide if round(line.left) in usual_margins)])  # under a long quotation
    right = max(line.right for line in wide)
    joined: list[Line] = []
    for line in column:
        if line.right < left - 6 and line.text.isdigit() and not line.runs:  # a line's number, in the margin
            continue
        if joined and abs(line.y - (last := joined[-1]).y) < 0.6 * last.size and line.left > last.left:
            runs = [*last.all_runs(), (" ", ""), *line.all_runs()] if last.runs or line.runs else None
            main = max(joined.pop(), line, key=lambda piece: len(piece.text))
            cells = _cells(last, line)
            line = Line(f"{last.text} {line.text}", last.left, line.right, main.y, main.size, runs, cells=cells)
        line.indent, line.room = line.left - left, right - line.right
        joined.append(line)
    return joined


def _cells(row: Line, piece: Line) -> tuple[Line, ...]:
    """The cells of a row once this piece has joined it."""
    *earlier, last = row.cells or (row,)
    if piece.left - last.right > 0.8 * last.size:
        return (*earlier, last, piece)
    return (*earlier, replace(last, text=f"{last.text} {piece.text}", right=piece.right)) if earlier else ()
