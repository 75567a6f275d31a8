"""The report's views, in a real browser."""

import re
from dataclasses import replace

import pytest
from sample_coursework import PARAGRAPH, chain, holder, holding, quiz, rewrite, thesis
from sample_findings import COPIED, TASK, document, everything, pair, passage, report

from ownwords.model.findings import Group, Histogram
from ownwords.report import pair_html


def test_the_first_screen_tells_what_was_checked_and_what_was_found(show, expect):
    page = show(everything())
    expect(page.locator("h1")).to_have_text("5 leads to look at")
    for words in (
        "Read 9 of 10 files.",
        "It is a scan with no text layer.",
        "Two pictures were not read.",
        "The internet.",
        "Gus Tumble handed in twice.",
        "They share 28 words that nobody else has.",
        "Cited but not quoted",
        "same student?",
        "Also worth a look (5)",
    ):
        expect(page.get_by_text(words).first).to_be_in_viewport()
    page.get_by_role("button", name="Show more").click()
    for words in ("A passage that 2 students share", "Its parts match", "Hidden text (white text)", "own earlier work"):
        expect(page.get_by_text(words)).to_be_visible()
    expect(page.locator(".row strong:has(bdi)").first).to_have_text("Bram Thistle and Ada Quill")
    expect(page.locator(".row")).to_have_count(5)


def test_a_clean_class_says_that_nothing_stands_out_and_a_disguise_does_not(show, expect):
    expect(show(report([document("A", "One."), document("B", "Two.")])).locator("h1")).to_have_text(
        "Nothing stands out"
    )
    page = show(report([one for one in everything().documents if one.disguises]))
    expect(page.locator("h1")).to_have_text("No leads")
    page.get_by_role("link", name="Gus Tumble").click()
    expect(page.locator(".essay")).to_have_text(
        "I like t1 Hidden text (white text)padding to fool the checkerhe market. It is loud."
    )


def test_a_collage_shows_in_the_students_view(show, expect):
    page = show(everything())
    page.get_by_label("Find a student").fill("marsh cleo")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(page.locator(".essay mark")).to_have_text(["Parking is dear.", "Cycling is quick."])
    expect(page.locator(".tag")).to_have_text(["1 Same wording · Dov Lantern", "2 Same wording · Ezra Pebble"])


def test_the_class_view_has_the_histogram_near_misses_and_linked_cases(show, expect):
    page = show(everything(), "#class")
    expect(page.locator(".bar")).to_have_count(4)
    expect(page.locator(".marker.lead")).to_have_count(3)
    bar, line, marker = (page.locator(part).last.bounding_box() for part in (".bar", ".threshold", ".marker"))
    assert line["x"] < bar["x"] == pytest.approx(marker["x"] + marker["width"] / 2, abs=1)
    expect(page.locator(".members")).to_have_text("Cleo Marsh, Dov Lantern and Ezra Pebble")
    expect(page.locator(".row")).to_have_count(2)
    page.get_by_label("Show near misses").check()
    page.locator(".misses .row").click()
    expect(page.get_by_text("Near miss 1 of 1: not a lead")).to_be_visible()


def test_several_holders_are_one_entry_with_the_passage_once(show, expect):
    essays = [holder(name, PARAGRAPH, submitted=f"2026-11-0{9 - at}") for at, name in enumerate("ABCDEF")]
    leads = chain(essays)
    leads[0] = replace(leads[0], source=essays[0].path)
    page = show(report(essays, pairs=leads))
    expect(page.locator(".row")).to_have_text(
        [re.compile("held by 6 students.*A, B, C, D, E and F · Likely source: A")]
    )
    page.locator(".row").click()
    expect(page.locator(".essay")).to_have_text([PARAGRAPH])
    expect(page.locator(".holders tbody a")).to_have_text([*"FEDCBA"])
    page.get_by_label("Show as in C").check()
    expect(page.get_by_text("As C has it")).to_be_visible()


def test_a_passage_that_most_hold_is_shown_with_its_holders(show, expect):
    page = show(everything(), "#common")
    expect(page.locator(".essay")).to_have_text(TASK)
    expect(page.locator(".phrase bdi")).to_have_text(f'"{TASK[:-1]}"')
    expect(page.locator(".names a")).to_have_text(["Ada Quill", "Bram Thistle"])


def test_a_report_on_authorship_plots_the_essay_and_says_what_it_is_worth(show, expect):
    whole = everything()
    page = show(report(whole.documents, shares={}, authorship=whole.authorship))
    expect(page.locator(".top nav a")).to_have_text(["Writing style", "Students"])
    page.locator(".row").click()
    for words in ("a reason for a conversation, not proof", "1 in 80 honest", "More semicolons", "was set aside"):
        expect(page.locator(".authorship")).to_contain_text(words)
    expect(page.locator(".dot.own")).to_have_count(2)
    expect(page.locator(".dot.others")).to_have_count(3)
    dot, band = (page.locator(part).bounding_box() for part in (".dot.new", ".band.unlike"))
    assert band["x"] < dot["x"] < band["x"] + band["width"]


def test_a_long_queue_is_drawn_a_page_at_a_time_and_keeps_its_place(show, expect):
    essays = [document(f"S{number}", COPIED) for number in range(620)]
    pairs = [pair(essays[0], other, passage(essays[0], other, COPIED)) for other in essays[1:500]]
    pairs += [pair(a, b, passage(a, b, COPIED)) for a, b in zip(essays[500::2], essays[501::2], strict=True)]
    page = show(report(essays, pairs=pairs, groups=[Group([one.path for one in essays[:500]])]))
    expect(page.locator(".rows > li")).to_have_count(50)
    expect(page.locator(".row").first).to_contain_text("held by 500 students")
    page.get_by_role("button", name="Show more (11 left)").click()
    page.locator(".row").last.click()
    page.get_by_role("link", name="All cases").click()
    expect(page.locator(".row").last).to_be_focused()
    page.locator(".row").first.click()
    expect(page.locator(".holders tbody tr")).to_have_count(20)


def visit_everything(page):
    """Follows every link that any view offers, and yields at each view."""
    seen, waiting = set(), {"#leads"}
    while waiting:
        seen.add(view := min(waiting))
        page.evaluate(
            "view => new Promise(done => { addEventListener('hashchange', done); location.hash = view })", view
        )
        yield view
        waiting |= set(page.evaluate("[...document.links].map(link => link.getAttribute('href'))"))
        waiting -= seen


@pytest.mark.parametrize("width", [340, 1366])
@pytest.mark.parametrize("findings", [everything, quiz, rewrite, thesis, lambda: holding(*"ABC"), lambda: quiz("ABC")])
def test_every_view_fits_the_screen_and_names_its_controls(show, page, width, findings):
    page.set_viewport_size({"width": width, "height": 768})
    show(findings())
    views = set()
    for view in visit_everything(page):
        views.add(view.partition("/")[0])
        overflow, text, unnamed = page.evaluate("""() => [
            document.documentElement.scrollWidth - innerWidth,
            document.querySelector("main").textContent,
            [...document.querySelectorAll("a, button, input, textarea, [role=img]")]
                .filter(one => one.checkVisibility() && !one.ariaHidden)
                .filter(one => !(one.textContent || one.ariaLabel || one.labels?.length)).length,
        ]""")
        assert (overflow, unnamed) == (0, 0), view
        assert not re.search(r"plagiar|undefined|NaN|null|false|\[object", text), view
    assert views >= {"#case", "#case-file", "#class", "#similarity", "#student", "#students"}


def test_markup_in_any_field_stays_text(show, expect):
    markup = "</script><!--<script><img src=x onerror=alert(1)>$findings ${1} &amp;"
    a = document(markup, markup + COPIED, path=markup, reason=markup, properties={"author": markup}, submitted=markup)
    b = document("__proto__", markup + COPIED, path="__proto__")
    lead = pair(a, b, passage(a, b, markup), note=markup, direction=[markup], rare_words=[markup])
    page = show(report([a, b], pairs=[replace(lead, reason=markup)], notes=[markup], searched=[markup]))
    for _ in visit_everything(page):
        assert page.locator("img, main script").count() == 0
    page.get_by_role("link", name="Cases", exact=True).click()
    page.locator(".row").click()
    expect(page.locator(".essay mark")).to_have_text([markup] * 2)


def test_the_page_follows_the_dark_setting_but_prints_on_white(show, expect):
    page = show(everything())
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 24, 28)")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("body")).to_have_css("color", "rgb(29, 35, 41)")


def test_a_report_and_a_comparison_work_in_a_notebook(page, tmp_path, expect):
    findings = everything()
    ada, bram = findings.documents[:2]
    notebook = tmp_path / "notebook.html"
    cells = findings._repr_html_() + pair_html(bram, ada, findings.pairs[0])
    notebook.write_text(f'<meta charset="utf-8">{cells}', "utf-8")
    page.goto(notebook.as_uri())
    whole, comparison = (page.locator("iframe").nth(index).content_frame for index in range(2))
    whole.locator(".row").first.click()
    whole.get_by_role("button", name="Keep").click()
    expect(whole.get_by_text("This browser cannot keep decisions")).to_be_visible()
    expect(comparison.locator(".essay mark.copy")).to_have_text([COPIED] * 2)
    expect(comparison.get_by_role("link")).to_have_count(0)


def test_three_with_like_answers_are_read_question_by_question(show, expect):
    page = show(quiz(("Ada", "Bram", "Cleo")))
    expect(page.locator(".row")).to_have_text([re.compile("Like answers from 3 students.*3 questions")])
    page.locator(".row").click()
    expect(page.locator(".side-by-side tbody")).to_have_text(
        [
            re.compile("compiler.*At least 12 students gave the like.*Ada, Bram and CleoIt turns"),
            re.compile(r"What is a stack\? Ada, Bram and CleoA pile"),
            re.compile("queue.*Bram and CleoFirst in"),
        ]
    )


def test_a_passage_that_a_source_and_its_mirror_hold_is_one_case_about_one_student(show, expect):
    work = holder("Ada Quill", PARAGRAPH)
    sources = [holder(name, PARAGRAPH, role="source") for name in ("Book", "Mirror")]
    findings = report([work], references=sources, pairs=[lead for one in sources for lead in chain([work, one])])
    assert "  One passage in Ada Quill. Also in Book [source], Mirror [source]" in repr(findings)
    page = show(findings)
    page.locator(".row").click()
    expect(page.locator("h1")).to_have_text("One passage in Ada Quill, Book (source) and Mirror (source)")
    expect(page.locator(".lede")).to_contain_text("may have it from any of them")


def test_a_chart_of_no_pairs_names_no_commonest_overlap(show, expect):
    page = show(replace(everything(), histogram=Histogram([0] * 100, None, False)), "#class")
    expect(page.locator(".histogram")).to_contain_text("0 pairs.")
    expect(page.locator(".histogram")).not_to_contain_text("commonest")
