"""Scores and thresholds, put as results that a teacher can read."""

from dataclasses import replace

import numpy as np

from ownwords.arrays import Floats
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.differences import differences
from ownwords.authorship.prose import Sample
from ownwords.authorship.thresholds import Thresholds, own_scores, profile_words
from ownwords.model.authorship import Authorship, Verdict

FEWEST_STUDENTS = 5  # with known work; with three, the scores of honest essays are far from what known texts promise

_CLASS_SCORES = 40
_DECIMALS = 3  # the last digits of a matrix product depend on the processor
_REASONS: dict[Verdict, str] = {
    "consistent": "It is more like this student's earlier writing than other people's work tends to be.",
    "inconclusive": "It scores where both this student's own work and other people's can fall.",
    "inconsistent": "It is less like this student's earlier writing than honest work almost ever is.",
}
_UNCALIBRATED = "There is too little work to tell how honest essays score. Add a second known text for each student."
_SHAKY = "It is unlike the student's known texts, but they are unlike each other too. Add more that is surely theirs."
CLASS_CHANGED = (
    "Most of the class's new essays are unlike their earlier work. A new kind of task does that, and so does "
    "widespread outside help. The bar for a query was raised to match."
)


def judge(cohort: Cohort, scores: Floats, fitted: dict[str, float]) -> dict[str, Authorship]:
    """By path, for the new essays whose students have a profile."""
    own = own_scores(cohort, scores).round(_DECIMALS)
    thresholds = Thresholds.of(cohort, own, fitted)
    left_out = profile_words(cohort) > 0
    results = {}
    for row, habits in differences(cohort).items():
        known = cohort.known_texts(row)
        result = replace(
            unjudged(cohort.samples[row], "inconclusive", _UNCALIBRATED),
            score=float(own[row]),
            own_scores=own[known[left_out[known]]].tolist(),
            class_scores=_spread_of(scores[cohort.owners != cohort.owners[row], cohort.owners[row]]),
            habits=habits,
        )
        results[result.file] = _with_verdict(result, row, cohort, thresholds) if thresholds else result
    return results


def without_a_class(cohort: Cohort) -> dict[str, Authorship]:
    """No score, as nothing shows what is peculiar to a student. The habits can still be set side by side."""
    more = FEWEST_STUDENTS - cohort.profiles
    reason = (
        f"To tell one student's style from others', known work by {more} more student{'s' * (more > 1)} is needed, "
        "in the same language. Add a folder for each: they need no new essay, and an earlier year's class will do."
    )
    return {
        cohort.samples[row].document.path: replace(unjudged(cohort.samples[row], "inconclusive", reason), habits=habits)
        for row, habits in differences(cohort).items()
    }


def unjudged(essay: Sample, verdict: Verdict, reason: str) -> Authorship:
    return Authorship(essay.document.path, essay.document.student, None, verdict, reason)


def _with_verdict(result: Authorship, row: int, cohort: Cohort, thresholds: Thresholds) -> Authorship:
    assert result.score is not None
    lower, upper = (round(float(limit[row]), _DECIMALS) for limit in (thresholds.lower, thresholds.upper))
    verdict: Verdict = (
        "inconsistent" if result.score < lower else "consistent" if result.score > upper else "inconclusive"
    )
    reason = _REASONS[verdict]
    known = cohort.known_texts(row)
    odd = known[thresholds.odd[known]]
    if verdict == "inconsistent" and 2 * len(odd) >= len(known):
        verdict, reason = "inconclusive", _SHAKY
    notes = [
        f"{cohort.samples[text].document.path} is unlike the student's other known work. "
        "If it may not be theirs, take it out and run again."
        for text in odd
    ]
    return replace(
        result,
        verdict=verdict,
        reason=reason,
        thresholds=(lower, upper),
        honest_queried=round(thresholds.honest_queried, _DECIMALS),
        notes=notes + [CLASS_CHANGED] * thresholds.class_changed,
    )


def _spread_of(scores: Floats) -> list[float]:
    """A few of them, evenly spaced by rank from the lowest to the highest."""
    ranks = np.linspace(0, len(scores) - 1, min(len(scores), _CLASS_SCORES)).round().astype(int)
    return [round(float(score), _DECIMALS) for score in np.sort(scores)[ranks]]
