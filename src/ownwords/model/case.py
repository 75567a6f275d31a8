"""What a teacher decides on."""

from dataclasses import dataclass

from ownwords.model.document import Span


@dataclass(frozen=True, slots=True)
class Holder:
    """A document that holds a case's text, or a part of it."""

    path: str
    spans: tuple[Span, ...]
    words: int


@dataclass(frozen=True, slots=True)
class Case:
    """A pair of students, a student and a source, or everyone who holds one passage."""

    id: str  # from the shared text, so that no name or order of files changes it
    holders: tuple[Holder, ...]  # sorted by path
    leads: tuple[tuple[str, str], ...]  # `a` and `b` of each; every lead is in one case
    source: str | None  # the holder that the others seem to have it from
    sketch: tuple[str, ...]  # the least hashes of the text's phrases, by which a merged or split case is recognised
