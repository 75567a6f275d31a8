"""The traits and a few other plain measures of each text, and how likely each student is to produce them."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from ownwords.arrays import Flags, Floats, Ints
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.prose import Sample
from ownwords.authorship.spelling import slips
from ownwords.authorship.tokens import Tokens

_TOPIC_SHARE = 0.4  # of the peers' departure from the class, the part put down to topic
_USUAL_WITHIN = 0.75  # the share of a measure's variance that lies within students, before the class says more
_FREEDOM = 6  # of Student's t, so that one odd measure cannot decide
_STRETCH = 100  # words


def habit_scores(cohort: Cohort, measures: Floats, peers: Floats) -> Floats:
    """For each text and profile, the log-likelihood of the text's measures."""
    measures = _standardised(measures - _TOPIC_SHARE * peers @ measures)
    members = cohort.members
    within = _within_students(measures, cohort.claims.astype(float))
    # A known text meets its own profile without itself.
    texts = (members.sum(axis=0) - members)[:, :, None]
    sums = members.T @ measures - members[:, :, None] * measures[:, None]
    trust = (1 - within) / (texts * (1 - within) + within)
    variance = within * (1 + trust)
    misses = (measures[:, None] - trust * sums) ** 2 / variance
    scores: Floats = -((_FREEDOM + 1) * np.log1p(misses / _FREEDOM) + np.log(variance)).sum(axis=2) / 2
    return scores


def students_habits(cohort: Cohort, measures: Floats) -> tuple[Floats, Floats]:
    """The direction in which each profile's measures differ from the class's, and how personal each measure is."""
    measures = _standardised(measures)
    within = _within_students(measures, cohort.claims.astype(float))
    leanings = cohort.members.T @ measures / within
    return leanings / (np.linalg.norm(leanings, axis=1, keepdims=True) + 1e-9), 1 - within


def _standardised(measures: Floats) -> Floats:
    scaled: Floats = (measures - measures.mean(axis=0)) / (measures.std(axis=0) + 1e-6)
    return scaled


def _within_students(measures: Floats, members: Floats) -> Floats:
    """New essays count too: most are honest, and students may have one known text each."""
    means = members.T @ measures / members.sum(axis=0)[:, None]
    known, owners = np.nonzero(members)
    seen = ((measures[known] - means[owners]) ** 2).sum(axis=0) / max(1, len(known) - len(means))
    within: Floats = ((seen + _USUAL_WITHIN) / 2).clip(0.2, 0.98)
    return within


def measures_of(samples: Sequence[Sample], tokens: Tokens) -> Floats:
    """A row for each text."""
    words = tokens.is_word[tokens.ids]
    rows, ids = tokens.rows[words], tokens.ids[words]

    def mean(texts: Ints, values: Floats | Ints | Flags) -> Floats:
        means: Floats = np.bincount(texts, values, len(samples)) / np.bincount(texts, minlength=len(samples)).clip(1)
        return means

    accented = np.array([not form.isascii() for form in tokens.forms])
    capitalised = np.array([form[0].isupper() for form in tokens.forms])
    kinds = (_misspelt(tokens), tokens.holders == 1, tokens.holders <= 4, accented, capitalised)
    traits = np.array([sample.uses for sample in samples], float)
    sizes = np.array([max(1, sample.words) for sample in samples])
    rates = np.column_stack([traits / sizes[:, None], *(mean(rows, kind[ids]) for kind in kinds)])
    sentence_rows, lengths = tokens.sentence_lengths()
    sentence_rows, lengths = sentence_rows[lengths > 2], lengths[lengths > 2]  # not abbreviations
    typical = mean(sentence_rows, np.log(lengths))
    spread = np.sqrt(mean(sentence_rows, (np.log(lengths) - typical[sentence_rows]) ** 2))
    letters = np.array([len(form) for form in tokens.forms])
    order = np.argsort(tokens.lower[ids], kind="stable")
    repeated = (np.diff(tokens.lower[ids][order]) == 0) & (np.diff(order) < _STRETCH // 2)
    return np.column_stack(
        [
            np.sqrt(rates + 1e-4),
            typical,
            spread,
            mean(rows, letters[ids]),
            mean(rows, np.log(tokens.holders)[ids]),
            mean(rows[order[1:]], repeated),
        ]
    )


def _misspelt(tokens: Tokens) -> Flags:
    """Forms that one text alone has, and that are one slip from a word that several have. It needs no dictionary."""
    lower = [form.lower() for form in tokens.forms]
    rare, usual = (list(compress(lower, chosen)) for chosen in (tokens.holders == 1, tokens.holders >= 3))
    misspelt = {word for word, _ in slips(rare, usual)}
    return np.array([form in misspelt for form in lower])
