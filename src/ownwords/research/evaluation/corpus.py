"""A labelled corpus, whatever layout it was read from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ownwords.model.comparison import Level


class Example(NamedTuple):
    a: str  # the text in question
    b: str  # its possible source
    level: Level
    group: str = ""  # examples that must not be split between training and testing, such as one task's


@dataclass(frozen=True)
class Corpus:
    pairs: list[Example]
    suspicious: list[str]  # every different text on that side, in a pair or not
    sources: list[str]

    @staticmethod
    def of(pairs: Iterable[Example], suspicious: Iterable[str] = (), sources: Iterable[str] = ()) -> "Corpus":
        """Sorted, so that no result depends on the order of rows or files."""
        pairs = sorted(pairs)
        return Corpus(pairs, sorted({*suspicious, *(p.a for p in pairs)}), sorted({*sources, *(p.b for p in pairs)}))

    @property
    def derived(self) -> list[Example]:
        return [pair for pair in self.pairs if pair.level != "none"]
