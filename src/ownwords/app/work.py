"""What a job's own process does. These call the same functions as the commands, and load them late."""

from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path

from ownwords.app import archiving, roster
from ownwords.app.courses import Assignment, Course, Kind
from ownwords.model.document import Document
from ownwords.progress import stage


def read(paths: Sequence[Path], kind: Kind, text_column: str | None) -> list[Document]:
    from ownwords import intake

    stage("Opening files")
    return intake.load(paths, role="submission" if kind == "submissions" else "source", text_column=text_column)


def teams(assignment: Assignment, drop: Path) -> list[set[str]]:
    """The submissions of each team that the uploaded file lists."""
    from ownwords.intake.teams import members

    with chdir(drop):  # so that messages call the file by its name alone
        return members(roster.documents(assignment)["submissions"], sorted(Path().iterdir()))


def check(course: Course, assignment: Assignment, anonymise: bool) -> None:
    stage("Getting ready")
    from ownwords.api.check import check

    # As a rule there is nothing to do, but the last job may have been cancelled, or a name corrected since.
    place = archiving.prepare_for(course, assignment)
    given = roster.documents(assignment)
    paths = {one.submission: one.path for one in given["submissions"]}
    teams = [
        (team.shares, [paths[key] for key in team.submissions if key in paths]) for team in assignment.contents.teams
    ]
    check(
        given["submissions"],
        assignment=given["task"],
        sources=[*given["readings"], *(library.place for library in course.settings.libraries)],
        archive=place and course.archive,
        archived_as=place,
        out=assignment.anonymised / "report" if anonymise else assignment.report,
        exact=course.settings.exact,
        anonymise=anonymise,
        collaborators=[members for shares, members in teams if shares == "everything" and len(members) > 1],
        partners=[members for shares, members in teams if shares == "data" and len(members) > 1],
    )
