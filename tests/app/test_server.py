"""A course through the real server, and what can go wrong on the way."""

import io
import json
import os
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from archives import prose
from running_app import COMMAND, App, Refused
from terms import STUDENTS, entry, essays, holding, leads, moodle_zip
from trees import write

import ownwords

ADA, BRAM, CLEO, DOV, *_ = STUDENTS
FRESH = {"x-erasures": "0"}


def send(app, store, *entries):
    return app.ask("POST", store, {"format": 2, "entries": entries}, FRESH)["entries"]


def test_the_example_finds_what_the_command_finds(app):
    made = app.ask("POST", "example")
    course = f"courses/{made['course']}"
    app.ask("PATCH", course, {"exact": True})
    app.wait(course)
    report = app.check(f"{course}/assignments/{made['assignment']}")
    given = {"assignment": "examples/assignment.txt", "sources": "examples/sources"}
    expected = ownwords.check("examples/essays", **given, exact=True).leads
    assert expected
    assert [(one["a"], one["b"], one["reason"]) for one in report["pairs"] if one["flagged"]] == [
        (lead.a, lead.b, lead.reason) for lead in expected
    ]


def test_each_assignment_is_compared_with_the_others_and_never_with_itself(app):
    course, first, second = app.course(), essays(1), essays(2)
    second[BRAM] += f" {first[ADA][:900]}"
    second[CLEO] += f" {first[CLEO][:900]}"
    one = app.assignment(course, "Week 1", {"one.zip": moodle_zip(first, as_word=True)})
    assert leads(app.check(one)) == []
    report = app.check(app.assignment(course, "Week 2", {"two.zip": moodle_zip(second)}))
    assert (leads(report), len(report["reuse"])) == ([(ADA, BRAM)], 1)
    assert report["pairs"][0]["source"].startswith("archive/Week 1")

    [dov] = [file["id"] for file in app.ask("GET", one)["files"] if file["owner"]["student"] == DOV]
    app.ask("PATCH", one, {"owners": {dov: "Gus Tumble"}})
    app.ask("PUT", f"{one}/name", {"name": "First week"})
    assert app.ask("GET", one)["changed"]
    report = app.check(one)
    assert leads(report) == [(ADA, BRAM)]
    assert report["pairs"][0]["source"] is None  # Ada cannot have copied next week's essay


def test_partners_and_files_left_out_make_no_lead(app):
    texts = essays(1, [(ADA, BRAM), (CLEO, DOV), tuple(STUDENTS[4:])])
    assignment = app.assignment(app.course(), files={"class.zip": moodle_zip(texts)})
    files = {file["owner"]["student"]: file for file in app.ask("GET", assignment)["files"]}
    team = {"submissions": [files[name]["owner"]["submission"] for name in (ADA, BRAM)], "shares": "everything"}
    app.ask("PATCH", assignment, {"add_team": team, "left_out": {files[CLEO]["id"]: True}})
    assert leads(app.check(assignment)) == [tuple(sorted(STUDENTS[4:]))]
    app.ask("PATCH", assignment, {"add_team": team | {"shares": "data"}, "remove_team": team})
    assert (ADA, BRAM) in leads(app.check(assignment))


def test_the_anonymised_export_names_nobody(app, tmp_path):
    assignment = app.assignment(app.course(), files={"class.zip": moodle_zip(essays(1, [(ADA, BRAM)]))})
    app.check(assignment)
    app.ask("POST", f"{assignment}/anonymise")
    app.wait(assignment)
    (passed_on := tmp_path / "passed on").mkdir()
    (passed_on / "report.zip").write_bytes(packed := app.fetch("GET", f"{assignment}/exports/anonymised.zip"))
    assert holding(passed_on, *STUDENTS) == []
    assert len(leads(json.loads(zipfile.ZipFile(io.BytesIO(packed)).read("report.json")))) == 1
    assert ADA in app.fetch("GET", f"{assignment}/exports/key.csv").decode()


def test_errors_name_no_option_of_the_command(app):
    assignment = app.assignment(app.course())
    job = app.add(assignment, {"quiz.csv": f"Name,Essay\nAda Quill,{prose(1)}"}, text_column="Answer")
    assert "More options" in job["error"]
    assert "--" not in job["error"]
    assert list(app.folder.rglob("*.csv")) == []


def test_a_model_that_cannot_be_had_is_explained(home, tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "hub"), "OWNWORDS_CACHE": str(tmp_path / "cache")}
    with App(home, env=os.environ | offline) as app:
        assignment = app.assignment(app.course(exact=False), files={"class.zip": moodle_zip(essays(1))})
        app.ask("POST", f"{assignment}/check")
        job = app.wait(assignment)[-1]
    assert "no student text is sent" in job["waiting"]
    assert "Words only" in job["error"]
    assert "--" not in job["error"] + job["notes"][0]


def test_a_cancelled_check_leaves_the_last_report(app):
    assignment = app.assignment(course := app.course(), files={"class.zip": moodle_zip(essays(1, [(ADA, BRAM)]))})
    before = app.check(assignment)
    app.add(assignment, {f"{number}.txt": prose(number, 100) for number in range(30)})
    app.ask("PATCH", course, {"exact": False})
    app.ask("POST", f"{assignment}/check")
    job = app.wait(course, lambda jobs: jobs[-1]["stages"])[-1]
    with pytest.raises(Refused, match="still working"):
        app.ask("DELETE", assignment)
    app.ask("DELETE", f"{course}/jobs/{job['id']}")
    assert [(job["cancelled"], job["error"]) for job in app.wait(course)[-1:]] == [(True, None)]
    assert app.report(assignment) == before


def test_a_kill_loses_no_decision_and_leaves_no_upload(home):
    with App(home) as app:
        assignment = app.assignment(app.course(), files={"class.zip": moodle_zip(essays(1, [(ADA, BRAM)]))})
        app.check(assignment)
        saved = send(app, f"{assignment}/report/decisions", entry("a"))
        drop = app.ask("POST", f"{assignment}/drops")["id"]
        app.fetch("PUT", f"{assignment}/drops/{drop}?name=late.txt", b"never read")
        app.ask("POST", f"{assignment}/check")
        app.wait(assignment, lambda jobs: jobs[-1]["stages"])
    with App(home) as app:
        assert leads(app.check(assignment)) == [(ADA, BRAM)]
        assert holding(home, "never read") == []
        assert app.ask("GET", f"{assignment}/report/decisions", headers=FRESH)["entries"] == saved == [entry("a")]


def test_tabs_that_save_at_once_lose_nothing(app):
    store = f"{app.assignment(app.course())}/report/decisions"
    with ThreadPoolExecutor(8) as tabs:
        list(tabs.map(lambda number: send(app, store, entry(f"tab{number}")), range(40)))
    assert len(send(app, store)) == 40


@pytest.mark.skipif(sys.platform != "linux", reason="fills the disk with Linux's limit on a process's files")
def test_a_full_disk_is_reported_and_damages_nothing(app):
    import resource

    assignment = app.assignment(app.course(), files={"class.zip": moodle_zip(essays(1, [(ADA, BRAM)]))})
    store, report = f"{assignment}/report/decisions", app.check(assignment)
    saved, files = send(app, store, entry("a")), app.owners(assignment)
    limit = resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (5000, resource.RLIM_INFINITY))
    with pytest.raises(Refused, match="500"):
        send(app, store, entry("b", value="long " * 2000))
    with pytest.raises(Refused, match="500"):
        app.add(assignment, {"large.txt": "word " * 2000})
    assert app.add(assignment, {"small.txt": prose(1)})["error"]
    app.ask("POST", f"{assignment}/check")
    assert app.wait(assignment)[-1]["error"]
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, limit)
    assert (send(app, store), app.owners(assignment), app.report(assignment)) == (saved, files, report)
    assert leads(app.check(assignment)) == [(ADA, BRAM)]


def test_a_second_start_shows_the_first_and_quit_frees_the_folder(app, home):
    app.course("History")
    app.assignment(app.course("Art"))
    for folder in (home, home / "Art"):
        second = subprocess.run([*COMMAND, "app", folder, "--no-browser"], capture_output=True, timeout=120, check=True)
        assert app.address in second.stdout.decode().splitlines()[0]
    app.ask("POST", "quit")
    assert app.process.wait(60) == 0
    assert holding(home, app.address.partition("=")[2]) == []
    with App(home) as again:
        assert [course["name"] for course in again.ask("GET", "courses")["courses"]] == ["Art", "History"]


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for Linux's file manager")
def test_a_courses_folder_is_shown_in_the_file_manager(home, tmp_path):
    with App(home, env=os.environ | {"PATH": str(tmp_path)}) as app:
        course = app.course("Art")
        with pytest.raises(Refused, match="No file manager"):
            app.ask("POST", f"{course}/folder")
        (tmp_path / "xdg-open").write_text('#!/bin/sh\necho "opened $1"')
        (tmp_path / "xdg-open").chmod(0o755)
        app.ask("POST", f"{course}/folder")
        assert next(line for line in app.process.stdout if line.startswith("opened")) == f"opened {home / 'Art'}\n"


def test_a_commands_report_keeps_its_decisions_beside_it(tmp_path):
    ownwords.check(essays(1, [(ADA, BRAM)]), out=tmp_path, exact=True)
    with App(tmp_path) as app:
        assert ADA.encode() in app.fetch("GET", "")
        send(app, "decisions", entry("a"))
    ownwords.check(essays(1, [(ADA, BRAM), (CLEO, DOV)]), out=tmp_path, exact=True)
    with App(tmp_path) as app:
        assert send(app, "decisions") == [entry("a")]


def test_what_the_app_leaves_in_a_reports_folder_is_no_submission(tmp_path):
    write(tmp_path, {f"{name}.txt": text for name, text in essays(1).items()})
    ownwords.check(tmp_path, out=tmp_path / "report", exact=True)
    with App(tmp_path / "report") as app:
        send(app, "decisions", entry("a"))
    for out in (tmp_path / "report", None):
        assert len(ownwords.check(tmp_path, out=out, exact=True).documents) == len(STUDENTS)


def test_a_report_folder_that_holds_someone_elses_page_is_not_served(tmp_path):
    (tmp_path / "report.html").write_text("<script>alert(1)</script>")
    with App(tmp_path) as app, pytest.raises(Refused, match="not a report"):
        app.fetch("GET", "")
