"""Pages of placed lines to paragraphs: wrapped lines joined, hyphenation undone, footnotes out of the way."""

import re
from itertools import pairwise
from statistics import median

from ownwords.readers import line_tables
from ownwords.readers.draft import Block, Mark, Paragraph
from ownwords.readers.hyphens import SUSPENDED_BEFORE, Hyphens
from ownwords.readers.lines import BULLET, Line, Page, columns, margins, rows, without_running_text

ENDINGS = tuple(".!?:\"”’'»)]。！？…")
NOTE_NUMBER = re.compile(r"\d{1,3}(?=\s|[A-Z])")
STEP = 8.0  # points: a change of indent that is meant
HEADING_SIZE = 1.15  # times that of the prose
DEEPEST_QUOTE = 110.0  # points: text further in is centred, or wraps a picture


def paragraphs(pages: list[Page], from_word_processor: bool = False) -> list[Block]:
    usual = margins([line for page in pages for line in page.lines])
    placed = [[rows(column, usual) for column in columns(lines) if column] for lines in without_running_text(pages)]
    lines = [line for page in placed for column in page for line in column]
    flow = _Flow(lines, Hyphens(lines, from_word_processor))
    begun = 0
    for number, (page, page_columns) in enumerate(zip(pages, placed, strict=True)):
        begun += number > 0
        for column in page_columns:
            header = _lone_header(column, page)
            flow.put_aside(header)
            body, notes = _split_footnotes([line for line in column if line not in header], page, flow.size)
            _tie_footnotes(body, notes, number)
            if body:
                body[0].pages_begun, begun = begun, 0
            flow.add_body(body)
            flow.put_aside(notes)
        if begun and (page.aside or page is pages[-1]):
            flow.aside.append(Paragraph(marks=(Mark(0, 0, "page"),) * begun))
            begun = 0
        flow.aside += page.aside
    return flow.finish()


def _lone_header(column: list[Line], page: Page) -> list[Line]:
    """Lines in the top margin that no other page repeats."""
    header = [line for line in column if line.y < 0.07 * page.height]
    top = min((line.y for line in column if line not in header), default=0.0) if header else 0.0
    return header if all(top - line.y > 2.6 * line.size for line in header) else []


def _split_footnotes(column: list[Line], page: Page, size: float) -> tuple[list[Line], list[Line]]:
    """Part a column's body from the smaller print at its foot, and from a lone footer."""
    foot = max((line.y for line in column if line.size > 0.93 * size), default=page.height)
    foot = min(max(foot, 0.4 * page.height), 0.95 * page.height)
    notes = [line for line in column if line.y > foot]
    if not notes:
        return column, []
    return [line for line in column if line.y <= foot], notes


def _tie_footnotes(body: list[Line], notes: list[Line], page: int) -> None:
    """Name each numbered note. Its mark is taken out of the text, where that is plain, and its place is kept."""
    for note in notes:
        if not (numbered := NOTE_NUMBER.match(note.text)):
            continue
        number = numbered[0]
        note.note = f"page {page + 1}, note {number}"
        mark = re.compile(rf"(?:(?<=[a-z]{{2}})|(?<=\D[.,;”’\")!?]) ?){number}(?=[.,;]?(?:\s|$))")
        marked = [(line, match) for line in body if (match := mark.search(line.text))]
        if len(marked) == 1:
            [(line, match)] = marked
            line.text = line.text[: match.start()] + line.text[match.end() :]
            earlier = [(at - len(match[0]) * (at > match.start()), name) for at, name in line.note_marks]
            line.note_marks = tuple(sorted([*earlier, (match.start(), note.note)]))


class _Flow:
    """Gathers lines into paragraphs. What is put aside waits for the open paragraph to end."""

    def __init__(self, lines: list[Line], hyphens: Hyphens) -> None:
        prose = [line for line in lines if len(line.text) > 20] or lines
        self.size = median([line.size for line in prose] or [0.0])
        wrapped = [b.y - a.y for a, b in pairwise(lines) if b.y > a.y and _is_full(a) and not a.text.endswith(ENDINGS)]
        self.spacing = median(wrapped or [1.2 * self.size])
        self.hyphens = hyphens
        self.blocks: list[Block] = []
        self.open: list[Line] = []
        self.aside: list[Block] = []

    def add_body(self, lines: list[Line]) -> None:
        for is_table, stretch in line_tables.parted(lines):
            if is_table:
                self.finish()
                self.blocks += line_tables.cells(stretch)
            else:
                for line in stretch:
                    self._add(line)

    def _add(self, line: Line) -> None:
        if self.open and line.text.isdigit() and line.y < self.open[-1].y:  # drawn out of turn, as notes' marks are
            self.put_aside([line])
            return
        if _outruns_block(self.open, line):
            first = self.open.pop()
            self.finish()
            self.open.append(first)
        elif not self.open or self._breaks(self.open, line):
            self.finish()
        self.open.append(line)

    def put_aside(self, notes: list[Line]) -> None:
        groups: list[list[Line]] = []
        for line in notes:
            if not groups or NOTE_NUMBER.match(line.text) or self._breaks(groups[-1], line):
                groups.append([])
            groups[-1].append(line)
        self.aside += [self._paragraph(group) for group in groups]

    def finish(self) -> list[Block]:
        if self.open:
            paragraph = self._paragraph(self.open)
            if len(self.open) <= 3 and self.open[0].size > HEADING_SIZE * self.size:
                paragraph.setting = "heading"
            self.blocks.append(paragraph)
        self.blocks += self.aside
        self.open, self.aside = [], []
        return self.blocks

    def _breaks(self, paragraph: list[Line], line: Line) -> bool:
        last = paragraph[-1]
        ended = last.text.endswith(ENDINGS)
        spacing = last.y - paragraph[-2].y if len(paragraph) > 1 else 0.0
        if spacing < 0.8 * last.size:  # the paragraph has no spacing of its own to go by
            spacing = self.spacing * max(1.0, last.size / self.size)
        gap = line.y - last.y > 1.2 * spacing
        if line.y > last.y and line.indent - last.indent > STEP and not BULLET.match(last.text):
            return gap or _leads_in(paragraph, line)
        if not ended and line.text[:1].islower():
            return gap and not _is_full(last)
        if gap or not 0.8 < line.size / last.size < 1.25:
            return True
        step = line.indent - last.indent if ended or line.y > last.y else 0.0  # each page has its own margin
        if (step > STEP and ended and not BULLET.match(last.text)) or (step < -STEP and len(paragraph) > 1):
            return True
        if not ended:
            return (not _is_full(last) and len(last.text) < 45) or line.text.startswith(tuple("•◦▪●"))
        return _would_fit(line, last)

    def _paragraph(self, lines: list[Line]) -> Paragraph:
        paragraph = Paragraph(indent=0.0 if lines[0].note else _block_indent(lines), note=lines[0].note)
        runs = paragraph.runs
        for last, line in pairwise(lines):
            _write(paragraph, last)
            end, how = runs[-1]
            if end.endswith("\xad") or (last.text.endswith("-") and self.hyphens.splits_word(last.text, line.text)):
                runs[-1] = (end if how else end[:-1], how)
            elif not _runs_on(last.text, line.text):
                runs.append((" ", ""))
        _write(paragraph, lines[-1])
        return paragraph


def _write(paragraph: Paragraph, line: Line) -> None:
    for _ in range(line.pages_begun):
        paragraph.mark("page")
    if line.runs:  # offsets into its text do not hold in these, so its marks go to its end
        paragraph.runs += line.runs
    written = 0
    for at, note in line.note_marks:
        paragraph.runs += [] if line.runs else [(line.text[written:at], "")]
        paragraph.mark("note-mark", note=note)
        written = at
    if not line.runs:
        paragraph.runs.append((line.text[written:], ""))


def _outruns_block(paragraph: list[Line], line: Line) -> bool:
    """Whether the last line of an indented block is really the indented first line of the paragraph after it."""
    if len(paragraph) < 3 or line.indent > paragraph[-1].indent - STEP or not _block_indent(paragraph):
        return False
    last = paragraph[-1]
    if not last.text.endswith(ENDINGS):
        return _is_full(last) and (line.text[:1].islower() or paragraph[-2].text.endswith(ENDINGS))
    return paragraph[-2].text.endswith(ENDINGS) and not _would_fit(line, last)


def _leads_in(paragraph: list[Line], line: Line) -> bool:
    """Whether the paragraph ends before a line that is set further in. Else it hangs, or wraps round a picture."""
    last = paragraph[-1]
    if len(paragraph) == 1 and not last.text.endswith(":") and not _would_fit(line, last):
        return False
    return last.text.endswith((",", *ENDINGS)) or not _is_full(last)


def _would_fit(line: Line, last: Line) -> bool:
    """Whether the line's first word would have fitted at the end of the last."""
    letter = (last.right - last.left) / len(last.text)
    in_block = STEP < last.indent < DEEPEST_QUOTE and abs(line.indent - last.indent) < 3
    room = last.room - last.indent * in_block  # a block may be set in as far on the right
    return room > letter * (len(line.text.partition(" ")[0]) + 6)


def _is_full(line: Line) -> bool:
    return line.room < 0.45 * (line.right - line.left)


def _runs_on(last: str, following: str) -> bool:
    """Whether no space belongs at a line's end: after a hyphen or closed dash, or within Chinese and Japanese."""
    end = last[-1:]
    if end < "\u2e80":
        return end in ("-", "–", "—") and last[-2:-1] != " " and following.partition(" ")[0] not in SUSPENDED_BEFORE
    return end <= "\u9fff" or "\uff00" <= end <= "\uff60"


def _block_indent(lines: list[Line]) -> float:
    """How far a whole paragraph is set in. One line may only be a first line, or centred."""
    rest = [line.indent for line in lines[1:]]
    if not rest or max(rest) - min(rest) > 3 or lines[0].indent < rest[0] - 3 or BULLET.match(lines[0].text):
        return 0.0
    return rest[0] if STEP < rest[0] < DEEPEST_QUOTE else 0.0
