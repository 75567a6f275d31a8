"""How a new essay compares with its student's earlier writing."""

from dataclasses import dataclass, field, replace
from typing import Literal

from ownwords.model.document import Span

FEWEST_WORDS = 150  # in a text, new or known
FEWEST_STUDENTS = 5  # with known work; with three, the scores of honest essays are far from what known texts promise

Verdict = Literal["consistent", "inconclusive", "inconsistent", "too-little-text"]
Lack = Literal["essay", "known-work", "other-students"]


@dataclass(frozen=True, slots=True)
class Habit:
    """A way of writing in which the new essay differs from the student's earlier work."""

    name: str  # such as "semicolons"
    new: float  # uses per 1,000 words
    known: float
    kind: str = ""  # "Sentences", "Vocabulary", "Mistakes", "Spelling" or "Punctuation"
    change: str = ""  # such as "More semicolons"
    counts: str = ""  # the figures behind that, in words
    marks: list[Span] = field(default_factory=list, repr=False)  # where the new essay shows it
    earlier_marks: list[list[Span]] = field(default_factory=list, repr=False)  # the same, for `Authorship.earlier`


@dataclass(frozen=True, slots=True)
class Stretch:
    """A long part of an essay that is unlike its student's writing, though the rest is like it."""

    span: Span
    words: int
    habits: list[Habit]


@dataclass(frozen=True, slots=True)
class EarlierText:
    path: str
    label: str  # in the archive
    text: str = field(repr=False)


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
    lacking: Lack | None = None  # why there is no score
    stretch: Stretch | None = None
    earlier: list[EarlierText] = field(default_factory=list)  # the student's known work, where a report may show it

    @property
    def queried(self) -> bool:
        """There is something to talk about, in the whole or in a part."""
        return self.verdict == "inconsistent" or self.stretch is not None

    def without_texts(self) -> "Authorship":
        """For an essay that is not queried."""
        return replace(self, earlier=[], habits=[replace(one, marks=[], earlier_marks=[]) for one in self.habits])
