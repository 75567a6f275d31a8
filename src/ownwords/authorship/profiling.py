"""van Halteren's linguistic profiling (3.1)."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ownwords.arrays import Floats
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.counts import Counts, Features


class Exponents(NamedTuple):
    difference: float  # his D: the weight of a text's distance from the profile
    salience: float  # his S: the weight of its distance from the norm


# The paper gives no values. Each pair is the best of a few tried on learners' essays.
LEXICAL = Exponents(0.6, 0.15)
SYNTACTIC = Exponents(1.0, 0.5)


def profile_scores(kinds: Iterable[Features], cohort: Cohort, exponents: Exponents) -> Floats:
    """Each text's score for each profile, in standard deviations above the other students' known texts."""
    members = cohort.members
    lengths, distances = np.zeros((len(cohort), 1)), np.zeros(members.shape)
    for rates in _rates(kinds, cohort):
        length, distance = _sums(rates, members, exponents)
        lengths[:, 0] += length
        distances += distance
    scores = lengths ** (1 / sum(exponents)) - distances.clip(0) ** (1 / sum(exponents))
    negatives = ~cohort.claims & cohort.known[:, None]
    normalised: Floats = (scores - scores.mean(axis=0, where=negatives)) / (scores.std(axis=0, where=negatives) + 1e-9)
    return normalised


def _rates(kinds: Iterable[Features], cohort: Cohort) -> Iterator[Floats]:
    """Counts per token. Each kind ends with its OTHER feature, which holds all that only one text has."""
    sizes = np.bincount(cohort.tokens.rows).astype(np.float32)[:, None]
    for kind in kinds:
        counts = Counts.of([kind], len(cohort))
        for block in (*counts.blocks(counts.values), counts.other[:, None]):
            yield block / sizes


def _sums(rates: Floats, members: Floats, exponents: Exponents) -> tuple[Floats, Floats]:
    """These features' terms of the sums of |T|^(D+S), and of |T-A|^D |T|^S."""

    def terms(text: Floats, author: Floats) -> Floats:
        return np.abs(text - author) ** exponents.difference * np.abs(text) ** exponents.salience

    rates = rates[:, np.ptp(rates, axis=0) > 0]
    mean, deviation = rates.mean(axis=0), rates.std(axis=0)
    texts, absent = (rates - mean) / deviation, -mean / deviation
    sizes = members.sum(axis=0)
    authors = texts.T @ members / sizes

    # Most texts lack most features. Start from a text that has none, and correct for those that each has.
    lacking = terms(absent[:, None], authors)
    rows, columns = np.nonzero(rates)
    corrections = terms(texts[rows, columns, None], authors[columns]) - lacking[columns]
    distances = lacking.sum(axis=0) + (np.arange(len(texts))[:, None] == rows).astype(np.float32) @ corrections

    # A known text meets its own profile without itself.
    known, owners = np.nonzero(members)
    rest = (authors.T[owners] * sizes[owners, None] - texts[known]) / (sizes[owners, None] - 1).clip(1)
    distances[known, owners] = terms(texts[known], rest).sum(axis=1)
    return (np.abs(texts) ** sum(exponents)).sum(axis=1), distances
