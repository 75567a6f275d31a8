"""Authorship verdicts in a check, with the archive as each student's known work."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ownwords.model.authorship import Authorship
from ownwords.model.document import Document
from ownwords.model.findings import Findings

if TYPE_CHECKING:
    from ownwords.archive.earlier import Archived

_BY_NAME = "The archived work was found by the student's name alone. Make sure that it is not a namesake's."


def add_styles(findings: Findings, work: Sequence["Archived"], assignment: Sequence[Document]) -> None:
    known = [
        replace(one.document, submission=writer)
        for one in work
        for writer in (one.writers or [f"/{one.document.student}"] if one.known else [])
    ]
    if not known:
        return
    from ownwords.authorship import verify

    ids = {(one.submission, user) for one in known for user in one.user_ids}
    by_id = {one.path for one in findings.documents if any((one.submission, user) in ids for user in one.user_ids)}
    alone = [document for document in findings.documents if len(document.names) <= 1]
    results = verify(alone, known, [document.text for document in assignment])
    findings.authorship = [
        _for_report(result, result.file in by_id) for result in results if result.verdict != "too-little-text"
    ]


def _for_report(result: Authorship, by_id: bool) -> Authorship:
    """A report holds no archived text but what matched."""
    habits = [replace(habit, known_examples=[]) for habit in result.habits]
    return replace(result, habits=habits, notes=[*result.notes, *[_BY_NAME] * (not by_id)])
