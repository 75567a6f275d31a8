"""Matching a quiz's short answers: one match for each two students, in place of matches by words and meaning."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import LCSseq

from ownwords import progress
from ownwords.arrays import Ints, changes, ranges
from ownwords.match.answers.agreement import Agreement, Partners, agreements
from ownwords.match.answers.phrases import Phrases
from ownwords.match.answers.quiz import ESSAY, Quiz
from ownwords.match.corpus import Corpus
from ownwords.match.holders import others
from ownwords.match.match import Key, Match, Stretch
from ownwords.model.document import Span

PROSE, PRINTED = -1, -2  # in `question_at`: judged as an essay is; a heading, a question or its number


@dataclass(frozen=True, slots=True)
class AnswerSearch:
    corpus: Corpus
    quiz: Quiz
    phrases: Phrases
    starts: Ints  # per answer, positions in the corpus
    ends: Ints
    question_at: Ints  # per position, the question of the short answer that it lies in
    found: dict[Match, Agreement]

    @staticmethod
    def of(corpus: Corpus, partners: Partners) -> "AnswerSearch | None":
        """Nothing, unless the class answered questions briefly."""
        if corpus.class_size < 2:
            return None
        quiz = Quiz.of(corpus.documents[: corpus.submitted], corpus.documents[corpus.compared :])
        if quiz is None or not quiz.short.any():
            return None
        progress.stage("Comparing answers")
        phrases = Phrases.of(quiz, corpus.supplied_texts())
        starts, ends = corpus.positions_at(quiz.document, np.array(quiz.spans).T)
        search = AnswerSearch(corpus, quiz, phrases, starts, ends, _question_at(corpus, quiz, starts, ends), {})
        search.found.update((search._match(agreement), agreement) for agreement in agreements(quiz, phrases, partners))
        return search

    @property
    def matches(self) -> list[Match]:
        """Each lies on the two students' most telling answer, and has the evidence of them all."""
        return list(self.found)

    def stretches(self, match: Match) -> dict[Key, list[Stretch]]:
        """Every answer that speaks for a match."""
        found = defaultdict(list)
        for one, other in self.found[match].answers.tolist():
            key, a, b = self._located(one, other)
            hashes = (self.corpus.words.hashes[side.start : side.stop].tolist() for side in (a, b))
            found[key].append(Stretch(a, b, LCSseq.similarity(*hashes)))
        return found

    def spans_by_document(self) -> dict[int, list[Span]]:
        spans = defaultdict(list)
        for document, span in zip(self.quiz.document.tolist(), self.quiz.spans, strict=True):
            spans[document].append(span)
        return spans

    def _match(self, agreement: Agreement) -> Match:
        key, a, b = self._located(*agreement.answers[0].tolist())
        features = {"bits": agreement.bits, "chosen": agreement.chosen, "others": others(len(self.quiz.submissions))}
        return Match(a, b, key=key, method="answers", features=features)

    def _located(self, one: int, other: int) -> tuple[Key, range, range]:
        """Two answers, in the corpus's order."""
        first, second = sorted((one, other), key=lambda answer: self.quiz.document[answer])
        a, b = (range(self.starts[answer], self.ends[answer]) for answer in (first, second))
        return (int(self.quiz.document[first]), int(self.quiz.document[second])), a, b


def _question_at(corpus: Corpus, quiz: Quiz, starts: Ints, ends: Ints) -> Ints:
    question_at = np.full(len(corpus.words), PROSE, dtype=np.int32)
    order = np.argsort(starts)
    first = order[changes(quiz.document[order])]
    top, bottom = (corpus.words.bounds[quiz.document[first] + step] for step in (0, 1))
    is_heading = starts[first] - top < ESSAY
    question_at[ranges(np.where(is_heading, top, starts[first]), bottom)] = PRINTED
    question_at[ranges(starts, ends)] = np.where(quiz.short, quiz.question, PROSE).repeat(ends - starts)
    return question_at
