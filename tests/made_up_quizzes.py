"""Seeded classes that answer a quiz, and the forms in which a teacher gets it."""

import csv
import io
import math
import random
from itertools import accumulate

LETTERS = "ABCD"
OPTION_WORDS = "the tide salt wall river rises falls because when mud sand moon wind drives slows holds each bay"


def closed_quiz(kind, seed, students=30, questions=30, copied=0.0):
    """{student: answers}. Students 2 and 3 get everything right. Student 1 takes a share of student 0's answers."""
    rng = random.Random(seed)
    items = [_question(kind, rng) for _ in range(questions)]
    abilities = [-0.5, -0.5, 9, 9, *(rng.gauss(0.5, 1.2) for _ in range(students - 4))]
    rows = [[_answer(kind, item, ability, rng) for item in items] for ability in abilities]
    for row in rows[4:7]:  # these three run out of time, and fill in the rest alike
        row[questions // 2 :] = [{"number": "no idea", "words": ""}.get(kind, "C")] * (questions - questions // 2)
    rows[1] = [theirs if rng.random() < copied else own for theirs, own in zip(rows[0], rows[1], strict=True)]
    return {f"s{number:04}": row for number, row in enumerate(rows)}


def _question(kind, rng):
    """Its difficulty, the options with the right one first, and how each wrong one attracts."""
    if kind == "number":
        options = [f"{rng.uniform(1, 500):.1f}" for _ in range(12)]
    elif kind == "words":
        options = [" ".join(rng.choices(OPTION_WORDS.split(), k=rng.randint(3, 12))) for _ in LETTERS]
    else:
        options = rng.sample({"letter": LETTERS, "truth": ["True", "False"], "rating": "12345"}[kind], k=_size(kind))
    return rng.gauss(0, 1.3), options, [rng.expovariate(1) ** 2 for _ in options[1:]]


def _size(kind):
    return {"letter": 4, "truth": 2, "rating": 5}[kind]


def _answer(kind, item, ability, rng):
    difficulty, options, attractions = item
    if rng.random() < 1 / (1 + math.exp(1.3 * (difficulty - ability))):
        return options[0]
    if kind == "number" and rng.random() < 0.5:  # a slip of their own
        return f"{rng.uniform(1, 500):.1f}"
    return rng.choices(options[1:], attractions)[0]


QUESTIONS = [
    "Why does a harbour silt up?",
    "Explain how a spring tide comes about.",
    "What does a groyne do?",
    "Why do salt marshes matter to a town?",
    "Describe one way to measure a current.",
    "How does a sea wall change the beach before it?",
    "What is longshore drift?",
    "Why is an estuary muddy?",
]
_SYLLABLES = [first + vowel for first in "bdfgklmnprstv" for vowel in "aeiou"]
_VOCABULARY = ["".join(random.Random(n).choices(_SYLLABLES, k=1 + min(n // 20, 2))) for n in range(3000)]
_FREQUENCIES = list(accumulate(1 / rank for rank in range(1, 3001)))


def sentence(rng, words):
    return " ".join(rng.choices(_VOCABULARY, cum_weights=_FREQUENCIES, k=words)).capitalize() + "."


def open_quiz(seed, students=24, questions=8):
    """{student: answers}, each a sentence of the student's own in a made-up language."""
    rng = random.Random(seed)
    return {f"s{n:04}": [sentence(rng, rng.randint(8, 25)) for _ in range(questions)] for n in range(students)}


LAYOUTS = {
    "repeated": lambda n, question, answer: f"{n}. {question}\n{answer}\n",
    "repeated without numbers": lambda n, question, answer: f"{question}\n\nAnswer: {answer}\n",
    "in bold": lambda n, question, answer: f"**Q{n}. {question}**\r\n{answer}\r\n",
    "numbered": lambda n, question, answer: f"{n}) {answer}",
    "headed": lambda n, question, answer: f"Question {n}\n{answer}\n",
}


def as_file(answers, layout, name="Al", questions=QUESTIONS):
    rows = enumerate(zip(questions, answers, strict=False), 1)
    return f"Name: {name}\n\n" + "\n".join(LAYOUTS[layout](n, *row) for n, row in rows)


def as_rows(quiz, questions=None):
    width = len(next(iter(quiz.values())))
    header = questions or [f"Question {n}" for n in range(1, width + 1)]
    return [["Name", *header], *([student, *answers] for student, answers in quiz.items())]


def as_csv(rows):
    stream = io.StringIO()
    csv.writer(stream).writerows(rows)
    return stream.getvalue()
