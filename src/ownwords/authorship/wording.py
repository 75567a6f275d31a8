"""Two readings of the same n-gram counts: how alike texts are, and how well a student's favourites predict one."""

from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Floats, Hashes, Ints
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.counts import Counts
from ownwords.authorship.topics import cosines, topic_free

_DAMPING = 0.4  # the power of a count: using a phrase again says less than using it at all
_TOPIC_SHARE = 0.6  # of an expected count, the part that comes from topic peers and not from the whole class
_PRIOR = 0.7  # uses, both seen and expected, that every student starts with


@dataclass(frozen=True, slots=True)
class Reading:
    """The arrays from `features` on have a row for each feature."""

    kernel: Floats  # the cosine of each two texts
    ratios: Floats  # for each text and profile, a log-likelihood ratio against the class
    sizes: Floats  # of each text, against the mean
    features: Hashes
    weights: Floats  # how little the topic has to do with it
    per_word: Floats  # how often the class uses it
    gains: Floats  # what a use adds to the ratio for each profile

    @property
    def favourites(self) -> Floats:
        """The ratios, evened out so that long and short texts swing alike."""
        evened: Floats = self.ratios / np.sqrt(self.sizes)
        return evened

    def favourites_in_parts(self, row: int, table: Floats, columns: Ints) -> Floats:
        """One text's ratios, shared out among its parts. `table` has each part's counts of those columns."""
        uses = table.sum(axis=0)
        gained = (table * uses ** (_DAMPING - 1)) @ self.gains[columns]
        due = gained.sum(axis=0) - self.ratios[row]
        shares = (table.sum(axis=1, keepdims=True) + 1) / (uses.sum() + len(table))
        evened: Floats = (gained - shares * due) / np.sqrt(shares * self.sizes[row])
        return evened

    def likeness_of_parts(self, words: float, table: Floats, columns: Ints) -> Floats:
        """The cosines of the ways in which parts, of about so many words each, depart from the class."""
        due = words * self.per_word
        usual = (-np.expm1(-due)) ** (1 - _DAMPING) * due**_DAMPING  # near the mean of a damped Poisson count
        departures = (table**_DAMPING - usual[columns]) * self.weights[columns]
        lacked_by_all = np.delete(usual * self.weights, columns)
        return cosines(departures @ departures.T + lacked_by_all @ lacked_by_all)


def read(counts: Counts, cohort: Cohort, peers: Floats) -> Reading:
    values = counts.values**_DAMPING
    sizes = counts.totals(values)[:, None] + 1
    sizes /= sizes.mean()
    members = cohort.members
    products, ratios = np.zeros((len(cohort), len(cohort))), np.zeros(members.shape)
    weights = np.empty(len(counts.features), dtype=np.float32)
    gains = np.empty((len(counts.features), cohort.profiles), dtype=np.float32)
    done = 0
    for used in counts.blocks(values):
        columns = slice(done, done := done + used.shape[1])
        rates = used / sizes
        mean = rates.mean(axis=0)
        centred = rates - mean
        among_peers = peers @ centred
        weights[columns] = topic_free(centred, among_peers)
        centred *= weights[columns]
        products += centred @ centred.T
        expected = sizes * (mean + _TOPIC_SHARE * among_peers)
        block_ratios, gains[columns] = _log_ratios(used, expected, weights[columns], members)
        ratios += block_ratios
    per_word = (np.bincount(counts.columns, counts.values) / cohort.words.sum()).astype(np.float32)
    return Reading(cosines(products), ratios, sizes, counts.features, weights, per_word, gains)


def _log_ratios(used: Floats, expected: Floats, weights: Floats, members: Floats) -> tuple[Floats, Floats]:
    """Poisson evidence that a text was written at each student's own multiples of the expected rates.

    Also what one use of each feature adds to it.
    """
    seen, due = members.T @ used + _PRIOR, members.T @ expected + _PRIOR
    liking = seen / due
    gains = (weights * np.log(liking)).T
    ratios = used @ gains - expected @ (weights * (liking - 1)).T
    # A known text meets its own profile without itself.
    known, owners = np.nonzero(members)
    used, expected = used[known], expected[known]
    liking = (seen[owners] - used) / (due[owners] - expected)
    ratios[known, owners] = (used * np.log(liking) - expected * (liking - 1)) @ weights
    return ratios, gains
