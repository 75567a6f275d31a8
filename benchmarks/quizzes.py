"""How well `check` does on quizzes and lab data.

python benchmarks/quizzes.py DATA [--exact] [real forms closed labs speed]

`closed` and `labs` use the made-up classes of the tests, with other seeds.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from corpora import truth_of

import ownwords
from ownwords import intake
from ownwords.match.answers.quiz import Quiz

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import made_up_labs as labs
import made_up_quizzes as quizzes
from trees import write
from workbooks import ods, xlsx

COPIERS = frozenset(("s0000", "s0001"))
SEEDS = range(100, 110)


def leads(submissions, exact=True, assignment=()):
    report = ownwords.check(submissions, assignment=assignment, exact=exact)
    student = {document.path: Path(document.student).stem for document in report.documents}
    return {frozenset((student[lead.a], student[lead.b])) for lead in report.leads}


def folders(data):
    return sorted(path.parent for path in Path(data, "quizzes").glob("*/truth.json"))


def real(data, exact):
    found, total, false = Counter(), Counter(), []
    for folder in folders(data):
        truth, flagged = truth_of(folder), leads(folder / "essays", exact, sorted(folder.glob("assignment.*")))
        planted = {frozenset((case["copy"], case["source"])): case["kind"] for case in truth["cases"]}
        total.update(planted.values())
        found.update(planted[pair] for pair in flagged & planted.keys())
        known = planted.keys() | set(map(frozenset, truth["unlabelled"]))
        false += [(folder.name, *sorted(pair)) for pair in flagged - known]
    print("quizzes:", {kind: f"{found[kind]}/{total[kind]}" for kind in sorted(total)}, "false leads:", false)


def answers_in(folder):
    """The questions, and each student's answers."""
    documents = [document for document in intake.load(folder / "essays") if document.status == "read"]
    quiz = Quiz.of(documents, [])
    rows = {}
    for document, question, text in zip(quiz.document, quiz.question, quiz.texts, strict=True):
        rows.setdefault(Path(documents[document].student).stem, [""] * len(quiz.questions))[question] = text
    return quiz.questions, rows


def forms(data, exact):
    """Each quiz, rewritten in every form in which a teacher may get it."""
    for folder in folders(data):
        questions, rows = answers_in(folder)
        table = quizzes.as_rows(rows, questions)
        made = {"csv": {"a.csv": quizzes.as_csv(table)}}
        made |= {build.__name__: {f"a.{build.__name__}": build({"Form": table})} for build in (xlsx, ods)}
        numbers_only = questions[0] == "Question 1"
        for layout in ("numbered", "headed") if numbers_only else quizzes.LAYOUTS:
            made[layout] = {f"{name}.txt": quizzes.as_file(row, layout, name, questions) for name, row in rows.items()}
        results = {form: in_a_folder(files, exact) for form, files in made.items()}
        differing = {form: len(found ^ results["csv"]) for form, found in results.items() if found != results["csv"]}
        print(f"{folder.name}: {len(results['csv'])} leads; of {len(made)} forms these differ: {differing}")


def in_a_folder(files, exact=True):
    with tempfile.TemporaryDirectory() as folder:
        return leads(write(Path(folder), files), exact)


def tally(runs):
    found = sum(COPIERS in flagged for flagged in runs)
    return f"found {found}/{len(runs)}, {sum(len(flagged - {COPIERS}) for flagged in runs)} false"


def closed(data, exact):
    """One student takes 95% of another's answers; two others get everything right."""
    for kind in ("letter", "words", "number", "truth"):
        for students, questions in ((10, 20), (30, 10), (30, 40), (30, 80), (200, 40)):
            made = [quizzes.closed_quiz(kind, seed, students, questions, copied=0.95) for seed in SEEDS]
            runs = [in_a_folder({"a.csv": quizzes.as_csv(quizzes.as_rows(quiz))}) for quiz in made]
            print(f"{kind}, {students} students, {questions} questions: {tally(runs)}")


def lab_data(data, exact):
    for kind in labs.MEASURED:
        runs = [leads(labs.lab_class(kind, seed, 24, way)) for seed in SEEDS[:3] for way in labs.DISGUISES]
        print(f"{kind.__name__}, copied in {len(labs.DISGUISES)} ways: {tally(runs)}")
    for kind in labs.MEASURED + labs.NOT_MEASURED:
        false = {size: sum(len(leads(labs.lab_class(kind, seed, size))) for seed in SEEDS) for size in (12, 30, 100)}
        print(f"{kind.__name__}, false leads in {len(SEEDS)} honest classes of each size: {false}")


def speed(data, exact):
    """Whole runs of `check --exact`, with the report written. One student in fifty copies."""
    for students in (1_000, 10_000):
        quiz = quizzes.open_quiz(0, students, 20)
        names = list(quiz)
        quiz |= {copier: quiz[source] for source, copier in zip(names[::50], names[1::50], strict=True)}
        made = {
            "essays": {f"{name}.txt": " ".join(row) for name, row in quiz.items()},
            "table": {"a.csv": quizzes.as_csv(quizzes.as_rows(quiz))},
            "files": {f"{n}.txt": quizzes.as_file(row, "numbered", n, row) for n, row in quiz.items()},
        }
        for form, files in made.items():
            with tempfile.TemporaryDirectory() as folder:
                essays = write(Path(folder, "in"), files)
                command = [sys.executable, "-m", "ownwords", "check", essays, "--exact", "--out", Path(folder, "out")]
                began, before = time.perf_counter(), os.times()
                subprocess.run(command, check=True, capture_output=True)
                took, cpu = time.perf_counter() - began, sum(os.times()[2:4]) - sum(before[2:4])
            print(f"{students} students, as {form}: {took:.1f} s, {cpu:.1f} s of processor time")


PARTS = {"real": real, "forms": forms, "closed": closed, "labs": lab_data, "speed": speed}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--exact", action="store_true")
    arguments = parser.parse_intermixed_args()
    for part in arguments.parts:
        PARTS[part](arguments.data, arguments.exact)
