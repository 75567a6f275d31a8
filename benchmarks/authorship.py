"""Accuracy and speed of authorship verification.

    python benchmarks/authorship.py DATA courses|short-courses|aaac|speed [--method NAME] [--deep] [--reports DIR]

DATA holds those folders, and scale/. Each term or task is judged with values fitted on the others. Intervals are 95%,
from resampling students, since the trials use each student's work many times.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from authorship_trials import (
    ALL_THEIRS,
    HONEST,
    REPLACED,
    genuine_stems,
    group_of,
    overlap,
    partial_trials,
    whole_trials,
)
from fit_authorship import classes_in, fit, has_long_essays
from sklearn.metrics import roc_auc_score

from ownwords import verify_authorship
from ownwords.authorship.contrast import combine
from ownwords.authorship.methods import CONTRAST, METHODS, fitted
from ownwords.authorship.thresholds import Thresholds, own_scores
from ownwords.research.evaluation.authorship import Trial, describe


class Outcome(NamedTuple):
    student: str
    honest: bool
    score: float | None
    queried: bool


def results_of(folder, known, options):
    """Each result, and whether its essay is honest."""
    out = options.reports and options.reports / folder.relative_to(options.data)
    report = verify_authorship(folder / "new", known=known, method=options.method, deep=options.deep, out=out)
    stems = genuine_stems(folder)
    return [(result, Path(result.file).stem in stems) for result in report.authorship]


def whole_outcomes(folder, method):
    values = fitted()[method]
    for trial in whole_trials(folder):
        cohort = trial.cohort
        scores = combine(trial.parts, values["weights"], cohort) if method == CONTRAST else trial.profiled
        if scores is not None:
            own = own_scores(cohort, scores)
            limits = Thresholds.of(cohort, own, values["thresholds"])
            for row in np.flatnonzero(~cohort.known):
                queried = bool(limits and own[row] < limits.lower[row] and not limits.shaky[row])
                yield trial.shape, Outcome(cohort.samples[row].student, trial.honest[row], own[row], queried)


def partial_outcomes(folder):
    """A replaced third counts only if it is shown in the right place."""
    values = fitted()[CONTRAST]["stretches"]
    for trial in partial_trials(folder):
        span, odds = trial.candidates.likeliest(values["weights"]) if trial.candidates else (None, -np.inf)
        shown = odds > values["threshold"] and (trial.kind != REPLACED or overlap(span, trial.third) >= 0.5)
        name = REPLACED if trial.kind == HONEST else trial.kind
        yield f"a stretch shown, {name}, {trial.shape}", Outcome(trial.student, trial.kind in ALL_THEIRS, None, shown)


def with_interval(measure, outcomes, style):
    students = defaultdict(list)
    for outcome in outcomes:
        students[outcome.student].append(outcome)
    groups = list(students.values())
    draws = np.random.default_rng(0).integers(len(groups), size=(300, len(groups)))
    values = [measure([outcome for at in draw for outcome in groups[at]]) for draw in draws]
    low, high = np.quantile(values, [0.025, 0.975])
    return f"{measure(outcomes):{style}} ({low:{style}} to {high:{style}})"


def share_queried(outcomes):
    return sum(outcome.queried for outcome in outcomes) / len(outcomes)


def auc(outcomes):
    return roc_auc_score([outcome.honest for outcome in outcomes], [outcome.score for outcome in outcomes])


def tally(name, outcomes):
    figures = [
        f"{with_interval(share_queried, side, '.1%')} of {len(side)} {kind}"
        for kind, honest in (("ghostwritten", False), ("honest", True))
        if (side := [outcome for outcome in outcomes if outcome.honest == honest])
    ]
    scored = [outcome for outcome in outcomes if outcome.score is not None]
    if len({outcome.honest for outcome in scored}) == 2:
        figures.append(f"AUC {with_interval(auc, scored, '.3f')}, {len(outcomes) - len(scored)} unscored")
    print(f"{name}: {'; '.join(figures)}")


def courses(options):
    everything, outcomes = classes_in(options.data), defaultdict(list)
    folders = [folder for folder in everything if folder.parent.name == options.part]
    for group in sorted({*map(group_of, folders)}):
        fitted()[options.method] = fit([folder for folder in everything if group_of(folder) != group], options.method)
        for folder in (folder for folder in folders if group_of(folder) == group):
            for result, honest in results_of(folder, folder / "known", options):
                outcomes["as given"].append(
                    Outcome(result.student, honest, result.score, result.verdict == "inconsistent")
                )
                outcomes["as given, a stretch shown"].append(
                    Outcome(result.student, honest, None, bool(result.stretch))
                )
            for shape, outcome in whole_outcomes(folder, options.method) if not options.deep else ():
                outcomes[f"shuffled, {shape}"].append(outcome)
            if options.method == CONTRAST and has_long_essays(folder):
                for name, outcome in partial_outcomes(folder):
                    outcomes[name].append(outcome)
    for name, found in sorted(outcomes.items()):
        tally(name, found)


def aaac(options):
    for problem in sorted((options.data / "aaac").iterdir()):
        results = [
            one for turn in sorted(problem.glob("round*")) for one in results_of(turn, problem / "known", options)
        ]
        scored = [(result, honest) for result, honest in results if result.score is not None]
        trials = [Trial(Path(result.file).stem, result.student, honest, result.score) for result, honest in scored]
        print(f"\nProblem {problem.name}\n\n{describe(trials)}")
        tally(
            "Queried",
            [Outcome(one.student, honest, one.score, one.verdict == "inconsistent") for one, honest in results],
        )
        tally("A stretch shown", [Outcome(one.student, honest, None, bool(one.stretch)) for one, honest in results])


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
    parts = {"courses": courses, "short-courses": courses, "aaac": aaac, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--method", choices=METHODS, default=CONTRAST)
    parser.add_argument("--deep", action="store_true")
    parser.add_argument("--reports", type=Path, help="keep each run's report under this folder")
    chosen = parser.parse_args()
    parts[chosen.part](chosen)
