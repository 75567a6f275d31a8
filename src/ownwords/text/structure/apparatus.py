"""What a citation points to: a numbered entry, a footnote, or an author's entry in the reference list."""

import re
from bisect import bisect_left, bisect_right
from typing import NamedTuple

from ownwords.model.document import Document, Span
from ownwords.text.structure.citing import IBID, NAME, citations
from ownwords.text.structure.layout import blocks_of, is_within, merged, set_as
from ownwords.text.structure.prose import Prose
from ownwords.text.structure.references import NUMBER, entries, is_heading

_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_NUMBERS = re.compile(r"\[\^?\d.*|[⁰¹²³⁴-⁹]+", re.DOTALL)
_TYPED_MARK = re.compile(r"(?<=[^\W\d][.,;”\"’)]|[.?!][”\"’])\d{1,3}(?=\s|$)")  # a note's number, no longer raised
_SAME_AGAIN = re.compile(rf"\W*(?:\d+\W+)?{IBID}|[(（](?:[a-z]+\.? ?)?[\d\W]+$")
_NOT_A_NAME = re.compile(r"(?i:see|cf|also|in|the|vgl|zie|voir|ver|véase)")
_MOST_IN_RANGE = 20


class Citation(NamedTuple):
    span: Span  # where it stands in the text
    words: str  # its own, or those of the note that it marks
    references: tuple[str, ...]  # the full references that it leads to


def resolved(document: Document) -> list[Citation]:
    """Every citation and note mark, in order."""
    text = document.text
    blocks = blocks_of(text)
    listed = [entry for entry in entries(document, blocks, Prose(text)) if not is_heading(text, entry)]
    references = [text[start:end] for start, end in listed]
    numbered = _numbered(text, blocks, listed)
    in_list = merged(text, listed)

    found = _footnotes(document) + _notes_by_shape(document, blocks, listed)
    typed = [Span(*mark.span()) for mark in _TYPED_MARK.finditer(text)] if numbered else []
    for span in citations(text) + typed:
        words = text[span.start : span.end]
        if is_within(span, in_list):
            continue
        if _NUMBERS.fullmatch(words) or words.isdecimal():
            notes = [numbered[number] for number in _numbers(words) if number in numbered]
            found += [Citation(span, note, (note,)) for note in notes]
            if not notes and span not in typed:
                found.append(Citation(span, "", ()))
        else:
            found += [Citation(span, work, ()) for work in re.split("[;；؛]", words)]

    followed: list[Citation] = []
    for citation in sorted(found, key=lambda citation: citation.span):
        if followed and _SAME_AGAIN.match(citation.words):
            followed.append(followed[-1]._replace(span=citation.span))
        else:
            followed.append(citation._replace(references=citation.references + _by_author(citation.words, references)))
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
            notes = [text[start:end] for start, end in listed[bisect_left(listed, (run.start,)) :] if end <= run.end]
            found += [Citation(blocks[before], note, (note,)) for note in notes]
    return found


def _numbered(text: str, blocks: list[Span], listed: list[Span]) -> dict[int, str]:
    """Entries and notes by their number. A list whose numbers were the word processor's is counted."""
    found = {}
    for block in [*blocks, *listed]:  # an entry overrules a numbered heading
        if (number := NUMBER.match(text, *block)) and number.lastindex and _cites(text[number.end() : block.end]):
            found[int(number[number.lastindex].translate(_RAISED))] = text[number.end() : block.end]
    if listed and not any(NUMBER.match(text, *entry) for entry in listed):
        last = merged(text, listed)[-1]
        found |= dict(enumerate((text[start:end] for start, end in listed if start >= last.start), start=1))
    return found


def _numbers(mark: str) -> list[int]:
    mark = re.split(r"[^\W\d]", mark.translate(_RAISED))[0]  # without the page
    ranges = re.findall(r"(\d{1,4})(?: ?[-–] ?(\d{1,4}))?", mark)
    return [number for first, last in ranges for number in range(int(first), int(last or first) + 1)[:_MOST_IN_RANGE]]


def _by_author(words: str, references: list[str]) -> tuple[str, ...]:
    name = next((name for name in re.findall(NAME, words) if not _NOT_A_NAME.fullmatch(name)), None)
    if name is None:
        return ()
    name = re.sub("['’]s$", "", name).casefold()
    same = [reference for reference in references if name in re.findall(r"[\w'’-]+", reference[:50].casefold())]
    year = re.search(r"\d{4}", words)
    return tuple([reference for reference in same if year and year[0] in reference] or same)
