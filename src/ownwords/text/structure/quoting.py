"""What a writer shows to be somebody else's words: by marks, by an indent, or by introducing and citing a block."""

import re
from itertools import pairwise

from ownwords.model.document import Document, Span
from ownwords.text.structure.citing import NAME, citations
from ownwords.text.structure.layout import blocks_of, ends_sentence, is_within, lines_of, merged, set_as, word_count
from ownwords.text.structure.marks import marked

_PARAGRAPH = re.compile(r"^[^\S\n]*+\S.*(?:\n[^\S\n]*+\S.*)*", re.MULTILINE)
_INDENT = re.compile(r"\n(?:   |[\t>])")
_INDENTED = re.compile(r"(?:^(?: {0,3}>| {3}|\t).*\n?)+", re.MULTILINE)
_LATEX = re.compile(
    r"\\begin\{(quote|quotation|verse|displayquote)\}.{1,3000}?\\end\{\1\}"
    r"|\\(?:say|(?:en|block|text)c?quote)\*?(?:\[[^\n]{0,80}?\](?=\{[^{}]{20}))?\{(?:[^{}]|\{[^{}]*+\}){1,3000}+\}"
    r"|\\(?:glqq|flqq|og|textquotedblleft)\b.{1,1500}?\\(?:grqq|frqq|fg|textquotedblright)\b",
    re.DOTALL,
)
_SCRIPTURE = re.compile(r"(?<![\w}])\{ ?[\u0621-\u06d3][^{}]{1,1500}+\}")  # braces, typed for the ornate brackets
_SIGNED = re.compile(rf"(?:[—–―~]|--) ?{NAME}(?: {NAME}){{0,3}}(?:[,(].{{1,100}}| \(.{{1,30}})?")
_INTRODUCED_OR_CITED = re.compile(r"[:：)）]\.?[^\S\n]*+(?:\n|$)")
_NUMBERED_OR_SIGNED = re.compile(r"\n[\d—–―~-]")
_PAGE_AT_END = re.compile(r"(?:[(（\[][^()]{0,60}(?<!\d)\d{1,3}(?:[-–]\d{1,4})?[)）\]]|\.[⁰¹²³⁴-⁹]+)\.?$")
_LINE_NUMBER = re.compile(r"\d{0,3}[05]\s+(?=\w)")
_SPEAKER = re.compile(r"[A-Z][A-Z ]+[.:]?$")
_SPEECH = re.compile(r"[A-Z][A-Z ]{2,20}[.:] +[A-Z][a-z ]")
_LEAD_IN = 4  # words; fewer before a colon are a heading
_LONGEST_BLOCK, _MOST_BLOCKS = 1500, 4  # half a page, in characters and in paragraphs
_LONGEST_VERSE = 130  # characters; a PDF may give two lines as one


def quoted(document: Document) -> list[Span]:
    text = document.text
    tables = set_as(document, "table")  # a row may begin with an empty cell
    indented = [block for block in _indented(text) if not is_within(block, tables)]
    set_off = [block for block in document.block_quotes if not (document.pages and _is_cell(text, block))]
    spans = [*marked(text), *set_off, *indented]
    if "\\" in text:
        spans += [Span(*found.span()) for found in _LATEX.finditer(text)]
    if "{" in text:
        spans += [Span(*found.span()) for found in _SCRIPTURE.finditer(text)]
    if _has_telling_line(text):
        spans += [*_introduced(document), *_verse(text)]
    return sorted(spans)


def _has_telling_line(text: str) -> bool:
    """A quick look for what a quotation without marks needs."""
    if any(mark in text for mark in ":：)）") and _INTRODUCED_OR_CITED.search(text):
        return True
    return _NUMBERED_OR_SIGNED.search(text) is not None


def _is_cell(text: str, block: Span) -> bool:
    """In a PDF a wide cell looks like an indented block, but it follows a number or a label, and is not cited."""
    before = text[max(0, block.start - 200) : block.start].rstrip().rpartition("\n")[2]
    labelled = word_count(before) < _LEAD_IN and before[-1:].isalnum()
    return labelled and not citations(text[block.start : block.end + 80])


def _indented(text: str) -> list[Span]:
    if not _INDENT.search(text):
        return []
    blocks = [Span(*match.span()) for match in _INDENTED.finditer(text)]
    # Where most paragraphs begin with an indent, that is the writer's layout and marks nothing.
    indents_mark = 2 * len(blocks) < len(_PARAGRAPH.findall(text)) and 2 * sum(e - s for s, e in blocks) < len(text)
    return [
        block
        for block in blocks
        if text[block.start : block.end].lstrip().startswith(">") or (indents_mark and _is_set_off(text, block))
    ]


def _is_set_off(text: str, block: Span) -> bool:
    """One indented line may be an ordinary paragraph, unless a sentence leads into it or it is cited."""
    before, words = text[max(0, block.start - 200) : block.start].rstrip(), text[block.start : block.end].strip()
    led_into = bool(before) and not ends_sentence(before, len(before)) and word_count(before) >= _LEAD_IN
    return led_into or "\n" in words or bool(citations(f"{before} {words}"))


def _introduced(document: Document) -> list[Span]:
    """A block quotation that has lost its indent: a colon leads to it, and a citation says where it is from."""
    text, found = document.text, []
    blocks = blocks_of(text)
    note_ends = {mark.end for mark in set_as(document, "note-mark")}
    for index, (lead, block) in enumerate(pairwise(blocks), start=1):
        if _SIGNED.fullmatch(text, *block) and _is_epigraph(text, lead):
            found.append(Span(lead.start, block.end))
        if not _leads_in(text, lead.end):
            continue
        following = [last for last in blocks[index : index + _MOST_BLOCKS] if last.end - block.start <= _LONGEST_BLOCK]
        # Many writers put every citation after the full stop, so several paragraphs need a page as well.
        cited = [
            last
            for last in following
            if _is_cited_as_block(text, last)
            and (last == block or _ends_with_place(text, last) or text[last.start] == "(")
        ]
        lead_in = re.split(r"(?<=\w\w[.!?])\s(?=[A-Z])", text[max(lead.start, lead.end - 200) : lead.end])[-1]
        if cited:
            found.append(Span(block.start, cited[0].end))
        elif following and (block.end in note_ends or _ends_with_place(text, block) or citations(lead_in)):
            found.append(block)
    return found


def _is_epigraph(text: str, block: Span) -> bool:
    return block.end - block.start <= _LONGEST_BLOCK // 4 and ends_sentence(text, block.end)


def _is_cited_as_block(text: str, block: Span) -> bool:
    """Every style puts a block's citation after its last full stop, or on a line of its own."""
    words = text[block.start : block.end]
    last = [start for start, end in citations(words) if end >= len(words) - 1 and words[start] in "(（"]
    return bool(last) and (last[0] == 0 or ends_sentence(words, last[0]))


def _ends_with_place(text: str, block: Span) -> bool:
    return _PAGE_AT_END.search(text, max(block.start, block.end - 80), block.end) is not None


def _leads_in(text: str, end: int) -> bool:
    line = text[max(0, end - 200) : end].rstrip().rpartition("\n")[2]
    return line.endswith((":", "：")) and word_count(line) >= _LEAD_IN


def _verse(text: str) -> list[Span]:
    """Short lines that are introduced, cited or numbered. A writer's own poem is none of those."""
    lines = lines_of(text, Span(0, len(text)))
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
    lines = [line for line in lines if word_count(line) > 2]
    run_on = sum(not ends_sentence(line, len(line)) and not after[0].islower() for line, after in pairwise(lines))
    punctuated = sum(line[-1] in ",;:.!?—)，。、；،" for line in lines)
    paused = any(line[-1] in ",;，、；،" for line in lines)
    return paused and run_on >= max(1, len(lines) / 3) and 3 * punctuated >= len(lines) > 1
