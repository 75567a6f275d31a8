"""What each page is told, as JSON."""

from typing import Any

from ownwords.app import adding, roster, students
from ownwords.app.courses import Assignment, Course
from ownwords.app.desk import Desk
from ownwords.app.jobs import Job
from ownwords.app.results import Results
from ownwords.app.students import Student
from ownwords.errors import OwnwordsError

View = dict[str, Any]

_LISTED_CASES = 5


def home(desk: Desk) -> View:
    found, faults = desk.courses()
    courses = []
    for one in found:
        try:
            courses.append(_named(one) | {"assignments": [each.contents.name for each in one.assignments()]})
        except OwnwordsError as error:
            faults.append(str(error))
    return {"folder": str(desk.folder), "courses": courses, "faults": faults}


def course(course: Course) -> View:
    assignments = course.assignments()
    return _named(course) | {
        "folder": str(course.folder),
        "exact": course.settings.exact,
        "libraries": course.settings.libraries,
        "assignments": [_summary(course, assignment) for assignment in assignments],
        "students": [
            {"id": one.id, "name": one.name, "user_ids": one.user_ids, "assignments": len(one.files)}
            for one in students.students(assignments)
        ],
    }


def assignment(course: Course, assignment: Assignment) -> View:
    return _summary(course, assignment) | {
        "course": _named(course),
        "exact": course.settings.exact,
        "libraries": course.settings.libraries,
        "earlier": sum(bool(one.contents.check) for one in course.assignments() if one.folder != assignment.folder),
        "repeats": (same := adding.repeated(course, assignment)) and same.contents.name,
        "files": assignment.contents.files,
        "teams": assignment.contents.teams,
        "known": sorted({one.name for one in students.students(course.assignments())}),
        "anonymised": (assignment.anonymised / "report" / "report.html").exists(),
    }


def student(course: Course, wanted: str) -> View:
    assignments = course.assignments()
    found = students.student(assignments, wanted)
    return {
        "id": found.id,
        "name": found.name,
        "user_ids": found.user_ids,
        "course": _named(course),
        "work": [_work(found, assignment) for assignment in assignments],
    }


def job(job: Job) -> View:
    names = ("id", "assignment", "purpose", "waiting", "error", "finished", "cancelled")
    shown = {name: getattr(job, name) for name in names}
    return shown | {"notes": list(job.notes), "stages": [stage._asdict() for stage in job.stages]}


def _named(course: Course) -> View:
    return {"id": course.settings.id, "name": course.settings.name}


def _summary(course: Course, assignment: Assignment) -> View:
    check = assignment.contents.check
    used = [file for file in assignment.files("submissions") if not file.left_out]
    summary = {
        "id": assignment.contents.id,
        "name": assignment.contents.name,
        "created": assignment.contents.created,
        "students": len({file.owner.submission for file in used}),
        "unreadable": sum(not file.readable for file in used),
        "checked": check and check.finished,
        "changed": check is not None and check.inputs != roster.digest(course, assignment),
        "statuses": None,
        "fault": None,
    }
    try:
        if results := Results.of(assignment):
            summary |= {
                "statuses": list(results.statuses.values()),
                "leads": results.leads,
                "strongest": results.strongest(_LISTED_CASES),
                "besides": results.besides(),
            }
    except OwnwordsError as error:
        summary["fault"] = str(error)
    return summary


def _work(student: Student, assignment: Assignment) -> View:
    files = student.files.get(assignment.contents.id, [])
    work: View = {"id": assignment.contents.id, "name": assignment.contents.name, "files": files, "findings": None}
    try:
        if files and (results := Results.of(assignment)):
            work["findings"] = results.on(files)
    except OwnwordsError as error:
        work["fault"] = str(error)
    return work
