"""A reader's draft to a document: one text, with what was hidden taken out and reported."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from ownwords.model.document import Disguise, DisguiseKind, Document, Formatted, Span
from ownwords.readers import ocr
from ownwords.readers.draft import Draft, Mark, Paragraph, Run
from ownwords.readers.structure import Shown, lay_out, settings
from ownwords.readers.visibility import LEAVES_A_GAP, TINY

INK = re.compile(r"\S")
QUOTATION_MARKS = "\"'“”„‟‘’‚«»‹›「」"
QUOTE_INDENT = 17.0  # points beyond the body's indent; style guides ask for a quarter of an inch or more
STRAY_LETTERS, STRAY_CHARACTERS = 3, 10  # hiding no more than this in a whole file is an accident

# Word hides these words around a form in text that is pasted from the web.
FORM_MARK = re.compile(
    r"(Top|Bottom) of Form|(Boven|Onder)kant formulier|Formular(beginn|ende)|(Haut|Bas) du formulaire"
    r"|(Principio|Final) del formulario"
)
# Control characters and optional hyphens are not shown, and a ligature is shown as its letters.
UNSHOWN = re.compile("[\x00-\x08\x0b-\x1f\xad\uf0a7\uf0b7\ufb00-\ufb06\ufffc\ufffe\uffff]")
SHOWN_AS = dict(zip("ﬀﬁﬂﬃﬄﬅﬆ", ["ff", "fi", "fl", "ffi", "ffl", "st", "st"], strict=True))
SHOWN_AS |= dict.fromkeys("\uf0a7\uf0b7", "•")  # the bullets of Word's symbol fonts


def compose(path: str, draft: Draft) -> Document:
    paragraphs, unread = ocr.read_pictures(draft.blocks)
    text, shown = lay_out([Shown(paragraph, *_visible(paragraph.runs)) for paragraph in paragraphs])
    marks = [mark for one in shown if one.paragraph.marks for mark in _marks(one)]
    formatting = [Formatted(span, mark.kind, mark.note) for span, mark in marks if mark.kind != "page"]
    pages = sorted(_next_letter(text, span.start) for span, mark in marks if mark.kind == "page")
    return Document(
        path,
        text,
        reason=" ".join(filter(None, (unread, draft.missed))) or None,
        disguises=_disguises(shown),
        block_quotes=_block_quotes(shown),
        properties={name: value.strip() for name, value in draft.properties.items() if value.strip()},
        formatting=tuple(sorted(formatting + settings(shown))),
        pages=(0, *pages) if draft.has_pages else (),
    )


def _disguises(paragraphs: list[Shown]) -> tuple[Disguise, ...]:
    found: list[Disguise] = []
    for shown in paragraphs:
        for disguise in shown.disguises:
            _add(found, replace(disguise, span=Span(*(shown.start + offset for offset in disguise.span))))
    return () if _stray(found) else tuple(found)


def _block_quotes(paragraphs: list[Shown]) -> tuple[Span, ...]:
    body = _body_indent([shown.paragraph for shown in paragraphs])
    quotes: list[Span] = []
    for shown in paragraphs:
        if shown.text and (shown.paragraph.quoted or shown.paragraph.indent >= body + QUOTE_INDENT):
            continues = quotes and quotes[-1].end + len(shown.before) == shown.start
            quotes.append(Span(quotes.pop().start if continues else shown.start, shown.start + len(shown.text)))
    return tuple(quotes)


def _marks(shown: Shown) -> Iterator[tuple[Span, Mark]]:
    """Each mark's place in the text. It is found by counting ink, since only white space differs from the runs."""
    runs, marks = shown.paragraph.runs, shown.paragraph.marks
    ink_before = {0: 0}
    for start, end in pairwise(sorted({0, *(edge for mark in marks for edge in (mark.start, mark.end))})):
        visible = _shown("".join(text for text, how in runs[start:end] if not how))
        ink_before[end] = ink_before[start] + sum(map(len, visible.split()))
    ink_ends = [shown.start, *(shown.start + match.end() for match in INK.finditer(shown.text))]
    for mark in marks:
        first, last = ink_before[mark.start], ink_before[mark.end]
        if first < last:
            yield Span(ink_ends[first + 1] - 1, ink_ends[last]), mark
        elif mark.kind in ("page", "note-mark"):
            yield Span(ink_ends[last], ink_ends[last]), mark


def _next_letter(text: str, offset: int) -> int:
    return match.start() if (match := INK.search(text, offset)) else len(text)


def _body_indent(paragraphs: list[Paragraph]) -> float:
    """The indent of the essay's own prose, so that indenting all of it makes none of it a quotation."""
    if not any(paragraph.indent for paragraph in paragraphs):
        return 0.0
    sizes = sorted((p.indent, sum(len(text) for text, how in p.runs if not how)) for p in paragraphs)
    left = sum(size for _, size in sizes) / 5  # titles and headings are less than a fifth
    for indent, size in sizes:
        left -= size
        if left <= 0:
            return indent
    return 0.0


def _shown(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    # PDF and RTF give a character beyond the first 65,536 as two halves.
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
    return UNSHOWN.sub(lambda match: SHOWN_AS.get(match[0], ""), text)


def _visible(runs: list[Run]) -> tuple[str, list[Disguise]]:
    """A paragraph's visible text, and its disguises with offsets into that text."""
    if not any(how for _, how in runs):
        return _shown("".join([text for text, _ in runs])).strip(), []
    pieces = [(_shown("".join(text for text, _ in same)), how) for how, same in groupby(runs, lambda run: run[1])]
    text = ""
    found: list[Disguise] = []
    for (piece, how), (following, _) in zip(pieces, [*pieces[1:], ("", "")], strict=True):
        if not how:
            just_cut = found and found[-1].span.end == len(text) and text.endswith(" ")
            text += piece.lstrip() if just_cut or not text else piece
            continue
        hidden = piece.strip()
        between_words = bool(text[-1:].strip() and following[:1].strip())
        # Converters from PDF honestly set spaces in tiny type, and then widen them.
        gap = between_words and (how in LEAVES_A_GAP or (how == TINY and piece.isspace()))
        kind = _kind(piece, gap)
        at = len(text)
        if gap and (kind != "hidden-quotes" or piece != hidden or (text[-1] + following[0]).isalnum()):
            text += " "
        if hidden and not FORM_MARK.fullmatch(hidden):
            found.append(Disguise(kind, Span(at, len(text) if kind == "hidden-spaces" else at), hidden, how))
    text = text.rstrip()
    return text, [replace(d, span=Span(min(d.span.start, len(text)), min(d.span.end, len(text)))) for d in found]


def _kind(piece: str, gap: bool) -> DisguiseKind:
    if not piece.strip().strip(QUOTATION_MARKS):
        return "hidden-quotes"
    return "hidden-spaces" if gap and len(piece) <= 2 else "hidden-text"


def _add(disguises: list[Disguise], new: Disguise) -> None:
    """Add a disguise, as part of the last where it carries that one on."""
    if disguises and (last := disguises[-1]).kind == new.kind and last.how == new.how:
        spaces = new.kind == "hidden-spaces"
        if new.span.start - last.span.end <= (60 if spaces else 0):
            hidden = last.hidden + ("" if spaces else "\n") + new.hidden
            new = replace(disguises.pop(), span=Span(last.span.start, new.span.end), hidden=hidden)
    disguises.append(new)


def _stray(disguises: list[Disguise]) -> bool:
    if sum(len(disguise.hidden) for disguise in disguises if disguise.kind == "hidden-quotes") >= 2:
        return False
    hidden = "".join(disguise.hidden for disguise in disguises)
    return len(hidden) <= STRAY_CHARACTERS and sum(map(str.isalnum, hidden)) <= STRAY_LETTERS
