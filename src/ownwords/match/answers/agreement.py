"""The evidence, in bits, that one of two students copied some or all of the other's answers."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Floats, Ints, changes, ranges
from ownwords.match.answers.phrases import Phrases
from ownwords.match.answers.quiz import Quiz
from ownwords.match.answers.surprise import explained
from ownwords.match.answers.usual import WORD, Usual
from ownwords.match.holders import Holders, mixed
from ownwords.match.ngrams import ngrams

_COPIED = np.linspace(0.05, 0.95, 10)  # the share of answers that a copier takes: any is as likely as another
_NOTHING = 1.0  # bits
_BATCH = 1 << 18  # words; small enough for the processor's cache


@dataclass(frozen=True, slots=True)
class Agreement:
    bits: float
    answers: Ints  # rows of one answer by each of two students, that speak for copying; the most telling first


def agreements(quiz: Quiz, phrases: Phrases) -> list[Agreement]:
    """Of the pairs of students worth a close look, those whose answers speak for copying at all."""
    usual = Usual.of(quiz, phrases)
    pairs = np.unique(np.concatenate([phrases.grams[-1].nearest(), _choosing_alike(quiz, phrases, usual)]), axis=0)
    if not len(pairs):
        return []
    batches = np.array_split(
        pairs, min(len(pairs), len(pairs) * len(quiz.words) // len(quiz.submissions) // _BATCH + 1)
    )
    return [agreement for batch in batches for agreement in _agreements(quiz, phrases, usual, batch)]


def _choosing_alike(quiz: Quiz, phrases: Phrases, usual: Usual) -> Ints:
    """Where no choice is rare by itself, a run of wrong ones may be."""
    wrong = np.flatnonzero((usual.telling > 0) & (phrases.answers.count() > 1))
    choices = mixed(phrases.answers.number[wrong].astype(np.uint64) + np.uint64(1))
    runs = np.column_stack([mixed(ngrams(choices, length)) for length in (1, 2, 4)])
    return Holders.of(runs.ravel(), quiz.student[wrong].repeat(3), len(quiz.submissions)).nearest()


def _agreements(quiz: Quiz, phrases: Phrases, usual: Usual, pairs: Ints) -> Iterator[Agreement]:
    """Answers that differ count against a copy of everything, but little against a copy of a few."""
    keys_a, answers_a, bits_a = _by_question(quiz, phrases, usual, pairs[:, 0], pairs[:, 1])
    keys_b, answers_b, bits_b = _by_question(quiz, phrases, usual, pairs[:, 1], pairs[:, 0])
    both, in_a, in_b = np.intersect1d(keys_a, keys_b, assume_unique=True, return_indices=True)
    answers, pair = np.column_stack([answers_a[in_a], answers_b[in_b]]), both // len(quiz.questions)
    bits = np.minimum(bits_a[in_a], bits_b[in_b]) * quiz.short[answers].all(axis=1)
    odds = np.exp2(bits)
    by_share = [np.bincount(pair, np.log2(share * odds + 1 - share), len(pairs)) for share in _COPIED]
    totals = np.logaddexp2.reduce(by_share) - np.log2(len(_COPIED))
    for at in np.flatnonzero(totals > _NOTHING).tolist():
        own = np.arange(*pair.searchsorted([at, at + 1]))
        ranked = own[np.argsort(-bits[own], kind="stable")]
        yield Agreement(float(totals[at]), answers[ranked[bits[ranked] > 0]])


def _by_question(quiz: Quiz, phrases: Phrases, usual: Usual, students: Ints, by: Ints) -> tuple[Ints, Ints, Floats]:
    """A key for each pair and question, the student's most telling attempt at it, and its bits."""
    starts, ends = quiz.answers_of(students)
    answers, pair = ranges(starts, ends), np.repeat(np.arange(len(students)), ends - starts)
    keys = pair * len(quiz.questions) + quiz.question[answers]
    bits = _answer_bits(quiz, phrases, usual, answers, by[pair])
    best = np.lexsort((-bits, keys))[changes(keys)]
    return keys[best], answers[best], bits[best]


def _answer_bits(quiz: Quiz, phrases: Phrases, usual: Usual, answers: Ints, by: Ints) -> Floats:
    bits, share, others = explained(quiz, phrases, answers, by)
    # Good students agree more than the class does, so only surprise beyond that of the commonest answer counts.
    beyond = (bits + np.log2(usual.commonest_share[answers])).clip(0)
    # However long an answer is, both may have it from the book. That is likelier the more others gave it.
    unseen = np.where(phrases.chosen[answers], 1, (WORD / quiz.characters[answers].clip(WORD)) ** 3)
    recited = (others + unseen) / quiz.answered[quiz.question[answers]].clip(1)
    ceiling = -np.log2(np.maximum(recited, usual.leaning[answers]).clip(max=1))
    return np.where(bits > 0, usual.telling[answers] * share * np.minimum(beyond, ceiling), bits)
