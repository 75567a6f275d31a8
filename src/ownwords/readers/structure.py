"""Where a draft's tables, notes, marks and pages lie in the text that is made of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from ownwords.model.document import Disguise, Formatted, Span
from ownwords.readers.draft import Paragraph

BREAK = "\n\n"
LONGEST_ENTRY = 200  # characters in a cell; a row with more lays out prose, which keeps its paragraphs
_ON_ONE_LINE = str.maketrans("\t\n", "  ")


@dataclass(slots=True)
class Shown:
    """A paragraph as a marker sees it."""

    paragraph: Paragraph
    text: str
    disguises: list[Disguise]  # with offsets into `text`
    before: str = BREAK  # what parts it from the text before
    start: int = 0


def lay_out(paragraphs: list[Shown]) -> tuple[str, list[Shown]]:
    """The whole text, and the paragraphs in its order with their starts. An empty one starts where the last ended."""
    if any(shown.paragraph.cell for shown in paragraphs):
        paragraphs = list(_notes_after_tables(paragraphs))
        _set_rows(paragraphs)
    pieces: list[str] = []
    end = 0
    for shown in paragraphs:
        shown.start = end
        if shown.text:
            before = shown.before if pieces else shown.before.lstrip("\n")
            pieces += before, shown.text
            shown.start += len(before)
            end = shown.start + len(shown.text)
    return "".join(pieces), paragraphs


def _notes_after_tables(paragraphs: list[Shown]) -> Iterator[Shown]:
    waiting: list[Shown] = []
    for shown in paragraphs:
        if shown.paragraph.note:
            waiting.append(shown)
            continue
        if not shown.paragraph.cell:
            yield from waiting
            waiting = []
        yield shown
    yield from waiting


def _set_rows(paragraphs: list[Shown]) -> None:
    """Give each row of a table one line, with a tab for each step from one column to the next."""
    line_break = BREAK
    for row, members in groupby(paragraphs, lambda shown: shown.paragraph.cell and shown.paragraph.cell.row):
        entries = [(shown, cell.column) for shown in members if shown.text and (cell := shown.paragraph.cell)]
        if row is None or _lays_out_prose(entries):
            line_break = BREAK
        elif entries:
            first, column = entries[0]
            first.before = line_break + "\t" * column
            for (_, last), (shown, column) in pairwise(entries):
                shown.before = "\t" * (column - last) or " "
            for shown, _ in entries:
                shown.text = shown.text.translate(_ON_ONE_LINE)
            line_break = "\n"


def _lays_out_prose(entries: list[tuple[Shown, int]]) -> bool:
    sizes = [sum(len(shown.text) for shown, _ in cell) for _, cell in groupby(entries, lambda entry: entry[1])]
    is_a_box = len(sizes) == 1 and len(entries) > 1  # a frame round several lines, such as a program
    return is_a_box or max(sizes, default=0) > LONGEST_ENTRY


def settings(paragraphs: list[Shown]) -> list[Formatted]:
    """How whole paragraphs are set. Neighbours that are set alike make one stretch, but each heading is its own."""
    found: list[Formatted] = []
    running: dict[tuple[str, str], int] = {}  # the stretches that reach the last paragraph, by their index
    for shown in paragraphs:
        paragraph = shown.paragraph
        if not shown.text:
            if not paragraph.cell:
                running.pop(("table", ""), None)
            continue
        span = Span(shown.start, shown.start + len(shown.text))
        own = [Formatted(span, paragraph.setting)] if paragraph.setting else []
        own += [Formatted(span, "table")] if paragraph.cell else []
        own += [Formatted(span, "footnote", paragraph.note)] if paragraph.note else []
        last, running = running, {}
        for new in own:
            key = new.setting, new.note
            if key in last and new.setting not in ("heading", "caption"):
                found[last[key]] = new._replace(span=Span(found[last[key]].span.start, span.end))
                running[key] = last[key]
            else:
                running[key] = len(found)
                found.append(new)
    return found
