"""PAN's scores for located passages, macro-averaged (Potthast, Stein, Barrón-Cedeño and Rosso 2010)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import log2
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from ownwords.api.check import check
from ownwords.model.document import Span
from ownwords.research.evaluation.layout import table
from ownwords.research.evaluation.metrics import harmonic_mean
from ownwords.research.evaluation.pan import Case, PanCorpus, read_detections, read_pan


class Plagdet(NamedTuple):
    precision: float
    recall: float
    granularity: float  # how many pieces a detected case was reported in
    plagdet: float


def evaluate(folder: Path, detections: Path | None, exact: bool) -> str:
    """The scores of another detector's output or, without any, of a check."""
    corpus = read_pan(folder)
    found = read_detections(detections) if detections else detect(corpus, exact)
    header = ["Cases", "Detections", *map(str.capitalize, Plagdet._fields)]
    return table(header, [(len(corpus.cases), len(found), *plagdet(corpus.cases, found))])


def plagdet(cases: Sequence[Case], detections: Sequence[Case]) -> Plagdet:
    found, true = _touching(cases, detections), _touching(detections, cases)
    recall = fmean([*map(_covered, cases, found)] or [0])
    precision = fmean([*map(_covered, detections, true)] or [0])
    granularity = fmean([len(pieces) for pieces in found if pieces] or [1])
    return Plagdet(precision, recall, granularity, harmonic_mean(precision, recall) / log2(1 + granularity))


def detect(corpus: PanCorpus, exact: bool) -> list[Case]:
    """The passages that a check holds against the suspicious texts. PAN asks only about the sources."""
    report = check(corpus.suspicious, sources={f"sources/{name}": t for name, t in corpus.sources.items()}, exact=exact)
    return [
        Case(lead.a, passage.a, source, passage.b)
        for lead in report.leads
        if (source := lead.b.removeprefix("sources/")) not in (lead.a, lead.b)
        for passage in lead.passages
        if not passage.excused
    ]


def _touching(targets: Sequence[Case], others: Sequence[Case]) -> list[list[Case]]:
    """For each target, the others that overlap it in both documents."""
    by_files = defaultdict(list)
    for other in others:
        by_files[other.a, other.b].append(other)
    return [
        [o for o in by_files[t.a, t.b] if _inside(t.a_span, [o.a_span]) and _inside(t.b_span, [o.b_span])]
        for t in targets
    ]


def _covered(target: Case, others: list[Case]) -> float:
    inside = _inside(target.a_span, (o.a_span for o in others)) + _inside(target.b_span, (o.b_span for o in others))
    return inside / sum(end - start for start, end in (target.a_span, target.b_span))


def _inside(target: Span, spans: Iterable[Span]) -> int:
    """How many of the target's characters lie in any of the spans."""
    count, reached = 0, target.start
    for start, end in sorted(spans):
        count += max(0, min(end, target.end) - max(start, reached))
        reached = max(reached, end)
    return count
