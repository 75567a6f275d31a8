"""The fast scorers against plain, slow versions."""

from collections import Counter

import numpy as np
import pytest
from courses import course, document, essay

from ownwords.authorship import wording
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.counts import Counts, in_columns, ngrams, ngrams_of
from ownwords.authorship.profiling import Exponents, profile_scores
from ownwords.authorship.ridge import ridge_scores
from ownwords.authorship.topics import topic_peers
from ownwords.authorship.verification import samples_of
from ownwords.authorship.views import frame_ngrams


@pytest.fixture(scope="module")
def cohort():
    new, known = course(5)
    extra = [document(path, essay(path, "new")) for path in ("new/s0/second.txt", "new/newcomer/essay.txt")]
    return Cohort.of(samples_of([*new, *extra], known[1:]))


def plain_counts(rows, stream, size):
    """A table of the n-grams that two texts have, and each text's count of the rest."""
    texts = [stream[rows == row].tolist() for row in range(rows.max() + 1)]
    counts = [Counter(tuple(text[at : at + size]) for at in range(len(text) - size + 1)) for text in texts]
    shared = [gram for gram, holders in Counter(gram for count in counts for gram in count).items() if holders > 1]
    table = np.array([[count[gram] for gram in shared] for count in counts])
    return table, np.array([count.total() for count in counts]) - table.sum(axis=1)


@pytest.mark.parametrize("size", [1, 2, 3, 6])
def test_counts_agree_with_counting_tuples(size):
    generator = np.random.default_rng(size)
    rows, stream = np.sort(generator.integers(64, size=30_000)), generator.zipf(1.4, size=30_000)
    counts = Counts.of(ngrams_of(rows, stream, [size]), 64)
    table, other = plain_counts(rows, stream, size)
    assert sorted(np.hstack([*counts.blocks(counts.values)]).T.tolist()) == sorted(table.T.tolist())
    assert counts.other.tolist() == other.tolist()


def test_ridge_agrees_with_refitting_without_the_held_out_texts(cohort):
    points = np.random.default_rng(0).normal(size=(len(cohort), 30))
    kernel = points @ points.T / 30
    for (row, profile), score in np.ndenumerate(ridge_scores(kernel, cohort, 0.3)):
        held_out = ~cohort.known & (cohort.owners == profile)
        held_out[row if cohort.owners[row] == profile else cohort.owners == cohort.owners[row]] = True
        rest = np.flatnonzero(~held_out)
        labels = cohort.members[rest, profile]
        weights = np.linalg.solve(kernel[np.ix_(rest, rest)] + 1 + 0.3 * np.eye(len(rest)), labels)
        assert score == pytest.approx((kernel[row, rest] + 1) @ weights / np.sqrt(labels.sum()), abs=1e-6)


def test_profiling_agrees_with_his_formula(cohort):
    rows, stream = cohort.tokens.rows, cohort.tokens.ids
    rates = np.column_stack(plain_counts(rows, stream, 2)) / np.bincount(rows)[:, None]
    texts = (rates - rates.mean(axis=0)) / rates.std(axis=0)
    d, s = 1.3, 0.4
    expected = np.zeros((len(cohort), cohort.profiles))
    for row, profile in np.ndindex(expected.shape):
        author = texts[[at for at in np.flatnonzero(cohort.members[:, profile]) if at != row]].mean(axis=0)
        distance = np.sum(np.abs(texts[row] - author) ** d * np.abs(texts[row]) ** s) ** (1 / (d + s))
        expected[row, profile] = np.sum(np.abs(texts[row]) ** (d + s)) ** (1 / (d + s)) - distance
    for profile, column in enumerate(expected.T):
        negatives = column[cohort.known & (cohort.owners != profile)]
        column[:] = (column - negatives.mean()) / negatives.std()
    assert profile_scores([ngrams(rows, [stream] * 2)], cohort, Exponents(d, s)) == pytest.approx(expected, abs=0.01)


def test_topic_peers_are_other_students_texts_on_the_same_topic(cohort):
    peers = topic_peers(cohort)
    names = np.array([sample.document.path[-5:] if not sample.new else "new" for sample in cohort.samples])
    assert peers.sum(axis=1) == pytest.approx(1)
    assert not peers[cohort.owners[:, None] == cohort.owners].any()
    assert not peers[np.ix_(cohort.known, ~cohort.known)].any()
    assert (names[peers.argmax(axis=1)] == names).all()


def reading_of(cohort):
    return wording.read(Counts.of(frame_ngrams(cohort.tokens), len(cohort)), cohort, topic_peers(cohort))


def test_a_text_taken_as_one_part_scores_as_the_whole(cohort):
    reading, row = reading_of(cohort), cohort.claimed_essays[0]
    piece = cohort.tokens.of_pieces([cohort.samples[row].text])
    columns, uses = np.unique(in_columns(frame_ngrams(piece), reading.features)[1], return_counts=True)
    counts = Counts.of(frame_ngrams(cohort.tokens), len(cohort))
    assert columns.tolist() == counts.columns[counts.rows == row].tolist()
    assert uses.tolist() == counts.values[counts.rows == row].tolist()
    in_parts = reading.favourites_in_parts(row, uses[None].astype(float), columns)
    assert in_parts[0] == pytest.approx(reading.favourites[row], abs=1e-3)


def test_a_known_text_earns_nothing_from_its_own_place_in_the_profile():
    new, known = course(8)
    known[0] = document(known[0].path, essay("stranger", "topic 0"))
    cohort = Cohort.of(samples_of(new, known))
    favourites = reading_of(cohort).favourites
    assert favourites[0, 0] < 0 < favourites[1:3, 0].min()
