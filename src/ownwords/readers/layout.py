"""Pages of placed lines to paragraphs: wrapped lines joined, hyphenation undone, footnotes out of the way."""

import re
from itertools import pairwise
from statistics import median

from ownwords.readers.draft import Block, Paragraph, Run
from ownwords.readers.hyphens import SUSPENDED_BEFORE, Hyphens
from ownwords.readers.lines import Line, Page, columns, rows, without_running_text

ENDINGS = tuple(".!?:\"”’'»)]。！？…")
BULLET = re.compile(r"[•◦▪■●○‣·*–\-\ue000-\uf8ff]\s|\(?(?:\d{1,2}|[a-z])[.)]\s")
NOTE_NUMBER = re.compile(r"\d{1,3}(?=\s|[A-Z])")
STEP = 8.0  # points: a change of indent that is meant
DEEPEST_QUOTE = 110.0  # points: text further in is centred, or wraps a picture


def paragraphs(pages: list[Page], from_word_processor: bool = False) -> list[Block]:
    placed = [[rows(column) for column in columns(lines) if column] for lines in without_running_text(pages)]
    lines = [line for page in placed for column in page for line in column]
    flow = _Flow(lines, Hyphens(lines, from_word_processor))
    for page, page_columns in zip(pages, placed, strict=True):
        for column in page_columns:
            header = _lone_header(column, page)
            flow.put_aside(header)
            body, notes = _split_footnotes([line for line in column if line not in header], page, flow.size)
            for line in body:
                flow.add(line)
            flow.put_aside(notes)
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
    body = [line for line in column if line.y <= foot]
    for number in (match[0] for note in notes if (match := NOTE_NUMBER.match(note.text))):
        mark = re.compile(rf"(?:(?<=[a-z]{{2}})|(?<=\D[.,;”’\")!?]) ?){number}(?=[.,;]?(?:\s|$))")
        marked = [line for line in body if mark.search(line.text)]
        if len(marked) == 1:
            marked[0].text = mark.sub("", marked[0].text, 1) or marked[0].text
    return body, notes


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

    def add(self, line: Line) -> None:
        if self.open and line.text.isdigit() and line.y < self.open[-1].y:  # drawn out of turn, as notes' marks are
            self.put_aside([line])
            return
        if not self.open or self._breaks(self.open, line):
            self.finish()
        self.open.append(line)

    def put_aside(self, notes: list[Line]) -> None:
        groups: list[list[Line]] = []
        for line in notes:
            if not groups or NOTE_NUMBER.match(line.text) or self._breaks(groups[-1], line):
                groups.append([])
            groups[-1].append(line)
        self.aside += [Paragraph(self._runs(group)) for group in groups]

    def finish(self) -> list[Block]:
        if self.open:
            self.blocks.append(Paragraph(self._runs(self.open), _block_indent(self.open)))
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
        if not ended and line.text[:1].islower():
            return gap and not _is_full(last)
        if gap or not 0.8 < line.size / last.size < 1.25:
            return True
        step = line.indent - last.indent if ended or line.y > last.y else 0.0  # each page has its own margin
        if (step > STEP and ended and not BULLET.match(last.text)) or (step < -STEP and len(paragraph) > 1):
            return True
        if not ended:
            return (not _is_full(last) and len(last.text) < 45) or line.text.startswith(tuple("•◦▪●"))
        letter = (last.right - last.left) / len(last.text)
        return last.room > letter * (len(line.text.partition(" ")[0]) + 6)  # the next word would have fitted

    def _runs(self, lines: list[Line]) -> list[Run]:
        runs: list[Run] = []
        for last, line in pairwise(lines):
            runs += last.all_runs()
            end, how = runs[-1]
            if end.endswith("\xad") or (last.text.endswith("-") and self.hyphens.splits_word(last.text, line.text)):
                runs[-1] = (end if how else end[:-1], how)
            elif not _runs_on(last.text, line.text):
                runs.append((" ", ""))
        return runs + lines[-1].all_runs()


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
