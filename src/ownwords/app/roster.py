"""An assignment's files and whose they are: the teacher's corrections, and what a check is given."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from hashlib import sha256

import msgspec
from msgspec.structs import asdict

from ownwords.app.courses import Assignment, Course, File, Kind, Owner, Team, new_id, tidy_name
from ownwords.app.students import students, submissions
from ownwords.archive import identity
from ownwords.model.document import Document

_LOST = "Its text is no longer in the course’s folder. Add the file again."


def remove(assignment: Assignment, ids: Collection[str]) -> None:
    """The texts go first, so that none can stay behind unlisted."""
    contents, texts = assignment.contents, assignment.texts()
    contents.files = [file for file in contents.files if file.id not in ids]
    if (kept := {file.id: texts[file.id] for file in contents.files if file.id in texts}) != texts:
        assignment.save_texts(kept)
    _trim_teams(assignment)
    assignment.save()


def reassign(course: Course, assignment: Assignment, typed: dict[str, str]) -> None:
    """Give each file, by its id, to the student of that name. A group's names have semicolons between them."""
    known = students(course.assignments())
    for file in assignment.files("submissions"):
        if file.id not in typed:
            continue
        name, former = tidy_name(typed[file.id]), file.owner
        others = {one.owner for one in assignment.files("submissions") if one is not file}
        named = [owner for owner in others if owner.student.casefold() == name.casefold()]
        if named:
            file.owner = named[0]
        else:
            names = tuple(filter(None, map(str.strip, name.split(";"))))
            ids = [student.user_ids for student in known if identity.same_name(student.name, name)]
            file.owner = Owner(new_id(), " and ".join(names) or name, names, ids[0] if len(ids) == 1 else ())
        for team in assignment.contents.teams if former not in others else ():
            team.submissions = [file.owner.submission if key == former.submission else key for key in team.submissions]
    _trim_teams(assignment)
    assignment.save()


def add_teams(assignment: Assignment, teams: Sequence[Team]) -> None:
    """What these say of the same students replaces what was said before."""
    by_members = {frozenset(team.submissions): team for team in (*assignment.contents.teams, *teams)}
    assignment.contents.teams = list(by_members.values())
    _trim_teams(assignment)


def documents(assignment: Assignment) -> dict[Kind, list[Document]]:
    """What a check is given: the texts as they were read, with the teacher's corrections."""
    texts = assignment.texts()
    given: dict[Kind, list[Document]] = {"submissions": [], "task": [], "readings": []}
    for file in assignment.contents.files:
        if not file.left_out:
            given[file.kind].append(corrected(file, texts))
    return given


def corrected(file: File, texts: dict[str, Document]) -> Document:
    if file.id not in texts:
        return Document(file.path, status="unreadable", reason=_LOST, sha256=file.sha256, **asdict(file.owner))
    return replace(texts[file.id], path=file.path, reason=file.reason, **asdict(file.owner))


def digest(course: Course, assignment: Assignment) -> str:
    """Changes when something does that the teacher chose for the check."""
    used = [(file.id, file.owner) for file in assignment.contents.files if not file.left_out]
    chosen = (used, assignment.contents.teams, course.settings.exact, course.settings.libraries)
    return sha256(msgspec.json.encode(chosen)).hexdigest()


def _trim_teams(assignment: Assignment) -> None:
    present = submissions(assignment)
    for team in assignment.contents.teams:
        team.submissions = [key for key in dict.fromkeys(team.submissions) if key in present]
    assignment.contents.teams = [team for team in assignment.contents.teams if len(team.submissions) > 1]
