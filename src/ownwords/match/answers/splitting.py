"""Cut one file for each student into answers, by the questions that the files repeat or by their numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ownwords.model.document import Span
from ownwords.text.fold import spelling

_SAMPLE = 60  # files from which the questions are learnt, so that a pile of essays costs next to nothing
_FEWEST = 3  # questions in a quiz
_TITLE = 3  # words; a longer heading sets a task

_LINE = re.compile(r"[^\s][^\r\n]*")
_NUMBER = re.compile(
    r"(?i)[#*_ ]*(?:(?:q|a|question|answer|problem|task|exercise|frage|aufgabe|pregunta|questão)\.? ?#?(?=\d)"
    r"(\d{1,3}[a-z]?)\b[.):]?|\(?(\d{1,3}[a-z]?)(?:[.):](?!\d)|\s[-–](?=\s)))[*_]*[-–\s]*"
)
_OPTION = re.compile(r"\(?[b-eB-E][.)]\s|[-•☐○]")
_QUESTION_MARK = re.compile(r"[?？؟][*_]*")
_LABEL = re.compile(r"(?i)[*_]*(?:ans(?:wer)?|response|a(?=:)|antwort|réponse|respuesta|resposta)[*_]*:[*_]*\s*")


class _Line(NamedTuple):
    span: Span
    number: str  # or nothing
    start: int  # after the number
    asked: int  # the end of its first question mark, or of the line
    key: str  # the words from `start` to `asked`
    whole: str  # the words from `start` on
    is_question: bool


class _Mark(NamedTuple):
    question: str
    line: int
    answer_start: int


def split(texts: Sequence[str], assignment: Sequence[str]) -> list[list[tuple[str, Span]]]:
    """For each text, its questions and where it answers them. Nothing if most of the texts are no quizzes."""
    distinct = sorted(set(texts[:: len(texts) // _SAMPLE or 1]))
    sample = [_lines(text) for text in distinct]
    form = _Form.of(list(zip(distinct, sample, strict=True)), [(text, _lines(text)) for text in assignment])
    if 2 * sum(bool(form.answers(text, lines)) for text, lines in zip(distinct, sample, strict=True)) <= len(sample):
        return []
    return [form.answers(text, _lines(text)) for text in texts]


@dataclass(frozen=True, slots=True)
class _Form:
    """What the files have in common."""

    questions: dict[str, str]  # from a line's key to the question as it is shown
    numbered: dict[str, str]  # from a number to the question
    printed: set[str]  # lines that nearly everybody has, such as instructions and the options of a multiple choice
    titles: set[str]  # of a report's prescribed sections

    @staticmethod
    def of(files: list[tuple[str, list[_Line]]], assignment: list[tuple[str, list[_Line]]]) -> "_Form":
        holders = Counter(key for _, lines in files for key in {line.key for line in lines})
        printed = {key for key, count in holders.items() if count >= max(2, 0.8 * len(files))}
        heads = _heads(files, printed)
        # A question that two students alone hold may be a copied answer's own.
        repeated = {key for key, count in holders.items() if count >= max(2, len(files) / 3)}
        titles = {key for key in heads if len(key.split()) <= _TITLE}
        questions: dict[str, str] = {}
        numbered: dict[str, str] = {}
        for at, (text, lines) in enumerate([*assignment, *files]):
            for line in lines:
                if at < len(assignment):
                    asks = line.is_question or (bool(line.number) and len(line.key.split()) > 1)
                else:
                    asks = (line.is_question and line.key in repeated) or line.key in heads - titles
                if asks and line.key and (line.is_question or line.key not in titles):
                    question = questions.setdefault(line.key, text[line.start : line.asked].strip("*_ "))
                    if line.number:
                        numbered.setdefault(line.number, question)
        in_order = {str(number): question for number, question in enumerate(questions.values(), 1)}
        given = {line.whole for _, lines in assignment for line in lines}
        return _Form(questions, numbered or in_order, printed | given, titles - set(questions))

    def answers(self, text: str, lines: list[_Line]) -> list[tuple[str, Span]]:
        by_question, by_number = self._by_question(lines), self._by_number(lines)
        marks = by_question if 3 * len(by_question) >= 2 * len(by_number) else by_number
        if len(marks) < _FEWEST:
            marks = self._by_line(lines)
        if not marks or 2 * lines[marks[0].line].span.start > len(text):  # such as a list of references
            return []
        found = []
        for mark, end in zip(marks, [*(mark.line for mark in marks[1:]), len(lines)], strict=True):
            if span := self._answer(text, mark, lines[mark.line : end]):
                found.append((mark.question, span))
        longest = max((end - start for _, (start, end) in found), default=0)
        return [] if marks is by_number and 2 * longest > len(text) > 1000 else found  # a list within a report

    def _by_question(self, lines: list[_Line]) -> list[_Mark]:
        marks: dict[str, _Mark] = {}
        for at, line in enumerate(lines):
            if line.key in self.questions:
                marks.setdefault(line.key, self._mark(self.questions[line.key], at, line))
        return list(marks.values())

    def _by_number(self, lines: list[_Line]) -> list[_Mark]:
        """Numbers rise, so a list within an answer begins no new one."""
        if sum(line.key in self.titles for line in lines if line.number) >= _FEWEST:
            return []
        marks = []
        last, inner = (0, ""), 0
        for at, line in enumerate(lines):
            if not line.number:
                continue
            digits = line.number.rstrip("abcdefghijklmnopqrstuvwxyz")
            rank = int(digits), line.number
            if rank <= last:
                inner = rank[0]
            elif inner and rank[0] == inner + 1 and any(other.number == line.number for other in lines[at + 1 :]):
                inner += 1
            else:
                last, inner = rank, 0
                marks.append(self._mark(self.numbered.get(line.number, f"Question {line.number}"), at, line))
        return marks

    def _by_line(self, lines: list[_Line]) -> list[_Mark]:
        """With neither questions nor numbers, a file may still give a line to each of the assignment's questions."""
        if len(lines) != len(self.questions) or len(lines) < _FEWEST:
            return []
        return [_Mark(question, at, lines[at].span.start) for at, question in enumerate(self.questions.values())]

    def _mark(self, question: str, at: int, line: _Line) -> _Mark:
        if line.key not in self.questions:
            return _Mark(question, at, line.start)
        return _Mark(question, at, line.span.end if line.whole in self.printed else line.asked)

    def _answer(self, text: str, mark: _Mark, lines: list[_Line]) -> Span | None:
        """Without the printed lines around it, unless it is itself what nearly everybody wrote."""
        written = [line for line in lines if text[mark.answer_start : line.span.end].strip()]
        own = [line for line in written if line.whole not in self.printed] or written
        if not own:
            return None
        start, end = max(mark.answer_start, own[0].span.start), own[-1].span.end
        start = end - len(text[start:end].lstrip())
        if label := _LABEL.match(text, start, end):
            start = label.end()
        return Span(start, start + len(text[start:end].rstrip())) if start < end else None


def _heads(files: list[tuple[str, list[_Line]]], printed: set[str]) -> set[str]:
    """The printed lines that students write below. A right answer is followed by the next question instead."""
    followed: Counter[str] = Counter()
    for text, lines in files:
        for line, after in pairwise(lines):
            if line.key in printed and not _OPTION.match(text, line.span.start):
                followed[line.key] += -1 if after.number or (after.is_question and after.key in printed) else 1
    return {key for key, votes in followed.items() if key and votes > 0}


def _lines(text: str) -> list[_Line]:
    lines = []
    for match in _LINE.finditer(text):
        first, end = match.span()
        number = _NUMBER.match(text, first, end)
        start = number.end() if number else first
        mark = _QUESTION_MARK.search(text, start, end)
        asked = mark.end() if mark else end
        key = _key(text[start:asked])
        whole = key if asked == end else _key(text[start:end])
        label = (number[1] or number[2]).lower() if number else ""
        lines.append(_Line(Span(first, end), label, start, asked, key, whole, bool(mark)))
    return lines


def _key(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", spelling(text)))
