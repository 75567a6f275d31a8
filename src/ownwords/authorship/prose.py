"""The part of a document that its writer composed, with everything that a word processor decides evened out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ownwords.model.document import Document, Span
from ownwords.text.fold import APOSTROPHES, plain
from ownwords.text.structure import parts

BLANK = "█"  # covers each character that is not the writer's own, as it does a name in an anonymised text
GAP = "…"  # stands for a run of those once evened out; the writer's own ellipses become three full stops
UNSEEN = "\u200b"  # covers Markdown's marks of emphasis, which are neither a letter nor a space

_SCARE_QUOTES = 3  # words; a quotation no longer than this is the writer's own turn of phrase
# One character for one, so that offsets hold.
_STRAIGHT = str.maketrans(
    dict.fromkeys(APOSTROPHES + "‚", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‐‑‒–−", "-")
    | dict.fromkeys("•◦▪·\uf0b7#|\xa0", " ")  # bullets, Markdown and the no-break space
    | dict.fromkeys("*_", UNSEEN)
)
_CURLED = re.compile(f"[{re.escape(''.join(map(chr, _STRAIGHT)))}]")
_WRAPPED_AT_HYPHEN = re.compile(r"-(?<=\w-)[^\S\r\n]*[\r\n]\s*(?=\w)")
_DASH = re.compile(r"--+")
_BLANKS = re.compile(f"{BLANK}+")


class Trait(NamedTuple):
    """A way of writing that can be pointed at in a text."""

    name: str  # in the plural
    kind: str  # such as "Punctuation"
    rival: str = ""  # the other side of a convention. A change counts only if it is from that side to this


class Sentence(NamedTuple):
    span: Span
    words: int  # of the writer's own
    whole: bool  # nothing in it is left out


@dataclass(eq=False, slots=True)
class Sample:
    """One document's own prose."""

    document: Document
    new: bool
    own: str  # the document's text with the rest blanked out, so that a place in one is the same in the other
    text: str  # the same, evened out
    notes: list[str] = field(default_factory=list)  # what the teacher should know of it
    usable: bool = True
    sentences: list[Sentence] = field(default_factory=list)
    marks: dict[Trait, list[Span]] = field(default_factory=dict)  # where it shows each trait

    @staticmethod
    def of(document: Document, new: bool, given: Iterable[Span] = ()) -> "Sample":
        """Without quotations, references and other parts that are no prose, the `given` spans or the student's name."""
        own = _blanked(straightened(document.text), [*_not_prose(document), *given, *_own_name(document)])
        return Sample(document, new, own, evened(own))

    @property
    def student(self) -> str:
        return self.document.submission or self.document.path

    @property
    def words(self) -> int:
        return count_words(self.text)

    @property
    def uses(self) -> list[int]:
        """Of each trait."""
        return [len(spans) for spans in self.marks.values()]

    def leave_out(self, spans: Iterable[Span]) -> None:
        self.own = _blanked(self.own, spans)
        self.text = evened(self.own)

    def within(self, span: Span) -> "Sample":
        """A stretch of it, with every place as it was."""
        own = self.own[span.start : span.end]
        marks = {
            trait: spans and [mark for mark in spans if span.start <= mark.start < span.end]
            for trait, spans in self.marks.items()
        }
        sentences = [one for one in self.sentences if span.start <= one.span.start < span.end]
        return replace(self, own=BLANK * span.start + own, text=evened(own), sentences=sentences, marks=marks)

    def set_aside(self, why: str) -> None:
        self.usable = False
        self.notes.append(f"{self.document.path} was set aside: {why}.")


def straightened(text: str) -> str:
    return _CURLED.sub(lambda mark: _STRAIGHT[ord(mark[0])], text)  # several times quicker than `translate`


def evened(own: str) -> str:
    """One line, with single spaces, one shape of dash, and a `GAP` for each run of blanks."""
    text = own.replace("…", "...").replace("—", "--")
    text = _WRAPPED_AT_HYPHEN.sub("-", text if text.replace(BLANK, "").isascii() else plain(text))
    pieces = (" ".join(piece.split()) for piece in _BLANKS.split(_DASH.sub(" - ", text)))
    return f" {GAP} ".join(filter(None, pieces))


def count_words(even: str) -> int:
    return even.count(" ") + 1 - even.count(GAP) if even else 0


def _not_prose(document: Document) -> list[Span]:
    return [
        span
        for span, kind in parts(document)
        if kind != "quotation" or len(document.text[span.start : span.end].split()) > _SCARE_QUOTES
    ]


def _own_name(document: Document) -> list[Span]:
    """A name heads all of a student's work, bought essays too."""
    words = {word for name in document.names for word in re.findall(r"[^\W\d_]{2,}", name)}
    forms = sorted({form for word in words for form in (word.capitalize(), word.upper()) if form in document.text})
    return [Span(*match.span()) for form in forms for match in re.finditer(rf"{form}(?<!\w{form})\b", document.text)]


def _blanked(text: str, spans: Iterable[Span]) -> str:
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            pieces += [text[done:start], BLANK * (end - max(start, done))]
            done = end
    return "".join([*pieces, text[done:]])
