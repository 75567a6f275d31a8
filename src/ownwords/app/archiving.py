"""Keeps a course's archive equal to its checked assignments. The archive holds nothing else, so it can be made anew."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ownwords.app import roster
from ownwords.app.courses import Assignment, Course
from ownwords.model.document import Document
from ownwords.progress import stage

if TYPE_CHECKING:
    from ownwords.archive.batch import Place


def prepare_for(course: Course, assignment: Assignment) -> "Place | None":
    """Bring the other assignments up to date. Returns where this one stands among them, if there are any."""
    others = [one for one in _checked(course) if one.contents.id != assignment.contents.id]
    if not others:
        return None
    from ownwords.archive.batch import Place

    _update(course, others)
    later = frozenset(one.label for one in others if one.contents.created > assignment.contents.created)
    return Place(assignment.label, later) if _held(course) else None


def update(course: Course) -> None:
    _update(course, _checked(course))


def remove(course: Course, chosen: Callable[[Document], bool]) -> None:
    from ownwords.archive import changes, records

    if any(map(chosen, _held(course))):
        changes.remove(course.archive, lambda opened: [at for at, one in records.everything(opened) if chosen(one)])


def _checked(course: Course) -> list[Assignment]:
    return [assignment for assignment in course.assignments() if assignment.contents.check]


def _update(course: Course, assignments: Sequence[Assignment]) -> None:
    from ownwords.api import archive

    wanted = {
        (assignment.label, file.path, file.sha256, file.owner.student, file.owner.submission)
        for assignment in _checked(course)
        for file in assignment.files("submissions")
        if file.readable and file.words and not file.left_out
    }
    remove(course, lambda one: _entry(one.label, one) not in wanted)
    missing = wanted - {_entry(one.label, one) for one in _held(course)}
    exact = course.settings.exact
    for assignment in assignments:
        if any(label == assignment.label for label, *_ in missing):
            stage("Updating the course’s archive")
            absent = [
                one for one in roster.documents(assignment)["submissions"] if _entry(assignment.label, one) in missing
            ]
            archive.add(course.archive, absent, label=assignment.label, exact=exact, cache=assignment.report / "cache")
    if not exact and _held(course) and any(label.exact for label in archive.labels(course.archive)):
        stage("Updating the course’s archive")
        archive.rebuild(course.archive)


def _entry(label: str, document: Document) -> tuple[str, str, str, str, str]:
    return label, document.path, document.sha256, document.student, document.submission


def _held(course: Course) -> list[Document]:
    from ownwords.api import archive
    from ownwords.errors import UsageError

    try:
        return archive.contents(course.archive)
    except UsageError:  # there is none yet, or the first attempt to make it was cut short
        return []
