"""The list of students, its search, and a student's page, in a real browser."""

import re

import pytest
from sample_coursework import PARAGRAPH, chain, holder, holding, quiz
from sample_findings import document, everything, report

from ownwords.model.findings import Share

NAMES = ["Seán O’Brien", "Amy Smith-Jones", "Łukasz Żak", "Jürgen Weiß", "Işık Yılmaz", "Ann Lee", "Joanna Annis"]
TYPED = {
    "Seán O’Brien": ["O'Brien", "obrien", "o brien", "O`BRIEN, SEAN"],
    "Amy Smith-Jones": ["smith jones", "smithjones", "Smith–Jones", "jones amy"],
    "Łukasz Żak": ["lukasz", "ŁUKASZ", "zak"],
    "Jürgen Weiß": ["jurgen weiss", "Juergen", "ju\u0308rgen"],
    "Işık Yılmaz": ["isik yilmaz", "IŞIK"],
}


def test_a_name_is_found_however_it_is_typed(show, expect):
    page = show(report([document(name, "Text.", path=f"{at}.txt") for at, name in enumerate(NAMES)]))
    for name, ways in TYPED.items():
        for typed in ways:
            page.get_by_label("Find a student").fill(typed)
            expect(page.get_by_text(f"found for “{typed}”")).to_be_visible()
            expect(page.locator("tbody a")).to_have_text([name])


def test_names_come_before_paths_and_a_group_is_found_by_a_member(show, expect):
    essays = [
        document("Aaron Able", "Text.", path="annual/1.txt"),
        document("Joanna Cole", "Text."),
        document("Zed Ann", "Text."),
        document("Group 4", "Text.", names=("Annis Vale", "Kit Vane")),
    ]
    page = show(report(essays))
    page.get_by_label("Find a student").fill("ann")
    expect(page.locator("tbody a")).to_have_text(["Zed Ann", "Group 4", "Joanna Cole", "Aaron Able"])


@pytest.mark.parametrize("draft", ["a-draft.txt", "z-draft.txt"])
def test_a_student_has_one_row_and_opens_at_the_file_in_a_case(show, expect, draft):
    ada, bram = (holder(name, PARAGRAPH) for name in ("Ada Quill", "Bram Thistle"))
    page = show(
        report(
            [ada, bram, document("Ada Quill", "Notes.", path=draft, submission=ada.submission)],
            pairs=chain([ada, bram]),
        )
    )
    page.get_by_label("Find a student").fill("ada")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.locator(".essay mark")).to_have_text(PARAGRAPH)
    page.get_by_role("link", name=draft).click()
    expect(page.locator(".lede")).to_have_text("In 1 case, with Bram Thistle. None is about this file.")


def test_every_holder_is_said_to_be_with_all_the_others(show, expect):
    findings = holding(*"ABCDEFG")
    for row in (0, 3):
        page = show(findings, f"#student/{row}")
        expect(page.locator(".lede")).to_contain_text("and 2 more")
        expect(page.locator(".tag")).to_have_text(["1 Held by 6 others, in whole or part"])


def test_a_quiz_lists_students_and_not_answers(show, expect):
    page = show(quiz())
    expect(page.get_by_text("Read 6 answers from 2 students.")).to_be_visible()
    page.get_by_role("link", name="Students").click()
    expect(page.locator("tbody th")).to_have_text(["Ada Quill3 answers", "Bram Thistle3 answers"])
    expect(page.locator("tbody tr").first).to_contain_text("Like answers in leads 2")
    page.get_by_role("link", name="Ada Quill").click()
    answers = ["compiler.*Bram Thistle.*9 other students", "stack.*Bram Thistle.*nobody else", "queue.*shop.$"]
    expect(page.locator(".answer")).to_have_text([re.compile(answer) for answer in answers])


def test_an_unread_file_has_no_figure(show, expect):
    row = show(everything(), "#students").locator("tr", has_text="Ivo Candle")
    expect(row).to_contain_text("Could not be read")
    expect(row).not_to_contain_text("%")


def test_text_that_is_shared_and_no_lead_is_not_shown_as_nothing(show, expect):
    essays = [holder(name) for name in "ABCD"]
    parts = [{"common": 1.0}, {"reused": 0.9}, {"partners": 0.5}, {}]
    shares = {one.path: Share(50, 0.0, 0.0, **part) for one, part in zip(essays, parts, strict=True)}
    cells = show(report(essays, shares=shares), "#students").locator("tbody td:nth-child(3)")
    expect(cells).to_have_text(
        ["Shared with many 100%", "Their own earlier work 90%", "Shared with a partner 50%", "In leads 0%"]
    )


def test_answers_come_in_order_and_each_that_nobody_else_gave_is_highlighted(show, expect):
    questions = {f"Question {number}": (f"Odd {number}.", f"Odd {number}.", number % 2) for number in range(12)}
    page = show(quiz(questions=questions), "#student/0")
    expect(page.locator(".answer h3")).to_have_text([*questions])
    expect(page.locator(".answer mark")).to_have_text([f"Odd {number}." for number in (0, 1, 2, 4, 6, 8, 10)])
