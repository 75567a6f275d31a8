"""The evidence, in bits, that one of two students copied some or all of the other's answers."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Floats, Ints, changes, ranges
from ownwords.match.answers.phrases import Phrases
from ownwords.match.answers.quiz import Quiz
from ownwords.match.answers.surprise import explained
from ownwords.match.answers.usual import WORD, Usual
from ownwords.match.holders import Holders, mixed
from ownwords.match.ngrams import ngrams

Partners = Collection[frozenset[str]]  # pairs of submissions

_COPIED = np.linspace(0.05, 0.95, 10)  # the share of answers that a copier takes: any is as likely as another
_NOTHING, _UNLIKE = 1.0, -10.0  # bits: for two students, and for an answer that needs no second look
_BATCH = 1 << 18  # words; small enough for the processor's cache


@dataclass(frozen=True, slots=True)
class Agreement:
    bits: float
    chosen: float  # the share of the evidence that comes from multiple choices
    answers: Ints  # rows of one answer by each of two students, that speak for copying; the most telling first


def agreements(quiz: Quiz, phrases: Phrases, partners: Partners) -> list[Agreement]:
    """Of the pairs of students worth a close look, those whose answers speak for copying at all."""
    usual = Usual.of(quiz, phrases)
    pairs = np.unique(np.concatenate([phrases.grams[-1].nearest(), _choosing_alike(quiz, phrases, usual)]), axis=0)
    if not len(pairs):
        return []
    batches = np.array_split(
        pairs, min(len(pairs), len(pairs) * len(quiz.words) // len(quiz.submissions) // _BATCH + 1)
    )
    return [agreement for batch in batches for agreement in _agreements(quiz, phrases, usual, batch, partners)]


def _choosing_alike(quiz: Quiz, phrases: Phrases, usual: Usual) -> Ints:
    """Where no choice is rare by itself, a run of wrong ones may be."""
    wrong = np.flatnonzero((usual.telling > 0) & (phrases.answers.count() > 1))
    choices = mixed(phrases.answers.number[wrong].astype(np.uint64) + np.uint64(1))
    runs = np.column_stack([mixed(ngrams(choices, length)) for length in (1, 2, 4)])
    return Holders.of(runs.ravel(), quiz.student[wrong].repeat(3), len(quiz.submissions)).nearest()


def _agreements(quiz: Quiz, phrases: Phrases, usual: Usual, pairs: Ints, partners: Partners) -> Iterator[Agreement]:
    """Answers that differ count against a copy of everything, but little against a copy of a few."""
    pair, answers, bits = _by_question(quiz, phrases, usual, pairs)
    bits[~quiz.short[answers].all(axis=1)] = 0
    are_partners = np.array([frozenset(quiz.submissions[at] for at in two) in partners for two in pairs.tolist()])
    for at in np.flatnonzero(are_partners[pair]).tolist():
        bits[at] *= not any(map(str.isdigit, quiz.texts[answers[at, 0]]))  # their figures are their data

    odds = np.exp2(bits)
    by_share = [np.bincount(pair, np.log2(share * odds + 1 - share), len(pairs)) for share in _COPIED]
    totals = np.logaddexp2.reduce(by_share) - np.log2(len(_COPIED))
    for at in np.flatnonzero(totals > _NOTHING).tolist():
        own = np.arange(*pair.searchsorted([at, at + 1]))
        ranked = own[np.argsort(-bits[own], kind="stable")]
        telling = ranked[bits[ranked] > 0]
        chosen = np.average(phrases.chosen[answers[telling, 0]], weights=bits[telling])
        yield Agreement(float(totals[at]), float(chosen), answers[telling])


def _by_question(quiz: Quiz, phrases: Phrases, usual: Usual, pairs: Ints) -> tuple[Ints, Ints, Floats]:
    """For each question that both of a pair answered: the pair, their most telling attempts, and the lesser bits."""
    (keys_a, answers_a), (keys_b, answers_b) = (_attempts(quiz, students) for students in pairs.T)
    bits_a = _answer_bits(quiz, phrases, usual, answers_a, pairs[keys_a // len(quiz.questions), 1])
    bits_b = np.full(len(keys_b), _UNLIKE)
    if (hopeful := np.isin(keys_b, keys_a[bits_a > _UNLIKE])).any():
        by = pairs[keys_b[hopeful] // len(quiz.questions), 0]
        bits_b[hopeful] = _answer_bits(quiz, phrases, usual, answers_b[hopeful], by)
    best_a, best_b = (np.lexsort((-bits, keys))[changes(keys)] for bits, keys in ((bits_a, keys_a), (bits_b, keys_b)))
    both, in_a, in_b = np.intersect1d(keys_a[best_a], keys_b[best_b], assume_unique=True, return_indices=True)
    a, b = best_a[in_a], best_b[in_b]
    return both // len(quiz.questions), np.column_stack([answers_a[a], answers_b[b]]), np.minimum(bits_a[a], bits_b[b])


def _attempts(quiz: Quiz, students: Ints) -> tuple[Ints, Ints]:
    """All these students' answers, each after a key for its place among them and its question."""
    starts, ends = quiz.answers_of(students)
    answers, place = ranges(starts, ends), np.repeat(np.arange(len(students)), ends - starts)
    return place * len(quiz.questions) + quiz.question[answers], answers


def _answer_bits(quiz: Quiz, phrases: Phrases, usual: Usual, answers: Ints, by: Ints) -> Floats:
    bits, share, others = explained(quiz, phrases, answers, by)
    # Good students agree more than the class does, so only surprise beyond that of the commonest answer counts.
    beyond = (bits + np.log2(usual.commonest_share[answers])).clip(0)
    # However long an answer is, both may have it from the book. That is likelier the more others gave it.
    unseen = np.where(phrases.chosen[answers], 1, (WORD / quiz.characters[answers].clip(WORD)) ** 3)
    recited = (others + unseen) / quiz.answered[quiz.question[answers]].clip(1)
    ceiling = -np.log2(np.maximum(recited, usual.leaning[answers]).clip(max=1))
    return np.where(bits > 0, usual.telling[answers] * share * np.minimum(beyond, ceiling), bits)
