"""Two texts in depth."""

from dataclasses import dataclass
from typing import Literal

from ownwords.model.document import Document
from ownwords.model.findings import Pair, Passage

Level = Literal["none", "heavy", "light", "copy"]


@dataclass(slots=True)
class Compared:
    a: Document  # the text in question
    b: Document
    level: Level  # how `a` was derived from `b`, if at all
    a_is_source: float  # the probability that `b` was derived from `a`, and not the reverse
    pair: Pair
    measures: dict[str, float]
    opinion: str | None = None  # what a trained model of direction says, if one was given

    @property
    def passages(self) -> list[Passage]:
        return self.pair.passages
