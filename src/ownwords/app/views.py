"""What each page is told, as JSON."""

import json
from typing import Any

from ownwords.app import decision_file, roster, students
from ownwords.app.courses import Assignment, Course, File
from ownwords.app.desk import Desk
from ownwords.app.jobs import Job
from ownwords.app.students import Student
from ownwords.errors import OwnwordsError
from ownwords.report.saved import SavedReport

View = dict[str, Any]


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
    shown = {name: getattr(job, name) for name in ("id", "assignment", "purpose", "error", "finished", "cancelled")}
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
        if saved := _saved(assignment):
            summary["statuses"] = list(saved.statuses(decision_file.load(assignment.decisions)).values())
    except OwnwordsError as error:
        summary["fault"] = str(error)
    return summary


def _saved(assignment: Assignment) -> SavedReport | None:
    there = assignment.contents.check and (assignment.report / "report.html").exists()
    return SavedReport(assignment.report) if there else None


def _work(student: Student, assignment: Assignment) -> View:
    files = student.files.get(assignment.contents.id, [])
    work: View = {"id": assignment.contents.id, "name": assignment.contents.name, "files": files, "findings": None}
    try:
        if files and (saved := _saved(assignment)):
            work["findings"] = _findings(files, assignment, saved)
    except OwnwordsError as error:
        work["fault"] = str(error)
    return work


def _findings(files: list[File], assignment: Assignment, saved: SavedReport) -> View | None:
    """None if the report was made before these files came."""
    report = json.loads((assignment.report / "report.json").read_bytes())
    shown = {one["path"]: one for one in (*report["references"], *report["documents"])}
    paths = [file.path for file in files if file.path in shown]
    if not paths:
        return None
    statuses = saved.statuses(decision_file.load(assignment.decisions))
    cases = []
    for case in saved.cases:
        holders = [holder["path"] for holder in case["holders"]]
        if set(paths) & set(holders):
            others = dict.fromkeys(_called(shown[path]) for path in holders if path not in paths)
            cases.append({"link": saved.case_link(case), "others": list(others), "status": statuses[case["id"]]})
    return {
        "link": saved.student_link(paths[0]),
        "unchecked": sum(not file.left_out and file.path not in shown for file in files),
        "cases": cases,
        "reuse": sum(pair["a"] in paths for pair in report["reuse"]),
        "styles": [result["verdict"] for result in report["authorship"] if result["file"] in paths],
    }


def _called(document: View) -> str:
    name = str(document["student"] or document["path"])
    return f"{name} ({document['label']})" if document.get("label") else name
