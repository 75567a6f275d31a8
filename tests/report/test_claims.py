"""What a report says of generated classes, against their texts and what was planted in them."""

import re
from collections import defaultdict

import pytest
from planted_classes import LEAKED, planted_class

SEEDS = range(14)

# The text of these parts of each view, by its address.
READ = """async ([views, parts]) => {
  const read = {};
  for (const view of views) {
    await new Promise((shown) => { addEventListener("hashchange", shown, { once: true }); location.hash = view; });
    const texts = (part) => [...document.querySelectorAll(part)].map((one) => one.textContent);
    read[view] = Object.fromEntries(parts.map((part) => [part, texts(part)]));
  }
  return read;
}"""
PARTS = ["main", "h1", ".lede", ".row", ".held-text", ".overall strong", ".students tbody th a", ".students td"]


@pytest.fixture(scope="module", params=SEEDS)
def checked(request, tmp_path_factory):
    planted = planted_class(request.param)
    return planted, planted.check(tmp_path_factory.mktemp("class"))


def words(text):
    return re.findall(r"\w+", text.lower())


def documents_of(report):
    return {one.path: one for one in (*report.documents, *report.references)}


def students_in(case, report):
    documents = documents_of(report)
    return {documents[one.path].student for one in case.holders if documents[one.path].role == "submission"}


def test_each_planted_passage_is_listed_once_with_all_its_holders(checked):
    planted, report = checked
    found = [students for case in report.cases if (students := students_in(case, report)) != {planted.unsure}]
    found += [{documents_of(report)[path].student for path in passage.holders} for passage in report.common]
    assert sorted(map(sorted, found)) == sorted(map(sorted, filter(None, [*planted.cases, planted.crowd])))
    assert sorted(lead for case in report.cases for lead in case.leads) == sorted(
        (one.a, one.b) for one in report.leads
    )


def test_words_that_only_two_use_are_in_both_and_in_no_other_essay(checked):
    _, report = checked
    users = defaultdict(set)
    for one in report.documents:
        for word in words(one.text):
            users[word].add(one.path)
    for pair in report.pairs:
        in_b = words(documents_of(report)[pair.b].text)
        for word in pair.rare_words:
            assert word in in_b
            assert users[word] | {pair.b} == {pair.a, pair.b}


def test_a_pairs_reason_and_figures_are_those_of_its_texts(checked):
    _, report = checked
    documents = documents_of(report)
    for pair in (*report.pairs, *report.reuse):
        a, b = documents[pair.a], documents[pair.b]
        counted = [one for one in pair.passages if not one.excused]
        in_a = sum(len(words(a.text[slice(*one.a)])) for one in counted)
        assert pair.words == in_a == sum(map(int, re.findall(r"(\d+) words", pair.reason.replace(",", ""))))
        if LEAKED not in a.text:
            assert pair.share_a == pytest.approx(in_a / len(words(a.text)), abs=0.01)
        for one in counted:
            ours, theirs = set(words(a.text[slice(*one.a)])), set(words(b.text[slice(*one.b)]))
            assert one.kind != "copy" or len(ours & theirs) > 0.8 * len(ours)
        for name in re.findall(r"Nearly all of (.*?)'s text", " ".join(pair.direction)):
            assert (pair.share_a if name == a.student else pair.share_b) >= 0.8
        assert "without a lead" not in pair.reason


def test_nothing_stands_out_only_where_nothing_was_planted(checked):
    planted, report = checked
    assert ("Nothing stands out" in repr(report)) == (not planted.elsewhere)


def test_the_page_says_of_each_student_and_passage_what_is_so(checked, show):
    planted, report = checked
    rows = {one.student: row for row, one in enumerate(report.documents)}
    views = ["#class", "#students", "#leads", *(f"#case/{case.id}" for case in report.cases)]
    views += [f"{route}/{row}" for route in ("#student", "#similarity") for row in rows.values()]
    read = show(report).evaluate(READ, [views + ["#common"] * bool(report.common), PARTS])

    assert (read["#leads"]["h1"] == ["Nothing stands out"]) == (not planted.elsewhere)
    assert len(read["#leads"][".row"]) == len(report.cases)
    assert "too small" not in read["#class"]["main"][0]
    check_passages(planted, read)
    listed = dict(zip(read["#students"][".students tbody th a"], read["#students"][".students td"][1::3], strict=True))
    for student, row in rows.items():
        assert (listed[student] == "In leads 0%") == (student not in planted.elsewhere), student
        check_standing(student, report, read[f"#student/{row}"][".lede"][0])
        check_similarity(student, planted, read[f"#similarity/{row}"])


def check_passages(planted, read):
    """As many are said to hold a passage as do."""
    for view in read.values():
        if view[".held-text"]:
            middle = " ".join(view[".held-text"][0].split()[5:-5])
            holders = sum(middle in planted.text(student) for student in planted.essays)
            assert re.findall(r"[hH]eld by (\d+)", view["main"][0]) == [str(holders)]


def check_standing(student, report, standing):
    cases = [students for case in report.cases if student in (students := students_in(case, report))]
    assert standing.startswith(f"In {len(cases) or 'no'} case"), student
    others = set().union(*cases) - {student}
    named = {one.student for one in report.documents if one.student in standing}
    unnamed = sum(map(int, re.findall(r"and (\d+) more", standing)))
    assert named <= others
    assert len(named) + unnamed == len(others)


def check_similarity(student, planted, view):
    (shown,) = view[".overall strong"]
    if "seems to be its source" in view["main"][0]:
        assert shown == "0%"
    else:
        assert int(shown.rstrip("%")) == pytest.approx(100 * planted.share_elsewhere(student), abs=2), student
