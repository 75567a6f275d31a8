"""The traits in which a new essay, or a stretch of one, differs most from its student's earlier work."""

from collections.abc import Sequence

import numpy as np

from ownwords.arrays import Floats
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.prose import Sample, Trait
from ownwords.model.authorship import Habit

_MOST_HABITS = 6
_NOTABLE = 1.65  # standard errors
_FEWEST_USES = 3  # seen, or to be expected from the earlier work
_FEWEST_SPELLINGS = 2  # on each side of a convention
_FEWEST_ESSAYS = 5  # to show what the new task does to everyone's writing


class Differences:
    def __init__(self, cohort: Cohort) -> None:
        self.cohort = cohort
        self.rows = np.flatnonzero(~cohort.known & (cohort.owners < cohort.profiles)).tolist()
        # What the new task does to everyone, and how much a trait comes and goes in any case.
        gaps = np.array([_gaps(cohort.samples[row], self.earlier(row)) for row in self.rows])
        enough = len(gaps) >= _FEWEST_ESSAYS
        self.shift = np.median(gaps, axis=0) if enough else 0.0
        self.swing = gaps.std(axis=0).clip(1) if enough else 1.0

    def earlier(self, row: int) -> list[Sample]:
        return [self.cohort.samples[known] for known in self.cohort.known_texts(row)]

    def habits(self, essay: Sample, earlier: Sequence[Sample], what: str = "this essay") -> list[Habit]:
        gaps = _gaps(essay, earlier)
        relative = (gaps - self.shift) / self.swing
        sizes = np.minimum(np.abs(relative), np.abs(gaps)) * (relative * gaps > 0)
        notable = [
            (size, trait)
            for size, trait in zip(sizes.tolist(), essay.marks, strict=True)
            if (_switched(trait, essay, earlier) if trait.rival else size >= _NOTABLE and _clear(trait, essay, earlier))
        ]
        largest = sorted(notable, key=lambda one: (not one[1].rival, -round(one[0], 3)))[:_MOST_HABITS]
        return [_habit(trait, essay, earlier, what) for _, trait in largest]


def _gaps(essay: Sample, earlier: Sequence[Sample]) -> Floats:
    """For each trait, in standard errors. The square root of a Poisson count has a variance of a quarter."""
    new, known = (np.sqrt([_rate(trait, side) for trait in essay.marks]) for side in ([essay], earlier))
    gaps: Floats = 2 * (new - known) / np.sqrt(1 / essay.words + 1 / _words(earlier))
    return gaps


def _clear(trait: Trait, essay: Sample, earlier: Sequence[Sample]) -> bool:
    """It rests on several uses, and lies outside the range of the student's own texts."""
    rate, own = _rate(trait, [essay]), [_rate(trait, [one]) for one in earlier]
    uses = (
        len(essay.marks[trait]) if rate > max(own) else min(_uses(trait, earlier), _rate(trait, earlier) * essay.words)
    )
    return uses >= _FEWEST_USES and not min(own) <= rate <= max(own)


def _switched(trait: Trait, essay: Sample, earlier: Sequence[Sample]) -> bool:
    rival = _rival(trait, essay)
    enough = min(_uses(trait, [essay]), _uses(rival, earlier)) >= _FEWEST_SPELLINGS
    return enough and not _uses(rival, [essay]) and not _uses(trait, earlier)


def _habit(trait: Trait, essay: Sample, earlier: Sequence[Sample], what: str) -> Habit:
    new, known = _rate(trait, [essay]), _rate(trait, earlier)
    here, before = (_uses(trait, side) or "none" for side in ([essay], earlier))
    change = f"{'More' if new > known else 'Fewer' if new else 'No'} {trait.name}"
    counts = f"In the {essay.words:,} words of {what}: {here}. In {_words(earlier):,} words of earlier work: {before}."
    shown = trait
    if trait.rival:
        shown = _rival(trait, essay)
        change = f"A change from {trait.rival} to {trait.name}"
        counts = (
            f"{what.capitalize()} has {here} {trait.name}. The earlier work has {_uses(shown, earlier)} {trait.rival}."
        )
    earlier_marks = [one.marks[shown] for one in earlier]
    return Habit(
        trait.name,
        round(1000 * new, 1),
        round(1000 * known, 1),
        trait.kind,
        change,
        counts,
        essay.marks[trait],
        earlier_marks,
    )


def _rival(trait: Trait, sample: Sample) -> Trait:
    return next(other for other in sample.marks if other.name == trait.rival)


def _uses(trait: Trait, samples: Sequence[Sample]) -> int:
    return sum(len(sample.marks[trait]) for sample in samples)


def _words(samples: Sequence[Sample]) -> int:
    return sum(sample.words for sample in samples)


def _rate(trait: Trait, samples: Sequence[Sample]) -> float:
    return _uses(trait, samples) / _words(samples)
