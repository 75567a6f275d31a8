"""Accuracy and speed of authorship verification.

    python benchmarks/authorship.py DATA courses|aaac|speed [--method NAME] [--deep] [--reports DIR]

DATA holds courses/, aaac/ and scale/. Each term of courses/ is judged with values fitted on the other terms.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from fit_authorship import evidence, fit, genuine_stems

from ownwords import verify_authorship
from ownwords.authorship.contrast import combine
from ownwords.authorship.methods import CONTRAST, METHODS, fitted
from ownwords.authorship.thresholds import Thresholds, own_scores
from ownwords.research.evaluation.authorship import Trial, describe, equal_error_rate


def judged(folder, known, options):
    """A trial and a verdict for each new essay."""
    out = options.reports and options.reports / folder.relative_to(options.data)
    report = verify_authorship(folder / "new", known=known, method=options.method, deep=options.deep, out=out)
    stems = genuine_stems(folder)
    return [
        (Trial(Path(one.file).stem, one.student, Path(one.file).stem in stems, one.score), one.verdict)
        for one in report.authorship
        if one.score is not None
    ]


def tally(results):
    for genuine, name in ((False, "Ghostwritten"), (True, "Genuine")):
        verdicts = [verdict for trial, verdict in results if trial.genuine == genuine]
        counts = (f"{verdicts.count(v)} {v} ({verdicts.count(v) / len(verdicts):.1%})" for v in sorted(set(verdicts)))
        print(f"{name}, of {len(verdicts)}: {', '.join(counts)}")


def shuffled_results(folder, method):
    for cohort, honest, parts, profiled in evidence(folder):
        scores = combine(parts, fitted()[CONTRAST]["weights"], cohort) if method == CONTRAST else profiled
        own = own_scores(cohort, scores)
        lower = Thresholds.of(cohort, own, fitted()[method]["thresholds"]).lower
        for row in np.flatnonzero(~cohort.known):
            yield Trial("", "", honest[row], own[row]), "queried" if own[row] < lower[row] else "not queried"


def courses(options):
    folders = sorted((options.data / "courses").iterdir())
    terms = {folder: folder.name.partition("-")[0] for folder in folders}
    results, shuffles = [], []
    for term in sorted(set(terms.values())):
        fitted().update(fit([folder for folder in folders if terms[folder] != term]))
        for folder in (folder for folder in folders if terms[folder] == term):
            results += judged(folder, folder / "known", options)
            shuffles += shuffled_results(folder, options.method)
    trials, generator = [trial for trial, _ in results], np.random.default_rng(0)
    draws = generator.integers(len(trials), size=(1000, len(trials)))
    low, high = np.quantile([equal_error_rate([trials[at] for at in draw]) for draw in draws], [0.025, 0.975])
    print(f"Equal error rate: {equal_error_rate(trials):.1%} (95% bootstrap interval {low:.1%} to {high:.1%})")
    tally(results)
    if not options.deep:
        print(f"\nWith the ghostwriters shuffled: {equal_error_rate([trial for trial, _ in shuffles]):.1%}")
        tally(shuffles)


def aaac(options):
    for problem in sorted((options.data / "aaac").iterdir()):
        results = [one for turn in sorted(problem.glob("round*")) for one in judged(turn, problem / "known", options)]
        print(f"\nProblem {problem.name}\n\n{describe([trial for trial, _ in results])}")
        tally(results)


def run(*arguments):
    """The command's seconds and peak megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "ownwords", *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def speed(options):
    with tempfile.TemporaryDirectory() as scratch:
        out = ("--out", Path(scratch, "out"))
        folder = min((options.data / "courses").iterdir(), key=lambda one: abs(len(list(one.glob("new/*"))) - 30))
        new, known = folder / "new", folder / "known"
        print(f"A class of {len(list(new.iterdir()))}, best of three")
        for name, command in {
            "check --exact, new essays": ("check", new, "--exact"),
            "check --exact, new and known": ("check", new, known, "--exact"),
            "authorship": ("authorship", new, "--known", known),
        }.items():
            print(f"  {name}: {min(run(*command, *out) for _ in range(3))[0]:.2f} s")
        essays = sorted((options.data / "scale").rglob("*.txt"))
        for students in (100, 300, 1000):
            root = Path(scratch, str(students))
            for number in range(5 * students):
                path = root / ("known" if number % 5 else "new") / f"{number // 5}" / f"{number}.txt"
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(b"\n\n".join(essay.read_bytes() for essay in essays[2 * number : 2 * number + 2]))
            seconds, memory = run("authorship", root / "new", "--known", root / "known", *out)
            print(f"{students} students with five texts of about 800 words: {seconds:.1f} s, {memory:.0f} MB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (courses, aaac, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--method", choices=METHODS, default=CONTRAST)
    parser.add_argument("--deep", action="store_true")
    parser.add_argument("--reports", type=Path, help="keep each run's report under this folder")
    chosen = parser.parse_args()
    parts[chosen.part](chosen)
