"""Seeded classes that answer closed questions by their ability, with or without one who copies."""

import math
import random

LETTERS = "ABCD"
OPTION_WORDS = [
    "the",
    "tide",
    "salt",
    "wall",
    "river",
    "rises",
    "falls",
    "because",
    "when",
    "mud",
    "sand",
    "moon",
    "wind",
    "drives",
    "slows",
    "holds",
    "each",
    "bay",
]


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
