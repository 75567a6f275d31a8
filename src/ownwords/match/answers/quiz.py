"""Who answered what, from a table or from a file for each student."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Ints, changes
from ownwords.match.answers.splitting import split
from ownwords.model.document import Document, Span
from ownwords.text.words import Words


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

    @staticmethod
    def of(documents: Sequence[Document], assignment: Sequence[Document]) -> "Quiz | None":
        found = [(at, one.question, Span(0, len(one.text))) for at, one in enumerate(documents) if one.question]
        files = [at for at, one in enumerate(documents) if not one.question]
        answers = split([documents[at].text for at in files], [one.text for one in assignment])
        found += [(at, *answer) for at, in_file in zip(files, answers, strict=False) for answer in in_file]
        found = [(at, question, span) for at, question, span in found if _has_a_word(documents[at].text, span)]
        if not found:
            return None
        questions = _numbered([question for _, question, _ in found])
        found.sort(key=lambda answer: (documents[answer[0]].submission, questions[answer[1]]))
        keys = [documents[at].submission for at, _, _ in found]
        submissions = _numbered(keys)
        texts = [documents[at].text[start:end] for at, _, (start, end) in found]
        student = np.array([submissions[key] for key in keys])
        question = np.array([questions[question] for _, question, _ in found])
        return Quiz(
            list(questions),
            list(submissions),
            texts,
            [span for _, _, span in found],
            np.array([at for at, _, _ in found]),
            student,
            question,
            np.array([len(text) for text in texts]),
            Words.of(texts),
            np.bincount(question[changes(student) | changes(question)]),
        )

    @property
    def lengths(self) -> Ints:
        """Per answer, in words."""
        return np.diff(self.words.bounds)

    def answers_of(self, students: Ints) -> tuple[Ints, Ints]:
        """Where these students' answers begin and end."""
        return self.student.searchsorted(students), self.student.searchsorted(students, "right")


def _numbered(names: list[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(dict.fromkeys(names))}


def _has_a_word(text: str, span: Span) -> bool:
    return any(map(str.isalnum, text[span.start : span.end]))
