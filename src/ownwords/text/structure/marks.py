"""Quotation marks, of every language and as people type them, paired off."""

import re
from typing import NamedTuple

from ownwords.model.document import Span
from ownwords.text.structure.citing import citations
from ownwords.text.structure.layout import UNSPACED

# Any mark of a family may close another: German opens with „ and closes with “, which opens in English.
_FAMILIES = ("\" “ ” „ ‟ ″ ＂ ״ `` '' ,, ´´ ‘‘ ’’ 〝 〞 〟", "' ‘ ’ ‚ ` ´", "« » << >>", "‹ ›", "﴿ ﴾")
_BRACKETS = ("「 」", "『 』", "《 》", "〈 〉", "｢ ｣", "❝ ❞", "(( ))")
_FAMILY = {mark: family for family in _FAMILIES + _BRACKETS for mark in family.split()}
_SINGLE = _FAMILIES[1]
_OPENING = {"„", "‚", "``", ",,", "〝", *(pair.split()[0] for pair in _BRACKETS)}
_CLOSING = {"〞", "〟", *(pair.split()[1] for pair in _BRACKETS)}
_MARK = re.compile(
    # One class first, which `re` scans for quickly. Then: a doubled mark, or any other that is no apostrophe.
    f"[{''.join(sorted({mark[0] for mark in _FAMILY}))}]"
    r"(?:(?<=`)`+|(?<=')'|(?<=,),|(?<=´)´|(?<=‘)‘|(?<=’)’|(?<=<)<|(?<=>)>|(?<=\()\(|(?<=\))\)|"
    r'(?<=")""|'
    r"(?<![,<>()])(?!(?<=[^\W\u3040-\u9fff]['’‘´`״])\w))"
)
_BEFORE_OPENING = "([{—–-/:：\"“‘'«"
_AFTER_CLOSING = ".,;:!?)]،؛؟"
_UNSPACED = re.compile(f"[{UNSPACED}，。：]")
_BREAK = re.compile(r"\n[^\S\n]*\n")
_STOP = re.compile(r"\n\s*\n|(?<=\w[\w\'’][.!?])\s+(?=[^\s(\[a-z\d])")
_LONGEST = 3000  # characters
_LONGEST_UNSURE = 1500  # for single marks, and across paragraphs


class _Mark(NamedTuple):
    start: int
    end: int
    opens: bool  # whether it can, by its shape and what stands around it
    closes: bool


def marked(text: str) -> list[Span]:
    """What stands between quotation marks, with the marks. Quotations may lie within each other."""
    families: dict[str, list[_Mark]] = {}
    for found in _MARK.finditer(text):
        if family := _FAMILY.get(found[0]):
            families.setdefault(family, []).append(_read(text, found))
    spans = []
    for family, marks in families.items():
        spans += _single(text, marks) if family == _SINGLE else _paired(text, marks)
    return spans


def _read(text: str, found: re.Match[str]) -> _Mark:
    mark, (start, end) = found[0], found.span()
    before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
    free_before, free_after = before.isspace() or before in _BEFORE_OPENING, after.isspace() or after in _AFTER_CLOSING
    if mark in (",,", "‚"):  # the second is also in a garbled apostrophe
        return _Mark(start, end, free_before and not free_after, False)
    if mark in _OPENING or mark in _CLOSING:
        return _Mark(start, end, mark in _OPENING, mark in _CLOSING)
    if mark in "‘’“”" and _UNSPACED.search(before + after):
        return _Mark(start, end, mark in "‘“", mark in "’”")
    if mark in "‘’" and before.isspace() and after.isspace():
        return _Mark(start, end, mark == "‘", mark == "’")
    if before == "," and after.isalpha():  # the space was left out
        free_before = True
    if text.startswith("..", end):
        free_after = False
    elif after in _AFTER_CLOSING:
        return _Mark(start, end, False, True)
    if free_before == free_after and _FAMILY[mark] != _SINGLE:  # spaces on both sides, as in French, or on neither
        return _Mark(start, end, mark not in "”»>>", mark not in "«<<")
    return _Mark(start, end, free_before and not free_after, not free_before or (free_after and not before.isspace()))


def _paired(text: str, marks: list[_Mark]) -> list[Span]:
    """Within each paragraph first, so that one stray mark spoils no others."""
    spans: list[Span] = []
    unpaired: list[_Mark] = []
    for paragraph in _by_paragraph(text, marks):
        stack: list[_Mark] = []
        for mark in paragraph:
            if mark.closes and stack:
                spans.append(Span(stack.pop().start, mark.end))
            elif mark.opens:
                stack.append(mark)
            else:
                unpaired.append(mark)
        # Two that are left over are a quotation whose last mark was typed after the space.
        spans += [Span(first.start, last.end) for first, last in zip(stack[::2], stack[1::2], strict=False)]
        unpaired += stack[len(stack) // 2 * 2 :]
    spans += _across_paragraphs(text, unpaired, marks)
    closed = {span.start for span in spans}
    for mark in unpaired:
        if mark.opens and not mark.closes and mark.start not in closed:
            spans += _up_to_citation(text, mark)
    return [span for span in spans if span.end - span.start <= _LONGEST]


def _by_paragraph(text: str, marks: list[_Mark]) -> list[list[_Mark]]:
    paragraphs: list[list[_Mark]] = []
    for mark in marks:
        if not paragraphs or _BREAK.search(text, paragraphs[-1][-1].end, mark.start):
            paragraphs.append([])
        paragraphs[-1].append(mark)
    return paragraphs


def _across_paragraphs(text: str, unpaired: list[_Mark], marks: list[_Mark]) -> list[Span]:
    """A long quotation either opens each of its paragraphs again, or has one mark at each end."""
    spans = []
    openings = {mark.start for mark in marks if mark.opens}
    for mark, following in zip(unpaired, [*unpaired[1:], None], strict=False):
        if not mark.opens or mark.closes:
            continue
        gap = re.compile(r"\n\s*\n\s*").search(text, mark.end, mark.end + _LONGEST)
        if gap and gap.end() in openings:
            spans.append(Span(mark.start, gap.start()))
        elif following and not following.opens and following.end - mark.start <= _LONGEST_UNSURE:
            spans.append(Span(mark.start, following.end))
    return spans


def _up_to_citation(text: str, mark: _Mark) -> list[Span]:
    """A citation in the sentence shows where a closing mark was forgotten, or is of another kind."""
    rest = _STOP.split(text[mark.start : mark.start + _LONGEST_UNSURE])[0]
    return [Span(mark.start, mark.start + cited.start) for cited in citations(rest)[:1]]


def _single(text: str, marks: list[_Mark]) -> list[Span]:
    """These are apostrophes too, so that only a clear opening and a clear closing make a quotation."""
    spans: list[Span] = []
    for paragraph in _by_paragraph(text, marks):
        stack: list[int] = []
        unsure = False  # whether the last quotation ended at what may be a plural's apostrophe
        for mark in paragraph:
            plural = text[mark.start - 1] == "s" and re.match(" [a-z]", text[mark.end : mark.end + 2]) is not None
            if mark.opens:
                stack.append(mark.start)
                unsure = False
            elif mark.closes and (stack or (unsure and not plural)):
                spans.append(Span(stack.pop() if stack else spans.pop().start, mark.end))
                unsure = plural
    return [span for span in spans if span.end - span.start <= _LONGEST_UNSURE]
