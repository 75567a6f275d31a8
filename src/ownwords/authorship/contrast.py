"""The default method: each student against the class, with the topic's share of the wording taken out."""

from collections.abc import Mapping

import numpy as np

from ownwords.arrays import Floats
from ownwords.authorship import wording
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.counts import Counts
from ownwords.authorship.habits import habit_scores
from ownwords.authorship.ridge import ridge_scores
from ownwords.authorship.topics import topic_peers

_WORDING_PENALTY = 0.05
_PUNCTUATION_PENALTY = 2.0  # few features, so a close fit would be a fit to noise


def contrast_parts(cohort: Cohort, syntax: Counts | None) -> dict[str, Floats]:
    """The separate lines of evidence, each a table of texts by profiles."""
    peers = topic_peers(cohort)
    views = (wording.token_ngrams, wording.frame_ngrams, wording.character_ngrams)
    readings = [wording.read(view(cohort), cohort, peers) for view in views]
    if syntax is not None:
        readings.append(wording.read(syntax, cohort, peers))
    kernel = np.mean([reading.kernel for reading in readings], axis=0)
    punctuation = wording.read(wording.punctuation_ngrams(cohort), cohort, peers)
    favourites = [_against_rivals(reading.favourites, cohort) for reading in readings]
    parts = {
        "likeness": ridge_scores(kernel, cohort, _WORDING_PENALTY),
        "favourites": np.mean(favourites, axis=0),
        "punctuation": ridge_scores(punctuation.kernel, cohort, _PUNCTUATION_PENALTY),
        "habits": habit_scores(cohort, peers),
    }
    return {name: _against_rivals(scores, cohort) for name, scores in parts.items()}


def combine(parts: Mapping[str, Floats], weights: Mapping[str, float], cohort: Cohort) -> Floats:
    total = np.sum([weights[name] * scores for name, scores in parts.items()], axis=0)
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
