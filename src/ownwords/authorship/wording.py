"""Two readings of the same n-gram counts: how alike texts are, and how well a student's favourites predict one."""

from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Floats
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.counts import Counts, count_ngrams
from ownwords.authorship.tokens import kind_of
from ownwords.authorship.topics import cosines, topic_free

_DAMPING = 0.4  # the power of a count: using a phrase again says less than using it at all
_TOPIC_SHARE = 0.6  # of an expected count, the part that comes from topic peers and not from the whole class
_PRIOR = 0.7  # uses, both seen and expected, that every student starts with
_COMMON_WORDS = 400


@dataclass(frozen=True, slots=True)
class Reading:
    kernel: Floats  # the cosine of each two texts
    favourites: Floats  # for each text and profile, a log-likelihood ratio against the class


def token_ngrams(cohort: Cohort) -> Counts:
    return count_ngrams(cohort.tokens.rows, cohort.tokens.frequent_or_pattern(), (1, 2, 3), len(cohort))


def frame_ngrams(cohort: Cohort) -> Counts:
    """The frame of common words and marks in which a writer sets any topic."""
    tokens = cohort.tokens
    ranked = zip(tokens.forms, tokens.rank.tolist(), strict=True)
    stream = tokens.as_(form if rank < _COMMON_WORDS else (kind_of(form[0]),) for form, rank in ranked)
    return count_ngrams(tokens.rows, stream, (1, 2, 3), len(cohort))


def character_ngrams(cohort: Cohort) -> Counts:
    """These hold a writer's spellings, and the spacing around marks."""
    texts = [sample.text for sample in cohort.samples]
    characters = np.frombuffer("".join(texts).encode("utf-32-le", "replace"), dtype=np.int32)
    return count_ngrams(np.repeat(np.arange(len(texts)), [len(text) for text in texts]), characters, [6], len(texts))


def punctuation_ngrams(cohort: Cohort) -> Counts:
    """Marks, capitals and numbers, with each run of other words cut to two."""
    tokens = cohort.tokens
    kinds = np.array([ord(kind_of(form[0])) for form in tokens.forms])[tokens.ids]
    word = kinds == ord("L")
    kept = ~(word & np.roll(word, 1) & np.roll(word, -1))
    return count_ngrams(tokens.rows[kept], kinds[kept], (1, 2, 3), len(cohort))


def read(counts: Counts, cohort: Cohort, peers: Floats) -> Reading:
    values = counts.values**_DAMPING
    sizes = counts.totals(values)[:, None] + 1
    sizes /= sizes.mean()
    members = cohort.members
    products, favourites = np.zeros((len(cohort), len(cohort))), np.zeros(members.shape)
    for used in counts.blocks(values):
        rates = used / sizes
        mean = rates.mean(axis=0)
        centred = rates - mean
        among_peers = peers @ centred
        weights = topic_free(centred, among_peers)
        centred *= weights
        products += centred @ centred.T
        expected = sizes * (mean + _TOPIC_SHARE * among_peers)
        favourites += _log_ratios(used, expected, weights, members)
    return Reading(cosines(products), favourites / np.sqrt(sizes))


def _log_ratios(used: Floats, expected: Floats, weights: Floats, members: Floats) -> Floats:
    """Poisson evidence that a text was written at each student's own multiples of the expected rates."""
    seen, due = members.T @ used + _PRIOR, members.T @ expected + _PRIOR
    liking = seen / due
    ratios: Floats = used @ (weights * np.log(liking)).T - expected @ (weights * (liking - 1)).T
    # A known text meets its own profile without itself.
    known, owners = np.nonzero(members)
    used, expected = used[known], expected[known]
    liking = (seen[owners] - used) / (due[owners] - expected)
    ratios[known, owners] = (used * np.log(liking) - expected * (liking - 1)) @ weights
    return ratios
