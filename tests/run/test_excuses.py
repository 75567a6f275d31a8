"""What is excused, and that excusing hides no cheating."""

import re
from random import Random

import pytest
from classes import (
    EXAMPLES,
    example,
    excerpts,
    inserted,
    leads,
    longest_paragraph,
    only,
    pair_of,
    paragraphs,
    polished,
    short_answers,
    texts,
)
from writers import Writer

import ownwords

HANDOUT = (EXAMPLES / "sources/whose-streets.txt").read_text(encoding="utf-8")
PARAGRAPH = longest_paragraph(example("ada-quill"))


def check(essays, **options):
    return ownwords.check(essays, exact=True, **options)


def holding(text, holders, count=30):
    return {
        name: inserted(essay, text) if at < holders else essay
        for at, (name, essay) in enumerate(polished(count).items())
    }


def university():
    essays = texts("university")
    return essays, {"reading": essays.pop("reading")}


def test_the_assignment_never_counts():
    report = check(holding(HANDOUT, 2), assignment={"task": HANDOUT})
    assert not report.leads
    assert report.shares["01"].assignment > 0.5 > 0.05 > report.shares["03"].assignment


@pytest.mark.parametrize("supplied", [True, False])
def test_a_worksheet_is_shown_as_excused_and_dilutes_nothing(supplied):
    essays = polished()
    essays["02"] = essays["01"]
    report = check(
        {name: f"{HANDOUT}\n\n{text}" for name, text in essays.items()},
        assignment={"task": HANDOUT} if supplied else (),
    )
    (lead,) = report.leads
    assert min(lead.share_a, lead.share_b, report.shares["02"].matched) > 0.97
    excuses = ["assignment"] if supplied else ["common", "quotation"]
    assert sum(len(text) for excuse in excuses for text in excerpts(report, lead, "02", excuse)) > 0.95 * len(HANDOUT)


def test_eight_of_thirty_with_one_paragraph_are_a_group():
    report = check(holding(PARAGRAPH, 8))
    assert [group.members for group in report.groups] == [[f"0{number}" for number in range(1, 9)]]
    assert (len(report.leads), report.common) == (7, [])


def test_what_most_of_the_class_holds_is_shown_once():
    essays = holding(PARAGRAPH, 24)
    report = check(essays)
    (common,) = report.common
    assert not report.leads
    assert common.holders == sorted(essays)[:24]
    assert essays[common.path][slice(*common.span)] in PARAGRAPH


@pytest.mark.parametrize("header", ["", "Name: student number {}\n\n"])
def test_identical_essays_are_one_group_and_not_common_wording(header):
    report = check({f"{number}": header.format(number) + example("ada-quill") for number in range(500)})
    assert [len(group.members) for group in report.groups] == [500]
    assert len(report.leads) == 499


def test_blank_worksheets_are_no_lead():
    assert not check(holding(HANDOUT, 30) | {"blank": HANDOUT, "also blank": HANDOUT}).leads


@pytest.mark.parametrize("exact", [True, False])
def test_shared_quotations_and_references_are_excused(exact):
    report = ownwords.check(university()[0], exact=exact)
    assert not report.leads  # though essays 1 and 5 both reword a reading that is not given, and cite it
    for one, other in (("essay-1", "essay-2"), ("essay-3", "essay-4")):
        assert len(max(excerpts(report, pair_of(report, one, other), one, "quotation"), key=len).split()) >= 40
    assert any(passage.excuse == "references" for pair in report.pairs for passage in pair.passages)


@pytest.mark.parametrize("exact", [True, False])
def test_a_source_may_be_quoted_or_paraphrased_with_credit_but_not_copied(exact):
    essays, sources = university()
    report = ownwords.check(essays, sources=sources, exact=exact)
    assert leads(report) == only(("essay-6", "reading"))
    assert [(passage.kind, passage.cited) for passage in report.leads[0].passages if not passage.excused] == [
        ("copy", True)
    ]


@pytest.mark.parametrize("both", [True, False])
def test_quotation_marks_round_a_classmates_essay_excuse_nothing(both):
    essays = polished()
    quoted = "\n\n".join(f"“{paragraph}”" for paragraph in paragraphs(essays["01"]))
    assert leads(check(essays | {"01": quoted if both else essays["01"], "02": quoted})) == only(("01", "02"))


def test_quotation_marks_in_one_essay_excuse_nothing():
    essays = polished()
    essays["02"] = inserted(essays["02"], f'"{longest_paragraph(essays["01"])}"')
    assert leads(check(essays)) == only(("01", "02"))


def test_a_references_heading_hides_nothing():
    essays = polished()
    for name in ("01", "02"):
        essays[name] += f"\n\nReferences\n\n{PARAGRAPH}"
    assert leads(check(essays)) == only(("01", "02"))


def test_those_who_copy_one_source_are_leads_against_it_only():
    report = check(holding(longest_paragraph(HANDOUT), 20), sources={"reading": HANDOUT})
    assert leads(report) == {frozenset((name, "reading")) for name in polished(20)}


def test_a_reading_that_the_class_quotes_but_nobody_supplied_makes_no_lead():
    essays, parts = polished(), [" ".join(part.split()[:25]) for part in paragraphs(HANDOUT) if len(part.split()) > 36]
    for name in ("01", "02"):
        essays[name] = inserted(essays[name], parts[0])
    assert leads(check(essays)) == only(("01", "02"))
    for number in range(10, 16):
        essays[f"{number}"] = inserted(essays[f"{number}"], f'Farthing writes: "{parts[1 + number % 3]}"')
    essays["04"] = inserted(essays["04"], longest_paragraph(essays["03"]))
    report = check(essays)
    assert leads(report) == only(("03", "04"))
    assert "A reading that the class quotes" in report.not_searched[0]


def test_eight_with_one_short_answer_are_a_group():
    answers = short_answers()
    for name in list(answers)[:8]:
        answers[name] = " ".join(PARAGRAPH.split()[:24])
    assert [len(group.members) for group in check(answers).groups] == [8]


@pytest.mark.parametrize("share", [0.05, 0.2])
def test_eight_who_each_change_the_paragraph_a_little_are_a_group(share):
    essays = polished()
    for seed, name in enumerate(list(essays)[:8]):
        random, others = Random(seed), essays[name].split()
        changed = [random.choice(others) if random.random() < share else word for word in PARAGRAPH.split()]
        essays[name] = inserted(essays[name], " ".join(changed))
    assert [len(group.members) for group in check(essays).groups] == [8]


def test_one_quoted_sentence_of_the_prompt_is_no_unknown_reading():
    essays = holding("Should the town of Marrowfield close its centre to cars for good?", 12)
    essays["01"] = essays["01"].replace("Should the town", '"Should the town').replace("for good?", 'for good?"')
    for name in ("20", "21"):
        essays[name] += '\n\nAs the saying goes, "a rolling stone gathers no moss on the way down".'
    assert "A reading" not in " ".join(check(essays).not_searched)


def test_a_crowds_prompt_with_a_quotation_in_it_is_no_lead():
    words = PARAGRAPH.split()
    prompt = f'{" ".join(words[:28])} "{" ".join(words[28:40])}" {" ".join(words[40:68])}'
    assert not check({f"{at}": f"{prompt * (at < 40)}\n\n{Writer(at).write()}" for at in range(200)}).leads


def test_a_passage_that_a_crowd_holds_is_shown_once_in_however_large_a_class():
    essays = {f"{number:03}": f"{PARAGRAPH * (number < 40)}\n\n{Writer(number).write()}" for number in range(200)}
    report = check(essays)
    assert not report.leads
    assert [common.holders for common in report.common] == [sorted(essays)[:40]]


@pytest.mark.parametrize(("length", "step", "holders"), [(4, 2, 8), (4, 1, 10), (6, 3, 5), (5, 2, 6)])
def test_overlapping_pieces_of_one_textbook_are_shown_once_and_are_no_leads(length, step, holders):
    sentences = re.split(r"(?<=\.)\s+", HANDOUT.split("\n\n", 2)[2].replace('"', ""))
    essays = polished()
    names = list(essays)[:holders]
    for at, name in enumerate(names):
        essays[name] = inserted(essays[name], " ".join(sentences[at * step :][:length]))
    essays["30"] = inserted(essays["30"], longest_paragraph(essays["29"]))
    report = check(essays)
    assert leads(report) == only(("29", "30"))
    (common,) = report.common
    assert common.holders in (names, names[1:])  # the first may share under 30 words with the rest
    assert all(report.shares[name].common > 0 for name in common.holders)


def test_two_copied_paragraphs_that_both_repeat_the_prompt_are_no_textbook():
    prompt = " ".join(longest_paragraph(HANDOUT).split()[:31])
    essays = polished()
    for source, copy in (("01", "02"), ("03", "04")):
        paragraph = longest_paragraph(essays[source])
        essays[source] = essays[source].replace(paragraph, f"{prompt} {paragraph}")
        essays[copy] = inserted(essays[copy], f"{prompt} {paragraph}")
    essays["05"] = inserted(essays["05"], prompt)
    assert leads(check(essays)) >= only(("01", "02"), ("03", "04"))


def test_those_who_each_take_another_part_of_one_essay_are_leads():
    essays = polished()
    words = essays["01"].split()
    for at, name in enumerate(("02", "03", "04", "05")):
        essays[name] = inserted(essays[name], " ".join(words[40 * at :][:70]))
    assert leads(check(essays)) >= {frozenset(("01", name)) for name in ("02", "03", "04", "05")}


def spun(text):
    """Every seventh word is swapped."""
    return " ".join("thing" if at % 7 == 3 else word for at, word in enumerate(text.split()))


@pytest.mark.parametrize(("taken", "own_essays", "is_lead"), [(1, 1, False), (3, 3, True), (1, 0, True)])
def test_a_cited_paraphrase_is_too_close_once_it_is_long_or_much_of_the_essay(taken, own_essays, is_lead):
    paraphrase = spun(" ".join(paragraphs(HANDOUT)[2:][:taken]) if taken > 1 else paragraphs(HANDOUT)[3])
    essay = "\n\n".join([*polished(own_essays).values(), f"{paraphrase} (Farthing, 2020)"])
    report = check({"essay": essay}, sources={"reading": HANDOUT})
    assert bool(report.leads) == is_lead
    if is_lead:
        assert "cited, but followed too closely" in report.leads[0].reason
        assert report.shares["essay"].matched > 0
    else:
        assert [passage.excuse for passage in report.pairs[0].passages] == ["cited"]


def test_two_copied_essays_that_share_a_paragraph_are_no_textbook():
    essays = polished()
    essays["03"] = inserted(essays["03"], longest_paragraph(essays["01"]))
    for source, copy in (("01", "02"), ("03", "04")):
        *body, last = paragraphs(essays[source])
        essays[copy] = "\n\n".join([*body[:2], paragraphs(essays[copy])[0], *body[2:], last])
    report = check(essays)
    assert leads(report) >= only(("01", "02"), ("03", "04"))
    assert not report.common
