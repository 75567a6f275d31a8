"""One text of a pair, cut into what it shares with the other and what is its own."""

from collections.abc import Sequence
from dataclasses import dataclass

from ownwords.model.document import Document, Span
from ownwords.model.findings import Passage
from ownwords.text.fold import plain

# Characters read of each part. More adds little evidence, and a book would hold every common wording.
MOST_SHARED = 4_000
MOST_OWN = 8_000
LEAST_OWN = 250  # bytes of UTF-8, as one Chinese character says much. Less is a heading, a greeting or a name

_EDGE = 2  # hidden quotation marks stand just outside a passage


@dataclass(frozen=True, slots=True)
class Side:
    name: str  # to call it by in a reason
    shared: str  # its version of the passages
    own: str  # the text around them
    disguise: str  # how its version is disguised, or ""

    @property
    def has_own_text(self) -> bool:
        return long_enough(self.own)


def long_enough(text: str) -> bool:
    return len(text) >= LEAST_OWN or len(text.encode("utf-8", "replace")) >= LEAST_OWN


def sides(a: Document, b: Document, passages: Sequence[Passage]) -> tuple[Side, Side]:
    """Excused passages are neither shared nor own: they say nothing of either writer."""
    counted = [passage for passage in passages if not passage.excused]
    names = (a.student or a.path, b.student or b.path)
    name_a, name_b = names if names[0] != names[1] else (a.path, b.path)
    return (
        _side(a, name_a, [passage.a for passage in counted], [passage.a for passage in passages]),
        _side(b, name_b, [passage.b for passage in counted], [passage.b for passage in passages]),
    )


def _side(document: Document, name: str, counted: list[Span], matched: list[Span]) -> Side:
    text = document.text
    shared = " ".join(text[start:end] for start, end in sorted(counted))[:MOST_SHARED]
    middle = min(counted).start if counted else 0
    gaps = _gaps(matched, len(text))
    before = " ".join(text[start:end] for start, end in gaps if start < middle)
    after = " ".join(text[start:end] for start, end in gaps if start >= middle)
    before = before[-max(MOST_OWN // 2, MOST_OWN - len(after)) :]
    own = f"{before} {after}"[:MOST_OWN]
    if document.disguises:
        shared, own = plain(shared), plain(own)
    return Side(name, evenly_spaced(shared), evenly_spaced(own), _disguise(document, counted))


def _gaps(spans: list[Span], length: int) -> list[Span]:
    gaps, reached = [], 0
    for start, end in [*sorted(spans), Span(length, length)]:
        if start > reached:
            gaps.append(Span(reached, start))
        reached = max(reached, end)
    return gaps


def evenly_spaced(text: str) -> str:
    # Line breaks and the shape of apostrophes come from the file's format, not from its writer.
    return " ".join(text.split()).replace("’", "'")


def _disguise(document: Document, counted: list[Span]) -> str:
    for disguise in document.disguises:
        start, end = disguise.span
        inside = any(start <= span.end + _EDGE and span.start - _EDGE <= end for span in counted)
        # Hidden filler pads an essay of one's own as well as a copied one.
        if inside and disguise.kind != "hidden-text":
            return disguise.how or disguise.kind.replace("-", " ")
    return ""
