"""A long stretch of an essay that is unlike its student, when the rest is theirs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from typing import Any, NamedTuple

import numpy as np

from ownwords.arrays import Flags, Floats, Ints
from ownwords.authorship.cohort import Cohort, by_student
from ownwords.authorship.contrast import Contrast, combine, contrast
from ownwords.authorship.languages import main_language
from ownwords.authorship.prose import BLANK, Sample
from ownwords.authorship.thresholds import own_scores
from ownwords.model.document import Span
from ownwords.text.sentences import sentences

FEATURES = ("stretch", "rest", "unlike class level", "frames across", "frames within", "marks across", "size")

_BLOCK_WORDS, _MOST_BLOCKS = 65, 12
_SHORTEST = 130  # words in a stretch, which is also between a fifth and half of its essay
_SHORTEST_ESSAY = 3 * _SHORTEST
_FEWEST_ESSAYS = 8  # to show how blocks score; known texts make up the number
_THEIRS = 2.0  # standard errors by which the rest must score above other people's work


class Candidates(NamedTuple):
    """The stretches of one essay that might be shown."""

    spans: list[Span]
    features: Floats  # a row for each, and a column for each of `FEATURES`
    rest_is_theirs: Flags

    def likeliest(self, fitted: Mapping[str, Any]) -> tuple[Span, float]:
        odds = self.features @ [fitted["weights"][name] for name in FEATURES]
        odds[~self.rest_is_theirs] = -np.inf
        return self.spans[odds.argmax()], float(odds.max())


@dataclass(frozen=True, slots=True)
class Blocks:
    """A cohort whose new essays are cut into runs of sentences, each scored as an essay would be."""

    cohort: Cohort
    contrast: Contrast
    essays: dict[Sample, Ints]  # the rows of each essay's blocks, in order
    spans: dict[int, Span]  # by row

    @staticmethod
    def of(whole: Cohort) -> "Blocks | None":
        """None if no essay is long enough, or too few texts are."""
        language = main_language(whole.samples)
        essays = [sample for sample in whole.samples if sample.new and sample.words >= _SHORTEST_ESSAY]
        stand_ins = _stand_ins(whole)[: max(0, _FEWEST_ESSAYS - len(essays))]
        if not essays or 2 * len([*essays, *stand_ins]) < _FEWEST_ESSAYS:
            return None
        cut = {
            essay: {replace(essay.within(span), new=True): span for span in _blocks(essay, language)}
            for essay in (*essays, *stand_ins)
        }
        known = [sample for sample in whole.samples if not sample.new and sample not in cut]
        cohort = Cohort.of([*known, *(block for blocks in cut.values() for block in blocks)])
        row = {sample: number for number, sample in enumerate(cohort.samples)}
        rows = {essay: np.array([row[block] for block in blocks]) for essay, blocks in cut.items()}
        spans = {row[block]: span for blocks in cut.values() for block, span in blocks.items()}
        return Blocks(cohort, contrast(cohort), rows, spans)

    def candidates(self, weights: Mapping[str, float]) -> Iterator[tuple[Sample, Candidates]]:
        cohort = self.cohort
        scores = combine(self.contrast.parts, weights, cohort)
        strangers = scores[~cohort.known[:, None] & ~cohort.claims]
        own = (own_scores(cohort, scores) - strangers.mean()) / (strangers.std() + 1e-9)
        claimed = {essay: rows for essay, rows in self.essays.items() if cohort.owners[rows[0]] < cohort.profiles}
        if not claimed:
            return
        level = max(0.0, float(np.median([own[rows].mean() for rows in claimed.values()])))
        for essay, rows in claimed.items():
            if essay.new and (runs := list(_runs(cohort.words[rows]))):
                frames, marks = (self._likeness(one, rows) for one in (self.contrast.frames, self.contrast.punctuation))
                spans = [Span(self.spans[rows[run][0]].start, self.spans[rows[run][-1]].end) for run in runs]
                features = np.array([_features(run, own[rows], level, frames, marks) for run in runs])
                theirs = np.array([own[rows][~run].sum() / np.sqrt((~run).sum()) > _THEIRS for run in runs])
                yield essay, Candidates(spans, features, theirs)

    def _likeness(self, kernel: Floats, rows: Ints) -> Floats:
        """How alike one essay's blocks are, in standard deviations above their likeness to other students' blocks."""
        others = kernel[rows][:, ~self.cohort.known & (self.cohort.owners != self.cohort.owners[rows[0]])]
        if not others.size:
            return np.zeros((len(rows), len(rows)))
        scaled: Floats = (kernel[np.ix_(rows, rows)] - others.mean(axis=1, keepdims=True)) / (others.std() + 1e-9)
        return scaled


def stretches(cohort: Cohort, fitted: Mapping[str, Any]) -> dict[Sample, Span]:
    """For the essays that have one."""
    blocks = Blocks.of(cohort)
    found = blocks.candidates(fitted["weights"]) if blocks else ()
    likeliest = {essay: candidates.likeliest(fitted["stretches"]) for essay, candidates in found}
    return {essay: span for essay, (span, odds) in likeliest.items() if odds > fitted["stretches"]["threshold"]}


def _stand_ins(cohort: Cohort) -> list[Sample]:
    """A known text from each student who has no new essay, and can spare one."""
    spare = [texts[-1] for texts in by_student(cohort.samples).values() if len(texts) > 1 and not texts[-1].new]
    return [sample for sample in spare if sample.words >= _SHORTEST_ESSAY]


def _blocks(essay: Sample, language: str) -> list[Span]:
    """Whole sentences, with about as many words in each block."""
    found = sentences(essay.own, language)
    reached = np.cumsum([0, *(len(essay.own[start:end].replace(BLANK, " ").split()) for start, end in found)])
    even = np.linspace(0, reached[-1], min(_MOST_BLOCKS, essay.words // _BLOCK_WORDS) + 1)
    cuts = np.unique(np.abs(reached - even[:, None]).argmin(axis=1))
    return [Span(found[first].start, found[after - 1].end) for first, after in pairwise(cuts.tolist())]


def _runs(words: Ints) -> Iterator[Flags]:
    """Each run of blocks that is long enough for a stretch, and leaves half the essay."""
    places = np.arange(len(words))
    for first, last in combinations(places, 2):
        run = (first <= places) & (places <= last)
        if max(_SHORTEST, words.sum() / 5) <= words[run].sum() <= words.sum() / 2 and not run.all():
            yield run


def _features(run: Flags, scores: Floats, level: float, frames: Floats, marks: Floats) -> list[float]:
    """Likeness to the rest is judged on common words and marks alone: a change of subject is no change of writer."""
    size = 1 / np.sqrt(1 / run.sum() + 1 / (~run).sum())  # the inverse of a difference's standard error
    across = np.outer(run, ~run)
    within = (run[:, None] == run) & ~np.eye(len(run), dtype=bool)
    # A log-likelihood ratio, which fades where known work is too thin to recognise anybody by.
    unlike = level * (level / 2 - scores[run]).sum()
    means = (scores[run], scores[~run], frames[across], frames[within], marks[across])
    stretch, rest, frames_across, frames_within, marks_across = (size * values.mean() for values in means)
    return [stretch, rest, unlike, frames_across, frames_within, marks_across, size]
