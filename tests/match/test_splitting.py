import random

import pytest
from made_up_quizzes import LAYOUTS, QUESTIONS, as_file, open_quiz, sentence

from ownwords.match.answers.splitting import split

QUIZ = list(open_quiz(0, 8).values())
ASSIGNMENT = "Coasts quiz\n\n" + "\n".join(f"{n}. {question}" for n, question in enumerate(QUESTIONS, 1))


def answers(texts, assignment=()):
    found = split(texts, assignment)
    return [{question: text[slice(*span)] for question, span in one} for text, one in zip(texts, found, strict=False)]


@pytest.mark.parametrize("assignment", [[], [ASSIGNMENT]])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_answer_is_found_and_nothing_else(layout, assignment):
    found = answers([as_file(row, layout, name=str(n)) for n, row in enumerate(QUIZ)], assignment)
    assert [list(one.values()) for one in found] == QUIZ
    if assignment or "repeated" in layout:
        assert list(found[0]) == QUESTIONS


def test_a_class_may_mix_the_layouts():
    texts = [as_file(row, list(LAYOUTS)[n % len(LAYOUTS)]) for n, row in enumerate(QUIZ)]
    assert answers(texts, [ASSIGNMENT]) == [dict(zip(QUESTIONS, row, strict=True)) for row in QUIZ]


def test_bare_answers_follow_the_assignment():
    found = answers(["\n\n".join(row) for row in QUIZ], [ASSIGNMENT])
    assert found == [dict(zip(QUESTIONS, row, strict=True)) for row in QUIZ]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_blank_a_list_and_the_right_answer_shift_nothing(layout):
    rows = [[*row[:2], "it traps the sand on one side", *row[3:]] for row in QUIZ]
    rows[0][0], rows[0][1] = "", "Three things:\n1. the sun\n2. the moon\n3. the two in line"
    found = answers([as_file(row, layout) for row in rows])
    assert [list(one.values()) for one in found] == [list(filter(None, row)) for row in rows]


def test_an_answer_on_the_line_of_its_question():
    asked = [question for question in QUESTIONS if "?" in question]
    found = answers(["\n".join(f"{q} {a}" for q, a in zip(asked, row, strict=False)) for row in QUIZ])
    assert found[0] == dict(zip(asked, QUIZ[0], strict=False))


def test_printed_options_are_no_part_of_a_choice():
    form = "".join(f"{n}. Which is tide {n}?\na) neap\nb) spring {n}\nc) none of these\nAnswer: {{}}\n" for n in "1234")
    rng = random.Random(0)
    choices = [rng.choices("abc", k=4) for _ in range(9)]
    assert [list(one.values()) for one in answers([form.format(*row) for row in choices])] == choices


def paragraph(rng):
    return " ".join(sentence(rng, 15) for _ in range(4))


@pytest.mark.parametrize(
    "form",
    [
        "{}\n\n{}\n\n{}\n\n{}",
        "1. Introduction\n{}\n2. Method\n{}\n3. Results\n{}\n4. Discussion\n{}",
        "Aim\n{}\nMethod\n{}\nResults and discussion\n{}\nConclusion\n{}",
        "{}\n{}\n{}\n{}\nReferences\n1. Quill, Tides.\n2. Marsh, Mud.\n3. Wren, Sand.",
        "Steps:\n1. Fill the tank.\n2. Start the clock.\n3. Stir.\n\n{}\n{}\n{}\n{}",
    ],
    ids=["an essay", "numbered headings", "prescribed sections", "a list of references", "a list of steps"],
)
def test_essays_and_reports_are_no_quizzes(form):
    rng = random.Random(0)
    assert split([form.format(*(paragraph(rng) for _ in range(4))) for _ in range(8)], []) == []


def test_damaged_files_give_answers_that_lie_in_order_inside_them():
    rng = random.Random(0)
    for layout in list(LAYOUTS) * 8:
        texts = []
        for row in QUIZ:
            characters = list(as_file(row, layout))
            for _ in range(6):
                characters[rng.randrange(len(characters))] = rng.choice(["\n", "\n3. ", "?", "", "\r", " \n ", "\x85"])
            texts.append("".join(characters))
        for text, found in zip(texts, split(texts, []), strict=True):
            edges = [edge for _, span in found for edge in span]
            assert edges == sorted(edges)
            assert all(text[start:end].strip() for _, (start, end) in found)
