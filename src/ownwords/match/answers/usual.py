"""What the class, and each student, tends to answer."""

from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Flags, Floats
from ownwords.match.answers.phrases import Phrases
from ownwords.match.answers.quiz import Quiz

WORD = 6  # characters
BRIEF = 4 * WORD
_ROUNDS = 5  # of judging the students by the answers, and the answers by the students


@dataclass(frozen=True, slots=True)
class Usual:
    """Each is per answer."""

    commonest_share: Floats  # of the students who answered its question, those who gave the commonest answer
    telling: Floats  # from 0 for the right answer, as far as the class can show it, to 1 for one that is not
    leaning: Floats  # the chance that this student would give it unaided, to judge by their other answers

    @staticmethod
    def of(quiz: Quiz, phrases: Phrases) -> "Usual":
        holders, answered = phrases.answers.count(), quiz.answered[quiz.question]
        # A choice or a few words may be simply right, however few gave it.
        brief = phrases.chosen | (quiz.characters <= BRIEF)
        most = _most(quiz, holders.astype(float))
        commonest = (holders == most) & (brief | (holders > np.log2(answered) + 1))
        right = commonest | _given_by_the_best(quiz, phrases, commonest & brief) & brief
        leaning = np.maximum(_habits(quiz, phrases, right), brief * _chance_of_erring(quiz, phrases, right))
        # Such an answer is known to be wrong only as far as more than two agree on another.
        wrong = np.minimum(1, 2 * most / answered) * (1 - 2 / most).clip(0)
        one_way_to_err = holders + most >= answered  # as with true or false
        return Usual(most / answered, ~right * np.where(brief, wrong * ~one_way_to_err, 1), leaning)


def _given_by_the_best(quiz: Quiz, phrases: Phrases, right: Flags) -> Flags:
    """On a hard question most are wrong. The right answer is the one that goes best with a high mark."""
    for _ in range(_ROUNDS):
        marks = np.bincount(quiz.student, right) / np.bincount(quiz.student)
        above_average = np.bincount(phrases.answers.number, (marks - marks.mean())[quiz.student])
        votes = (above_average / np.sqrt(phrases.answers.counts))[phrases.answers.number]
        right = (votes == _most(quiz, votes)) & (votes > 0)
    return right


def _chance_of_erring(quiz: Quiz, phrases: Phrases, right: Flags) -> Floats:
    """Weak students are often wrong, and the wrong tend to be wrong in the same way."""
    how_often = np.bincount(quiz.student, ~right) / np.bincount(quiz.student)
    erring = np.bincount(quiz.question, ~right)
    chance: Floats = how_often[quiz.student] * (phrases.answers.count() - 1) / (erring[quiz.question] + 1)
    return chance


def _most(quiz: Quiz, votes: Floats) -> Floats:
    """Per answer, the most votes that any answer to its question has."""
    most = np.zeros(len(quiz.questions))
    np.maximum.at(most, quiz.question, votes)
    return most[quiz.question]


def _habits(quiz: Quiz, phrases: Phrases, right: Flags) -> Floats:
    """Of the student's other unusual answers, the share that are this one again: "no idea", or all C."""
    students = len(quiz.submissions)
    _, once = np.unique(phrases.answers.number * students + quiz.student, return_index=True)
    unusual = once[~right[once]]  # a second attempt at one question is no habit
    _, wording = np.unique(phrases.wording * students + quiz.student, return_inverse=True)
    again = np.bincount(wording[unusual], minlength=len(wording))[wording] - 1
    rest = np.bincount(quiz.student[unusual], minlength=students)[quiz.student] - 1
    habits: Floats = again.clip(0) / rest.clip(1)
    return habits
