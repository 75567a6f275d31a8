"""A course of every released format opens whole. Never make a fixture again: add one when the format changes.

The fixtures leave out the reports and the archive, which a check makes anew.
"""

import json
import shutil
from pathlib import Path

import pytest
from running_app import App, Refused
from terms import leads

from ownwords.app.courses import FORMAT

FORMATS = Path(__file__).parent / "formats"


def copy(version, home):
    return Path(shutil.copytree(FORMATS / str(version), home / "History"))


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_course_opens_with_its_corrections_and_decisions(version, home):
    copy(version, home)
    with App(home) as app:
        [course] = [f"courses/{one['id']}" for one in app.ask("GET", "courses")["courses"]]
        first, second = (f"{course}/assignments/{one['id']}" for one in app.ask("GET", course)["assignments"])
        assert leads(app.check(second)) == [("Ada Quill", "Noémi Pebble")]
        assert leads(app.check(first)) == [("Ada Quill", "Bram Thistle"), ("Ada Quill", "Noémi Pebble")]
        shown = app.ask("GET", first)
        assert sorted(shown["statuses"]) == ["kept", "undecided"]
        assert [file["owner"]["student"] for file in shown["files"] if file["left_out"]] == ["Fern Inkwell"]
        assert b"Meeting on Tuesday" in app.fetch("GET", f"{first}/exports/report.html")


def test_a_newer_or_damaged_course_is_named_and_left_alone(home):
    settings = copy(1, home) / "course.json"
    newer = json.dumps({"format": FORMAT + 1, "title": "History"})
    with App(home) as app:
        app.course("Art")
        for content, message in ((newer, "Install the newest"), ("{", "is damaged")):
            settings.write_text(content)
            shown = app.ask("GET", "courses")
            assert [course["name"] for course in shown["courses"]] == ["Art"]
            assert message in shown["faults"][0]
            assert settings.read_text() == content


def test_damaged_decisions_are_never_written_over(app):
    assignment = app.assignment(app.course("Art"), "Essay")
    (file := app.folder / "Art/assignments/Essay/decisions.json").write_text("{ cut short")
    with pytest.raises(Refused, match="is damaged"):
        app.ask("POST", f"{assignment}/report/decisions", {"format": 2, "entries": []}, {"x-erasures": "0"})
    assert file.read_text() == "{ cut short"


def test_a_copied_course_is_one_of_its_own(app):
    app.course("Art")
    shutil.copytree(app.folder / "Art", app.folder / "Art backup")
    ids = [course["id"] for course in app.ask("GET", "courses")["courses"]]
    assert len(set(ids)) == 2
    app.ask("DELETE", f"courses/{ids[0]}")
    assert [course["id"] for course in app.ask("GET", "courses")["courses"]] == ids[1:]
