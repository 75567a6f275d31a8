"""What a citation points to: a numbered entry, a footnote, or an author's entry in the reference list."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from ownwords.model.document import Document, Span
from ownwords.text.structure.citing import IBID, NAME, citations
from ownwords.text.structure.layout import blocks_of, is_within, merged, set_as, skimmed
from ownwords.text.structure.prose import Prose
from ownwords.text.structure.references import NUMBER, entries, is_heading

_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹①②③④⑤⑥⑦⑧⑨", "0123456789123456789")
_NUMBERS = re.compile(r"\[\^?\d.*|[⁰¹²³⁴-⁹①-⑨]+|\(?\d+\)?", re.DOTALL)
# What is a note's number only in a text that has numbered notes: one that is no longer raised, (2) or ②.
_TYPED_MARK = re.compile(
    r"(?<=[^\W\d][.,;”\"’)]|[.?!][”\"’])\d{1,3}(?=\s|$)|\(\d{1,3}\)(?=[.,،]|\s*$)|(?<=\S)[①-⑨]", re.M
)
_KEYED_ENTRY = re.compile(r"(?:\\bibitem(?:\[[^\]]*+\])?\{|^\[\^?(?=[^\W\d]))([^\s{}\]]{1,40}+)[}\]]:?", re.MULTILINE)
_SAME_AGAIN = re.compile(rf"\W*(?:\d+\W+)?{IBID}|[(（](?:[a-z]+\.? ?)?[\d\W]+$")
_NOT_A_NAME = re.compile(r"(?i:see|cf|also|in|the|vgl|zie|voir|ver|véase)")
_MOST_IN_RANGE = 20
_AUTHORS, _LONGEST_NOTE = 80, 700  # characters


class Citation(NamedTuple):
    span: Span  # where it stands in the text
    words: str  # its own, or those of the note that it marks
    references: tuple[str, ...]  # the full references that it leads to


def resolved(document: Document) -> list[Citation]:
    """Every citation and note mark, in order."""
    document = skimmed(document)
    text = document.text
    blocks = blocks_of(text)
    listed = [entry for entry in entries(document, blocks, Prose(text)) if not is_heading(text, entry)]
    authors = _by_author(text[start:end] for start, end in listed)
    numbered = _numbered(text, blocks, listed)
    keyed = _keyed(text)
    in_list = merged(text, listed)

    found = _footnotes(document) + _notes_by_shape(document, blocks, listed)
    typed = [Span(*mark.span()) for mark in _TYPED_MARK.finditer(text)] if numbered else []
    for span in citations(text) + typed:
        words = text[span.start : span.end]
        if is_within(span, in_list):
            continue
        if _NUMBERS.fullmatch(words):
            notes = [numbered[number] for number in _numbers(words) if number in numbered]
            found += [Citation(span, note, (note,)) for note in notes]
        elif keys := [key for key in re.split(r"[\s{}\[\],^]", words) if key in keyed]:
            found += [Citation(span, keyed[key], (keyed[key],)) for key in keys]
        else:
            found += [Citation(span, work, ()) for work in re.split("[;；؛]", words)]

    followed: list[Citation] = []
    for citation in sorted(found, key=lambda citation: citation.span):
        if followed and _SAME_AGAIN.match(citation.words):
            followed.append(followed[-1]._replace(span=citation.span))
        else:
            followed.append(citation._replace(references=citation.references + _entries_for(citation.words, authors)))
    return followed


def _footnotes(document: Document) -> list[Citation]:
    notes = {found.note: found.span for found in document.formatting if found.setting == "footnote"}
    marks = [found for found in document.formatting if found.setting == "note-mark" and found.note in notes]
    texts = [document.text[slice(*notes[mark.note])] for mark in marks]
    return [Citation(mark.span, note, (note,)) for mark, note in zip(marks, texts, strict=True) if _cites(note)]


def _cites(note: str) -> bool:
    return re.search(rf"\d|{IBID}|://|www\.", note) is not None or len(note.split()) < 12


def _notes_by_shape(document: Document, blocks: list[Span], listed: list[Span]) -> list[Citation]:
    """Without their marks, references that stand between two paragraphs are the notes of the one before."""
    if set_as(document, "note-mark"):
        return []
    text, found = document.text, []
    for run in merged(text, listed):
        before = bisect_right(blocks, run.start, key=lambda block: block.start) - 2
        if before >= 0 and not is_heading(text, blocks[before]) and run.end < blocks[-1].start:
            first, last = (bisect_left(listed, (edge,)) for edge in run)
            notes = [text[start:end] for start, end in listed[first:last]]
            found += [Citation(blocks[before], note, (note,)) for note in notes]
    return found


def _numbered(text: str, blocks: list[Span], listed: list[Span]) -> dict[int, str]:
    """Entries and notes by their number. A list whose numbers were the word processor's is counted."""
    found = {}
    for block in [*blocks, *listed]:  # an entry overrules a numbered heading
        if (number := NUMBER.match(text, *block)) and number.lastindex:
            note = text[number.end() : block.end][:_LONGEST_NOTE]
            if _cites(note):
                found[int(number[number.lastindex].translate(_RAISED))] = note
    if listed and not any(NUMBER.match(text, *entry) for entry in listed):
        last = merged(text, listed)[-1]
        found |= dict(enumerate((text[start:end] for start, end in listed if start >= last.start), start=1))
    return found


def _keyed(text: str) -> dict[str, str]:
    """Entries and notes by a key of the writer's, as LaTeX and Markdown have them."""
    return {
        entry[1]: re.split(r"\n\s*\n|\n\[|\\bibitem", text[entry.end() : entry.end() + _LONGEST_NOTE].strip())[0]
        for entry in _KEYED_ENTRY.finditer(text)
    }


def _numbers(mark: str) -> list[int]:
    mark = re.split(r"[^\W\d]", mark.translate(_RAISED))[0]  # without the page
    ranges = re.findall(r"(\d{1,4})(?: ?[-–] ?(\d{1,4}))?", mark)
    return [number for first, last in ranges for number in range(int(first), int(last or first) + 1)[:_MOST_IN_RANGE]]


def _by_author(references: Iterable[str]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for reference in dict.fromkeys(references):
        for name in set(re.findall(NAME, authors_of(reference).upper())):
            index.setdefault(name, []).append(reference)
    return index


def authors_of(reference: str) -> str:
    """What stands before its date, or its title."""
    return re.split(r"[(（“\"‘«]|\d{4}|(?<=\w{3})\. ", reference[:_AUTHORS].lstrip('(（[“"'))[0]


def _entries_for(words: str, authors: dict[str, list[str]]) -> tuple[str, ...]:
    name = next((name for name in re.findall(NAME, words) if not _NOT_A_NAME.fullmatch(name)), "")
    same = authors.get(re.sub("['’]s$", "", name).upper(), [])
    year = re.search(r"\d{4}", words)
    return tuple([reference for reference in same if year and year[0] in reference] or same)
