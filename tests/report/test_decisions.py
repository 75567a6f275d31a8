"""Decisions and case files, in a real browser."""

import csv
import io
import re

import pytest
from sample_findings import COPIED, REWORDED, document, everything, pair, passage, report


@pytest.fixture
def decide(page, expect):
    def decided(choice, note=None):
        page.get_by_role("button", name=choice).click()
        if note:
            page.get_by_label("Note").fill(note)
        expect(page.get_by_text("Saved in this browser")).to_be_visible()

    return decided


def downloaded(page, button, path):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    download.value.save_as(path)
    return path.read_bytes().decode("utf-8-sig")


def test_a_decision_survives_a_reload_and_a_rerun_with_a_late_submission(show, decide, expect):
    page = show(everything())
    page.locator(".row").first.click()
    decide("Dismiss", "They worked together, with leave.")
    page.reload()
    expect(page.get_by_role("button", name="Dismiss")).to_have_attribute("aria-pressed", "true")

    bram = everything().documents[1]
    late = document("Aaron Late", bram.text)  # the very same file, from someone else
    rerun = everything([late])
    ada = rerun.documents[1]
    rerun.pairs[:1] = [pair(late, ada, passage(late, ada, COPIED)), pair(ada, bram, passage(ada, bram, COPIED))]
    show(rerun)
    expect(page.locator(".row.dismissed")).to_have_text([re.compile("Ada Quill and Bram Thistle.*with leave")])
    page.get_by_role("button", name="Undecided 5").click()
    expect(page.locator(".row")).to_have_count(5)


def test_a_decision_can_be_taken_back(show, decide, expect):
    page = show(everything())
    page.locator(".row").first.click()
    decide("Keep")
    decide("Keep")
    expect(show(everything()).get_by_role("button", name="Undecided 5")).to_be_visible()


def test_another_page_from_disk_cannot_read_a_note(show, decide):
    page = show(everything())
    page.locator(".row").first.click()
    decide("Keep", "confidential")
    (stored,) = page.evaluate("Object.values(localStorage)")
    assert b"confidential" not in bytes.fromhex(stored)


def test_a_note_does_not_appear_under_pseudonyms(show, decide, expect):
    def named(*names):
        a, b = (document(name, f"{COPIED} {index}") for index, name in enumerate(names))
        return report([a, b], pairs=[pair(a, b, passage(a, b, COPIED))])

    page = show(named("Ada Quill", "Bram Thistle"))
    page.locator(".row").click()
    decide("Keep", "Ask Ada.")
    expect(show(named("Student 7K4M", "Student B2XX")).locator(".row")).not_to_contain_text("Ada")


def test_a_second_tab_follows_the_first(show, decide, expect):
    page = show(everything())
    page.locator(".row").first.click()
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("Note")).to_be_empty()
    decide("Keep", "From the first tab.")
    expect(other.get_by_label("Note")).to_have_value("From the first tab.")


def test_decisions_export_as_text_and_restore_without_loss(show, decide, expect, tmp_path):
    page = show(everything())
    page.locator(".row").first.click()
    decide("Keep", '=1+1, "Zoë"')
    page.go_back()
    rows = list(csv.DictReader(io.StringIO(downloaded(page, "Export CSV", tmp_path / "decisions.csv"))))
    assert [row["decision"] for row in rows] == ["kept", *["undecided"] * 4]
    assert (rows[0]["student_a"], rows[0]["note"]) == ("Bram Thistle", '\'=1+1, "Zoë"')

    downloaded(page, "Back up", tmp_path / "decisions.json")
    page.evaluate("localStorage.clear()")
    show(everything()).locator(".row").first.click()
    page.get_by_label("Note").fill("Written since.")
    page.go_back()
    page.locator("input[type=file]").set_input_files(tmp_path / "decisions.csv")
    expect(page.get_by_text("That is not a backup")).to_be_visible()
    page.locator("input[type=file]").set_input_files(tmp_path / "decisions.json")
    expect(page.locator(".row.kept")).to_contain_text('Written since. =1+1, "Zoë"')


def test_a_pairs_case_file_holds_the_evidence_and_nobody_else(show, decide, expect, tmp_path):
    findings = everything()
    page = show(findings)
    page.locator(".row").first.click()
    decide("Keep", "Meeting on <b>Monday</b>.")
    page.get_by_role("link", name="Case file").click()
    saved = downloaded(page, "Save as a file", tmp_path / "case.html")
    assert not re.search(r"(?i)\b(cleo|dov|ezra|fern|gus|hana|ivo|zoë|otis|kit)\b|<script", saved)

    page.emulate_media(media="print")
    printed = page.locator("body").inner_text()
    page.goto((tmp_path / "case.html").as_uri())
    assert page.locator("body").inner_text() == printed
    hashes = [one.sha256 for one in findings.documents[:2]]
    for words in (COPIED, REWORDED, *hashes, "2026-11-10 09:30", "<b>Monday</b>", "with every other", "The internet."):
        assert words in printed


def test_a_group_is_decided_and_filed_as_one(show, decide, expect, tmp_path):
    page = show(everything(), "#group/0")
    decide("Dismiss all", "A study group.")
    page.reload()
    expect(page.locator(".row.dismissed")).to_have_count(2)
    page.get_by_role("link", name="Case file").click()
    saved = downloaded(page, "Save as a file", tmp_path / "case.html")
    assert all(words in saved for words in ("Parking is dear.", "Cycling is quick.", "A study group.", "Ezra Pebble"))
    assert not re.search(r"(?i)\b(ada|bram|fern|gus|hana)\b", saved)


def test_identical_files_with_one_name_are_decided_apart(show, decide, expect):
    a, b, c = (document(name, COPIED, path=f"{name}/essay.txt") for name in "ABC")
    page = show(report([a, b, c], pairs=[pair(a, other, passage(a, other, COPIED)) for other in (b, c)]))
    page.locator(".row").last.click()
    expect(page.locator("h1")).to_have_text("A and C")
    decide("Dismiss")
    page.go_back()
    expect(page.locator(".row.dismissed")).to_have_count(1)
