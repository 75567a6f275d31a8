import csv
import io
import json
import random

import pytest
from sample_files import zipped
from trees import ESSAY, write
from workbooks import ods, xlsx

from ownwords.errors import UsageError
from ownwords.intake import load
from ownwords.intake.times import iso_time

ONE = 'Zoë wrote "tides", then a line break;\nand, after it, enough words to make a sentence.'
TWO = ESSAY
PROMPT = "Describe a place that you know well, and say how it has changed since you were small."


def table(rows, delimiter=","):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows(rows)
    return stream.getvalue()


@pytest.fixture
def read(tmp_path):
    return lambda content, name="quiz.csv", **options: load(write(tmp_path, {name: content}) / name, **options)


SHAPES = {
    "google forms": [
        ["Timestamp", "Username", "What is your name?", PROMPT, f"{PROMPT} [FEEDBACK]"],
        ["2026/03/03 9:41:07 AM GMT+1", "zh@example.edu", "Zoë Hart", ONE, PROMPT],
        ["2026/03/03 9:45:00 AM GMT+1", "bm@example.edu", "Bo Marsh", TWO, ONE],
    ],
    "microsoft forms": [
        ["ID", "Completion time", "Email", "Name", "Name2", PROMPT, f"Feedback - {PROMPT}"],
        ["1", "3/13/26 9:41:07", "anonymous", "", "Zoë Hart", ONE, TWO],
        ["2", "3/13/26 9:45:00", "anonymous", "", "Bo Marsh", TWO, ONE],
    ],
    "moodle quiz": [
        ["Last name", "First name", "Completed", "Question 1", "Response 1", "Right answer 1", "Response 2"],
        ["Hart", "Zoë", "3 March 2026  9:41 AM", PROMPT, ONE, TWO, "True"],
        ["Marsh", "Bo", "3 March 2026  9:45 AM", PROMPT + " Why?", TWO, ONE, "False"],
    ],
    "canvas quiz": [
        ["name", "id", "sis_id", "section", "submitted", f"881: {PROMPT}", "5.0", "score"],
        ["Zoë Hart", "419", "", PROMPT, "2026-03-03 09:41:07 UTC", ONE, "0", "0"],
        ["Bo Marsh", "420", "", PROMPT, "2026-03-03 09:45:00 UTC", TWO, "0", "0"],
    ],
    "typed by hand": [["Quiz, week 3"], [], [" Name ", "Question 1", ""], ["Zoë Hart", ONE], [""], ["Bo Marsh", TWO]],
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("delimiter", "encoding"), [(",", "utf-8"), (";", "utf-8-sig"), ("\t", "utf-16")])
def test_only_what_students_wrote_is_read(read, shape, delimiter, encoding):
    documents = read(table(SHAPES[shape], delimiter).encode(encoding))
    assert [(d.student, d.text) for d in documents] == [("Zoë Hart", ONE), ("Bo Marsh", TWO)]


def test_ids_and_times(read):
    canvas, google, microsoft = (read(table(SHAPES[s]))[0] for s in ("canvas quiz", "google forms", "microsoft forms"))
    assert (canvas.user_ids, canvas.submitted) == (("canvas:419",), "2026-03-03T09:41:07+00:00")
    assert (google.user_ids, google.submitted) == (("email:zh@example.edu",), "2026-03-03T09:41:07+01:00")
    assert microsoft.user_ids == ()


@pytest.mark.parametrize("text", ["3/4/2026 9:41", "", "2026", "March 2026", "-", "9" * 30 + " 2026"])
def test_an_unclear_time_is_left_out(text):
    assert iso_time(text) is None


def test_several_answers_are_one_submission_and_one_column_can_be_chosen(read):
    content = table([["name", "Why?", "How/when?"], ["Al", ONE, TWO], ["Bo", TWO, ""], ["Cy", "", ""]])
    documents = read(content)
    assert [d.path.removeprefix("quiz.csv/") for d in documents[:3]] == ["row 2/How when?", "row 2/Why?", "row 3/Why?"]
    assert documents[0].submission == documents[1].submission != documents[2].submission
    assert (documents[3].student, documents[3].status) == ("Cy", "unreadable")
    assert [d.text for d in read(content, text_column="why")] == [ONE, TWO, ""]


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (["Al Li", ""], ["al li", ""], True),
        (["Al", "a@example.edu"], ["Al", "A@example.edu"], True),
        (["Al Li", "a@example.edu"], ["Al Li", "b@example.edu"], False),
        (["Al Li", "a@example.edu"], ["Al M. Li", "a@example.edu"], True),
        (["Al Li", "li@example.org"], ["Bo Li", "li@example.org"], False),
        (["Al", ""], ["Al", ""], False),
        (["", "anonymous"], ["", "anonymous"], False),
    ],
)
def test_which_rows_are_one_students_attempts(read, first, second, same):
    a, b = read(table([["name", "email", "text"], [*first, ONE], [*second, ONE]]))
    assert (a.submission == b.submission) == same


@pytest.mark.parametrize(
    ("heading", "one", "other"),
    [
        ("ID", "11", "12"),
        ("Section", "Period 1", "Period 2"),
        ("Azonosító", "AB1231", "CD1232"),
        ("Apellido materno", "Ruiz", "Soto"),
        ("Anyja neve", "Kis", "Nagy"),
    ],
)
def test_any_detail_tells_namesakes_apart(read, heading, one, other):
    rows = [["9:41", "9:41", "Ana María", detail, ONE] for detail in (one, other, other)]
    a, b, c = read(table([["Started", "Duration", "Nombre", heading, "text"], *rows]))
    assert a.submission != b.submission == c.submission


def test_ids_in_the_first_column_may_only_number_the_rows(read):
    a, b = read(table([["ID", "Name", "text"], ["1", "Al Li", ONE], ["2", "Al Li", TWO]]))
    assert a.submission == b.submission


def test_a_table_without_a_header_loses_no_row(read):
    assert [d.text for d in read(table([["Al", ONE], ["Bo", TWO]]))] == [ONE, TWO]


def test_one_column_of_answers(read):
    assert [d.text for d in read(table([["answer"], [ONE], [TWO]]))] == [ONE, TWO]


def test_json_lines(read):
    records = [{"student": {"name": "Al"}, "answers": [ONE + "\u2028", TWO]}, {"name": "Bo", "answers": [TWO], "n": 1}]
    documents = read("\r\n\r\n".join(json.dumps(record, ensure_ascii=False) for record in records), "a.jsonl")
    assert [(d.student, d.text) for d in documents] == [("Al", ONE + "\u2028"), ("Al", TWO), ("Bo", TWO)]


def test_a_zipped_table_and_a_very_long_answer(read):
    content = zipped({"form.csv": table([["name", "text"], ["Al", ESSAY * 2000]])})
    assert read(content, "form.csv.zip")[0].text == ESSAY * 2000


@pytest.mark.parametrize(
    ("content", "name", "options", "cause"),
    [
        ("name,colour\nAl,red\n", "a.csv", {}, r'--text-column.*"name", "colour"'),
        ("name,text\nAl,red\n", "a.csv", {"text_column": "essay"}, 'no column "essay"'),
        ('name,text\nAl,fine\nBo,"never closed\nCy,fine', "a.csv", {}, "quotation mark in row 3"),
        ("name,text\nAl,fine\nBo,one, two\n", "a.csv", {}, "3 cells in row 3"),
        ("q 1,q 2\nAl,red\n", "a.csv", {"text_column": "q"}, "several columns"),
        ("name,text\n", "a.csv", {}, "no rows"),
        ('{"text": "fine"}\n{"text": ', "a.jsonl", {}, "line 2"),
        ("," * 5000 + "x", "a.csv", {}, "too large"),
        ("\n" * 3_000_000, "a.jsonl", {}, "too large"),
        (table([["name", "section", "q"], ["Al", PROMPT, ""], ["Bo", PROMPT, ""]]), "a.csv", {}, "--text-column"),
    ],
    ids=range(10),
)
def test_an_unclear_table_names_the_cause(read, content, name, options, cause):
    with pytest.raises(UsageError, match=cause):
        read(content, name, **options)


def test_a_table_among_essays_does_not_stop_the_run(tmp_path):
    marks = "name,mark\nAl,3\n"
    own, _, unclear = load(write(tmp_path, {"Al_1_assignsubmission_file_d.csv": marks, "a.txt": ESSAY, "m.csv": marks}))
    assert own.text == marks
    assert "--text-column" in unclear.reason


def test_damage_gives_answers_or_a_reason(tmp_path):
    rng = random.Random(0)
    for n in range(300):
        characters = list(table(rng.choice(list(SHAPES.values()))))
        for _ in range(rng.randint(1, 8)):
            characters[rng.randrange(len(characters))] = rng.choice(['"', ",", ";", "\n", "\r", "\0", "", "9"])
        write(tmp_path / "in", {f"{n}.csv": "".join(characters)})
    documents = load(tmp_path / "in")
    assert len({document.path.split("/")[1] for document in documents}) == 300
    assert all(document.text or document.reason for document in documents)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("build", [xlsx, ods])
def test_a_workbook_reads_as_its_csv_does(read, shape, build):
    def facts(documents):
        return [(d.path.partition("/")[2], d.student, d.text, d.question, d.user_ids, d.submitted) for d in documents]

    book = build({"Notes": [["Marked on Friday"]], "Form": SHAPES[shape]})
    assert facts(read(book, f"quiz.{build.__name__}")) == facts(read(table(SHAPES[shape])))


def test_sheets_that_are_headed_alike_are_sections_and_a_copy_of_the_answers_is_not(read):
    header = ["Name", "Q1", "Q2", "Q3"]
    sheets = {"9A": [header, ["Al Li", 1787, 0.1 + 0.2, "B"]], "9B": [header, ["Bo Ng", 1776, 2.5, "C"]]}
    documents = read(xlsx(sheets | {"To mark": [["answer"], [ONE]]}), "quiz.xlsx")
    assert [d.text for d in documents] == ["1787", "0.3", "B", "1776", "2.5", "C"]
    assert documents[3].path == "quiz.xlsx/9B/row 2/Q1"


def test_a_workbook_of_measurements_is_one_students_file(read):
    [document] = read(xlsx({"Run": [["Length", "Time"], [0.2, 17.78], [0.4, 25.3]]}), "al.xlsx")
    assert (document.path, document.text) == ("al.xlsx", "Run\nLength\tTime\n0.2\t17.78\n0.4\t25.3\n")


@pytest.mark.parametrize(
    "content",
    [
        xlsx({"Form": SHAPES["google forms"]})[:700],
        xlsx({"Form": SHAPES["google forms"]}, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    ],
    ids=["cut short", "a far-off cell"],
)
def test_a_workbook_that_cannot_be_read_costs_only_itself(tmp_path, content):
    essay, book = load(write(tmp_path, {"a.txt": ESSAY, "quiz.xlsx": content}))
    assert (essay.status, book.status) == ("read", "unreadable")
    assert "damaged" in book.reason


@pytest.mark.parametrize(
    "header",
    [
        ["Apellido(s)", "Nombre", "Estado", "Respuesta 1"],
        ["Sobrenome", "Nome", "Estado", "Resposta 1"],
        ["Nom", "Prénom", "État", "Réponse 1"],
        ["Cognome", "Nome", "Stato", "Risposta 1"],
        ["Фамилия", "Имя", "Состояние", "Ответ 1"],
        ["Vezetéknév", "Keresztnév", "Állapot", "Válasz 1"],  # known only by the look of the cells
    ],
)
def test_namesakes_stay_apart_and_attempts_together_in_any_language(read, header):
    people = [["Ruiz", "Juan Carlos"], ["Gil", "Juan Carlos"], ["Sanz", "Ana"], ["Sanz", "Ana"], ["Mora", "Luis"]]
    documents = read(table([header, *([*name, "Ok", f"{ONE} {n}"] for n, name in enumerate(people))]))
    assert [d.submission for d in documents].index(documents[3].submission) == 2
    assert len({d.submission for d in documents}) == 4
    assert sorted(documents[0].student.split()) == ["Carlos", "Juan", "Ruiz"]


@pytest.mark.parametrize(
    ("headings", "first", "second", "same"),
    [
        (["id", "section_id"], ["7", "1"], ["8", "1"], False),
        (["id", "class"], ["419249", "1"], ["419377", "1"], False),
        (["E-posta adresi", "class"], ["a@example.edu", "1"], ["b@example.edu", "1"], False),
    ],
)
def test_ids_tell_namesakes_apart(read, headings, first, second, same):
    a, b = read(table([["name", *headings, "text"], ["Wei Wang", *first, ONE], ["Wei Wang", *second, ONE]]))
    assert (a.submission == b.submission) == same


QUIZZES = {
    "canvas": [
        ["name", "id", "attempt", "1: Capital?", "1.0", "2: 6 x 7", "1.0", "3: Pick", "2.0", "n correct", "score"],
        ["Al Li", "419", "1", "Lima", "1", "42", "1", "B", "0", "2", "2"],
    ],
    "google": [
        ["Timestamp", "Score", "Name", "Capital", "Capital [Score]", "Six sevens", "Pick one"],
        ["2026/03/03 9:41:07", "2 / 3", "Al Li", "Lima", "1.00 / 1", "42", "B"],
    ],
    "moodle": [
        ["Name", "Tiempo requerido", "Respuesta 1", "Respuesta correcta 1", "Respuesta 2", "Respuesta 3"],
        ["Al Li", "3 minutos", "Lima", "Quito", "42", "B"],
    ],
    "by hand": [["Pupil", "Tutor", "1", "2", "3", "Total score"], ["Al Li", "mr fox", "Lima", "42", "B", "2"]],
}


@pytest.mark.parametrize("shape", QUIZZES)
def test_short_answers_and_choices_are_read_and_marks_are_not(read, shape):
    documents = read(table(QUIZZES[shape]))
    assert sorted(d.text for d in documents) == ["42", "B", "Lima"]
    assert len({d.question for d in documents}) == 3


def test_an_answer_knows_the_question_that_was_drawn_for_it(read):
    assert [d.question for d in read(table(SHAPES["moodle quiz"]))] == [PROMPT, PROMPT + " Why?"]
