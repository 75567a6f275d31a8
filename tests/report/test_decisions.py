"""Decisions last, and travel. In a real browser."""

import csv
import io
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from sample_coursework import OTHER_PARAGRAPH, PARAGRAPH, QUIZ, chain, holder, holding, quiz
from sample_findings import COPIED, document, everything, pair, passage, report

import ownwords

THREE = ("Ada Quill", "Bram Thistle", "Cleo Marsh")
FIRST_FORMAT = json.loads((Path(__file__).parent / "first-format.json").read_text(encoding="utf-8"))


def opened(page, row=0):
    page.locator(".row").nth(row).click()
    page.get_by_label("Note").wait_for()
    return page


def home(page):
    page.get_by_role("link", name="Cases", exact=True).click()
    page.get_by_role("button", name="Back up").wait_for()
    return page


def sign(page, name):
    home(page).get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def restore(page, path):
    page.locator("input[type=file]").set_input_files(path)


def test_a_fourth_holder_keeps_every_decision_and_is_not_decided_unseen(show, decide, expect):
    page = opened(show(holding(*THREE)))
    decide("Dismiss all", "A study group.")
    page.locator(".row").first.click()
    decide("Keep", "But ask these two.")

    ada, bram, cleo, dov = essays = [holder(name, PARAGRAPH) for name in (*THREE, "Dov Lantern")]
    show(report(essays, pairs=chain([ada, dov, bram, cleo])))  # Ada and Bram have no lead of their own any more
    expect(page.locator(".row")).to_contain_text("1 new holder to look at")
    expect(page.get_by_role("button", name="Undecided 1")).to_be_visible()
    expect(opened(page).get_by_label("Note")).to_have_value("A study group.")
    for words in ("New or changed since this was decided: Dov", "Dismissed", "Kept", "But ask these two."):
        expect(page.locator(".decision")).to_contain_text(words)


def test_a_pairs_note_comes_back_when_the_pair_becomes_three(show, decide, expect):
    page = opened(show(holding(*THREE[:2])))
    decide("Keep", "Meet on Monday.")
    expect(show(holding(*THREE)).locator(".row")).to_contain_text("Kept in part")
    expect(opened(page).locator(".decision")).to_contain_text("Meet on Monday.")


@pytest.mark.parametrize("same_file", [False, True])
@pytest.mark.parametrize("change", [{"path": "z.txt", "student": "z", "submission": "z"}, {"sha256": "0" * 64}])
def test_a_file_that_is_renamed_or_saved_again_keeps_its_decision(show, decide, expect, change, same_file):
    a = holder("Ada Quill", PARAGRAPH)
    b = document("Bram Thistle", a.text) if same_file else holder("Bram Thistle", PARAGRAPH)
    page = opened(show(report([a, b], pairs=chain([a, b]))))
    decide("Keep", "Meet on Monday.")
    b = replace(b, **change)
    expect(show(report([a, b], pairs=chain([b, a]))).locator(".row.kept")).to_contain_text("Meet on Monday.")
    expect(page.get_by_text("Decisions with no case")).to_have_count(0)


def test_notes_follow_cases_that_merge_and_split(show, decide, expect):
    first = [holder(name, PARAGRAPH) for name in THREE]
    second = [holder(name, OTHER_PARAGRAPH) for name in ("Dov Lantern", "Ezra Pebble", "Fern Inkwell")]
    apart = [*chain(first), *chain(second, OTHER_PARAGRAPH)]
    page = show(report([*first, *second], pairs=apart))
    for row in range(2):
        decide("Keep all", f"Note {row}.", on=opened(home(page), row))

    late = [holder(name, PARAGRAPH, OTHER_PARAGRAPH) for name in ("Gus Tumble", "Hana Wren")]
    bridges = [
        *chain(late, f"{PARAGRAPH}\n\n{OTHER_PARAGRAPH}"),
        *chain([late[0], first[0]]),
        *chain([late[0], second[0]], OTHER_PARAGRAPH),
    ]
    expect(show(report([*first, *second, *late], pairs=[*bridges, *apart])).locator(".row")).to_have_count(1)
    expect(opened(page).get_by_label("Note")).to_have_value("Note 1.")
    expect(page.locator(".entries")).to_contain_text("Note 0.")
    decide("Dismiss all")

    show(report([*first, *second], pairs=apart))
    expect(page.locator(".row.dismissed")).to_contain_text(["Note 0.", "Note 1."])


def test_a_decision_on_a_paragraph_is_none_on_two_of_its_holders_whole_essays(show, decide, expect):
    rest = " ".join(f"word{number}" for number in range(600))
    a, b, c = holder("A", PARAGRAPH, rest), holder("B", PARAGRAPH, rest), holder("C", PARAGRAPH)
    page = show(report([a, b, c], pairs=[*chain([a, b], f"{PARAGRAPH}\n\n{rest}"), *chain([c, a])]))
    decide("Dismiss all", on=opened(page, 1))
    expect(home(page).locator(".row.dismissed")).to_have_text([re.compile("held by 3")])


def test_a_decision_on_one_quiz_is_none_on_the_next_that_gets_the_same_answer(show, decide, expect):
    opened(show(quiz()))
    decide("Dismiss", "They revised together.")
    expect(show(quiz()).locator(".row.dismissed")).to_have_count(1)
    page = show(quiz(questions=QUIZ | {"What is a queue?": ("A.", "B.", 0)}))
    expect(page.locator(".row.open")).to_have_count(1)
    expect(page.get_by_text("They revised together.")).to_have_count(0)


def test_keeping_all_twice_leaves_the_single_decisions(show, decide, expect):
    page = opened(show(holding(*THREE)))
    for row, choice in enumerate(("Dismiss", "Keep")):
        page.locator(".row").nth(row).click()
        expect(page.get_by_text(f"Lead {row + 1} of 2")).to_be_visible()
        decide(choice)
        page.go_back()
    decide("Keep all")
    expect(page.locator(".row.kept")).to_have_count(2)
    decide("Keep all")
    page.reload()
    expect(page.locator(".row .decided")).to_have_text(["Dismissed", "Kept"])


def test_one_lead_can_be_taken_out_of_a_decision_on_all(show, decide, expect):
    page = opened(show(holding(*THREE)))
    decide("Keep all")
    page.locator(".row").first.click()
    expect(page.get_by_role("button", name="Keep", exact=True)).to_have_attribute("aria-pressed", "true")
    decide("Keep")
    expect(home(page).locator(".row")).to_contain_text("Kept in part")


def test_a_decision_can_be_taken_back(show, decide, expect):
    opened(show(everything()))
    decide("Keep")
    decide("Keep")
    expect(show(everything()).get_by_role("button", name="Undecided 5")).to_be_visible()


@pytest.mark.parametrize("replaced", [0, 1, 2])
def test_a_decision_whose_case_has_gone_stays_in_sight_and_in_the_backup(show, decide, download, expect, replaced):
    others = [holder(name, OTHER_PARAGRAPH, OTHER_PARAGRAPH) for name in ("Dov Lantern", "Ezra Pebble")]
    two = [holder(name, PARAGRAPH) for name in THREE[:2]]
    page = opened(show(report([*two, *others], pairs=chain(two))))
    decide("Keep", "Meet on Monday.")
    two[:replaced] = [holder(name, "Written afresh.") for name in THREE[:replaced]]
    show(report([*two, *others]))
    for words in ("Meet on Monday.", "Kept", "Ada Quill", "Bram Thistle"):
        expect(page.locator(".panel", has_text="Decisions with no case")).to_contain_text(words)
    assert "Meet on Monday." in download("Back up", "backup.json").read_text("utf-8")
    assert "Meet on Monday." in download("Export CSV", "decisions.csv").read_text("utf-8")


def test_a_copy_carries_decisions_to_a_second_marker_and_both_views_come_back(
    show, decide, download, colleague, expect
):
    page = opened(show(everything()))
    decide("Keep", "A draft that I thought better of.")
    decide(note="Too close </script> to ignore.")
    sign(page, "Ms Orchard")
    copy = download("Save a copy", "copy.html")
    assert "thought better" not in copy.read_text("utf-8")

    colleague.goto(copy.as_uri())
    expect(colleague.locator(".row.kept")).to_contain_text("Too close </script> to ignore.")
    sign(colleague, "Mr Vale")
    decide("Dismiss", "They had leave.", on=opened(colleague))
    theirs = [
        download(button, name, on=home(colleague)) for button, name in (("Back up", "b.json"), ("a copy", "c.html"))
    ]

    for path, outcome in zip(theirs, ("Added 2 decisions", "Added 0 decisions"), strict=True):
        restore(page, path)
        expect(page.get_by_text(outcome)).to_be_visible()
    page.reload()
    expect(page.locator(".row").first).to_contain_text("Markers differ")
    expect(opened(page).get_by_label("Note")).to_have_value("Too close </script> to ignore.")
    when = r", \d+ \w+ \d{4}, \d\d:\d\d"
    views = [f"^KeptMs Orchard{when}", f"^DismissedMr Vale{when}$", f"^They had leave.Mr Vale{when}$"]
    expect(page.locator(".entries li")).to_have_text([re.compile(view) for view in views])


def test_two_markers_who_gave_no_name_are_not_taken_for_one(show, decide, download, colleague, expect):
    page = opened(show(everything()))
    decide("Keep")
    colleague.goto(page.url)
    decide("Dismiss", on=colleague)
    restore(home(page), download("Back up", "theirs.json", on=home(colleague)))
    expect(page.locator(".row").first).to_contain_text("Markers differ")


def test_an_old_backup_does_not_undo_a_later_change(show, decide, download, expect):
    page = opened(show(everything()))
    decide("Keep", "First thoughts.")
    backup = download("Back up", "backup.json", on=home(page))
    decide("Dismiss", "Second thoughts.", on=opened(page))
    restore(home(page), backup)
    expect(page.get_by_text("Here already, or changed since: 2")).to_be_visible()
    expect(page.locator(".row.dismissed")).to_contain_text("Second thoughts.")


@pytest.mark.parametrize("content", ["a,b", "[]", "null", '{"format": 2, "entries": [{"id": "a.1"}]}', "<p>"])
def test_what_is_no_backup_is_refused(show, expect, tmp_path, content):
    (tmp_path / "other.json").write_text(content)
    restore(page := show(everything()), tmp_path / "other.json")
    expect(page.get_by_text("That is not a backup")).to_be_visible()


def test_another_page_from_disk_cannot_read_a_note(show, decide):
    page = opened(show(everything()))
    page.get_by_label("Note").press_sequentially("confidential")
    decide("Keep")
    stored = page.evaluate("Object.entries(localStorage).filter(([name]) => name.startsWith('ownwords:2:'))")
    assert len(stored) == 2  # one status and one note, with no drafts
    for _, item in stored:
        assert "confidential" not in item + page.evaluate("item => atob(JSON.parse(item).text)", item)
    assert show(holding("Kit Vane", "Otis Past")).locator(".entries, .noted").count() == 0


def test_a_note_does_not_appear_in_an_anonymised_report_of_the_same_texts(show, decide, download, expect):
    page = opened(show(holding(*THREE)))
    decide("Keep all", "Ask Ada.")
    backup = download("Back up", "backup.json", on=home(page))
    restore(show(holding(*THREE, anonymised=True)), backup)
    expect(page.get_by_text("Nothing was added")).to_be_visible()
    assert "Ask Ada" not in download("Save a copy", "copy.html").read_text("utf-8")


def test_a_second_tab_follows_the_first_and_writes_over_nothing(show, decide, expect):
    page = opened(show(everything()))
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("Note")).to_be_empty()
    decide("Keep", "From the first tab.")
    expect(other.get_by_label("Note")).to_have_value("From the first tab.")
    decide(note="From the first tab, and the second.", on=other)
    expect(page.get_by_label("Note")).to_have_value("From the first tab, and the second.")
    expect(page.locator(".entries")).to_have_count(0)


def test_decisions_export_as_text(show, decide, download):
    page = opened(show(everything()))
    decide("Keep", '=1+1, "Zoë"')
    text = download("Export CSV", "decisions.csv", on=home(page)).read_text("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["decision"] for row in rows] == ["kept", *["undecided"] * 4]
    assert (rows[0]["student_a"], rows[0]["note"]) == ("Bram Thistle", '\'=1+1, "Zoë"')


def test_leads_between_identical_files_with_one_name_are_decided_apart(show, decide, expect):
    a, b, c = (document(name, COPIED, path=f"{name}/essay.txt") for name in "ABC")
    page = opened(show(report([a, b, c], pairs=[pair(a, other, passage(a, other, COPIED)) for other in (b, c)])))
    page.locator(".row").last.click()
    expect(page.locator("h1")).to_have_text("A and C")
    decide("Dismiss")
    page.go_back()
    expect(page.locator(".row.dismissed")).to_have_text([re.compile("A and C")])


@pytest.fixture
def first_format_class(tmp_path):
    (tmp_path / "essays").mkdir()
    for name, text in FIRST_FORMAT["essays"].items():
        (tmp_path / "essays" / name).write_bytes(text.encode())
    return ownwords.check([tmp_path / "essays"], exact=True)


def expect_the_first_formats_decisions(page, expect):
    expect(page.locator(".row.kept")).to_contain_text("Meeting on Monday, with Zoë.")
    expect(page.locator(".row.dismissed")).to_have_text([re.compile("held by 3.*A study group.")])


def test_decisions_that_the_first_format_left_in_the_browser_come_back(show, decide, expect, first_format_class):
    page = show(first_format_class)
    page.evaluate("items => Object.assign(localStorage, items)", FIRST_FORMAT["storage"])
    expect_the_first_formats_decisions(show(first_format_class), expect)
    page.locator(".row.kept").click()
    expect(page.get_by_label("Note")).to_have_value("Meeting on Monday, with Zoë.")
    decide("Keep", "Met them.")
    expect(show(first_format_class).locator(".row.open", has_text="Met them.")).to_have_count(1)


def test_a_backup_of_the_first_format_restores_once(show, expect, first_format_class, tmp_path):
    (tmp_path / "decisions.json").write_text(FIRST_FORMAT["backup"], "utf-8")
    page = show(first_format_class)
    for outcome in ("Added 6 decisions", "Added 0 decisions"):
        restore(page, tmp_path / "decisions.json")
        expect(page.get_by_text(outcome)).to_be_visible()
    expect_the_first_formats_decisions(show(first_format_class), expect)
