"""Tables among placed lines: rows of pieces that stand well apart, in columns."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby

from ownwords.readers.draft import Cell, Mark, Paragraph
from ownwords.readers.lines import BULLET, Line


def parted(lines: list[Line]) -> Iterator[tuple[bool, list[Line]]]:
    """The lines in stretches, and whether each is a table."""
    for are_rows, group in groupby(lines, _is_row):
        stretch = list(group)
        yield are_rows and len(stretch) > 1, stretch


def _is_row(line: Line) -> bool:
    is_list_item = len(line.cells) == 2 and BULLET.fullmatch(f"{line.cells[0].text} ")
    return bool(line.cells) and not (is_list_item or line.runs or line.note_marks)


def cells(rows: list[Line]) -> list[Paragraph]:
    """A paragraph for each cell. Cells are in one column where they overlap."""
    starts: list[float] = []
    reached = float("-inf")
    fullest = max(len(row.cells) for row in rows)  # a cell in another row may span several columns
    extents = [(cell.left, cell.right) for row in rows if len(row.cells) == fullest for cell in row.cells]
    for left, right in sorted(extents):
        if left > reached:
            starts.append((left + reached) / 2)
        reached = max(reached, right)
    paragraphs = []
    for row in rows:
        paragraphs.append(Paragraph(cell=Cell(id(row), 0), marks=(Mark(0, 0, "page"),) * row.pages_begun))
        column = -1
        for cell in row.cells:
            column = max(column + 1, bisect_right(starts, cell.left) - 1)
            paragraphs.append(Paragraph([(cell.text, "")], cell=Cell(id(row), column)))
    return paragraphs
