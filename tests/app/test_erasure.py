"""Nothing of whoever is erased may stay in any byte of the folder."""

import pytest
from archives import prose
from running_app import Refused
from sample_files import zipped
from terms import STUDENTS, entry, essays, holding, leads, moodle_zip

from ownwords.app import roster
from ownwords.app.courses import Course

ADA, BRAM, CLEO, DOV, NOEMI, FERN = STUDENTS


def documents(app, number, *names):
    assignment = Course.open(app.folder / "History").assignments()[number]
    return [one for one in roster.documents(assignment)["submissions"] if one.student in names]


def decide(app, assignment, *entries, erasures=0):
    body = {"format": 2, "entries": entries}
    return app.ask("POST", f"{assignment}/report/decisions", body, {"x-erasures": str(erasures)})["entries"]


def student(app, course, name):
    [found] = [one["id"] for one in app.ask("GET", course)["students"] if one["name"] == name]
    return f"{course}/students/{found}"


def test_an_erased_student_is_in_no_byte(app):
    course = app.course()
    first = essays(1, [(NOEMI, ADA), (CLEO, DOV)])
    week = app.assignment(course, "Week 1", {"outer.zip": zipped({"class.zip": moodle_zip(first, as_word=True)})})
    app.check(week)
    answers = {name: prose(("quiz", name), 8) for name in STUDENTS}
    rows = [f"{name},u{at}@school.example,{answer}" for at, (name, answer) in enumerate(answers.items())]
    quiz = app.assignment(course, "Quiz", {"quiz.csv": "\n".join(["Name,Email,Response", *rows])})
    app.check(quiz)
    # She hands in nothing here, but the report quotes her archived essay.
    third = essays(3, students=[ADA, BRAM, CLEO])
    third[BRAM] += f" {first[NOEMI][-1400:-900]}"
    later = app.assignment(course, "Week 3", {"class.zip": moodle_zip(third)})
    assert leads(app.check(later)) == [(BRAM, NOEMI)]
    for assignment in (week, later):
        app.ask("POST", f"{assignment}/anonymise")
    app.wait(course)
    kept = entry("others", documents(app, 0, CLEO, DOV), value="Pebble says that they sat together.")
    decide(app, week, entry("hers", documents(app, 0, NOEMI, ADA), value="She admits it"), kept)
    decide(app, later, entry("old", [*documents(app, 0, NOEMI), *documents(app, 2, BRAM)], "status", "kept"))
    drop = app.ask("POST", f"{week}/drops")["id"]
    app.fetch("PUT", f"{week}/drops/{drop}?name=abandoned.txt", first[NOEMI].encode())

    sums = [one.sha256 for number in (0, 1) for one in documents(app, number, NOEMI)]
    traces = ["Noémi", "Pebble", "u4@school", first[NOEMI][:40], answers[NOEMI][:40], "She admits it", *sums]
    assert all(holding(app.folder, trace) for trace in traces)
    assert "History/archive/archive.sqlite" in holding(app.folder, first[NOEMI][:40])
    app.ask("DELETE", student(app, course, NOEMI))
    assert [job["error"] for job in app.wait(course) if job["error"]] == []
    assert holding(app.folder, *traces) == []

    assert (leads(app.report(week)), leads(app.report(later))) == ([(CLEO, DOV)], [])
    assert decide(app, week, erasures=1) == [kept | {"value": "[erased] says that they sat together."}]
    assert ADA in app.fetch("GET", f"{week}/exports/key.csv").decode()
    with pytest.raises(Refused, match="since been erased"):  # a tab that was open all along
        decide(app, week, entry("stale", value=NOEMI))


def test_a_student_who_was_left_out_goes_and_their_twins_decisions_stay(app):
    texts = essays(1, [(ADA, CLEO)])
    texts[BRAM] = texts[ADA]
    assignment = app.assignment(course := app.course(), files={"class.zip": moodle_zip(texts)})
    app.check(assignment)
    stays = entry("ada", documents(app, 0, ADA, CLEO))
    decide(app, assignment, stays, entry("bram", documents(app, 0, BRAM, CLEO)))
    [file] = [file["id"] for file in app.ask("GET", assignment)["files"] if file["owner"]["student"] == BRAM]
    app.ask("PATCH", assignment, {"left_out": {file: True}})
    app.check(assignment)
    app.ask("DELETE", student(app, course, BRAM))
    app.wait(course)
    assert holding(app.folder, "Thistle") == []
    assert decide(app, assignment, erasures=1) == [stays]


def test_an_assignment_and_then_its_course_leave_nothing(app):
    course, first, second = app.course(), essays(1), essays(2, [(CLEO, DOV)], STUDENTS[:4])
    second[BRAM] += f" {first[FERN][-900:]}"
    old = app.assignment(course, "Harbours", {"class.zip": moodle_zip(first)})
    app.check(old)
    new = app.assignment(course, "Rivers", {"class.zip": moodle_zip(second)})
    assert leads(app.check(new)) == [(BRAM, FERN), (CLEO, DOV)]
    stays = entry("stays", documents(app, 1, CLEO, DOV))
    decide(app, new, stays, entry("goes", [*documents(app, 0, FERN), *documents(app, 1, BRAM)]))

    app.ask("DELETE", old)
    app.wait(course)
    assert holding(app.folder, "Harbours", FERN, *(text[:40] for text in first.values())) == []
    assert (leads(app.report(new)), decide(app, new, erasures=1)) == ([(CLEO, DOV)], [stays])

    app.ask("DELETE", course)
    assert [path.name for path in app.folder.iterdir()] == [".ownwords"]


def test_no_vector_of_an_erased_student_stays(app):
    course = app.course(exact=False)
    texts = {name: prose(name, 6) for name in STUDENTS[:2]}
    assignment = app.assignment(course, files={"class.zip": moodle_zip(texts)})
    app.check(assignment)
    before = {path.name for path in app.folder.rglob("*.vectors")}
    for name in texts:
        app.ask("DELETE", student(app, course, name))
        app.wait(course)
    assert before
    assert list(app.folder.rglob("*.vectors")) == []


def test_an_assignment_that_is_named_after_the_student_loses_that_name(app):
    assignment = app.assignment(course := app.course(), f"{FERN} and others", {"class.zip": moodle_zip(essays(1))})
    app.check(assignment)
    app.ask("DELETE", student(app, course, FERN))
    app.wait(course)
    assert holding(app.folder, "Inkwell") == []
    assert len(app.report(assignment)["documents"]) == len(STUDENTS) - 1
