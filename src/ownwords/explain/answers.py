"""A quiz in the findings: one pair for each two students, with all their answers."""

from collections.abc import Callable, Sequence

from ownwords.explain.reasons import reason
from ownwords.judge import answers as sheets
from ownwords.judge.evidence import Evidence
from ownwords.match.match import Key, Match, Stretch
from ownwords.model.document import Document
from ownwords.model.findings import Answers, Passage


class Sheets:
    def __init__(self, evidence: Evidence) -> None:
        self._keys = {match.key for match in _worth_showing(evidence)}
        self._documents = evidence.corpus.documents
        if search := evidence.answers:
            self._students = {submission: at for at, submission in enumerate(search.quiz.submissions)}
            self._sheets = sheets.SideBySide(search.quiz, search.phrases, self._documents)

    def side_by_side(self, key: Key) -> list[Answers]:
        """Nothing, unless this is the pair of documents that stands for two students' answers."""
        if key not in self._keys:
            return []
        return self._sheets.of(*(self._students[self._documents[document].submission] for document in key))


def like_answers(evidence: Evidence) -> dict[Key, list[Stretch]]:
    if not (search := evidence.answers):
        return {}
    return {key: found for match in _worth_showing(evidence) for key, found in search.stretches(match).items()}


def answers_reason(answers: Sequence[Answers], passages: Sequence[Passage], enough: bool) -> str:
    said = sheets.reason(answers)
    if tables := [passage for passage in passages if passage.kind == "data"]:
        return f"{said} {reason(tables, enough)}"
    return said if enough else f"{said} That is too little to rule out chance."


def part_of_a_quiz(evidence: Evidence) -> Callable[[Document], bool]:
    """Such a document is judged with its student's other answers, however short it is."""
    if not evidence.answers:
        return lambda document: False
    paths = {evidence.corpus.documents[at].path for at in evidence.answers.quiz.document.tolist()}
    return lambda document: bool(document.question) or document.path in paths


def _worth_showing(evidence: Evidence) -> list[Match]:
    return [match for match in evidence.matches if match.method == "answers" and evidence.judge.worth(match) > 0]
