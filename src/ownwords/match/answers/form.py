"""What the files of a quiz have in common: its questions, and whatever else was printed on it."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from ownwords.match.answers.lines import OPTION, Line

File = tuple[str, list[Line]]

_RING = 3  # students who may hold the same lines because they copied them
_TITLE = 3  # words; a longer heading sets a task


@dataclass(frozen=True, slots=True)
class Form:
    questions: dict[str, str]  # from a line's key to the question as it is shown
    numbered: dict[str, str]  # from a number to the question
    printed: set[str]  # lines that nearly everybody has, such as instructions and the options of a multiple choice
    titles: set[str]  # of a report's prescribed sections

    @staticmethod
    def of(files: list[File], assignment: list[File]) -> "Form":
        holders = Counter(key for _, lines in files for key in {line.key for line in lines})
        printed = {key for key, count in holders.items() if count > _RING and count >= 0.8 * len(files)}
        headings = _headings(files, printed)
        titles = {key for key in headings if len(key.split()) <= _TITLE}

        def is_set(line: Line) -> bool:
            return line.is_question or bool(line.number and " " in line.key and line.key not in titles)

        def is_repeated(line: Line) -> bool:
            if not line.is_question:
                return line.key in headings and line.key not in titles
            return holders[line.key] >= max(2 if line.number else _RING + 1, len(files) / 3)

        asking = [(text, line) for text, lines in assignment for line in lines if line.key and is_set(line)]
        asking += [(text, line) for text, lines in files for line in lines if line.key and is_repeated(line)]
        questions: dict[str, str] = {}
        numbered: dict[str, str] = {}
        for text, line in asking:
            question = questions.setdefault(line.key, text[line.start : line.asked].strip("*_ "))
            if line.number:
                numbered.setdefault(line.number, question)
        in_order = {str(number): question for number, question in enumerate(questions.values(), 1)}
        given = {line.whole for _, lines in assignment for line in lines}
        return Form(questions, numbered or in_order, printed | given, titles - set(questions))


def _headings(files: list[File], printed: set[str]) -> set[str]:
    """The printed lines that students write below. A right answer is followed by the next question instead."""
    followed: Counter[str] = Counter()
    for text, lines in files:
        for line, after in pairwise(lines):
            if line.key in printed and not OPTION.match(text, line.span.start):
                is_printed = after.key in printed and not OPTION.match(text, after.span.start)
                followed[line.key] += -1 if after.number or is_printed else 1
    return {key for key, votes in followed.items() if key and votes > 0}
