"""Two students' answers side by side, as a teacher would compare them."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from ownwords.arrays import Ints, ranges
from ownwords.match.answers.phrases import Phrases
from ownwords.match.answers.quiz import Quiz
from ownwords.match.answers.usual import BRIEF
from ownwords.model.document import Document, Span
from ownwords.model.findings import Answers
from ownwords.text.fold import spelling

_ALIKE = 80  # percent of their characters, in order. It shapes what is said of a lead, and makes none
_NUMBER = re.compile(r"(?:(?<!\w)[-−])?\d+(?:[.,]\d+)*")
_WORD = re.compile(rf"{_NUMBER.pattern}|[^\s.,;:!?()\"“”'’-]+(?:['’]\w+)?")


class SideBySide:
    def __init__(self, quiz: Quiz, phrases: Phrases, documents: Sequence[Document]) -> None:
        self._quiz, self._phrases, self._documents = quiz, phrases, documents
        self._keys = quiz.student * len(quiz.questions) + quiz.question
        self._plain: dict[str, str] = {}
        self._brief: dict[int, dict[str, set[int]]] = {}

    def of(self, a: int, b: int) -> list[Answers]:
        """Every question that both students answered. Of several attempts, the two closest are shown."""
        rows = []
        ours, theirs = self._by_question(a), self._by_question(b)
        for question in sorted(ours.keys() & theirs.keys()):
            attempts = [(one, other) for one in ours[question] for other in theirs[question]]
            one, other = max(attempts, key=lambda two: fuzz.ratio(*map(self._text, two)))
            alike = self._alike(one, self._text(other))
            others = len((self._gave_the_like(one) | self._gave_the_like(other)) - {a, b}) if alike else 0
            rows.append(Answers(self._quiz.questions[question], self._place(one), self._place(other), alike, others))
        return rows

    def _by_question(self, student: int) -> dict[int, list[int]]:
        answers = defaultdict(list)
        for answer in np.flatnonzero(self._quiz.student == student).tolist():
            answers[int(self._quiz.question[answer])].append(answer)
        return answers

    def _place(self, answer: int) -> tuple[str, Span]:
        return self._documents[self._quiz.document[answer]].path, self._quiz.spans[answer]

    def _text(self, answer: int) -> str:
        """Without case, accents and punctuation, but with the signs of a formula."""
        text = self._quiz.texts[answer]
        if text not in self._plain:
            self._plain[text] = " ".join(
                spelling(word) if word.isalpha() else word.lower() for word in _WORD.findall(text)
            )
        return self._plain[text]

    def _alike(self, answer: int, other: str) -> bool:
        text = self._text(answer)
        if text == other or self._phrases.chosen[answer]:
            return text == other
        if fuzz.ratio(text, other) < _ALIKE:
            return False
        numbers, other_numbers = set(_NUMBER.findall(text)), set(_NUMBER.findall(other))
        if not (numbers <= other_numbers or other_numbers <= numbers):
            return False
        # In a few words, more than one slip makes another answer: "exothermic" and "endothermic".
        fewer, more = sorted((set(text.split()), set(other.split())), key=len)
        return len(text) > BRIEF or fewer <= more or OSA.distance(text, other) == 1

    def _gave_the_like(self, answer: int) -> set[int]:
        is_brief = len(self._text(answer)) <= BRIEF or self._phrases.chosen[answer]
        rivals = self._brief_answers(int(self._quiz.question[answer])) if is_brief else self._sharing_words(answer)
        close = process.extract(self._text(answer), list(rivals), scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=None)
        return set().union(*(rivals[text] for text, _, _ in close if self._alike(answer, text)))

    def _brief_answers(self, question: int) -> dict[str, set[int]]:
        if question not in self._brief:
            brief = (self._quiz.characters <= 2 * BRIEF) | self._phrases.chosen
            self._brief[question] = self._students_by_text(np.flatnonzero((self._quiz.question == question) & brief))
        return self._brief[question]

    def _sharing_words(self, answer: int) -> dict[str, set[int]]:
        """The answers to the same question that hold a third of this one's pairs of words. Others are not like it."""
        positions = np.arange(self._phrases.bounds[answer], self._phrases.bounds[answer + 1])
        students = np.flatnonzero(3 * np.bincount(self._phrases.grams[1].holders_of(positions)) >= len(positions))
        keys = students * len(self._quiz.questions) + self._quiz.question[answer]
        return self._students_by_text(ranges(self._keys.searchsorted(keys), self._keys.searchsorted(keys, "right")))

    def _students_by_text(self, answers: Ints) -> dict[str, set[int]]:
        students = defaultdict(set)
        for answer, student in zip(answers.tolist(), self._quiz.student[answers].tolist(), strict=True):
            students[self._text(answer)].add(student)
        return students


def reason(answers: Sequence[Answers]) -> str:
    alike = [one for one in answers if one.alike]
    alone = sum(not one.others for one in alike)
    if not alike:
        return "Their answers share rare wording."
    if len(answers) == 1:
        count = "Their answers are alike"
    else:
        count = f"{len(alike)} of {len(answers)} answers {'is' if len(alike) == 1 else 'are'} alike"
    if not alone:
        return f"{count}. Other students gave the like of each." if len(alike) > 1 else f"{count}."
    if len(alike) == 1:
        return f"{count}, and nobody else gave the like."
    return f"{count}, {alone} of them given by nobody else."
