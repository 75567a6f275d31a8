"""How a new essay compares with its student's earlier writing."""

from dataclasses import dataclass, field
from typing import Literal

Verdict = Literal["consistent", "inconclusive", "inconsistent", "too-little-text"]


@dataclass(frozen=True, slots=True)
class Habit:
    """A way of writing in which the new essay differs from the student's earlier work."""

    name: str  # such as "semicolons" or 'the word "however"'
    new: float  # uses per 1,000 words
    known: float
    new_examples: list[str]  # short excerpts
    known_examples: list[str]


@dataclass(frozen=True, slots=True)
class Authorship:
    file: str  # a path in `Findings.documents`
    student: str
    score: float | None  # higher is more like the claimed student
    verdict: Verdict
    reason: str
    thresholds: tuple[float, float] | None = None  # below the first is inconsistent; above the second, consistent
    own_scores: list[float] = field(default_factory=list)  # each known text of the student, left out in turn
    class_scores: list[float] = field(default_factory=list)  # a bounded sample of others' texts against this student
    honest_queried: float | None = None  # the share of honest work that these thresholds call inconsistent
    habits: list[Habit] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # such as a known text that was set aside, and why
