"""The example class, as a course to try."""

from pathlib import Path

from ownwords.app.courses import Assignment, Course, Kind, numbered
from ownwords.app.desk import Desk
from ownwords.app.jobs import Job

_PARTS: dict[Kind, str] = {"submissions": "essays", "task": "assignment.txt", "readings": "sources"}


def create(desk: Desk) -> tuple[Course, Assignment]:
    taken = {course.settings.name for course in desk.courses()[0]}
    course = Course.create(desk.folder, numbered("Example class", taken))
    assignment = course.add_assignment("Whose streets?")
    for kind, name in _PARTS.items():
        desk.read(Job(course.settings.id, assignment.contents.id, "read"), kind, [_folder() / name])
    return course, assignment


def _folder() -> Path:
    """The build copies the repository's examples into the package. A checkout has them only at its root."""
    here = Path(__file__).parent
    return here / "examples" if (here / "examples").is_dir() else here.parents[2] / "examples"
