"""The case file and the similarity report, in a real browser."""

import re
from dataclasses import replace

import pypdfium2
from sample_coursework import PARAGRAPH, chain, holder, holding, quiz, rewrite, thesis
from sample_findings import COPIED, REWORDED, document, everything, pair, passage, report, span

from ownwords.model.document import Disguise, Span
from ownwords.model.findings import CommonPassage


def case_file(page):
    page.locator(".row").first.click()
    page.get_by_role("link", name="Case file").click()
    page.locator("article").wait_for()
    return page.locator("article")


def test_a_pairs_case_file_holds_the_evidence_and_nobody_else(show, decide, download):
    findings = everything()
    page = show(findings)
    page.locator(".row").first.click()
    decide("Keep", "Meeting on <b>Monday</b>.")
    page.get_by_role("link", name="Case file").click()
    saved = download("Save as a file", "case.html")
    assert not re.search(r"(?i)\b(cleo|dov|ezra|fern|gus|hana|ivo|zoë|otis|kit)\b|<script", saved.read_text("utf-8"))

    page.emulate_media(media="print")
    printed = page.locator("body").inner_text()
    page.goto(saved.as_uri())
    assert page.locator("body").inner_text() == printed
    hashes = [one.sha256 for one in findings.documents[:2]]
    for words in (COPIED, REWORDED, *hashes, "2026-11-10 09:30", "<b>Monday</b>", "with every other", "The internet."):
        assert words in printed


def test_a_case_file_holds_the_passage_once_and_only_the_chosen_people(show, decide, download, expect):
    essays = [holder(name, PARAGRAPH) for name in ("Ada Quill", "Bram Thistle", "Cleo Marsh", "Dov Lantern")]
    leads = chain(essays)
    leads[0] = replace(leads[0], direction=["Dov Lantern holds it too.", "The style does not tell."])
    page = show(report(essays, pairs=leads))
    page.locator(".row").click()
    decide("Keep all", "Dov was ill.")
    page.get_by_role("link", name="Case file").click()
    article = page.locator("article")
    expect(article.locator(".essay")).to_have_text([PARAGRAPH])
    expect(article).to_contain_text("Dov was ill.")

    page.get_by_label("Dov Lantern", exact=True).uncheck()
    page.get_by_label("Ada Quill and Bram Thistle").check()
    for words in ("In all, 4 hold", "leaves out 1 of them", "The style does not tell.", "In the work of Cleo", "Kept"):
        expect(article).to_contain_text(words)
    assert "Dov" not in download("Save as a file", "case.html").read_text("utf-8")


def test_a_case_file_can_take_in_the_same_students_other_leads(show, expect):
    page = show(everything())
    page.locator(".row", has_text="Dov").click()
    page.get_by_role("link", name="Case file").click()
    expect(page.locator("article")).not_to_contain_text("Ezra")
    page.get_by_label("Ezra Pebble", exact=True).check()
    page.get_by_label("Cleo Marsh and Ezra Pebble").check()
    expect(page.locator("article")).to_contain_text("Cycling is quick.")


def test_a_case_file_shows_hidden_text_and_page_numbers_and_no_advice(show, expect):
    a, b = document("A", f"My opening lines. {COPIED}", pages=(0, 10)), document("B", COPIED)
    a.disguises = (Disguise("hidden-text", Span(3, 3), "padding to fool the checker", "white text"),)
    a.reason = 'One page is a scan. To read it, run pip install ".[ocr]" in the ownwords folder.'
    unsearched = ["Rewording, since only words were matched (--exact).", "A reading. Give it with --sources."]
    page = show(report([a, b], pairs=[pair(a, b, passage(a, b, COPIED))], not_searched=unsearched))
    article = case_file(page)
    for words in ("padding to fool the checker", "On page 2", "One page is a scan.", "were matched.", "A reading."):
        expect(article).to_contain_text(words)
    expect(article).not_to_contain_text(re.compile("--|pip"))
    sheets = pypdfium2.PdfDocument(page.pdf())
    assert f"Page 1 of {len(sheets)}" in sheets[0].get_textpage().get_text_range()


def test_a_case_file_pairs_a_rewrites_sentences_and_a_quizs_answers(show, expect):
    expect(case_file(show(rewrite())).locator("tr.paired")).to_have_count(3)
    expect(case_file(show(quiz()))).to_contain_text("Alike on 2 of the 3 questions")


def share_of(text, *parts):
    def words(some):
        return len(re.findall(r"[\w']+", some))

    return f"{round(100 * sum(map(words, parts)) / words(text))}%"


def test_the_similarity_report_counts_short_matches_and_a_mirror_once(show, download, expect):
    findings = thesis()
    text = findings.documents[0].text
    air, short = (text[slice(*one.passages[0].a)] for one in findings.borrowed[:2])
    page = show(findings)
    page.get_by_role("link", name="Similarity report").click()
    expect(page.locator(".overall strong")).to_have_text(share_of(text, air, short))
    rows = [
        "1Whose Streets.*page 3 of the source · page 2 of this work.*mirror.html",
        "2ShopWikipedia · 2020-03-31 · https",
    ]
    expect(page.locator(".sources tbody tr")).to_have_text([re.compile(row) for row in rows])
    expect(page.locator(".essay .tag")).to_have_text(["1 · p. 3", "2", "Not counted: marked as a quotation"])
    expect(page.locator(".essay mark.excused")).to_have_count(1)
    without_tags = "essay => [...essay.childNodes].filter(one => !one.matches?.('.tag')).map(one => one.textContent)"
    assert "".join(page.locator(".essay").evaluate(without_tags)) == text
    for words in ("Last editorKit Vane", "12 minutes", "Kit Vane; Dov Lantern", "Context, not evidence"):
        expect(page.locator("article")).to_contain_text(words)

    page.get_by_label("gazette.pdf").uncheck()
    expect(page.locator(".sources tbody tr").first).to_contain_text("mirror.html")
    page.get_by_label("mirror.html").uncheck()
    expect(page.locator(".overall strong")).to_have_text(share_of(text, short))
    assert "Left out by choice: gazette.pdf and mirror.html." in download("Save as", "one.html").read_text("utf-8")


def test_the_similarity_report_covers_all_of_a_students_files(show, expect):
    findings = thesis()
    (work,) = findings.documents
    chapter = document("Dov Lantern", "Mine alone. " * 200, path="essays/two.txt", submission=work.submission)
    fields = {name: getattr(findings, name) for name in ("references", "pairs", "borrowed")}
    page = show(report([work, chapter], **fields), "#similarity/0")
    matched = [work.text[slice(*one.passages[0].a)] for one in findings.borrowed[:2]]
    expect(page.locator(".overall strong")).to_have_text(share_of(f"{work.text} {chapter.text}", *matched))
    expect(page.locator(".essay")).to_have_count(2)
    page.get_by_label("two.txt").uncheck()
    expect(page.locator(".overall strong")).to_have_text(share_of(work.text, *matched))


def test_a_student_who_was_copied_from_has_no_share_for_it(show, expect):
    two = holding("Ada Quill", "Bram Thistle")
    findings = report(two.documents, pairs=[replace(two.pairs[0], source=two.pairs[0].a)])
    expect(show(findings, "#similarity/0").locator(".overall strong")).to_have_text("0%")
    expect(show(findings, "#similarity/1").locator(".sources")).to_contain_text("Ada Quill")


def test_of_several_holders_none_is_made_the_source_by_the_leads_that_are_listed(show, expect):
    findings = holding("Ada Quill", "Bram Thistle", "Cleo Marsh", "Dov Lantern")
    sources = show(findings, "#similarity/2").locator(".sources tbody th strong")
    expect(sources).to_have_text(["A passage that is also in the work of 3 classmates"])
    first, *others = findings.pairs
    show(report(findings.documents, pairs=[replace(first, source=first.a), *others]), "#similarity/2")
    expect(sources).to_have_text(["Ada Quill"])


def test_an_essay_that_is_wholly_a_leaked_answer_is_marked_unless_the_teacher_leaves_that_out(show, expect):
    essays = [document("A", PARAGRAPH), holder("B", PARAGRAPH), holder("C", PARAGRAPH)]
    spans = {one.path: [span(one, PARAGRAPH)] for one in essays}
    findings = report(essays, common=[CommonPassage(essays[0].path, span(essays[0], PARAGRAPH), [*spans], spans)])
    page = show(findings, "#similarity/0")
    expect(page.locator(".overall strong")).to_have_text("100%")
    page.get_by_label("Text that 3 students in the class hold").uncheck()
    expect(page.locator(".overall strong")).to_have_text("0%")
    expect(page.locator("article")).to_contain_text("Left out by choice: Text that 3 students")
