from classes import example, longest_paragraph, polished
from sample_coursework import holding, quiz, thesis
from sample_findings import COPIED, document, everything, pair, passage, report

import ownwords
from ownwords.model.authorship import Authorship
from ownwords.report.summary import summary


def test_everything_found_has_a_line():
    text = summary(everything())
    for line in (
        "Read 9 of 10 files.",
        "essays/ivo-candle.txt: It is a scan with no text layer.",
        "essays/hana-wren.txt: Two pictures were not read.",
        "5 leads to look at",
        "Bram Thistle and Ada Quill: They share 28 words",
        "Fern Inkwell and Otis Past [2025] (same student?)",
        "Cleo Marsh: Dov Lantern, Ezra Pebble",
        "Gus Tumble: hidden-text",
        "held by 2 students",
        "Hana Wren and Otis Past",
        "not proof",
        "Not searched: The internet.",
        "Note: Gus Tumble handed in twice.",
    ):
        assert line in text
    assert "plagiar" not in text.lower()


def test_a_clean_class_is_two_lines():
    assert summary(report([document("A", "One."), document("B", "Two.")])) == "Read 2 of 2 files.\nNothing stands out."


def test_a_disguise_with_no_match_is_not_called_clean():
    gus = next(one for one in everything().documents if one.disguises)
    assert "Nothing stands out" not in summary(report([gus]))


def test_essays_that_could_not_be_judged_are_not_called_clean():
    ada = document("Ada", "Short.")
    text = summary(report([ada], authorship=[Authorship(ada.path, "Ada", None, "too-little-text", "It is short.")]))
    assert "No essay could be judged. It is short." in text
    assert "Nothing stands out" not in text


def test_names_cannot_drive_the_terminal():
    a, b = document("A\x1b[2J\nNothing stands out.\u202e\x9b\udce9", COPIED), document("B", COPIED)
    lines = summary(report([a, b], pairs=[pair(a, b, passage(a, b, COPIED))])).split("\n")
    assert len(lines) == 3
    assert all(line.isprintable() for line in lines)


def test_its_length_is_bounded():
    essays = [document(f"{'Long' * 500}{number}", COPIED, reason="Why. " * 500) for number in range(1000)]
    pairs = [pair(essays[0], other, passage(essays[0], other, COPIED)) for other in essays[1:]]
    text = summary(report(essays, pairs=pairs, notes=["A note."] * 99))
    assert text.count("held by 1,000 students") == 1
    assert text.count("\n") < 30
    assert len(text) < 6000


def test_several_holders_are_one_line():
    assert summary(holding(*"ABC")).split("\n")[1:] == [
        "1 case (2 leads) to look at, strongest first:",
        "  One passage, held by 3 students: A, B, C",
    ]


def test_a_quiz_is_counted_in_students_and_answers():
    assert summary(quiz()).startswith("Read 6 answers from 2 students.\n")


def test_like_their_earlier_writing_is_no_all_clear_under_a_lead_or_for_unjudged_essays():
    findings = holding(*"ABC")
    findings.authorship = [Authorship(one.path, one.student, 1.0, "consistent", "Alike.") for one in findings.documents]
    assert "Nothing stands out" not in summary(findings)
    unjudged = [Authorship(one.path, one.student, None, "too-little-text", "Short.") for one in findings.documents[1:]]
    text = summary(report(findings.documents, shares={}, authorship=[findings.authorship[0], *unjudged]))
    assert text.endswith("\n2 of 3 essays could not be judged.")


def test_short_matches_that_add_up_are_no_all_clear():
    findings = thesis()
    _, sentence, paragraph = findings.borrowed
    findings.pairs, findings.cases, findings.borrowed = [], [], [sentence]
    assert "Nothing stands out" in summary(findings)
    findings.borrowed = [sentence, paragraph]
    assert summary(findings).endswith("No leads.\nShort matches with sources that add up:\n  Dov Lantern")


def test_two_drafts_among_the_holders_of_a_passage_may_be_one_student():
    drafts = {f"Ada Quill draft {number}.txt": example("ada-quill") for number in (1, 2)}
    found = ownwords.check(drafts | {"bram.txt": example("bram-thistle")} | polished(4), exact=True)
    assert "held by 3 students (two of them the same student?)" in summary(found)


def test_the_line_of_a_pair_with_several_leads_does_not_pass_one_off_as_all(tmp_path):
    first, second = map(longest_paragraph, polished(2).values())
    for name, text in {"ada/1": first, "ada/2": second, "bram/1": f"{first}\n\n{second}"}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
    assert "And 1 more lead in their files." in summary(ownwords.check(tmp_path, per_folder=True, exact=True))
