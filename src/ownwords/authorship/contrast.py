"""The default method: each student against the class, with the topic's share of the wording taken out."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ownwords.arrays import Floats
from ownwords.authorship import wording
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.counts import Counts
from ownwords.authorship.habits import habit_scores
from ownwords.authorship.ridge import ridge_scores
from ownwords.authorship.topics import topic_peers

_WORDING_PENALTY = 0.05


class Contrast(NamedTuple):
    parts: dict[str, Floats]  # the separate lines of evidence, each a table of texts by profiles
    frames: Floats  # how alike each two texts are in their common words
    punctuation: Floats  # and in their marks


def contrast(cohort: Cohort, syntax: Counts | None = None) -> Contrast:
    peers = topic_peers(cohort)
    tokens, frames, characters, punctuation = (
        wording.read(view(cohort), cohort, peers)
        for view in (wording.token_ngrams, wording.frame_ngrams, wording.character_ngrams, wording.punctuation_ngrams)
    )
    readings = [tokens, frames, characters]
    if syntax is not None:
        readings.append(wording.read(syntax, cohort, peers))
    kernel = np.mean([reading.kernel for reading in readings], axis=0)
    parts = {
        "likeness": ridge_scores(kernel, cohort, _WORDING_PENALTY),
        "favourites": np.mean([_against_rivals(reading.favourites, cohort) for reading in readings], axis=0),
        "punctuation": punctuation.favourites,
        "habits": habit_scores(cohort, peers),
    }
    parts = {name: _against_rivals(scores, cohort) for name, scores in parts.items()}
    return Contrast(parts, frames.kernel, punctuation.kernel)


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
