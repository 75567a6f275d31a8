"""A server that shows the page and keeps its decisions."""

import json
import random
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock, Thread

import pytest
from sample_coursework import holding
from sample_findings import everything

from ownwords.errors import UsageError
from ownwords.report import decisions
from ownwords.report.page import Host
from ownwords.report.saved import SavedReport

THREE = ("Ada Quill", "Bram Thistle", "Cleo Marsh")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, host = self.server, Host("/decisions", "Ms Orchard", ("My course", "/course"), {"X-Token": "open"})
        if self.path == "/decisions":
            self.answer(decisions.serialise(server.entries))
        else:
            self.answer(server.saved.page(server.entries, host), "text/html")

    def do_POST(self):
        sent = decisions.parse(self.rfile.read(int(self.headers["Content-Length"])))
        if self.server.full or self.headers["X-Token"] != "open":
            return self.send_error(507)
        with self.server.lock:
            self.server.entries = decisions.merge(self.server.entries, sent)
        return self.do_GET()

    def answer(self, content, kind="application/json"):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.entries, server.full, server.lock = [], False, Lock()
        server.saved = SavedReport(holding(*THREE).save(tmp_path / "out").parent)
        server.address = f"http://127.0.0.1:{server.server_port}/{server.saved.case_link(server.saved.cases[0])}"
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def statuses(saved, entries):
    return list(saved.statuses(entries).values())


def test_decisions_reach_the_host_and_not_the_browser(server, colleague, decide, download, expect):
    colleague.goto(server.address)
    decide("Keep all", "Ask them.", on=colleague)
    assert [(one["who"], one["value"]) for one in server.entries] == [
        ("Ms Orchard", "kept"),
        ("Ms Orchard", "Ask them."),
    ]
    assert colleague.evaluate("localStorage.length") == 0
    expect(colleague.get_by_role("link", name="My course")).to_have_attribute("href", "/course")

    colleague.get_by_role("link", name="All cases").click()
    copy = download("Save a copy", "copy.html", on=colleague)
    assert "X-Token" not in copy.read_text("utf-8")
    colleague.goto(copy.as_uri())
    expect(colleague.locator(".row.kept")).to_contain_text("Ask them.")
    expect(colleague.locator("meta[content*=\"connect-src 'none'\"]")).to_have_count(1)


def test_two_tabs_lose_neither_note_nor_what_a_full_disk_refused(server, colleague, expect):
    tabs = [colleague, colleague.context.new_page()]
    server.full = True
    for number, tab in enumerate(tabs):
        tab.goto(server.address)
        tab.get_by_label("Note").fill(f"Note {number}.")
        expect(tab.get_by_role("alert")).to_contain_text("not saved yet")
    server.full = False
    for tab in (*tabs, tabs[0]):
        tab.evaluate("dispatchEvent(new Event('focus'))")
        expect(tab.get_by_role("alert")).to_have_count(0)
    assert sorted(entry["value"] for entry in server.entries) == ["Note 0.", "Note 1."]
    expect(tabs[0].get_by_label("Note")).to_have_value("Note 0.")
    expect(tabs[0].locator(".entries")).to_contain_text("Note 1.")


def test_python_counts_what_the_page_decided(server, colleague, decide, expect, tmp_path):
    colleague.goto(server.address)
    assert statuses(server.saved, server.entries) == ["undecided"]
    decide("Dismiss all", "Ada wrote it.", on=colleague)
    assert statuses(server.saved, server.entries) == ["dismissed"]
    colleague.locator(".row").first.click()
    expect(colleague.get_by_text("Lead 1 of 2")).to_be_visible()
    decide("Keep", on=colleague)
    assert statuses(server.saved, server.entries) == ["mixed"]

    def rerun(findings):
        return SavedReport(findings.save(tmp_path / "again").parent)

    assert statuses(rerun(holding(*THREE, "Dov Lantern")), server.entries) == ["undecided"]


def test_a_link_opens_a_student(colleague, expect, tmp_path):
    path = everything().save(tmp_path)
    colleague.goto(path.as_uri() + SavedReport(tmp_path).student_link("essays/gus-tumble.txt"))
    expect(colleague.locator("h1")).to_have_text("Gus Tumble")


@pytest.mark.parametrize("content", [None, "<p>Mine</p>", '<script type="application/json" id="findings">{}</script>'])
def test_a_folder_with_no_report_of_this_version_is_refused(tmp_path, content):
    if content:
        (tmp_path / "report.html").write_text(content)
    with pytest.raises(UsageError, match="Run the check again"):
        SavedReport(tmp_path)


def entry(id, replaces=()):
    texts = dict.fromkeys(("by", "who", "when", "case", "field", "value"), "")
    return texts | {"id": id, "replaces": list(replaces), "holders": [], "sketch": []}


@pytest.mark.parametrize("seed", range(20))
def test_merging_in_any_order_and_grouping_gives_the_same_entries(seed):
    drafts = [entry(f"a.{step}", [f"a.{step - 1}"] * (step > 1)) for step in range(1, 12)]
    everyones = [*drafts, entry("b.1", ["a.3"]), entry("c.1"), entry("d.1", ["c.1"])] * 2
    rng = random.Random(seed)
    rng.shuffle(everyones)
    cut = rng.randrange(len(everyones))
    merged = decisions.merge(decisions.merge(everyones[:cut]), decisions.merge(everyones[cut:]))
    assert [one["id"] for one in decisions.parse(decisions.serialise(merged))] == ["a.11", "b.1", "d.1"]


@pytest.mark.parametrize(
    "fault", [{"id": "a"}, {"id": "a.0"}, {"value": 1}, {"holders": [{}]}, {"replaces": "a.1"}, {"sketch": None}]
)
def test_a_malformed_entry_is_refused(fault):
    with pytest.raises(UsageError):
        decisions.parse(json.dumps({"format": 2, "entries": [entry("a.1") | fault]}).encode())
