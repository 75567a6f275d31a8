"""What a marker sees of a paragraph's runs, and which of the rest is worth reporting as a disguise."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby

from ownwords.model.document import Disguise, DisguiseKind, Span
from ownwords.readers.draft import Run
from ownwords.readers.visibility import LEAVES_A_GAP, OFF_PAGE, TINY

QUOTATION_MARKS = "\"'“”„‟‘’‚«»‹›「」"
STRAY_LETTERS, STRAY_CHARACTERS = 3, 10  # hiding no more than this in a whole file is an accident
FEWEST_SPRINKLED, SPRINKLED = 5, 40  # this many hidden signs within so many characters of each other break up wording
LONGEST_SLUG = 25  # words that a printer puts outside the page

# Word hides these words around a form in text that is pasted from the web.
FORM_MARK = re.compile(
    r"(Top|Bottom) of Form|(Boven|Onder)kant formulier|Formular(beginn|ende)|(Haut|Bas) du formulaire"
    r"|(Principio|Final) del formulario"
)
# Control characters and optional hyphens are not shown, and a ligature is shown as its letters.
UNSHOWN = re.compile("[\x00-\x08\x0b-\x1f\xad\uf0a7\uf0b7\ufb00-\ufb06\ufffc\ufffe\uffff]")
SHOWN_AS = dict(zip("ﬀﬁﬂﬃﬄﬅﬆ", ["ff", "fi", "fl", "ffi", "ffl", "st", "st"], strict=True))
SHOWN_AS |= dict.fromkeys("\uf0a7\uf0b7", "•")  # the bullets of Word's symbol fonts


def shown(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    # PDF and RTF give a character beyond the first 65,536 as two halves.
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
    return UNSHOWN.sub(lambda match: SHOWN_AS.get(match[0], ""), text)


def visible(runs: list[Run]) -> tuple[str, list[Disguise]]:
    """A paragraph's visible text, and its disguises with offsets into that text."""
    if not any(how for _, how in runs):
        return shown("".join([text for text, _ in runs])).strip(), []
    pieces = [(shown("".join(text for text, _ in same)), how) for how, same in groupby(runs, lambda run: run[1])]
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
        indents = kind != "hidden-quotes" and text[-1:] in ("", "\n", "\t") and not any(map(str.isalpha, hidden))
        if gap and (kind != "hidden-quotes" or piece != hidden or (text[-1] + following[0]).isalnum()):
            text += " "
        if hidden and not (indents or FORM_MARK.fullmatch(hidden)):
            found.append(Disguise(kind, Span(at, len(text) if kind == "hidden-spaces" else at), hidden, how))
    text = text.rstrip()
    return text, [replace(d, span=Span(min(d.span.start, len(text)), min(d.span.end, len(text)))) for d in found]


def _kind(piece: str, gap: bool) -> DisguiseKind:
    if not piece.strip().strip(QUOTATION_MARKS):
        return "hidden-quotes"
    return "hidden-spaces" if gap and len(piece) <= 2 else "hidden-text"


def moved(disguise: Disguise, by: int) -> Disguise:
    return replace(disguise, span=Span(disguise.span.start + by, disguise.span.end + by))


def reported(pieces: list[Disguise]) -> tuple[Disguise, ...]:
    """A whole file's hidden pieces, joined where they run on, less those that have an honest cause."""
    honest = _spacing(pieces) | _printers_lines(pieces)
    found: list[Disguise] = []
    for piece in pieces:
        if piece not in honest:
            _add(found, piece)
    return () if _stray(found) else tuple(found)


def _spacing(pieces: list[Disguise]) -> set[Disguise]:
    """Full stops that push a line in, and stray digits. Without letters, they fool a checker only if sprinkled."""
    groups: list[list[Disguise]] = []
    for piece in pieces:
        if piece.kind == "hidden-quotes" or any(map(str.isalpha, piece.hidden)):
            continue
        if not groups or piece.span.start - groups[-1][-1].span.end > SPRINKLED:
            groups.append([])
        groups[-1].append(piece)
    return {piece for group in groups if len({one.span for one in group}) < FEWEST_SPRINKLED for piece in group}


def _printers_lines(pieces: list[Disguise]) -> set[Disguise]:
    """A short line off the page that holds a date or a number, or that other pages have too."""
    short = [piece for piece in pieces if piece.how == OFF_PAGE and len(piece.hidden.split()) <= LONGEST_SLUG]
    counts = Counter(piece.hidden for piece in short)
    return {piece for piece in short if counts[piece.hidden] > 1 or any(map(str.isdigit, piece.hidden))}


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
