"""How much better one student's answer predicts another's than the rest of the class does."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ownwords.arrays import Flags, Floats, Ints, ranges
from ownwords.match.answers.phrases import Phrases
from ownwords.match.answers.quiz import Quiz

# One who retypes an answer goes on with its next word, jumps to another, or writes a word of their own.
_GOES_ON, _JUMPS, _OWN = 0.8, 0.03, 0.1
_TRUST = 0.7  # the most weight that a longer context gets
_PRIOR_WORDS = 1000  # with little text, no word is known to be rarer than about this


class Explained(NamedTuple):
    """Each is per answer."""

    bits: Floats  # log2 of the odds that it was retyped, against written like the rest of the class's
    share: Floats  # of its pairs of words, those that the other student has
    others: Ints  # how many other students have the typical phrase that the two share


def explained(quiz: Quiz, phrases: Phrases, answers: Ints, by: Ints) -> Explained:
    """Each of the answers, in the light of what the student `by` answered to the same question."""
    sizes = np.diff(phrases.bounds)[answers]
    positions = ranges(phrases.bounds[answers], phrases.bounds[answers + 1])
    starts = np.cumsum(sizes) - sizes
    shared = _shared(phrases, np.repeat(by, sizes), positions)
    others = [grams.count(positions) - 1 - held for grams, held in zip(phrases.grams, shared, strict=True)]

    # An interpolated trigram model of the other students' answers to the question.
    question = quiz.question[answers]
    words_to_question = np.repeat(np.bincount(quiz.question, np.diff(phrases.bounds))[question], sizes)
    anywhere = ((phrases.everywhere[positions] - 2).clip(0) + 0.5) / (phrases.bounds[-1] + _PRIOR_WORDS)
    chance = (others[0] / words_to_question + anywhere) / 2
    for shorter, longer in pairwise(others):
        context = np.roll(shorter, 1)
        context[starts] = (quiz.answered[question] - 2).clip(0)
        trust = _TRUST * context / (context + 1)
        chance = trust * longer / context.clip(1) + (1 - trust) * chance

    bits = np.log2((_GOES_ON * shared[1] + _JUMPS * shared[0]) / chance + _OWN)
    bits[phrases.given[positions]] = 0
    return Explained(
        np.add.reduceat(bits, starts),
        np.add.reduceat(shared[1], starts, dtype=np.int64) / sizes,
        _medians(others[2], shared[2], sizes),
    )


def _shared(phrases: Phrases, student: Ints, positions: Ints) -> list[Flags]:
    """For each length of n-gram, whether the student has the one at each position."""
    shared = []
    left = np.arange(len(positions))
    for grams in phrases.grams:
        left = left[grams.holds(student[left], positions[left])]
        shared.append(np.bincount(left, minlength=len(positions)) > 0)
    return shared


def _medians(values: Ints, counted: Flags, sizes: Ints) -> Ints:
    """Per stretch of these sizes, the median of its counted values, or 0."""
    stretch = np.repeat(np.arange(len(sizes)), sizes)[counted]
    span = int(values.max()) + 1
    ordered = np.append(np.sort(stretch * span + values[counted]) % span, 0)
    counts = np.bincount(stretch, minlength=len(sizes))
    return np.where(counts > 0, ordered[np.cumsum(counts) - counts + counts // 2], 0)
