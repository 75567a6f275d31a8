"""The checks that the methods "answers" and "data" are fitted on: real quizzes, and the tests' made-up labs.

Made-up quizzes are left out: nobody in them has read the same web page, so they would teach too low a bar.
"""

import sys
from dataclasses import replace
from pathlib import Path
from random import Random

from corpora import truth_of

from calibration.runs import Run, name_of
from ownwords import intake
from ownwords.judge.evidence import Work

sys.path.append(str(Path(__file__).parents[2] / "tests"))
import made_up_labs as labs

SIZES = (5, 10, 20)  # of the classes that are drawn from a real one
SEEDS = range(20, 28)  # neither the tests nor benchmarks/quizzes.py use these
_PLANTED = {"copy": "s0001", "source": "s0000"}


def real_quizzes(data):
    """Each quiz whole, and dealt into smaller classes with every planted pair kept together."""
    for truth in sorted(Path(data, "quizzes").glob("*/truth.json")):
        folder, answers = truth.parent, truth_of(truth.parent)
        documents = [_named_by_student(one) for one in intake.load(folder / "essays")]
        work = Work(documents, assignment=intake.load(list(folder.glob("assignment.*")), role="source"))
        run = Run("quizzes", "quizzes", folder.name, work, answers["cases"], answers["unlabelled"])
        yield run
        for size in SIZES:
            yield from _dealt(run, size)


def _named_by_student(document):
    return replace(document, path=f"{document.path}/{Path(document.student).stem}")


def _dealt(run, size):
    pairs = [(case["copy"], case["source"]) for case in run.cases]
    others = sorted(set(map(name_of, run.work.documents)) - {name for pair in pairs for name in pair})
    random = Random(f"{run.fold} {size}")
    for case, pair in zip(run.cases, pairs, strict=True):
        names = {*pair, *random.sample(others, size - 2)}
        work = replace(run.work, documents=[one for one in run.work.documents if name_of(one) in names])
        yield replace(run, series=f"quizzes, classes of {size}", work=work, cases=[case])


def lab_classes(data):
    """Measurements with one table copied, in each way in turn; and numbers that are no measurements."""
    ways = list(labs.DISGUISES)
    for seed in SEEDS:
        for students in (6, 24, 100):
            for kind in labs.MEASURED + labs.NOT_MEASURED:
                if kind is labs.variants and students < 24:  # two with one given set cannot be told from copiers
                    continue
                way = ways[(seed + students) % len(ways)] if kind in labs.MEASURED else None
                work = Work(intake.load(labs.lab_class(kind, seed, students, way)))
                cases = [_PLANTED | {"kind": kind.__name__}] if way else []
                yield Run("labs", "labs", f"seed {seed % 4}", work, cases)


RUNS = {"quizzes": real_quizzes, "labs": lab_classes}
