"""The page's view of writing style."""

from dataclasses import replace

from courses import course, save
from sample_findings import document, report

from ownwords import verify_authorship
from ownwords.model.authorship import Authorship, EarlierText, Habit, Stretch
from ownwords.model.document import Span

ESSAY = document("Ada Quill", "😀 Mine; all mine. Then <b>another</b>; hand.")
RESULT = Authorship(ESSAY.path, ESSAY.student, 0.5, "inconclusive", "It is unclear.", thresholds=(0.0, 1.0))


def styles(*results, essays=(ESSAY,)):
    return report(list(essays), shares={}, authorship=list(results))


def test_a_chosen_habit_is_marked_in_the_stretch_and_in_the_earlier_writing(show, expect):
    stretch, semicolon = Span(ESSAY.text.index("Then"), len(ESSAY.text)), ESSAY.text.rindex(";")
    more = Habit("semicolons", 9, 0, "Punctuation", "More semicolons", "", [Span(semicolon, semicolon + 1)], [[]])
    none = Habit("misspellings", 0, 9, "Mistakes", "No misspellings", "", [], [[Span(4, 11)]])
    earlier = [EarlierText("known/ada/first.txt", "", "😀 I beleive so.")]
    page = show(styles(replace(RESULT, stretch=Stretch(stretch, 3, [more, none]), earlier=earlier)))
    expect(page.locator("h1")).to_have_text("1 essay to talk about")
    page.locator(".row").click()
    expect(page.locator(".stretch")).to_have_text("Then <b>another</b>; hand.")
    expect(page.locator(".writing mark")).to_have_text([";"])
    page.get_by_role("button", name="No misspellings").click()
    expect(page.get_by_role("region", name="Their earlier writing").locator("mark")).to_have_text(["beleive"])
    expect(page.locator(".stretch mark")).to_have_count(0)


def test_the_headline_counts_what_was_left_open(show, expect):
    short = document("Bram Thistle", "Too short.")
    unjudged = Authorship(short.path, short.student, None, "too-little-text", "It has 2 words.", lacking="essay")
    page = show(styles(RESULT, unjudged, essays=[ESSAY, short]))
    expect(page.locator("h1")).to_have_text(
        "No essay is queried, but 1 of 2 could not be judged and 1 of 2 is inconclusive"
    )
    expect(page.locator(".lacks")).to_contain_text("1 essay: It has 2 words.")


def test_a_run_without_verdicts_says_once_what_is_lacking(show, expect, tmp_path):
    new, known = course(3, known=1)
    save(new + known, tmp_path / "work")
    page = show(verify_authorship(tmp_path / "work/new", known=tmp_path / "work/known"))
    expect(page.locator("h1")).to_have_text("No essay could be judged")
    expect(page.locator(".lacks li")).to_have_count(1)
    expect(page.locator(".lacks li")).to_contain_text("known work by 2 more students is needed")
