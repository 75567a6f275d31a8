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
_LEAST_MEAN = 0.5  # keeps the lower threshold finite where honest work scores like anybody's
_PRIOR_SCORES = 20  # how many left-out texts the fitted spread is worth
_PRIOR_ESSAYS = 100  # and how many that rate is worth
# The share of ghostwritten essays in a class: what is presumed, how many essays that is worth, and the most believed.
_FEW_GHOSTS, _PRIOR_GHOSTS, _MOST_GHOSTS = 0.02, 10, 0.4
_ROUNDS = 20


@dataclass(frozen=True, slots=True)
class Expectation:
    """What each text would score if its student wrote it. An outsider's would score about 0."""

    means: Floats
    spread: float
    class_changed: bool  # most new essays score well below what the known texts promise

    @staticmethod
    def of(cohort: Cohort, own: Floats, usual_spread: float) -> "Expectation | None":
        """`own` is each text's score for its own student. None if there are too few scores to tell."""
        support = _support(cohort)
        left_out, essays = (support > 0) & cohort.known, (support > 0) & ~cohort.known
        if left_out.sum() >= _FEWEST_SCORES:
            promised = float(np.median(own[left_out] / support[left_out]))
        elif essays.sum() >= _FEWEST_SCORES:  # with one known text each there is nothing to leave out
            promised = _honest_level(own[essays], support[essays], usual_spread)
        else:
            return None
        gaps = (own - promised * support) * left_out
        # Not the mean square, which a few known texts by somebody else would blow up.
        misses = np.abs(gaps).sum() * np.sqrt(np.pi / 2)
        spread = float(misses + _PRIOR_SCORES * usual_spread) / (left_out.sum() + _PRIOR_SCORES)
        level = promised
        if essays.sum() >= _FEWEST_SCORES:
            # If most of a class scores low, the task is likelier to have changed than the authors.
            shown = _honest_level(own[essays], support[essays], spread)
            level = min(shown, (promised + shown) / 2)
        # Few students fix the level badly, and few new essays cannot show what the new task does to style.
        doubt = np.sqrt(1 + 1 / cohort.profiles + 1.5 / max(1, essays.sum()))
        means = level * support + _personal(cohort, gaps.clip(max=spread), left_out)
        return Expectation(means, float(spread * doubt), level < promised / 2)

    def lowest_honest(self, margin: float, odds: float | None) -> Floats:
        """A lower score is both rare for the student, by `margin` spreads, and `odds` times likelier for an outsider.

        The second limit falls fast as text shrinks, since honest scores then come near to outsiders'.
        """
        lowest: Floats = self.means - margin * self.spread
        if odds:
            means = self.means.clip(_LEAST_MEAN)
            lowest = np.minimum(lowest, means / 2 - np.log(odds) * self.spread**2 / means)
        return lowest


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
        honest = expected.lowest_honest(fitted["margin"], fitted.get("odds"))
        lower, upper = np.minimum(honest, fitted["upper"]), np.maximum(honest, fitted["upper"])
        left_out = cohort.known & (profile_words(cohort) > 0)
        odd = left_out & (own < lower)
        shaky = 2 * np.bincount(cohort.owners, odd) >= np.bincount(cohort.owners, cohort.known)
        queried = (odd.sum() + _PRIOR_ESSAYS * _HONEST_QUERIED) / (left_out.sum() + _PRIOR_ESSAYS)
        honest_queried = max(_HONEST_QUERIED, float(queried))
        return Thresholds(lower, upper, odd, shaky[cohort.owners], honest_queried, expected.class_changed)


def own_scores(cohort: Cohort, scores: Floats) -> Floats:
    """Each text's score for its own student, or 0 if that student has no profile."""
    own: Floats = (scores * cohort.claims).sum(axis=1, dtype=float)
    return own


def profile_words(cohort: Cohort) -> Floats:
    """For each text, the words of its student's known texts, itself aside."""
    counted = cohort.words * cohort.known
    return (np.bincount(cohort.owners, counted)[cohort.owners] - counted).astype(float)


def _honest_level(scores: Floats, support: Floats, spread: float) -> float:
    """What honest essays score for each unit of support, when outsiders wrote some: a mixture of two normal curves."""
    level, ghosts = float(np.quantile(scores / support, 0.6)), _FEW_GHOSTS
    for _ in range(_ROUNDS):
        if_honest = (1 - ghosts) * np.exp(-(((scores - level * support) / spread) ** 2) / 2) / spread + 1e-12
        honest = if_honest / (if_honest + ghosts * np.exp(-(scores**2) / 2))
        level = float((honest * scores * support).sum() / (honest * support**2).sum())
        ghosts = min(_MOST_GHOSTS, ((1 - honest).sum() + _PRIOR_GHOSTS * _FEW_GHOSTS) / (len(scores) + _PRIOR_GHOSTS))
    return level


def _personal(cohort: Cohort, gaps: Floats, left_out: Flags) -> Floats:
    """For each new essay, what is added because its student is easier or harder to recognise than most."""
    usual = np.bincount(cohort.owners, gaps) / (np.bincount(cohort.owners, left_out) + 1)
    added: Floats = _PERSONAL * usual[cohort.owners] * ~cohort.known
    return added


def _support(cohort: Cohort) -> Floats:
    """How much there is to go on, for each text. Far more than the class's usual amount promises nothing extra."""
    profiles = profile_words(cohort)
    usual_text, usual_profile = np.median(cohort.words[cohort.known]), np.median(cohort.words @ cohort.members)
    support: Floats = (np.minimum(cohort.words, usual_text) * np.minimum(profiles, 1.5 * usual_profile)) ** _GROWTH
    return support
