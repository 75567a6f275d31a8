"""A comparison of two texts that can show itself: in a terminal, as JSON and in a notebook."""

from dataclasses import dataclass, fields
from typing import Self

import orjson

from ownwords.measures import feature
from ownwords.model.comparison import Compared
from ownwords.model.document import Document, Span
from ownwords.report import pair_html
from ownwords.report.records import dumps, passage_record
from ownwords.report.summary import printable

_MEANING = {
    "none": "nothing shows that A was derived from B",
    "heavy": "A makes B's points in other words",
    "light": "A has B's sentences with some words changed",
    "copy": "A has B's words",
}
_MOST_PASSAGES, _EXCERPT = 20, 100


@dataclass(slots=True, repr=False)
class Comparison(Compared):
    @classmethod
    def of(cls, compared: Compared) -> Self:
        return cls(**{field.name: getattr(compared, field.name) for field in fields(Compared)})

    def to_json(self) -> str:
        record = {
            "level": self.level,
            "passages": [passage_record(passage) for passage in self.passages],
            "a_is_source": self.a_is_source,
            "reason": self.pair.reason,
            "direction": self.pair.direction,
            "opinion": self.opinion,
            "measures": self.measures,
        }
        return dumps(record, orjson.OPT_INDENT_2).decode()

    def __repr__(self) -> str:
        lines = [
            f"A: {self.a.path}",
            f"B: {self.b.path}",
            f"Level: {self.level} ({_MEANING[self.level]})",
            self.pair.reason,
        ]
        for passage in self.passages[:_MOST_PASSAGES]:
            lines += [
                "",
                f"{passage.kind}, {passage.words} words" + (f", excused: {passage.excuse}" if passage.excuse else ""),
            ]
            lines += [_excerpt("A", self.a, passage.a), _excerpt("B", self.b, passage.b)]
        if len(self.passages) > _MOST_PASSAGES:
            lines += ["", f"{len(self.passages) - _MOST_PASSAGES} more passages are in --json."]
        if self.pair.flagged:
            lines += ["", f"Direction: {_direction(self.a_is_source)}."]
            lines += [f"  {reason}" for reason in self.pair.direction]
        if self.opinion:
            lines += ["", f"Trained model: {self.opinion}"]
        width = max(map(len, self.measures))
        lines += ["", "Measures:"]
        lines += [f"  {name:{width}} {value:8.3f}  {feature(name).about}" for name, value in self.measures.items()]
        return "\n".join(map(printable, lines))

    def _repr_html_(self) -> str:
        return pair_html(self.a, self.b, self.pair)


def _direction(a_is_source: float) -> str:
    return "cannot tell" if abs(a_is_source - 0.5) < 0.1 else f"the chance that A is the original is {a_is_source:.0%}"


def _excerpt(side: str, document: Document, span: Span) -> str:
    start = " ".join(document.text[span.start : span.end][: 4 * _EXCERPT].split())
    return f"  {side} {span.start}-{span.end}: {start if len(start) <= _EXCERPT else start[:_EXCERPT] + '...'}"
