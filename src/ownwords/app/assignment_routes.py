"""Requests about one assignment: corrections to its files, and checking it."""

from msgspec import Struct, field

from ownwords.app import adding, disk, erasure, roster, views
from ownwords.app.course_routes import Named, check_again
from ownwords.app.courses import Team, tidy_name
from ownwords.app.web import ASSIGNMENT, COURSE, Call, route
from ownwords.errors import UsageError


class _Corrections(Struct):
    owners: dict[str, str] = field(default_factory=dict)  # a file's id, and its student's name
    left_out: dict[str, bool] = field(default_factory=dict)
    add_team: Team | None = None
    remove_team: Team | None = None


def create(call: Call) -> object:
    return {"id": call.course().add_assignment(call.body(Named).name).contents.id}


def correct(call: Call) -> None:
    (course, assignment), corrections = call.assignment(), call.body(_Corrections)
    contents = assignment.contents
    for file in contents.files:
        file.left_out = corrections.left_out.get(file.id, file.left_out)
    contents.teams = [team for team in contents.teams if team != corrections.remove_team]
    if corrections.add_team:
        roster.add_teams(assignment, [corrections.add_team])
    roster.reassign(course, assignment, corrections.owners)


def remove_files(call: Call) -> None:
    ids = call.body(set[str])
    with call.desk.undisturbed(call["course"]) as course:
        assignment = course.assignment(call["assignment"])
        if not assignment.contents.check:
            disk.erase(assignment.report)  # a cancelled check leaves its cache
        elif any(file.id in ids for file in assignment.files("submissions")):
            raise UsageError("This work has been checked. Leave it out, or erase its student from the course.")
        roster.remove(assignment, ids)


def merge(call: Call) -> object:
    with call.desk.undisturbed(call["course"]) as course:
        assignment = course.assignment(call["assignment"])
        if not (first := adding.repeated(course, assignment)):
            raise UsageError("No other assignment holds these files any more.")
        adding.move(assignment, into=first)
        return {"id": first.contents.id}


def rename(call: Call) -> None:
    with call.desk.undisturbed(call["course"]) as course:
        assignment = course.assignment(call["assignment"])
        if (name := tidy_name(call.body(Named).name)) != assignment.contents.name:
            course.rename_assignment(assignment, name)


def erase(call: Call) -> None:
    with call.desk.undisturbed(call["course"]) as course:
        check_again(call, course, erasure.erase_assignment(course, course.assignment(call["assignment"])))


ROUTES = [
    route("POST", COURSE + "/assignments", create),
    route("GET", ASSIGNMENT, lambda call: views.assignment(*call.assignment())),
    route("PATCH", ASSIGNMENT, correct),
    route("PUT", ASSIGNMENT + "/name", rename, locked=False),
    route("DELETE", ASSIGNMENT, erase, locked=False),
    route("DELETE", ASSIGNMENT + "/files", remove_files, locked=False),
    route("POST", ASSIGNMENT + "/merge", merge, locked=False),
    route("POST", ASSIGNMENT + "/check", lambda call: call.desk.check(*call.assignment())),
    route("POST", ASSIGNMENT + "/anonymise", lambda call: call.desk.check(*call.assignment(), anonymise=True)),
]
