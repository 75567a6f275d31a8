"""Seeded classes of lab reports: tables of many kinds, and the ways in which a copier disguises one."""

import math
import random

ATOMIC_MASSES = ["1.008", "4.003", "6.941", "9.012", "10.81", "12.01", "14.01", "16.00", "19.00", "20.18", "22.99"]


def pendulum(rng):
    rows = []
    for length in (0.2, 0.4, 0.6, 0.8, 1.0, 1.2):
        trials = [40.1 * math.sqrt(length) + rng.gauss(0, 0.3) for _ in range(3)]
        rows.append([f"{value:.2f}" for value in (length, *trials, sum(trials) / 3)])
    return rows


def cooling(rng):
    start, rate = rng.gauss(85, 2), rng.gauss(0.06, 0.005)
    curve = [21 + (start - 21) * math.exp(-rate * minute) + rng.gauss(0, 0.2) for minute in range(15)]
    return [[str(minute), f"{degrees:.2f}"] for minute, degrees in enumerate(curve)]


def leaves(rng):
    return [[f"{rng.gauss(mean, mean / 6):.2f}" for mean in (72, 31, 14)] for _ in range(10)]


def counts(rng):
    return [[str(round(rng.gauss(mean, mean**0.5))) for _ in range(4)] for mean in (640, 410, 260, 170, 110)]


def masses(rng):
    return [[f"{rng.gauss(mean, mean / 20):.2f}" for _ in range(3)] for mean in (12, 25, 51, 98)]


def narrow(rng):
    return [[f"{rng.gauss(9.81, 0.01):.2f}" for _ in range(5)] for _ in range(6)]


def dice(rng):
    throws = [[rng.randint(1, 6) for _ in range(2)] for _ in range(30)]
    return [[str(number), str(one), str(two), str(one + two)] for number, (one, two) in enumerate(throws, 1)]


def tallies(rng):
    throws = [rng.randint(1, 6) for _ in range(100)]
    return [[str(face), str(throws.count(face)), f"{throws.count(face) / 100:.2f}", "0.167"] for face in range(1, 7)]


def ratings(rng):
    rows = [rng.choices([3, 4, 5], k=4) for _ in range(12)]
    return [[*map(str, row), f"{sum(row) / 4:.2f}"] for row in rows]


def titration(rng):
    """Three readings, and what follows from them."""
    volumes = [round(rng.gauss(23.4, 0.1) * 20) / 20 for _ in range(3)]
    return [[f"{v:.2f}", f"{v * 0.1021:.4f}", f"{v * 0.1021 / 25:.5f}", f"{v * 0.2452:.3f}"] for v in volumes]


def theory(rng):
    """Settings that few others chose, what theory says of them, and one measurement."""
    step = rng.choice(range(11, 24))
    return [
        [str(mass), f"{mass * 0.00981:.3f}", f"{mass * 0.245 + rng.gauss(0, 0.4):.1f}"]
        for mass in range(step, 11 * step, step)
    ]


def given(rng):
    return leaves(random.Random(0))


def variants(rng):
    return leaves(random.Random(rng.randrange(3)))


def outputs(rng):
    """Of a supplied data set, to as many places as each student liked."""
    places, fixed = rng.choice([2, 3, 4]), random.Random(1)
    return [[f"{fixed.uniform(0, 9):.{places}f}" for _ in range(4)] for _ in range(5)]


def transposed(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def changed(rows, change):
    return [[change(cell) for cell in row] for row in rows]


def rounded(rows):
    return changed(rows, lambda cell: f"{float(cell):.1f}" if "." in cell else cell)


MEASURED = [pendulum, cooling, leaves, counts, masses, narrow]
NOT_MEASURED = [dice, tallies, ratings, titration, theory, given, variants, outputs]
DISGUISES = {
    "as it is": lambda rows: rows,
    "transposed": transposed,
    "with units": lambda rows: changed(rows, lambda cell: f"{cell} mm"),
    "rounded": rounded,
    "rounded and transposed": lambda rows: transposed(rounded(rows)),
    "decimal commas": lambda rows: changed(rows, lambda cell: cell.replace(".", ",")),
    "rows reversed": lambda rows: rows[::-1],
    "a column added": lambda rows: [[*row, f"{float(row[-1]) / 7:.3f}"] for row in rows],
}


def written(rows, between="\t"):
    return "Results\n\n" + "\n".join(between.join(row) for row in rows) + "\n"


def lab_class(kind, seed, students=24, disguise=None):
    """{student: text}. With a disguise, student 1 has student 0's table. Two also look up the same constants."""
    rng = random.Random(seed)
    tables = [kind(rng) for _ in range(students)]
    tables = [transposed(rows) if rng.random() < 0.2 else rows for rows in tables]
    if disguise:
        tables[0] = kind(rng)
        tables[1] = DISGUISES[disguise](tables[0])
    texts = [written(rows) for rows in tables]
    for number in (2, 3):
        texts[number] += f"\nFor the sums below I took these from the handbook: {', '.join(ATOMIC_MASSES)}.\n"
    return {f"s{number:04}": text for number, text in enumerate(texts)}
