"""What a writer shows to be somebody else's words: by marks, by an indent, or by introducing and citing a block."""

import re
from itertools import pairwise

from ownwords.model.document import Document, Span
from ownwords.text.structure.citing import citations
from ownwords.text.structure.layout import blocks_of, ends_sentence, is_within, merged, set_as, word_count
from ownwords.text.structure.marks import marked

_PARAGRAPH = re.compile(r"^[^\S\n]*+\S.*(?:\n[^\S\n]*+\S.*)*", re.MULTILINE)
_INDENT = re.compile(r"\n(?:   |[\t>])")
_INDENTED = re.compile(r"(?:^(?: {0,3}>| {3}|\t).*\n?)+", re.MULTILINE)
_LATEX = re.compile(r"\\begin\{(quote|quotation|verse|displayquote)\}.{1,3000}?\\end\{\1\}|\\enquote\{[^{}]+\}", re.S)
_LINE_END = re.compile(r"[:：)）]\.?[^\S\n]*+(?:\n|$)|\n\d")  # a block is introduced, cited or numbered
_PAGE_AT_END = re.compile(r"[(（][^()]{0,60}(?<!\d)\d{1,3}(?:[-–]\d{1,4})?[)）]\.?$")
_LINE_NUMBER = re.compile(r"\d{0,3}[05]\s+(?=\w)")
_SPEAKER = re.compile(r"[A-Z][A-Z ]+[.:]?$")
_SPEECH = re.compile(r"[A-Z][A-Z ]{2,20}[.:] +[A-Z][a-z ]")
_LEAD_IN = 4  # words; fewer before a colon are a heading
_LONGEST_BLOCK = 1500  # characters
_LONGEST_VERSE = 130  # characters; a PDF may give two lines as one


def quoted(document: Document) -> list[Span]:
    text = document.text
    tables = set_as(document, "table")  # a row may begin with an empty cell
    indented = [block for block in _indented(text) if not is_within(block, tables)]
    spans = [*marked(text), *document.block_quotes, *indented]
    if "\\" in text:
        spans += [Span(*found.span()) for found in _LATEX.finditer(text)]
    if _LINE_END.search(text):
        spans += [*_introduced(text), *_verse(text)]
    return sorted(spans)


def _indented(text: str) -> list[Span]:
    if not _INDENT.search(text):
        return []
    blocks = [Span(*match.span()) for match in _INDENTED.finditer(text)]
    # Where most paragraphs begin with an indent, that is the writer's layout and marks nothing.
    indents_mark = 2 * len(blocks) < len(_PARAGRAPH.findall(text)) and 2 * sum(e - s for s, e in blocks) < len(text)
    return [block for block in blocks if indents_mark or text[block.start : block.end].lstrip().startswith(">")]


def _introduced(text: str) -> list[Span]:
    """A block quotation that has lost its indent: a colon leads to it, and a citation says where it is from."""
    found = []
    for lead, block in pairwise(blocks_of(text)):
        if _leads_in(text, lead.end) and block.end - block.start <= _LONGEST_BLOCK:
            lead_in = re.split(r"(?<=\w\w[.!?])\s(?=[A-Z])", text[max(lead.start, lead.end - 200) : lead.end])[-1]
            words = text[block.start : block.end]
            cited_after = any(end >= len(words) - 1 for _, end in citations(words)) and ". (" in words[-80:]
            if cited_after or _PAGE_AT_END.search(words[-80:]) or citations(lead_in):
                found.append(block)
    return found


def _leads_in(text: str, end: int) -> bool:
    line = text[max(0, end - 200) : end].rstrip().rpartition("\n")[2]
    return line.endswith((":", "：")) and word_count(line) >= _LEAD_IN


def _verse(text: str) -> list[Span]:
    """Short lines that are introduced, cited or numbered. A writer's own poem is none of those."""
    lines = [Span(*line.span()) for line in re.finditer(r"\S(?:[^\r\n]*\S)?", text)]
    short = [line for line in lines if line.end - line.start <= _LONGEST_VERSE and text[line.end - 1] not in ":："]
    # A colon ends many a line of verse too.
    short += [line for line in lines if line.end - line.start <= _LONGEST_VERSE // 2 and text[line.end - 1] in ":："]
    found = []
    for run in merged(text, short):
        verses = [line.strip() for line in text[run.start : run.end].splitlines() if line.strip()]
        start, introduced = run.start, _leads_in(text, run.start)
        if _leads_in(verses[0], len(verses[0])):
            start, introduced, verses = text.index(verses[1:][0], start) if verses[1:] else start, True, verses[1:]
        numbered = sum(_LINE_NUMBER.match(verse) is not None for verse in verses) >= 2
        spoken = sum(_SPEECH.match(verse) is not None for verse in verses) >= 2
        if (spoken or _scans(verses)) and (introduced or numbered or _PAGE_AT_END.search(verses[-1])):
            found.append(Span(start, run.end))
    return found


def _scans(lines: list[str]) -> bool:
    """Verse starts its lines with capitals, even where the sentence runs on. Unlike a list, it is punctuated."""
    lines = [_LINE_NUMBER.sub("", line, count=1).lstrip("…'‘“\"") for line in lines if not _SPEAKER.match(line)]
    lines = [line for line in lines if len(line.split()) > 2]
    run_on = sum(not ends_sentence(line, len(line)) and after[0].isupper() for line, after in pairwise(lines))
    punctuated = sum(line[-1] in ",;:.!?—)" for line in lines)
    paused = any(line[-1] in ",;" for line in lines)
    return paused and run_on >= max(1, len(lines) / 3) and 3 * punctuated >= len(lines) > 1
