"""The n-grams of the answers to each question, and which students hold each one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Flags, Hashes, Ints
from ownwords.match.answers.quiz import Quiz
from ownwords.match.holders import Holders, mixed
from ownwords.match.ngrams import covered, ngrams, whole
from ownwords.text.words import Words

_EDGE = np.uint64(0x632BE59BD9B4E019)  # stands before an answer's first word, and after its last
_ORDERS = 3
_OPTIONS = 4  # of a typical multiple choice
_GIVEN = 4  # words in a row that show an answer to repeat what it was given


@dataclass(frozen=True, slots=True)
class Phrases:
    """A position is a word of an answer, or the edge that follows its last word."""

    bounds: Ints  # per answer
    grams: list[Holders]  # of one word, two and three; each ends at a position, and belongs to one question
    everywhere: Ints  # per position, how often its word occurs in the whole quiz
    given: Flags  # per position, whether it repeats a question, the assignment or a source
    answers: Holders  # of whole answers to one question; here a position is an answer
    wording: Ints  # per answer, a number that it shares with equal answers to any question
    chosen: Flags  # per answer, whether it is an option of a multiple choice; that is one word, however long

    @staticmethod
    def of(quiz: Quiz, given: Sequence[str]) -> "Phrases":
        question, students = mixed(quiz.question.astype(np.uint64) + _EDGE), len(quiz.submissions)
        starts = quiz.words.bounds[:-1]
        place = np.arange(len(quiz.words)) - starts.repeat(quiz.lengths)
        texts = np.add.reduceat(mixed(quiz.words.hashes + place.astype(np.uint64)), starts)
        answers = Holders.of(mixed(texts + question), quiz.student, students)
        chosen = _multiple_choices(quiz, answers)[quiz.question]

        words, is_given = quiz.words.hashes.copy(), _given(quiz.words, [*quiz.questions, *given])
        words[starts[chosen]], is_given[starts[chosen]] = texts[chosen], False
        kept = ~chosen.repeat(quiz.lengths) | (place == 0)
        lengths = np.where(chosen, 1, quiz.lengths)
        words, is_given = (
            np.insert(words[kept], lengths.cumsum(), _EDGE),
            np.insert(is_given[kept], lengths.cumsum(), 0),
        )
        bounds = np.append(0, np.cumsum(lengths + 1))

        own, student = mixed(words + question.repeat(lengths + 1)), quiz.student.repeat(lengths + 1)
        grams = [Holders.of(keys, student, students) for keys in _ngrams(own, bounds)]
        counter = (words >> np.uint64(44)).astype(np.int64)  # a rare collision only makes a word look commoner
        wording = np.unique(texts, return_inverse=True)[1]
        return Phrases(bounds, grams, np.bincount(counter)[counter], is_given, answers, wording, chosen)


def _multiple_choices(quiz: Quiz, answers: Holders) -> Flags:
    """Per question, whether the class gave only a few different answers, and hardly anyone one of their own."""
    _, first = np.unique(answers.number, return_index=True)
    different = np.bincount(quiz.question[first], minlength=len(quiz.questions))
    own = np.bincount(quiz.question[first], answers.counts == 1, len(quiz.questions))
    few = different <= np.maximum(quiz.answered / 2, np.minimum(_OPTIONS, quiz.answered - 2))
    flags: Flags = few & (own <= np.log2(quiz.answered.clip(1))) & (quiz.answered >= _OPTIONS)
    return flags


def _ngrams(words: Hashes, bounds: Ints) -> Iterator[Hashes]:
    keys = words
    yield keys
    for _ in range(1, _ORDERS):
        before = np.roll(keys, 1)
        before[bounds[:-1]] = _EDGE
        keys = mixed(mixed(before) + words)
        yield keys


def _given(answers: Words, texts: Sequence[str]) -> Flags:
    given = Words.of(texts)
    known = np.sort(ngrams(given.hashes, _GIVEN)[whole(given, _GIVEN)])
    if not len(known):
        return np.zeros(len(answers), dtype=bool)
    runs = ngrams(answers.hashes, _GIVEN)
    found = known.take(known.searchsorted(runs), mode="clip") == runs
    return covered(np.flatnonzero(found & whole(answers, _GIVEN)), _GIVEN, len(answers))
