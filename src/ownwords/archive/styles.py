"""Authorship verdicts in a check, with the archive as each student's known work."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ownwords.model.authorship import FEWEST_STUDENTS, FEWEST_WORDS, Authorship
from ownwords.model.document import Document
from ownwords.model.findings import Findings

if TYPE_CHECKING:
    from ownwords.archive.earlier import Archived

_BY_NAME = "The archived work was found by the student's name alone. Make sure that it is not a namesake's."
_SEARCHED = "Writing unlike its student's archived work, in {}."
_LACKS = {
    "essay": f"a text needs {FEWEST_WORDS} words, most of them the student's own prose",
    "one-writer": "group work has no one style",
    "name": "nothing says whose the files are. Use a learning platform's export, or a folder with each student's full "
    "name and --per-folder",
    "known-work": f"the archive has no text of {FEWEST_WORDS} words, in the same language, that is surely the same "
    "student's. Add their earlier work, under the same id or full name",
    "other-students": f"a style is judged against others, so the archive needs work by {FEWEST_STUDENTS} students in "
    "this language. Add a whole class",
}


def add_styles(findings: Findings, work: Sequence["Archived"], assignment: Sequence[Document]) -> None:
    """Add a verdict for each essay that can have one, and say what the others lack."""
    known = [
        replace(one.document, submission=writer)
        for one in work
        for writer in (one.writers or [f"/{one.document.student}"] if one.known else [])
    ]
    essays = [document for document in findings.documents if document.status == "read"]
    results = _results([essay for essay in essays if len(essay.names) <= 1], known, assignment)
    ids = {(one.submission, user) for one in known for user in one.user_ids}
    lacks: Counter[str] = Counter()
    for essay in essays:
        result = results.get(essay.path)
        if result and result.score is not None:
            by_id = any((essay.submission, user) in ids for user in essay.user_ids)
            findings.authorship.append(_for_report(result, by_id))
        else:
            lacks[_lack(essay, result)] += 1
    if findings.authorship:
        findings.searched.append(_SEARCHED.format(_share(len(findings.authorship), len(essays))))
    findings.not_searched += [
        f"Writing style, in {_share(count, len(essays))}: {_LACKS[lack]}." for lack, count in lacks.most_common()
    ]


def _results(
    essays: Sequence[Document], known: Sequence[Document], assignment: Sequence[Document]
) -> dict[str, Authorship]:
    if not known:
        return {}
    from ownwords.authorship import verify

    return {result.file: result for result in verify(essays, known, [document.text for document in assignment])}


def _lack(essay: Document, result: Authorship | None) -> str:
    if len(essay.names) > 1:
        return "one-writer"
    if len(essay.text.split(maxsplit=FEWEST_WORDS)) < FEWEST_WORDS:
        return "essay"
    if not essay.names and not essay.user_ids:
        return "name"
    return (result and result.lacking) or "known-work"


def _share(count: int, essays: int) -> str:
    return f"{count:,} of {essays:,} texts" if count < essays else "every text" if essays > 1 else "this text"


def _for_report(result: Authorship, by_id: bool) -> Authorship:
    """A report holds a student's archived writing only if there is something to talk to them about."""
    result = replace(result, notes=[*result.notes, *[_BY_NAME] * (not by_id)])
    return result if result.queried else result.without_texts()
