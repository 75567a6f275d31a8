"""Two texts side by side, in a real browser."""

import random
from typing import get_args

from sample_coursework import quiz, rewrite, thesis
from sample_findings import ARCHIVED, COPIED, FILLER, ORIGINAL, REWORDED, TASK, document, everything, pair, report, two

from ownwords.model.document import Disguise, Span
from ownwords.model.findings import Excuse, Kind, Passage

# The text of an essay, less its labels, as [text, whether it is highlighted].
RUNS = """essay => [...essay.childNodes].filter(node => node.nodeName != "BUTTON")
    .map(node => [node.textContent, node.nodeName == "MARK"])"""


def first_lead(show, findings):
    page = show(findings)
    page.locator(".row").first.click()
    page.locator(".essay").first.wait_for()
    return page


def whole(text_a, text_b, kind="copy"):
    return two(text_a, text_b, ((0, len(text_a)), (0, len(text_b))), kind=kind)


def test_passages_are_labelled_by_kind_and_the_direction_has_its_reasons(show, expect):
    page = first_lead(show, everything())
    labels = ["1 Not counted: assignment text", "2 Lightly reworded", "3 Same wording"]
    expect(page.locator(".pane").first.locator(".tag")).to_have_text(labels)
    expect(page.locator(".essay mark.excused")).to_have_text([TASK] * 2)
    expect(page.locator(".essay .changed")).to_have_text(["stores", "motorists", "shops", "drivers"])
    expect(page.locator("aside")).to_contain_text("Ada Quill is more likely the source.The passage fits the style")


def test_keys_and_clicks_bring_both_sides_of_a_passage_into_view(show, expect):
    page = first_lead(show, everything())

    def at(*texts):
        expect(page.locator("mark.current")).to_have_text(texts)
        for mark in page.locator("mark.current").all():
            expect(mark).to_be_in_viewport()

    at(REWORDED, ORIGINAL)
    page.keyboard.press("ArrowRight")
    at(COPIED, COPIED)
    expect(page.locator(".status")).to_contain_text("3 of 3")
    page.keyboard.press("j")
    at(TASK, TASK)
    page.get_by_role("button", name="Previous passage").click()
    at(COPIED, COPIED)
    page.locator(".strip g.light rect").first.click()
    at(REWORDED, ORIGINAL)
    page.locator(".essay mark.copy").first.click()
    at(COPIED, COPIED)
    page.get_by_label("Note").press_sequentially("j")
    at(COPIED, COPIED)


def test_highlights_sit_on_the_right_characters(show):
    rng = random.Random(3)
    pieces = [
        "😀",
        "👩‍👩‍👧",
        "e\u0301",
        "𝒜",
        "\r\n",
        "\n",
        " ",
        "word ",
        "שלום ",
        "漢字",
        "\ufeff",
        "\0",
        "<b>",
        "\u2028",
    ]
    for kind in ("copy", "light", "heavy"):
        texts = ["".join(rng.choices(pieces, k=300)) for _ in range(2)]
        starts = [[rng.randrange(len(text) - 40) for text in texts] for _ in range(12)]  # some overlap
        spans = [[(start, start + rng.randint(1, 40)) for start in both] for both in starts]
        page = first_lead(show, two(*texts, *spans, kind=kind))
        for side, text in enumerate(texts):
            runs = page.locator(".essay").nth(side).evaluate(RUNS)
            covered = {offset for both in spans for offset in range(*both[side])}
            shown = [(letter, marked) for run, marked in runs for letter in run]
            assert shown == [(letter, offset in covered) for offset, letter in enumerate(text)]


def test_changed_words_are_found_after_emoji_in_moved_clauses_and_in_chinese(show, expect):
    a, b = (
        "😀😀 we ran to the old mill, and it was fun 我们喜欢猫",
        "and it was fun, 😀 we ran to the new mill 我们喜欢狗",
    )
    page = first_lead(show, whole(a, b, "light"))
    expect(page.locator(".essay .changed")).to_have_text(["old", "猫", "new", "狗"])


def test_disguises_are_revealed_in_place(show, expect):
    findings = whole("A sеnsible to\u200bwn would plan", "A sensible town would plan")
    findings.documents[0].disguises = (
        Disguise("look-alikes", Span(2, 10), how="Cyrillic letters"),
        Disguise("zero-width", Span(11, 16)),
        Disguise("hidden-spaces", Span(22, 23), "x", "white text"),
        Disguise("hidden-quotes", Span(27, 27), "”", "white text"),
    )
    page = first_lead(show, findings)
    expect(page.locator(".essay .look-alike")).to_have_text(["е"])
    expect(page.locator(".essay .invisible, .essay .hidden-space")).to_have_count(2)
    expect(page.locator(".essay .revealed")).to_have_text(["x", "”"])
    expect(page.locator(".essay .changed")).to_have_count(0)
    expect(page.locator("aside")).to_contain_text("Ada Quill: Look-alike letters (Cyrillic letters)")


def test_right_to_left_text_starts_at_the_right(show):
    page = first_lead(show, whole("שלום עולם", "hello world"))
    for essay, at_right in zip(page.locator(".essay").all(), (True, False), strict=True):
        box, mark = essay.bounding_box(), essay.locator("mark").bounding_box()
        assert (mark["x"] > box["x"] + box["width"] / 2) == at_right


def test_an_excerpt_is_highlighted_where_it_belongs(show, expect):
    page = show(everything())
    page.locator(".row", has_text="Otis Past").click()
    expect(page.locator(".essay mark")).to_have_text([ARCHIVED] * 2)
    expect(page.get_by_text("Only matched passages of archived work are shown")).to_have_count(2)


def test_a_near_miss_of_long_essays_with_no_passage_opens(show, expect):
    a, b = document("A", FILLER * 9), document("B", FILLER * 8)
    page = show(report([a, b], pairs=[pair(a, b, flagged=False)]), "#class")
    page.get_by_label("Show near misses").check()
    page.locator(".row").click()
    expect(page.get_by_text("Text left out")).to_have_count(2)


def test_a_rewrites_sentences_stand_side_by_side_and_none_is_left_out(show, expect):
    findings = rewrite()
    page = first_lead(show, findings)
    first = page.locator("tr.paired").nth(1).locator("td")
    expect(first).to_have_text(["The distance seems tiny on paper.", "On a map the walk looks like nothing."])
    (found,) = findings.pairs[0].passages
    for column, (one, span) in enumerate(zip(reversed(findings.documents), (found.a, found.b), strict=True), 1):
        cells = page.locator(f"tr.sentence td:nth-child({column})").all_text_contents()
        assert " ".join(filter(None, cells)) == one.text[slice(*span)]
    expect(page.locator(".phrase")).to_contain_text('"leaning on a cane over frozen stones"')
    page.get_by_role("button", name="Whole texts").click()
    expect(page.locator(".essay mark.current")).to_have_count(2)


def test_next_and_the_strip_visit_disguises(show, expect):
    text = f"{COPIED}\n{FILLER}The end."
    findings = two(text, COPIED, ((0, len(COPIED)), (0, len(COPIED))))
    findings.documents[0].disguises = (Disguise("hidden-text", Span(len(text), len(text)), "padding", "white text"),)
    page = first_lead(show, findings)
    for visit in (page.get_by_role("button", name="Next passage"), page.locator(".strip g.disguised rect")):
        page.locator(".strip g.copy rect").first.click()
        expect(page.locator(".essay .revealed")).not_to_be_in_viewport()
        visit.click()
        expect(page.locator(".essay .revealed")).to_be_in_viewport()
        expect(page.locator(".status")).to_have_text("2 of 2 Hidden text (white text)")


def test_every_kind_and_excuse_has_its_words(show):
    a, b, start = document("A", COPIED), document("B", COPIED), Span(0, 10)
    passages = [Passage(start, start, kind, 2, cited=True) for kind in get_args(Kind)]
    passages += [Passage(start, start, "copy", 2, excuse) for excuse in get_args(Excuse)]
    page = first_lead(show, report([a, b], pairs=[pair(a, b, *passages)]))
    labels = page.locator(".pane").first.locator(".tag").all_text_contents()
    assert len({label.partition(" ")[2] for label in labels if "undefined" not in label}) == len(passages)
    assert {"1 Same wording, cited but not quoted", "2 Lightly reworded, cited but too close"} <= set(labels)


def test_a_quiz_is_read_question_by_question(show, expect):
    page = first_lead(show, quiz())
    expect(page.locator("tbody th")).to_contain_text(
        ["9 other students gave the like", "nobody else gave it", "Not alike"]
    )
    expect(page.locator("tbody").last.locator("td")).to_have_text(["A line at the shop.", "First in, first out."])
    expect(page.locator(".essay mark")).to_have_count(2)


def test_a_source_shows_its_title_and_pages(show, expect):
    expect(first_lead(show, thesis()).locator(".pane header").last).to_contain_text("Whose Streets? · page 3")
