"""The part of a document that its writer composed, with everything that a word processor decides evened out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ownwords.model.document import Document, Span
from ownwords.text.credit import citations, quotations, reference_lists
from ownwords.text.fold import APOSTROPHES, plain

GAP = "…"  # stands for what was left out; the writer's own ellipses become three full stops

_SCARE_QUOTES = 3  # words; a quotation no longer than this is the writer's own turn of phrase
# One character for one, so that offsets hold.
_STRAIGHT = str.maketrans(dict.fromkeys(APOSTROPHES + "‚", "'") | dict.fromkeys("“”„", '"'))
_EVEN = str.maketrans(
    {"…": "...", "—": "--", "«": '"', "»": '"'}
    | dict.fromkeys("‐‑‒–−", "-")
    | dict.fromkeys("•◦▪·\uf0b7*#_|", " ")  # bullets and Markdown
)
_WRAPPED_AT_HYPHEN = re.compile(r"-(?<=\w-)[^\S\r\n]*[\r\n]\s*(?=\w)")
_DASH = re.compile(r"--+")


@dataclass(eq=False, slots=True)
class Sample:
    """One document's own prose."""

    document: Document
    new: bool
    text: str
    notes: list[str] = field(default_factory=list)  # what the teacher should know of it
    usable: bool = True

    @staticmethod
    def of(document: Document, new: bool, given: Iterable[Span] = ()) -> "Sample":
        return Sample(document, new, own_prose(document, given))

    @property
    def student(self) -> str:
        return self.document.submission or self.document.path

    @property
    def words(self) -> int:
        return self.text.count(" ") + 1 - self.text.count(GAP) if self.text else 0

    def set_aside(self, why: str) -> None:
        self.usable = False
        self.notes.append(f"{self.document.path} was set aside: {why}.")


def own_prose(document: Document, given: Iterable[Span] = ()) -> str:
    """One line of text, without quotations, citations, references, the `given` spans or the student's name."""
    text = document.text.translate(_STRAIGHT)
    # Also as one line, since a blank line ends a quotation and a double-spaced file is full of them.
    marked = {span for layout in {text, text.replace("\n", " ")} for span in quotations(replace(document, text=layout))}
    quoted = [span for span in marked if _is_long(text[span.start : span.end])]
    borrowed = [*quoted, *citations(text), *reference_lists(text), *given, *_own_name(document)]
    return _joined(map(_even, _between(text, borrowed)))


def without(prose: str, spans: Iterable[Span]) -> str:
    return _joined(_between(prose, spans))


def _is_long(quotation: str) -> bool:
    return len(quotation.split()) > _SCARE_QUOTES


def _own_name(document: Document) -> list[Span]:
    """A name heads all of a student's work, bought essays too."""
    parts = {part for name in document.names for part in re.findall(r"[^\W\d_]{2,}", name)}
    forms = sorted({form for part in parts for form in (part.capitalize(), part.upper()) if form in document.text})
    return [Span(*match.span()) for form in forms for match in re.finditer(rf"{form}(?<!\w{form})\b", document.text)]


def _between(text: str, spans: Iterable[Span]) -> list[str]:
    pieces, at = [], 0
    for start, end in sorted(spans):
        pieces.append(text[at:start])
        at = max(at, end)
    return [*pieces, text[at:]]


def _even(text: str) -> str:
    text = _WRAPPED_AT_HYPHEN.sub("-", plain(text.translate(_EVEN)))
    return " ".join(_DASH.sub(" - ", text).split())


def _joined(pieces: Iterable[str]) -> str:
    return f" {GAP} ".join(filter(None, (piece.strip(f" {GAP}") for piece in pieces)))
