"""Requests about courses, their students and their jobs."""

from pathlib import Path

from msgspec import Struct

from ownwords.app import disk, erasure, example, libraries, students, views
from ownwords.app.courses import Assignment, Course, tidy_name
from ownwords.app.web import COURSE, Call, route


class Named(Struct):
    name: str


class _Changes(Struct):
    exact: bool | None = None
    libraries: list[str] | None = None  # their places


def create(call: Call) -> object:
    return {"id": Course.create(call.desk.folder, call.body(Named).name).settings.id}


def create_example(call: Call) -> object:
    course, assignment = example.create(call.desk)
    return {"course": course.settings.id, "assignment": assignment.contents.id}


def change(call: Call) -> None:
    course, changes = call.course(), call.body(_Changes)
    if changes.exact is not None:
        course.settings.exact = changes.exact
    if changes.libraries is not None:
        known = {library.place: library for library in course.settings.libraries}
        chosen = [known.get(typed) or libraries.located(typed) for typed in changes.libraries]
        course.settings.libraries = list({library.place: library for library in chosen}.values())
    course.save()


def rename(call: Call) -> None:
    with call.desk.undisturbed(call["course"]) as course:
        if (name := tidy_name(call.body(Named).name)) != course.settings.name:
            course.rename(name)


def erase(call: Call) -> None:
    with call.desk.undisturbed(call["course"]) as course:
        disk.erase(course.folder)
        call.desk.jobs.forget(lambda job: job.course == course.settings.id)


def erase_student(call: Call) -> None:
    with call.desk.undisturbed(call["course"]) as course:
        student = students.student(course.assignments(), call["student"])
        check_again(call, course, erasure.erase_student(course, student))


def check_again(call: Call, course: Course, assignments: list[Assignment]) -> None:
    """After an erasure. The finished jobs go too, since their messages may name a file."""
    call.desk.jobs.forget(lambda job: job.course == course.settings.id)
    for assignment in course.assignments():
        anything = any(file.readable and not file.left_out for file in assignment.files("submissions"))
        if anything and any(one.contents.id == assignment.contents.id for one in assignments):
            call.desk.check(course, assignment)


def dismiss_job(call: Call) -> None:
    """Cancels it or, if it has finished, drops its messages."""
    for job in call.desk.jobs.active(call["course"]):
        if job.id == call["job"]:
            job.cancelled = True
    call.desk.jobs.forget(lambda job: job.id == call["job"])


def list_jobs(call: Call) -> object:
    return [views.job(job) for job in call.desk.jobs.of(call["course"])]


ROUTES = [
    route("GET", "/courses", lambda call: views.home(call.desk)),
    route("POST", "/courses", create),
    route("POST", "/courses/folder", lambda call: disk.reveal(call.desk.folder)),
    route("POST", COURSE + "/folder", lambda call: disk.reveal(call.course().folder)),
    route("POST", "/example", create_example),
    route("GET", "/libraries", lambda call: libraries.found(Path.home()), locked=False),
    route("GET", COURSE, lambda call: views.course(call.course())),
    route("PATCH", COURSE, change),
    route("PUT", COURSE + "/name", rename, locked=False),
    route("DELETE", COURSE, erase, locked=False),
    route("GET", COURSE + "/students/{student}", lambda call: views.student(call.course(), call["student"])),
    route("DELETE", COURSE + "/students/{student}", erase_student, locked=False),
    route("GET", COURSE + "/jobs", list_jobs, locked=False),
    route("DELETE", COURSE + "/jobs/{job}", dismiss_job, locked=False),
]
