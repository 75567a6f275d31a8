"""The default method: each student against the class, with the topic's share of the wording taken out."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ownwords.arrays import Floats
from ownwords.authorship import wording
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.counts import Counts
from ownwords.authorship.habits import habit_scores, measures_of
from ownwords.authorship.ridge import ridge_scores
from ownwords.authorship.topics import topic_peers
from ownwords.authorship.views import OF_WORDS, VIEWS

_WORDING_PENALTY = 0.05
_PRIOR_TEXTS = 20  # how many texts it takes to half believe that a profile draws everybody


class Contrast(NamedTuple):
    parts: dict[str, Floats]  # the separate lines of evidence, each a table of texts by profiles
    readings: dict[str, wording.Reading]  # by view
    measures: Floats  # of each text's habits


def contrast(cohort: Cohort, syntax: Counts | None = None) -> Contrast:
    peers = topic_peers(cohort)
    readings = {
        name: wording.read(Counts.of(view(cohort.tokens), len(cohort)), cohort, peers) for name, view in VIEWS.items()
    }
    of_words = [readings[name] for name in OF_WORDS]
    if syntax is not None:
        of_words.append(wording.read(syntax, cohort, peers))
    measures = measures_of(cohort.samples, cohort.tokens)
    parts = {
        "likeness": ridge_scores(np.mean([one.kernel for one in of_words], axis=0), cohort, _WORDING_PENALTY),
        "favourites": np.mean([_against_rivals(one.favourites, cohort) for one in of_words], axis=0),
        "punctuation": readings["punctuation"].favourites,
        "habits": habit_scores(cohort, measures, peers),
    }
    return Contrast({name: _against_rivals(scores, cohort) for name, scores in parts.items()}, readings, measures)


def combine(parts: Mapping[str, Floats], weights: Mapping[str, float], cohort: Cohort) -> Floats:
    total = np.sum([weights[name] * scores for name, scores in parts.items()], axis=0)
    # Some profiles draw everybody's texts, or everybody's answers to the new task.
    for side in (cohort.known, ~cohort.known):
        strangers = ~cohort.claims[side]
        total[side] -= total[side].sum(axis=0, where=strangers) / (strangers.sum(axis=0) + _PRIOR_TEXTS)
    # A score says less for a text, or a profile, whose scores with strangers also swing widely.
    swings = total.var(axis=0, where=~cohort.claims) + total.var(axis=1, where=~cohort.claims, keepdims=True)
    return _standardised(total / np.sqrt(swings + 1e-9), cohort)


def _standardised(scores: Floats, cohort: Cohort) -> Floats:
    """In standard deviations above the scores that texts get as other students' work."""
    others = scores[~cohort.claims]
    scaled: Floats = (scores - others.mean()) / (others.std() + 1e-9)
    return scaled


def _against_rivals(scores: Floats, cohort: Cohort) -> Floats:
    """Some texts score well as anybody's. Take away what each gets as other students' work."""
    return _standardised(scores - scores.mean(axis=1, where=~cohort.claims, keepdims=True), cohort)
