"""One text of a pair, cut into what it shares with the other and what is its own."""

from collections.abc import Sequence
from dataclasses import dataclass

from ownwords.model.document import Document, Span
from ownwords.model.findings import Passage
from ownwords.text.fold import plain
from ownwords.text.structure import parts

# Characters read of each part. More adds little evidence, and a book would hold every common wording.
MOST_SHARED = 4_000
MOST_OWN = 8_000
LEAST_OWN = 250  # bytes of UTF-8, as one Chinese character says much. Less is a heading, a greeting or a name

_NEARBY = 400  # characters on each side of a passage
_EDGE = 2  # hidden quotation marks stand just outside a passage


@dataclass(frozen=True, slots=True)
class Side:
    name: str  # to call it by in a reason
    shared: str  # its version of the passages
    own: str  # the writer's prose around them
    nearby: str = ""  # the part of that just before and after them
    disguise: str = ""  # how its version is disguised
    share: float = 0.0  # how much of the whole text the passages are

    @property
    def has_own_text(self) -> bool:
        return long_enough(self.own)


def long_enough(text: str) -> bool:
    return len(text) >= LEAST_OWN or len(text.encode("utf-8", "replace")) >= LEAST_OWN


def own_prose(document: Document) -> str:
    """The text with spaces in place of quotations, tables and the like, which say nothing of its writer's style."""
    pieces, reached = [], 0
    for start, end in _gaps([part.span for part in parts(document)], len(document.text)):
        pieces += [" " * (start - reached), document.text[start:end]]
        reached = end
    return "".join(pieces)


def sides(a: Document, b: Document, passages: Sequence[Passage], prose: tuple[str, str]) -> tuple[Side, Side]:
    """`prose` is each document's `own_prose`. Excused passages and copied data are neither shared nor own."""
    counted = [passage for passage in passages if not passage.excused and passage.kind != "data"]
    names = (a.student or a.path, b.student or b.path)
    name_a, name_b = names if names[0] != names[1] else (a.path, b.path)
    return (
        _side(a, prose[0], name_a, [passage.a for passage in counted], [passage.a for passage in passages]),
        _side(b, prose[1], name_b, [passage.b for passage in counted], [passage.b for passage in passages]),
    )


def evenly_spaced(text: str) -> str:
    # Line breaks and the shape of apostrophes come from the file's format, not from its writer.
    return " ".join(text.split()).replace("’", "'")


def _side(document: Document, prose: str, name: str, counted: list[Span], matched: list[Span]) -> Side:
    def tidy(text: str) -> str:
        return evenly_spaced(plain(text) if document.disguises else text)

    shared = " ".join(document.text[start:end] for start, end in sorted(counted))[:MOST_SHARED]
    middle = min(counted).start if counted else 0
    gaps = _gaps(matched, len(prose))
    before = " ".join(prose[start:end] for start, end in gaps if start < middle)
    after = " ".join(prose[start:end] for start, end in gaps if start >= middle)
    before, after = tidy(before[-2 * MOST_OWN :]), tidy(after[: 2 * MOST_OWN])
    before = before[-max(MOST_OWN // 2, MOST_OWN - len(after)) :]
    own, nearby = f"{before} {after}"[:MOST_OWN].strip(), f"{before[-_NEARBY:]} {after[:_NEARBY]}".strip()
    unshared = sum(end - start for start, end in _gaps(counted, len(document.text)))
    share = 1 - unshared / max(1, len(document.text))
    return Side(name, tidy(shared), own, nearby, _disguise(document, counted), share)


def _gaps(spans: list[Span], length: int) -> list[Span]:
    gaps, reached = [], 0
    for start, end in [*sorted(spans), Span(length, length)]:
        if min(start, length) > reached:
            gaps.append(Span(reached, min(start, length)))
        reached = max(reached, end)
    return gaps


def _disguise(document: Document, counted: list[Span]) -> str:
    for disguise in document.disguises:
        start, end = disguise.span
        inside = any(start <= span.end + _EDGE and span.start - _EDGE <= end for span in counted)
        # Hidden filler pads an essay of one's own as well as a copied one.
        if inside and disguise.kind != "hidden-text":
            return disguise.how or disguise.kind.replace("-", " ")
    return ""
