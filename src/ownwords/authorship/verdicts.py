"""Scores and thresholds, put as results that a teacher can read."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ownwords.arrays import Floats
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.differences import Differences
from ownwords.authorship.prose import Sample
from ownwords.authorship.thresholds import Thresholds, own_scores, profile_words
from ownwords.model.authorship import FEWEST_STUDENTS, Authorship, EarlierText, Stretch, Verdict
from ownwords.model.document import Span

_CLASS_SCORES = 40
_DECIMALS = 3  # the last digits of a matrix product depend on the processor
_REASONS: dict[Verdict, str] = {
    "consistent": "It is more like this student's earlier writing than other people's work tends to be.",
    "inconclusive": "It scores where both this student's own work and other people's can fall.",
    "inconsistent": "It is less like this student's earlier writing than honest work almost ever is.",
}
_UNCALIBRATED = "There is too little work to tell how honest essays score. Add a second known text for each student."
_SHAKY = "It is unlike the student's known texts, but they are unlike each other too. Add more that is surely theirs."
_IN_PART = "About {words:,} words {where} are unlike this student's earlier writing, while the rest is like it."
CLASS_CHANGED = (
    "Most of the class's new essays are unlike their earlier work. A new kind of task does that, and so does "
    "widespread outside help. The bar for a query was raised to match."
)


def judge(
    cohort: Cohort, scores: Floats, fitted: Mapping[str, float], stretches: Mapping[Sample, Span]
) -> dict[str, Authorship]:
    """By path, for the new essays whose students have a profile."""
    own = own_scores(cohort, scores).round(_DECIMALS)
    thresholds = Thresholds.of(cohort, own, fitted)
    left_out = profile_words(cohort) > 0
    differences = Differences(cohort)
    results = {}
    for row in differences.rows:
        essay, known = cohort.samples[row], cohort.known_texts(row)
        result = replace(
            _described(row, differences, _UNCALIBRATED),
            score=float(own[row]),
            own_scores=own[known[left_out[known]]].tolist(),
            class_scores=_spread_of(scores[cohort.owners != cohort.owners[row], cohort.owners[row]]),
        )
        if thresholds:
            result = _with_verdict(result, row, cohort, thresholds)
        if thresholds and essay in stretches and not thresholds.shaky[row]:
            result = _with_stretch(result, row, stretches[essay], differences)
        results[result.file] = result
    return results


def without_a_class(cohort: Cohort) -> dict[str, Authorship]:
    """No score, as nothing shows what is peculiar to a student. The habits can still be set side by side."""
    more = FEWEST_STUDENTS - cohort.profiles
    reason = (
        f"To tell one student's style from others', known work by {more} more student{'s' * (more > 1)} is needed, "
        "in the same language. Add a folder for each: they need no new essay, and an earlier year's class will do."
    )
    differences = Differences(cohort)
    results = [_described(row, differences, reason) for row in differences.rows]
    return {result.file: replace(result, lacking="other-students") for result in results}


def _described(row: int, differences: Differences, reason: str) -> Authorship:
    essay, earlier = differences.cohort.samples[row], differences.earlier(row)
    return Authorship(
        essay.document.path,
        essay.document.student,
        None,
        "inconclusive",
        reason,
        habits=differences.habits(essay, earlier),
        earlier=[EarlierText(one.document.path, one.document.label, one.document.text) for one in earlier],
    )


def _with_stretch(result: Authorship, row: int, span: Span, differences: Differences) -> Authorship:
    essay = differences.cohort.samples[row]
    part = essay.within(span)
    stretch = Stretch(span, part.words, differences.habits(part, differences.earlier(row), "This stretch"))
    before, after = (essay.within(side).words for side in (Span(0, span.start), Span(span.end, len(essay.own))))
    where = "at the start" if not before else "at the end" if not after else "partway through"
    in_part = _IN_PART.format(words=round(part.words, -1), where=where)
    whole = result.reason.removeprefix("It ")
    verdict: Verdict = "inconclusive" if result.verdict == "consistent" else result.verdict
    return replace(result, verdict=verdict, stretch=stretch, reason=f"{in_part} Taken whole, it {whole}")


def _with_verdict(result: Authorship, row: int, cohort: Cohort, thresholds: Thresholds) -> Authorship:
    assert result.score is not None
    lower, upper = (round(float(limit[row]), _DECIMALS) for limit in (thresholds.lower, thresholds.upper))
    verdict: Verdict = (
        "inconsistent" if result.score < lower else "consistent" if result.score > upper else "inconclusive"
    )
    reason = _REASONS[verdict]
    known = cohort.known_texts(row)
    odd = known[thresholds.odd[known]]
    if verdict == "inconsistent" and thresholds.shaky[row]:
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
