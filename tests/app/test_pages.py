"""A teacher in Chromium, and the real server."""

import json
import re
from contextlib import contextmanager

import pytest
from archives import prose
from optional import need
from running_app import App
from terms import STUDENTS, essays, holding, moodle_zip
from trees import write

import ownwords

ADA, BRAM, CLEO, DOV, NOEMI, FERN = STUDENTS
PATIENCE = 120_000  # milliseconds; only a failing test waits


@pytest.fixture
def teacher(browser):
    """Any error in a script, breach of the content policy or request that leaves the machine fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    context.set_default_timeout(PATIENCE)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda message: "Failed to load" in message.text or faults.append(message.text))
    ours = ("http://127.0.0.1:", "file:")
    context.on("request", lambda request: request.url.startswith(ours) or faults.append(request.url))
    yield Teacher(context.new_page())
    context.close()
    assert faults == []


class Teacher:
    def __init__(self, page):
        self.page = page

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.click()

    def follow(self, name):
        self.press(name, "link")

    def visit(self, name):
        """A course, an assignment or a student. Until it is drawn, the last page's links are still there."""
        self.follow(name)
        self.page.get_by_role("heading", name=name, exact=True, level=1).wait_for()

    def see(self, text):
        self.page.locator("main, dialog, #alert").get_by_text(text).filter(visible=True).first.wait_for()

    def choose(self, zone, files, button="Choose files"):
        with self.page.expect_file_chooser() as chooser:
            self.page.locator(f"[data-zone={zone}]").get_by_role("button", name=button).click()
        if isinstance(files, dict):
            as_bytes = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
            files = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in as_bytes.items()]
        chooser.value.set_files(files)

    def drop(self, path):
        """As from a file manager, onto the margin: beside any place to drop."""
        session = self.page.context.new_cdp_session(self.page)
        event = {"x": 5, "y": 100, "data": {"items": [], "files": [str(path)], "dragOperationsMask": 1}}
        for kind in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": kind, **event})

    @contextmanager
    def answering(self, action):
        dialog = self.page.get_by_role("dialog")
        yield dialog
        dialog.get_by_role("button", name=action, exact=True).click()
        dialog.wait_for(state="detached")

    def new_course(self, name):
        self.press("New course")
        with self.answering("Create") as dialog:
            dialog.get_by_label("Name").fill(name)
        with self.page.expect_response(lambda response: response.request.method == "PATCH"):
            self.page.get_by_label("Words only").check()

    def decide(self, student, verb, note):
        self.page.locator("a.row", has_text=student).first.click()
        self.press(verb)
        with self.page.expect_response(lambda response: note in (response.request.post_data or "")):
            self.page.get_by_role("textbox", name="Note").fill(note)

    def students(self):
        return self.page.get_by_role("rowheader").all_inner_texts()


def test_a_term(teacher, home, tmp_path):
    first = essays(1, [(ADA, BRAM), (CLEO, NOEMI)])
    with App(home) as app:
        teacher.page.goto((home / ".ownwords" / "open.html").as_uri())  # as the app opens it on Linux
        teacher.new_course("History")
        teacher.drop(write(tmp_path, {"Harbours.zip": moodle_zip(first, as_word=True)}) / "Harbours.zip")
        teacher.press("Check now")
        teacher.see("2 leads")
        teacher.follow("Read the leads")
        teacher.decide(BRAM, "Keep", "Meeting on Tuesday")
        teacher.visit("Harbours")
        teacher.see("1 kept and 1 to decide")

        teacher.choose("submissions", {"Gus Tumble.txt": f"{prose('late')} {first[DOV][:900]}"})
        teacher.see("Something has changed")
        teacher.press("Check again")
        teacher.see("1 kept and 2 to decide")
        teacher.follow("Read the leads")
        teacher.decide(NOEMI, "Dismiss", "Noémi wrote it first")

    second = essays(2)
    second[FERN] += f" {first[NOEMI][:900]}"
    with App(home) as app:
        teacher.page.goto(app.address)
        teacher.visit("History")
        teacher.see("1 kept, 1 dismissed and 1 to decide")
        teacher.choose("submissions", {"Rivers.zip": moodle_zip(second)})
        teacher.see("compared with each other and 1 other assignment")
        teacher.press("Check now")
        teacher.see("1 lead")
        teacher.visit("History")
        teacher.visit(FERN)
        teacher.see("Work in 2 of 2 assignments")
        teacher.see(f"In a lead with {NOEMI} (Harbours")

        teacher.visit("History")
        teacher.visit(NOEMI)
        teacher.press("Erase this student")
        with teacher.answering("Erase for good"):
            pass
        teacher.see("No leads")
        teacher.see("1 kept and 1 to decide")
        assert holding(home, "Noémi", "Pebble", second[NOEMI][:40]) == []
        teacher.visit("Harbours")
        with teacher.page.expect_download() as download:
            teacher.follow("The report")
        download.value.save_as(tmp_path / "copy.html")
        teacher.press("Quit")
        with teacher.answering("Quit"):
            pass
        assert app.process.wait(60) == 0

    teacher.page.goto((tmp_path / "copy.html").as_uri())
    teacher.page.locator("a.row", has_text=BRAM).first.click()
    teacher.see("Meeting on Tuesday")


def test_the_example_by_keyboard_with_the_tab_closed_during_the_check(teacher, app):
    def tab_to(text):
        teacher.see(text)
        for _ in range(12):
            teacher.page.keyboard.press("Tab")
            if teacher.page.evaluate("document.activeElement.textContent") == text:
                return teacher.page.keyboard.press("Enter")
        pytest.fail(f"Tab does not reach {text}")

    teacher.page.goto(app.address)
    tab_to("Try the example class")
    teacher.see("10 students will be compared with each other and 1 reading")
    tab_to("Check now")
    teacher.see("Getting ready")
    closing, teacher.page = teacher.page, teacher.page.context.new_page()
    address = closing.url
    closing.close()
    teacher.page.goto(address)
    tab_to("Read the leads")
    teacher.see(FERN)  # only the model finds her rewrite


def test_corrections_before_the_run(teacher, app, tmp_path):
    texts = essays(1, [(ADA, BRAM), (CLEO, DOV), (NOEMI, FERN)])
    files = {f"class/{name}/1.txt": text for name, text in texts.items()}
    folder = write(tmp_path, files | {f"class/{ADA}/2.docx": b"PK\x03\x04 cut short"}) / "class"
    teacher.page.goto(app.address)
    teacher.new_course("History")
    teacher.drop(folder)
    teacher.see("1 file cannot be read")
    teacher.see("It is damaged")
    teacher.press("Yes, name them by folder")
    teacher.see("6 students")
    assert teacher.students() == sorted(STUDENTS)

    teacher.press(f"Edit {BRAM}")
    with teacher.answering("Save") as dialog:
        dialog.get_by_label("Student").fill(ADA)
    teacher.see("5 students")
    teacher.press(f"Leave out {CLEO}")
    teacher.see("4 students")
    assert teacher.page.evaluate("document.activeElement.textContent") == f"Put back {CLEO}"
    teacher.press("Name partners")
    with teacher.answering("Save") as dialog:
        for name in (NOEMI, FERN):
            dialog.get_by_label(name).check()
    teacher.press("Check now")
    teacher.see("No leads")


def test_a_second_download_that_is_dropped_on_the_course_joins_the_first(teacher, app):
    texts = essays(1, [(ADA, BRAM)])
    first = {name: texts[name] for name in STUDENTS[:5]}
    app.check(app.assignment(course := app.course(), "Harbours", {"class.zip": moodle_zip(first)}))
    teacher.page.goto(f"{app.address}#/{course}")
    teacher.choose("submissions", {"class (1).zip": moodle_zip(texts)})
    teacher.see("Is this “Harbours” again?")
    teacher.press("Add it there")
    teacher.see("Something has changed")
    assert teacher.students() == sorted(STUDENTS)
    assert [path.name for path in app.folder.glob("History/assignments/*")] == ["Harbours"]


def test_hidden_text_is_mentioned_where_there_is_no_lead(teacher, app):
    files = {"a.html": f'<p>{prose(1)}</p><p style="color:white">{prose(2, 3)}</p>', "b.txt": prose(3)}
    app.check(app.assignment(course := app.course(), files=files))
    teacher.page.goto(f"{app.address}#/{course}")
    teacher.follow("No leads, but worth a look")
    teacher.see("1 file with hidden or disguised text")


def test_teams_from_a_file(teacher, app):
    texts = essays(1, [(ADA, BRAM, CLEO), (DOV, FERN)])
    assignment = app.assignment(app.course(), files={"class.zip": moodle_zip(texts)})
    teacher.page.goto(f"{app.address}#/{assignment}")
    teams = f"name,group\n{ADA},1\n{BRAM},1\n{CLEO},1\n{DOV},2\nGus Tumble,2\n".encode()
    teacher.press("From a file")
    with teacher.answering("Add") as dialog:
        dialog.get_by_label("The file").set_input_files({"name": "groups.csv", "mimeType": "text/csv", "buffer": teams})
    teacher.see(re.compile("^groups.csv: no work was found for Gus Tumble"))
    teacher.see(f"{ADA}, {BRAM} and {CLEO}")
    teacher.press("Check now")
    teacher.see("1 lead")
    teacher.follow(f"{DOV} and {FERN}")
    teacher.see("Your decision")
    assert holding(app.folder, "Tumble") == []


def test_leads_are_counted_as_in_the_report_and_a_double_click_cancels_nothing(teacher, app):
    assignment = app.assignment(app.course(), files={"class.zip": moodle_zip(essays(1, [(ADA, BRAM, CLEO)]))})
    teacher.page.goto(f"{app.address}#/{assignment}")
    teacher.press("Check now")
    teacher.page.get_by_role("button", name="Cancel").dispatch_event("click", {"detail": 2})
    teacher.see(f"{ADA}, {BRAM} and {CLEO}")
    leads = sum(pair["flagged"] for pair in app.report(assignment)["pairs"])
    teacher.see(f"1 case ({leads} leads)")
    teacher.follow("Read the leads")
    teacher.see(f"1 case ({leads} leads) to look at")


def test_a_source_explains_a_lead(teacher, app, tmp_path):
    assignment = app.assignment(app.course(), files={"class.zip": moodle_zip(essays(1, [(ADA, BRAM)]))})
    app.check(assignment)
    teacher.page.goto(f"{app.address}#/{assignment}")
    teacher.see("1 lead")
    teacher.choose("task", write(tmp_path, {"given/task.txt": prose((1, (ADA, BRAM)), 10)}) / "given", "a folder")
    teacher.see("Something has changed")
    teacher.press("Check again")
    teacher.see("No leads")


def test_a_wikipedia_file_is_used_where_it_lies(teacher, app, tmp_path):
    need("libzim")
    from zims import make_zim

    make_zim(file := tmp_path / "wikipedia.zim")
    assignment = app.assignment(course := app.course(), files={"class.zip": moodle_zip(essays(1))})
    teacher.page.goto(f"{app.address}#/{course}")
    teacher.press("Add a Wikipedia file")
    with teacher.answering("Add") as dialog:
        dialog.get_by_label("Where the file is").fill("wikipedia.zim")
        teacher.page.keyboard.press("Enter")
        teacher.see("There is no .zim file")
        dialog.get_by_label("Where the file is").fill(f'"{file}"')
    report = app.check(assignment)
    assert any("Wikipedia" in line for line in report["searched"] + report["not_searched"])
    assert list(app.folder.rglob("*.zim")) == []


def test_names_stay_text_and_fit_a_narrow_window(teacher, app):
    name = "<img src=x onerror=alert(1)>" + "long" * 20
    assignment = app.assignment(course := app.course(name), name, {"a.txt": prose(1), "b.txt": prose(1)})
    app.ask("PATCH", assignment, {"owners": {app.ask("GET", assignment)["files"][0]["id"]: name}})
    app.check(assignment)
    teacher.page.set_viewport_size({"width": 320, "height": 600})
    students = [f"{course}/students/{one['id']}" for one in app.ask("GET", course)["students"]]
    for path in ("", course, assignment, *students):
        teacher.page.goto("about:blank")
        teacher.page.goto(f"{app.address}#/{path}")
        teacher.see(name)
        assert teacher.page.evaluate("[document.images.length, document.documentElement.scrollWidth]") == [0, 320]


def test_the_page_says_when_the_app_has_stopped(teacher, app):
    teacher.page.goto(app.address)
    teacher.see("Your courses")
    app.kill()
    teacher.see("ownwords has stopped")
    assert "Start it again" in teacher.page.get_by_role("alert").inner_text()


def test_two_tabs_on_a_commands_report(teacher, tmp_path):
    ownwords.check(essays(1, [(ADA, BRAM), (CLEO, DOV)]), out=tmp_path, exact=True)
    other = Teacher(teacher.page.context.new_page())
    with App(tmp_path) as app:
        for tab in (teacher, other):
            tab.page.goto(app.address)
        teacher.decide(ADA, "Keep", "From one tab")
        other.decide(CLEO, "Dismiss", "From the other")
    saved = json.loads((tmp_path / "decisions.json").read_bytes())["entries"]
    assert sorted(entry["value"] for entry in saved) == ["From one tab", "From the other", "dismissed", "kept"]
