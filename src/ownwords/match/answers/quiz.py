"""Who answered what, from a table or from a file for each student."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Flags, Ints, changes
from ownwords.match.answers.splitting import split
from ownwords.model.document import Document, Span
from ownwords.text.words import Words

Answer = tuple[int, str, Span]  # a document, a question, and the place of the answer

ESSAY = 60  # words; a question whose typical answer is this long asks for prose, in which a rewording can be shown


@dataclass(frozen=True, slots=True)
class Quiz:
    """The answers that hold a word, by student and then by question. A blank is no answer."""

    questions: list[str]
    submissions: list[str]
    texts: list[str]  # per answer, as are the rest
    spans: list[Span]
    document: Ints  # an index into the documents that the quiz was made of
    student: Ints  # an index into `submissions`
    question: Ints
    characters: Ints
    words: Words
    answered: Ints  # per question, by how many students
    short: Flags  # per answer; the others are judged as essays

    @staticmethod
    def of(documents: Sequence[Document], assignment: Sequence[Document]) -> "Quiz | None":
        found = [(at, one.question, Span(0, len(one.text))) for at, one in enumerate(documents) if one.question]
        files = [at for at, one in enumerate(documents) if not one.question]
        answers = split([documents[at].text for at in files], [one.text for one in assignment])
        found += [(at, *answer) for at, in_file in zip(files, answers, strict=False) for answer in in_file]
        found = [(at, question, span) for at, question, span in found if _has_a_word(documents[at].text, span)]
        if not found:
            return None
        questions = _numbered(_in_order(documents, found))
        found = _by_student(documents, sorted(found, key=lambda answer: questions[answer[1]]))
        keys = [documents[at].submission for at, _, _ in found]
        submissions = _numbered(keys)
        texts = [documents[at].text[start:end] for at, _, (start, end) in found]
        student = np.array([submissions[key] for key in keys])
        question = np.array([questions[question] for _, question, _ in found])
        words = Words.of(texts)
        return Quiz(
            list(questions),
            list(submissions),
            texts,
            [span for _, _, span in found],
            np.array([at for at, _, _ in found]),
            student,
            question,
            np.array([len(text) for text in texts]),
            words,
            np.bincount(question[changes(student) | changes(question)]),
            _short(np.diff(words.bounds), question),
        )

    @property
    def lengths(self) -> Ints:
        """Per answer, in words."""
        return np.diff(self.words.bounds)

    def answers_of(self, students: Ints) -> tuple[Ints, Ints]:
        """Where these students' answers begin and end."""
        return self.student.searchsorted(students), self.student.searchsorted(students, "right")


def _in_order(documents: Sequence[Document], found: list[Answer]) -> list[str]:
    """The questions as the fullest file has them, or by a table's columns."""
    sizes = Counter(at for at, _, _ in found)
    return [question for _, question, _ in sorted(found, key=lambda one: (-sizes[one[0]], documents[one[0]].column))]


def _by_student(documents: Sequence[Document], found: list[Answer]) -> list[Answer]:
    """Students in the order of what they wrote, so that neither names nor the form of the quiz settle a tie."""
    sheets = defaultdict(list)
    for answer in found:
        sheets[documents[answer[0]].submission].append(answer)
    ordered = sorted(sheets.values(), key=lambda sheet: sorted(documents[at].text[a:b] for at, _, (a, b) in sheet))
    return [answer for sheet in ordered for answer in sheet]


def _short(lengths: Ints, question: Ints) -> Flags:
    asks_for_prose = 2 * np.bincount(question, lengths >= ESSAY) > np.bincount(question)
    flags: Flags = ~asks_for_prose[question] & (lengths < 2 * ESSAY)
    return flags


def _numbered(names: list[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(dict.fromkeys(names))}


def _has_a_word(text: str, span: Span) -> bool:
    return any(map(str.isalnum, text[span.start : span.end]))
