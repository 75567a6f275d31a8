"""A quiz in the findings: one pair for each two students, with all their answers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ownwords.explain.reasons import reason
from ownwords.judge import answers as sheets
from ownwords.judge.evidence import Evidence
from ownwords.match.match import Key, Match, Stretch
from ownwords.model.findings import Pair


class Sheets:
    def __init__(self, evidence: Evidence) -> None:
        self._matches = {match.key: match for match in _worth_showing(evidence)}
        self._documents, self._search = evidence.corpus.documents, evidence.answers
        if search := evidence.answers:
            self._students = {submission: at for at, submission in enumerate(search.quiz.submissions)}
            self._sheets = sheets.SideBySide(search.quiz, search.phrases, self._documents)

    def added_to(self, pair: Pair, key: Key, stretches: Sequence[Stretch]) -> Pair:
        """If these documents stand for two students' answers. Files that share more than answers are shown whole."""
        if not self._search or key not in self._matches:
            return pair
        rows = self._sheets.of(*(self._students[self._documents[document].submission] for document in key))
        said, enough = sheets.reason(rows), pair.strength >= 0
        answers = self._search.stretches(self._matches[key])[key]
        more = [one for one, at in zip(pair.passages, stretches, strict=True) if not (one.excused or at in answers)]
        if more:
            by_meaning = any(one.counterparts for one in stretches)
            return replace(pair, reason=f"{said} {reason(more, enough, by_meaning)}")
        return replace(pair, answers=rows, reason=said if enough else f"{said} That is too little to rule out chance.")


def like_answers(evidence: Evidence) -> dict[Key, list[Stretch]]:
    if not (search := evidence.answers):
        return {}
    return {key: found for match in _worth_showing(evidence) for key, found in search.stretches(match).items()}


def answers_in_files(evidence: Evidence) -> dict[str, int]:
    places = evidence.answers.quiz.document.tolist() if evidence.answers else []
    documents = (evidence.corpus.documents[at] for at in places)
    return dict(Counter(document.path for document in documents if not document.question))


def _worth_showing(evidence: Evidence) -> list[Match]:
    return [match for match in evidence.matches if match.method == "answers" and evidence.judge.worth(match) > 0]
