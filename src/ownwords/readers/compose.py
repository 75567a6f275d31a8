"""A reader's draft to a document: one text, with what was hidden taken out and reported."""

import re
from dataclasses import replace
from itertools import groupby

from ownwords.model.document import Disguise, DisguiseKind, Document, Span
from ownwords.readers import ocr
from ownwords.readers.draft import Draft, Paragraph, Run
from ownwords.readers.visibility import LEAVES_A_GAP, TINY

BREAK = "\n\n"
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
    body = _body_indent(paragraphs)
    texts: list[str] = []
    disguises: list[Disguise] = []
    quotes: list[Span] = []
    start = end = 0
    for paragraph in paragraphs:
        text, hidden = _visible(paragraph.runs)
        for disguise in hidden:
            span = Span(start + disguise.span.start, start + disguise.span.end) if text else Span(end, end)
            _add(disguises, replace(disguise, span=span))
        if not text:
            continue
        texts.append(text)
        end = start + len(text)
        if paragraph.quoted or paragraph.indent >= body + QUOTE_INDENT:
            continues = quotes and quotes[-1].end + len(BREAK) == start
            quotes.append(Span(quotes.pop().start if continues else start, end))
        start = end + len(BREAK)
    return Document(
        path,
        BREAK.join(texts),
        reason=" ".join(filter(None, (unread, draft.missed))) or None,
        disguises=() if _stray(disguises) else tuple(disguises),
        block_quotes=tuple(quotes),
        properties={name: value.strip() for name, value in draft.properties.items() if value.strip()},
    )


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
