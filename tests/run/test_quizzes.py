"""Quizzes: the evidence of all of two students' answers, against how the class answered."""

import json
from pathlib import Path
from random import Random

import pytest
from classes import example, longest_paragraph, polished
from made_up_quizzes import LAYOUTS, QUESTIONS, as_csv, as_file, as_rows, closed_quiz, open_quiz, sentence
from trees import write
from workbooks import ods, xlsx

import ownwords
from ownwords.report.summary import summary

COPIERS = ("s0000", "s0001")
DEFINITION = (
    "Longshore drift is the movement of sand and shingle along a coast by waves that approach the shore at an angle "
    "but recede directly away from it, so that each pebble follows a zigzag path down the beach."
)


def forms(quiz, questions=QUESTIONS):
    rows = as_rows(quiz, questions)
    made = {
        "csv": {"a.csv": as_csv(rows)},
        "xlsx": {"a.xlsx": xlsx({"Form": rows})},
        "ods": {"a.ods": ods({"F": rows})},
    }
    for layout in LAYOUTS:
        made[layout] = {f"{name}.txt": as_file(row, layout, name, questions) for name, row in quiz.items()}
    return made


@pytest.fixture
def check(tmp_path):
    def checked(quiz, form="csv", questions=QUESTIONS, **options):
        return ownwords.check(write(tmp_path / form, forms(quiz, questions)[form]), **{"exact": True} | options)

    return checked


def students(report):
    """One entry for each lead."""
    names = {document.path: Path(document.student).stem for document in report.documents + report.references}
    return sorted(tuple(sorted((names[lead.a], names[lead.b]))) for lead in report.leads)


def with_a_copier(questions, seed=0):
    quiz = open_quiz(seed)
    for question in questions:
        quiz["s0001"][question] = quiz["s0000"][question]
    return quiz


@pytest.mark.parametrize("form", forms(open_quiz(0)))
def test_every_form_gives_one_lead_with_all_the_answers(check, form):
    quiz = with_a_copier([1, 2, 4, 7])
    for name in list(quiz)[:6]:
        quiz[name][6] = DEFINITION
    report = check(quiz, form)
    assert students(report) == [COPIERS]
    (lead,), texts = report.leads, {document.path: document.text for document in report.documents}
    assert lead.reason == "5 of 8 answers are alike, 4 of them given by nobody else."
    assert {(texts[row.a[0]][slice(*row.a[1])], row.others) for row in lead.answers if row.alike} == {
        (DEFINITION, 4),
        *((quiz["s0000"][question], 0) for question in (1, 2, 4, 7)),
    }
    assert [row.question for row in lead.answers] in (QUESTIONS, [f"Question {n}" for n in range(1, 9)])
    assert lead.source is None
    assert "192 answers from 24 students" in summary(report)
    assert [document.reason for document in report.documents if document.reason] == []


@pytest.mark.parametrize("form", ["csv", "repeated"])
def test_a_ring_is_one_case(check, form):
    quiz = with_a_copier(range(8))
    quiz["s0002"] = quiz["s0003"] = quiz["s0000"]
    report = check(quiz, form)
    assert (len(report.leads), len(report.cases)) == (6, 1)
    assert "Like answers from 4 students" in summary(report)


@pytest.mark.parametrize("form", ["csv", "numbered"])
def test_a_definition_under_the_wrong_question_is_no_lead_but_a_shifted_sheet_is(check, form):
    quiz = open_quiz(1)
    quiz["s0004"][5] = quiz["s0005"][6] = quiz["s0006"][6] = quiz["s0007"][6] = DEFINITION
    quiz["s0001"] = [quiz["s0001"][0], *quiz["s0000"][:-1]]
    assert set(students(check(quiz, form))) == {COPIERS}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["letter", "words", "number", "truth"])
def test_the_right_the_blank_and_the_hurried_are_no_leads(check, kind, seed):
    assert students(check(closed_quiz(kind, seed), questions=[f"Question {n}" for n in range(1, 31)])) == []


def test_the_same_wrong_choices_in_a_long_exam_are_a_lead(check):
    quiz = closed_quiz("letter", 0, questions=80, copied=1)
    assert students(check(quiz, questions=[f"Question {n}" for n in range(1, 81)])) == [COPIERS]


@pytest.mark.parametrize("form", ["csv", "numbered"])
def test_the_same_wrong_numbers_are_a_lead(check, form):
    report = check(closed_quiz("number", 0, copied=1), form, [f"Question {n}" for n in range(1, 31)])
    assert students(report) == [COPIERS]
    assert [row.question for row in report.leads[0].answers] == [f"Question {n}" for n in range(1, 31)]
    assert all(passage.kind == "copy" for passage in report.leads[0].passages)


@pytest.mark.parametrize("form", ["csv", "repeated"])
def test_an_essay_question_is_judged_as_an_essay(check, form):
    quiz = open_quiz(2)
    for row, essay in zip(quiz.values(), polished().values(), strict=False):
        row[7] = " ".join(essay.split()[:90])
    for name in COPIERS:
        quiz[name][7] += " " + " ".join(longest_paragraph(example("ada-quill")).split()[:60])
    report = check(quiz, form)
    assert students(report) == [COPIERS]
    assert "word for word" in report.leads[0].reason


def test_a_file_with_like_answers_and_a_copied_paragraph_is_said_to_have_both(check):
    quiz = with_a_copier(range(4))
    for row, essay in zip(quiz.values(), polished().values(), strict=False):
        row[7] = " ".join(essay.split()[:90])
    quiz["s0001"][7] = quiz["s0000"][7]
    (lead,) = check(quiz, "repeated").leads
    assert lead.reason.startswith("5 of 8 answers are alike, 5 of them given by nobody else. One passage of 9")
    assert len([passage for passage in lead.passages if not passage.excused]) == 5


def test_a_source_explains_like_answers_and_is_itself_a_lead(check):
    quiz = open_quiz(3)
    quiz["s0000"][6] = quiz["s0001"][6] = DEFINITION
    book = " ".join([*(sentence(Random(n), 15) for n in range(20)), DEFINITION])
    assert students(check(quiz, sources={"book": book})) == [("book", "s0000"), ("book", "s0001")]


def test_short_answers_alone_need_no_encoder(check):
    class Unused:
        def encode(self, sentences):
            raise AssertionError(sentences)

    assert students(check(with_a_copier(range(8)), "repeated", exact=False, model=Unused())) == [COPIERS]


def test_collaborators_may_share_answers_and_partners_may_not(check):
    assert students(check(with_a_copier(range(8)), collaborators=[COPIERS])) == []
    assert students(check(with_a_copier(range(8)), partners=[COPIERS])) == [COPIERS]


def test_partners_may_share_the_figures_in_their_answers(check):
    quiz, questions = closed_quiz("number", 0, copied=1), [f"Question {n}" for n in range(30)]
    assert students(check(quiz, questions=questions)) == [COPIERS]
    assert students(check(quiz, questions=questions, partners=[COPIERS])) == []


def test_an_anonymised_quiz_keeps_its_lead(check, tmp_path):
    check(with_a_copier(range(8)), anonymise=True, out=tmp_path / "out")
    saved = (tmp_path / "out/report.json").read_text(encoding="utf-8")
    assert [len(pair["answers"]) for pair in json.loads(saved)["pairs"] if pair["flagged"]] == [8]
    assert "s0001" not in saved
