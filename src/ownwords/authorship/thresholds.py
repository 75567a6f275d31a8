"""van Halteren's two thresholds, set for each run by how the known texts score when each is left out."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Flags, Floats
from ownwords.authorship.cohort import Cohort

_HONEST_QUERIED = 0.01  # about what the fitted margin gives, over classes of many shapes
_GROWTH = 1 / 3  # an honest score grows with this power of a text's length, and of its profile's
_FEWEST_SCORES = 5
_PERSONAL = 0.4  # of how far a student's known texts score from the class's level, the part that a new one repeats
_PRIOR_SCORES = 20  # how many left-out texts the fitted spread is worth
_PRIOR_ESSAYS = 100  # and how many that rate is worth


@dataclass(frozen=True, slots=True)
class Expectation:
    """What each text would score if its student wrote it."""

    means: Floats
    spread: float
    class_changed: bool  # most new essays score well below what the known texts promise

    @staticmethod
    def of(cohort: Cohort, own: Floats, usual_spread: float) -> "Expectation | None":
        """`own` is each text's score for its own student. None if there are too few scores to tell."""
        support = _support(cohort)
        left_out, essays = (support > 0) & cohort.known, (support > 0) & ~cohort.known
        known_levels, new_levels = own[left_out] / support[left_out], own[essays] / support[essays]
        if len(known_levels) >= _FEWEST_SCORES:
            level = promised = float(np.median(known_levels))
            # If most of a class scores low, the task is likelier to have changed than the authors.
            if len(new_levels) >= _FEWEST_SCORES:
                level = min(level, float(np.quantile(new_levels, 0.6)))
        elif len(new_levels) >= _FEWEST_SCORES:
            # With one known text each there is nothing to leave out, but most new essays are honest.
            level = promised = float(np.quantile(new_levels, 0.35))
        else:
            return None
        # Not the mean square, which a few known texts by somebody else would blow up.
        misses = np.abs(own - promised * support)[left_out] * np.sqrt(np.pi / 2)
        spread = (misses.sum() + _PRIOR_SCORES * usual_spread) / (len(misses) + _PRIOR_SCORES)
        doubt = np.sqrt(1 + 2 / len(set(cohort.owners[support > 0].tolist())))  # few students fix the level badly
        means = level * support + _personal(cohort, (own - promised * support).clip(max=spread), left_out)
        return Expectation(means, float(spread * doubt), level < promised / 2)


@dataclass(frozen=True, slots=True)
class Thresholds:
    """For each text: below `lower` its student seldom scores, and above `upper` others seldom do."""

    lower: Floats
    upper: Floats
    odd: Flags  # known texts below their own lower threshold
    shaky: Flags  # texts of a student who has as many of those as not, and so cannot be queried
    honest_queried: float
    class_changed: bool

    @staticmethod
    def of(cohort: Cohort, own: Floats, fitted: Mapping[str, float]) -> "Thresholds | None":
        expected = Expectation.of(cohort, own, fitted["spread"])
        if expected is None:
            return None
        honest = expected.means - fitted["margin"] * expected.spread
        lower, upper = np.minimum(honest, fitted["upper"]), np.maximum(honest, fitted["upper"])
        left_out = cohort.known & (profile_words(cohort) > 0)
        odd = left_out & (own < lower)
        queried = (odd.sum() + _PRIOR_ESSAYS * _HONEST_QUERIED) / (left_out.sum() + _PRIOR_ESSAYS)
        shaky = 2 * np.bincount(cohort.owners, odd) >= np.bincount(cohort.owners, cohort.known)
        return Thresholds(
            lower, upper, odd, shaky[cohort.owners], max(_HONEST_QUERIED, float(queried)), expected.class_changed
        )


def own_scores(cohort: Cohort, scores: Floats) -> Floats:
    """Each text's score for its own student, or 0 if that student has no profile."""
    own: Floats = (scores * cohort.claims).sum(axis=1, dtype=float)
    return own


def profile_words(cohort: Cohort) -> Floats:
    """For each text, the words of its student's known texts, itself aside."""
    counted = cohort.words * cohort.known
    return (np.bincount(cohort.owners, counted)[cohort.owners] - counted).astype(float)


def _personal(cohort: Cohort, gaps: Floats, left_out: Flags) -> Floats:
    """For each new essay, what is added because its student is easier or harder to recognise than most."""
    usual = np.bincount(cohort.owners, gaps * left_out) / (np.bincount(cohort.owners, left_out) + 1)
    added: Floats = _PERSONAL * usual[cohort.owners] * ~cohort.known
    return added


def _support(cohort: Cohort) -> Floats:
    """How much there is to go on, for each text. Far more than the class's usual amount promises nothing extra."""
    profiles = profile_words(cohort)
    usual_text, usual_profile = np.median(cohort.words[cohort.known]), np.median(cohort.words @ cohort.members)
    support: Floats = (np.minimum(cohort.words, usual_text) * np.minimum(profiles, 1.5 * usual_profile)) ** _GROWTH
    return support
