"""The traits in which a new essay, or a stretch of one, differs most from its student's earlier work."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from ownwords.arrays import Floats
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.prose import Sample, Trait
from ownwords.authorship.traits import LONG_SENTENCES, SHORT_SENTENCES
from ownwords.model.authorship import Habit

_FEWEST_HABITS, _MOST_HABITS, _MOST_OF_A_KIND = 3, 6, 2
_NOTABLE = 1.3  # standard errors
_LEAST_RATIO = 1.5  # a smaller change of rate is nothing that a reader would notice
_FEWEST_USES = 3  # seen, or to be expected from the earlier work
_FEWEST_SPELLINGS = 2  # on each side of a convention
_FEWEST_ESSAYS = 5  # to show what the new task does to everyone's writing


class Differences:
    def __init__(self, cohort: Cohort) -> None:
        self.cohort = cohort
        self.rows = cohort.claimed_essays
        # What the new task does to everyone, and how much a trait comes and goes in any case.
        gaps = np.array([_gaps(cohort.samples[row], self.earlier(row)) for row in self.rows])
        enough = len(gaps) >= _FEWEST_ESSAYS
        self.shift = np.median(gaps, axis=0) if enough else 0.0
        self.swing = gaps.std(axis=0).clip(1) if enough else 1.0

    def earlier(self, row: int) -> list[Sample]:
        return [self.cohort.samples[known] for known in self.cohort.known_texts(row)]

    def habits(self, essay: Sample, earlier: Sequence[Sample], what: str = "This essay") -> list[Habit]:
        gaps = _gaps(essay, earlier)
        relative = (gaps - self.shift) / self.swing
        sizes = np.minimum(np.abs(relative), np.abs(gaps)) * (relative * gaps > 0)
        true = [
            (np.inf if trait.rival else round(size, 3), trait)
            for size, gap, trait in zip(sizes.tolist(), np.abs(gaps).tolist(), essay.marks, strict=True)
            if (_switched(trait, essay, earlier) if trait.rival else gap >= _NOTABLE and _clear(trait, essay, earlier))
        ]
        kinds: Counter[str] = Counter()
        habits: list[Habit] = []
        for size, trait in sorted(true, key=lambda one: -one[0]):
            # One that is common in the class is shown only for want of others, and one that the task explains never.
            wanted = _MOST_HABITS if size >= _NOTABLE else _FEWEST_HABITS if size else 0
            kinds[trait.kind] += 1
            if kinds[trait.kind] <= _MOST_OF_A_KIND and len(habits) < wanted:
                habits.append(_habit(trait, essay, earlier, what))
        return habits


def _gaps(essay: Sample, earlier: Sequence[Sample]) -> Floats:
    """For each trait, in standard errors. The square root of a Poisson count has a variance of a quarter."""
    new, known = (np.sqrt(np.sum([one.uses for one in side], axis=0) / _words(side)) for side in ([essay], earlier))
    gaps: Floats = 2 * (new - known) / np.sqrt(1 / essay.words + 1 / _words(earlier))
    return gaps


def _clear(trait: Trait, essay: Sample, earlier: Sequence[Sample]) -> bool:
    """It rests on several uses, is large, and lies outside the range of the student's own texts."""
    rate, own = _rate(trait, [essay]), [_rate(trait, [one]) for one in earlier]
    uses = (
        len(essay.marks[trait]) if rate > max(own) else min(_uses(trait, earlier), _rate(trait, earlier) * essay.words)
    )
    lower, higher = sorted([rate, _rate(trait, earlier)])
    return uses >= _FEWEST_USES and higher >= _LEAST_RATIO * lower and not min(own) <= rate <= max(own)


def _switched(trait: Trait, essay: Sample, earlier: Sequence[Sample]) -> bool:
    rival = _rival(trait, essay)
    enough = min(_uses(trait, [essay]), _uses(rival, earlier)) >= _FEWEST_SPELLINGS
    return enough and not _uses(rival, [essay]) and not _uses(trait, earlier)


def _habit(trait: Trait, essay: Sample, earlier: Sequence[Sample], what: str) -> Habit:
    new, known = (round(1000 * _rate(trait, side), 1) for side in ([essay], earlier))
    if trait.rival:
        shown = _rival(trait, essay)
        change = f"A change from {trait.rival} to {trait.name}"
        here, before = _uses(trait, [essay]), _uses(shown, earlier)
        counts = f"{what} has {here} {trait.name}. The earlier work has {before} {trait.rival}."
    else:
        shown, change, counts = trait, _change(trait, essay, earlier), _counts(trait, essay, earlier, what)
    earlier_marks = [one.marks[shown] for one in earlier]
    return Habit(trait.name, new, known, trait.kind, change, counts, essay.marks[trait], earlier_marks)


def _change(trait: Trait, essay: Sample, earlier: Sequence[Sample]) -> str:
    if essay.marks[trait]:
        return f"{'More' if _rate(trait, [essay]) > _rate(trait, earlier) else 'Fewer'} {trait.name}"
    return f"No {trait.name}" + " found" * (trait.kind == "Mistakes")  # some always escape the search


def _counts(trait: Trait, essay: Sample, earlier: Sequence[Sample], what: str) -> str:
    here, before = (_uses(trait, side) or "none" for side in ([essay], earlier))
    counts = f"{what} has {here} in {essay.words:,} words. The earlier work has {before} in {_words(earlier):,}"
    if due := round(_rate(trait, earlier) * essay.words):
        counts += f"; at that rate there would be about {due} here"
    if trait in (LONG_SENTENCES, SHORT_SENTENCES):
        now, then = (_sentence_length(side) for side in ([essay], earlier))
        if now and then and now != then:
            counts += f". The average sentence has gone from {then} words to {now}"
    return f"{counts}."


def _sentence_length(samples: Sequence[Sample]) -> int:
    return round(fmean([sentence.words for sample in samples for sentence in sample.sentences] or [0]))


def _rival(trait: Trait, sample: Sample) -> Trait:
    return next(other for other in sample.marks if other.name == trait.rival)


def _uses(trait: Trait, samples: Sequence[Sample]) -> int:
    return sum(len(sample.marks[trait]) for sample in samples)


def _words(samples: Sequence[Sample]) -> int:
    return sum(sample.words for sample in samples)


def _rate(trait: Trait, samples: Sequence[Sample]) -> float:
    return _uses(trait, samples) / _words(samples)
