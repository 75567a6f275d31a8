"""Refit judge/calibration.json, and print what is found with each fold and each corpus left out.

    python benchmarks/calibrate.py                          from the committed table of features
    python benchmarks/calibrate.py DATA WORK [CORPUS ...]   make the table again first, or its part for these corpora

WORK keeps vectors and an archive between runs. The first run takes about half an hour.
"""

import argparse
import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from archive import built
from calibration import quiz_runs, runs, table
from calibration.fit import TEACHES, Fitter, Threshold, calibrated, results

from ownwords.judge import calibration

FILE = Path(calibration.__file__).with_name("calibration.json")
CORPORA = (*runs.CORPORA, *quiz_runs.RUNS)


def remake_table(data, work, corpora):
    """The shipped weights choose each run's shortlist, whatever they were fitted for."""
    current = json.loads(FILE.read_bytes())["methods"]
    current = calibrated({method: calibration.Weights(**weights) for method, weights in current.items()}, 0)
    archive = built(data, work, exact=False) if "classroom" in corpora else None

    def runs_of(corpus):
        if corpus in quiz_runs.RUNS:
            return quiz_runs.RUNS[corpus](data)
        return runs.runs_of(data, corpus, archive, work / "cache")

    made = [table.record(run, current) for one in corpora for run in runs_of(one)]
    kept = [] if set(corpora) == set(CORPORA) else table.records()
    records = [record for record in kept if record["run"][0] not in corpora] + made
    table.write(sorted(records, key=lambda record: CORPORA.index(record["run"][0])))


def show(title, features, calibration_for, skipped=()):
    print(f"\n{title}")
    (found, planted, false), students = results(features.rows, calibration_for), Counter()
    for run in features.runs:
        if run.corpus not in skipped:
            students[run.series] += run.students
    for series, count in students.items():
        kinds = ", ".join(f"{kind} {found[series][kind]}/{total}" for kind, total in sorted(planted[series].items()))
        print(f"  {series}: {false[series]} false among {count:,} students; {kinds}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("work", type=Path, nargs="?")
    parser.add_argument("corpora", nargs="*", default=CORPORA)
    arguments = parser.parse_args()
    if arguments.data:
        remake_table(arguments.data, arguments.work, arguments.corpora)

    fitter = Fitter(table.read())
    by_fold = fitter.left_out("fold")
    threshold = Threshold(fitter.table, by_fold)
    shipped = calibrated(fitter.weights(), threshold.at())
    FILE.write_text(json.dumps(asdict(shipped), indent=1) + "\n")
    show("As shipped, on what it was fitted on", fitter.table, lambda row: shipped)
    for unit, weights in (("fold", by_fold), ("corpus", fitter.left_out("corpus"))):
        without = {
            name: calibrated(methods, threshold.at(lambda row, name=name, unit=unit: getattr(row, unit) != name))
            for name, methods in weights.items()
        }
        show(
            f"Each {unit} left out",
            fitter.table,
            lambda row, without=without, unit=unit: without[getattr(row, unit)],
            skipped=TEACHES if unit == "corpus" else (),
        )


if __name__ == "__main__":
    main()
