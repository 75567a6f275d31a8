"""What a check found."""

from dataclasses import dataclass, field
from typing import Literal

from ownwords.model.authorship import Authorship
from ownwords.model.case import Case
from ownwords.model.document import Document, PartKind, Span

Kind = Literal["copy", "light", "heavy", "translated", "data"]
Excuse = Literal[
    PartKind,  # not the writer's own prose
    "assignment",  # text that everyone was given
    "common",  # wording common to the class
    "cited",  # a paraphrase of a source that cites it
    "reading",  # two submissions drew on the same supplied source
    "partners",  # data or method that the teacher lets these two share
]


@dataclass(frozen=True, slots=True)
class Passage:
    a: Span
    b: Span
    kind: Kind
    words: int  # its length in `a`
    excuse: Excuse | None = None
    cited: bool = False  # copied from a source, with a citation but no quotation marks, or reworded too closely
    sentences: tuple[tuple[Span, Span], ...] = ()  # in a rewording, those of `a` and `b` that say the same
    phrase: str = ""  # its most distinctive words in `a`, to look for on the web

    @property
    def excused(self) -> bool:
        return self.excuse is not None


@dataclass(frozen=True, slots=True)
class Answers:
    """What two students answered to one question."""

    question: str
    a: tuple[str, Span]  # a document's path, and the answer in it
    b: tuple[str, Span]
    alike: bool
    others: int  # how many other students gave the like


@dataclass(frozen=True, slots=True)
class Pair:
    """Two documents and what they share. `a` is a submission; `b` may also be a source or archived work."""

    a: str
    b: str
    flagged: bool  # a lead; otherwise a near miss
    strength: float  # how far the evidence is above (or below) the threshold for a lead; only the order is meaningful
    reason: str
    passages: list[Passage]
    overlap: float  # van Halteren's measure, from 0 to 1
    words: int  # in `a`'s passages that are not excused
    share_a: float  # those passages as a share of each side's words; common wording counts only from a source
    share_b: float
    rare_words: list[str] = field(default_factory=list)  # words or mistakes that these two alone share
    source: str | None = None  # `a` or `b`, or None for "cannot tell"
    direction: list[str] = field(default_factory=list)  # the reasons for `source`, or why it cannot be told
    note: str | None = None  # such as "same student?"
    answers: list[Answers] = field(default_factory=list)  # in a quiz, every question that both answered


@dataclass(frozen=True, slots=True)
class Group:
    """Submissions linked by leads."""

    members: list[str]


@dataclass(frozen=True, slots=True)
class Collage:
    """One essay whose separate parts match several other documents."""

    path: str
    parts: dict[str, float]  # the other document's path, and the share of the essay that it accounts for


@dataclass(frozen=True, slots=True)
class CommonPassage:
    """A long passage that much of the class holds and nobody supplied: a prompt, or a leaked answer."""

    path: str  # one holder, to show it from
    span: Span
    holders: list[str]
    spans: dict[str, list[Span]] = field(default_factory=dict)  # by path, where each holder has it


@dataclass(frozen=True, slots=True)
class Share:
    """The figures of one submitted document that was read."""

    words: int
    matched: float  # share in leads' passages, with assignment text and common wording treated as in `Pair`
    assignment: float  # share of its words that are assignment text
    common: float = 0.0  # share in passages that much of the class holds
    reused: float = 0.0  # share that is in its writer's own archived work
    partners: float = 0.0  # share that is in a partner's work


@dataclass(frozen=True, slots=True)
class Histogram:
    """van Halteren's overlap over the pairs of the class."""

    counts: list[int]  # pairs in each one-percent band from 0% up; 100 bands
    threshold: float | None  # the overlap beyond what the class's own pairs explain; None in too small a class
    sampled: bool


@dataclass(slots=True)
class Findings:
    documents: list[Document]  # everything handed in, sorted by path
    references: list[Document] = field(default_factory=list)  # sources, and archived work that a pair names
    pairs: list[Pair] = field(default_factory=list)  # leads, strongest first, then near misses
    reuse: list[Pair] = field(default_factory=list)  # matches with the same student's archived work
    groups: list[Group] = field(default_factory=list)
    collages: list[Collage] = field(default_factory=list)
    common: list[CommonPassage] = field(default_factory=list)
    shares: dict[str, Share] = field(default_factory=dict)  # by path
    histogram: Histogram | None = None
    authorship: list[Authorship] = field(default_factory=list)
    compared: bool = True  # false for one submission with no source or archive
    searched: list[str] = field(default_factory=list)  # plain sentences: what was looked for, and how
    not_searched: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # anything else that the teacher should know about this run
    cases: list[Case] = field(default_factory=list)  # the leads as a teacher decides on them, strongest first
    borrowed: list[Pair] = field(default_factory=list)  # a submission's matches with each source, however short
    anonymised: bool = False
    answers_in: dict[str, int] = field(default_factory=dict)  # by path, for each file that was cut into answers

    @property
    def leads(self) -> list[Pair]:
        return [pair for pair in self.pairs if pair.flagged]
