"""A long stretch of an essay that is unlike its student, when the rest is theirs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from ownwords.arrays import Flags, Floats
from ownwords.authorship.blocks import Blocks, essays_in_blocks
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.contrast import Contrast
from ownwords.authorship.prose import Sample
from ownwords.model.document import Span

_SHORTEST = 130  # words in a stretch, which is also between a fifth and half of its essay
_SHORTEST_ESSAY = 3 * _SHORTEST
_THEIRS = 2.0  # standard errors by which the rest must score above other people's work
_FREEDOM = 6  # of Student's t, so that one odd measure cannot decide


class Candidates(NamedTuple):
    """The stretches of one essay. Each array has an entry for each."""

    spans: list[Span]
    features: dict[str, Floats]
    fit_to_show: Flags  # it scores nearer to other people's work than to honest work, and the rest is the student's

    def likeliest(self, weights: Mapping[str, float]) -> tuple[Span, float]:
        odds = np.sum([weight * self.features[name] for name, weight in weights.items()], axis=0)
        odds[~self.fit_to_show] = -np.inf
        return self.spans[odds.argmax()], float(odds.max())


def stretches(cohort: Cohort, contrast: Contrast, fitted: Mapping[str, Any]) -> dict[Sample, Span]:
    """For the essays that have one."""
    likeliest = {essay: found.likeliest(fitted["weights"]) for essay, found in candidates(cohort, contrast).items()}
    return {essay: span for essay, (span, odds) in likeliest.items() if odds > fitted["threshold"]}


def candidates(cohort: Cohort, contrast: Contrast) -> dict[Sample, Candidates]:
    rows = [row for row in cohort.claimed_essays if _in_sentences(cohort.samples[row]) >= _SHORTEST_ESSAY]
    if not rows:
        return {}
    essays = list(essays_in_blocks(cohort, contrast, rows))
    level = max(0.0, float(np.median([blocks.wording.mean() for blocks in essays])))  # what honest blocks score
    return {blocks.essay: _weighed(blocks, runs, level) for blocks in essays if len(runs := _runs(blocks))}


def _in_sentences(essay: Sample) -> int:
    return min(essay.words, sum(sentence.words for sentence in essay.sentences))


def _runs(blocks: Blocks) -> Flags:
    """A row for each run of blocks that is long enough for a stretch, and leaves half the essay."""
    places = np.arange(len(blocks.spans))
    first, last = np.triu_indices(len(places), 1)
    runs = (first[:, None] <= places) & (places <= last[:, None])
    words, total = runs @ blocks.words, blocks.words.sum()
    kept: Flags = runs[(max(_SHORTEST, total / 5) <= words) & (words <= total / 2)]
    return kept


def _weighed(blocks: Blocks, runs: Flags, level: float) -> Candidates:
    """Each feature is a mean, or a difference of means, in units of its standard error."""
    inside, outside = runs.sum(axis=1), (~runs).sum(axis=1)
    size = 1 / np.sqrt(1 / inside + 1 / outside)
    stretch, rest = runs / inside[:, None], ~runs / outside[:, None]  # these take the means
    apart = size[:, None] * ((stretch - rest) @ blocks.measures)
    features = {
        "size": size,
        "wording": size * (stretch @ blocks.wording),
        "wording of the rest": size * (rest @ blocks.wording),
        "the class's level": size * level,  # low where known work is too thin to recognise anybody by
        "punctuation": size * (stretch @ blocks.punctuation),
        "habits": size * ((stretch - rest) @ blocks.habits),
        "habits apart": np.log1p(apart**2 / _FREEDOM) @ blocks.personal,
    }
    same_side = (runs[:, :, None] == runs[:, None]) & ~np.eye(len(blocks.spans), dtype=bool)
    for view, cosines in blocks.likeness.items():
        percent = 100 * cosines
        features[f"{view} across"] = size * ((stretch @ percent) * rest).sum(axis=1)
        features[f"{view} within"] = size * (same_side * percent).sum(axis=(1, 2)) / same_side.sum(axis=(1, 2))

    fit_to_show = (stretch @ blocks.wording < level / 2) & (rest @ blocks.wording > _THEIRS / np.sqrt(outside))
    firsts = runs.argmax(axis=1)
    ends = zip(firsts.tolist(), (firsts + inside - 1).tolist(), strict=True)
    return Candidates([Span(blocks.spans[a].start, blocks.spans[b].end) for a, b in ends], features, fit_to_show)
