"""Cut one file for each student into answers, by the questions that the files repeat or by their numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from ownwords.match.answers.form import Form
from ownwords.match.answers.lines import LABEL, Line, lines_of
from ownwords.model.document import Span

_SAMPLE = 30  # files from which the questions are learnt, so that a pile of essays costs next to nothing
_FEWEST = 3  # questions in a quiz


class _Mark(NamedTuple):
    question: str
    line: int
    answer_start: int


def split(texts: Sequence[str], assignment: Sequence[str]) -> list[list[tuple[str, Span]]]:
    """For each text, its questions and where it answers them. Nothing if most of the texts are no quizzes."""
    sample = [(text, lines_of(text)) for text in sorted(texts[:: len(texts) // _SAMPLE or 1])]
    form = Form.of(sample, [(text, lines_of(text)) for text in assignment])
    if 2 * sum(_is_a_quiz(text, _answers(form, text, lines)) for text, lines in sample) <= len(sample):
        return []
    return [_answers(form, text, lines_of(text)) for text in texts]


def _is_a_quiz(text: str, answers: list[tuple[str, Span]]) -> bool:
    """Not an essay with a cover sheet, or a report with a list of steps."""
    longest = max((end - start for _, (start, end) in answers), default=0)
    return len(answers) >= _FEWEST and not 2 * longest > len(text) > 500


def _answers(form: Form, text: str, lines: list[Line]) -> list[tuple[str, Span]]:
    by_question, by_number = _by_question(form, lines), _by_number(form, lines)
    marks = by_question if 3 * len(by_question) >= 2 * len(by_number) else by_number
    if len(marks) < _FEWEST:
        marks = _by_line(form, lines)
    if not marks or 2 * lines[marks[0].line].span.start > len(text):  # such as a list of references
        return []
    found = []
    for mark, end in zip(marks, [*(mark.line for mark in marks[1:]), len(lines)], strict=True):
        if span := _answer(form, text, mark, lines[mark.line : end]):
            found.append((mark.question, span))
    return found


def _by_question(form: Form, lines: list[Line]) -> list[_Mark]:
    marks: dict[str, _Mark] = {}
    for at, line in enumerate(lines):
        if line.key in form.questions:
            marks.setdefault(line.key, _mark(form, form.questions[line.key], at, line))
    return list(marks.values())


def _by_number(form: Form, lines: list[Line]) -> list[_Mark]:
    """Numbers rise, so a list within an answer begins no new one."""
    if sum(line.key in form.titles for line in lines if line.number) >= _FEWEST:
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
            marks.append(_mark(form, form.numbered.get(line.number, f"Question {line.number}"), at, line))
    return marks


def _by_line(form: Form, lines: list[Line]) -> list[_Mark]:
    """With neither questions nor numbers, a file may still give a line to each of the assignment's questions."""
    if len(lines) != len(form.questions) or len(lines) < _FEWEST:
        return []
    return [_Mark(question, at, lines[at].span.start) for at, question in enumerate(form.questions.values())]


def _mark(form: Form, question: str, at: int, line: Line) -> _Mark:
    if line.key not in form.questions:
        return _Mark(question, at, line.start)
    return _Mark(question, at, line.span.end if line.whole in form.printed else line.asked)


def _answer(form: Form, text: str, mark: _Mark, lines: list[Line]) -> Span | None:
    """Without the printed lines around it, unless it is itself what nearly everybody wrote."""
    written = [line for line in lines if text[mark.answer_start : line.span.end].strip()]
    own = [line for line in written if line.whole not in form.printed or LABEL.match(text, line.start)] or written
    if not own:
        return None
    start, end = max(mark.answer_start, own[0].span.start), own[-1].span.end
    start = end - len(text[start:end].lstrip())
    if label := LABEL.match(text, start, end):
        start = label.end()
    return Span(start, start + len(text[start:end].rstrip())) if start < end else None
