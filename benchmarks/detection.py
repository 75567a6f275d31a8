"""How well `check` and `compare` find what was planted.

python benchmarks/detection.py DATA [--exact] [--cache FOLDER] [CORPUS ... drawn short levels]
"""

import argparse
import csv
import re
from collections import Counter
from pathlib import Path
from random import Random
from unittest import mock

import numpy as np
from calibration import runs as calibration_runs
from corpora import classes, false_leads, names, planted, scores, truth_of

import ownwords
from ownwords import intake
from ownwords.explain import kinds, two
from ownwords.judge.evidence import Work
from ownwords.linguistics.encoding import Encoding
from ownwords.model.document import Document
from ownwords.research.evaluation.metrics import Scores
from ownwords.run import run

DRAWS = {2: 50, 5: 25, 30: 10}  # from each class


def detect(essays, sources=(), given=(), encoding=None):
    return run(Work(essays, sources, given), encoding and Encoding(cache=encoding.cache))


def loaded(data):
    for prompt, folder, assignment in classes(data):
        yield prompt, intake.load(folder / "essays"), intake.load(assignment, role="source"), truth_of(folder)


def whole_classes(corpus):
    def measure(data, encoding):
        runs = []
        for one in calibration_runs.whole_classes(data, corpus):
            truth = {"cases": one.cases, "unlabelled": one.unlabelled}
            runs.append((truth, detect(one.work.documents, one.work.references, one.work.assignment, encoding)))
            for lead in false_leads(*runs[-1]):
                print(f"  Not planted, in {one.fold}: {lead.a} and {lead.b}, {lead.strength}. {lead.reason}")
        print(f"{corpus}:", scores(runs))

    return measure


def drawn(data, encoding):
    """Classes drawn from `classroom`: clean ones, and ones that hold a planted verbatim pair."""
    random, tally = Random(7), Counter()
    for _, essays, given, truth in loaded(data):
        by_name = {Path(essay.path).stem: essay for essay in essays}
        pasted = [key for key, cases in planted(truth).items() if cases[0]["kind"] == "verbatim"]
        for size, draws in DRAWS.items():
            for pair in pasted or [frozenset()] * draws:
                chosen = sorted(pair) + random.sample(sorted(by_name.keys() - pair), size - len(pair))
                report = detect([by_name[name] for name in chosen], [], given, encoding=encoding)
                tally[size, bool(pair), "all"] += 1
                tally[size, bool(pair), "hit"] += (
                    pair in map(names, report.leads) if pair else bool(false_leads(truth, report))
                )
    for size in DRAWS:
        found, wrong = (f"{tally[size, kind, 'hit']}/{tally[size, kind, 'all']}" for kind in (True, False))
        print(f"classes of {size}: pasted pair found {found}; clean classes with a lead {wrong}")


def short(data, encoding):
    """How often a run of words, taken anywhere from one essay and put into another, is a lead."""
    for size in (2, 30, 200):
        random, found, tried = Random(7), Counter(), Counter()
        for _, essays, given, _ in (one for one in loaded(data) if not one[3]["cases"]):
            for length in (15, 20, 25, 30, 40, 50):
                for _ in range(max(1, 20 // size * 2) if size < 30 else 2 if size == 30 else 1):
                    chosen = [Document(one.path, one.text, submission=one.path) for one in random.sample(essays, size)]
                    pairs = list(zip(chosen[::2], chosen[1::2], strict=True))[: max(1, size // 6)]
                    for source, copy in pairs:
                        words = re.findall(r"\S+\s*", source.text)
                        start = random.randrange(len(words) - length)
                        copy.text += "\n\n" + "".join(words[start : start + length])
                    leads = {frozenset((one.a, one.b)) for one in detect(chosen, [], given, encoding=encoding).leads}
                    found[length] += sum(frozenset((a.path, b.path)) in leads for a, b in pairs)
                    tried[length] += len(pairs)
        print(f"class of {size}, by words pasted:", {length: f"{found[length]}/{tried[length]}" for length in tried})


def levels(data, encoding):
    folder, renamed = Path(data, "short-answers"), {"cut": "copy", "non": "none"}
    with open(folder / "labels.csv", newline="") as table:
        rows = [row for row in csv.DictReader(table) if row["Category"] != "orig"]
    truth = [renamed.get(row["Category"], row["Category"]) for row in rows]
    files = [(folder / row["File"], folder / f"orig_task{row['Task']}.txt") for row in rows]
    with mock.patch.object(two, "kind_of", wraps=kinds.kind_of) as asked:
        said = [ownwords.compare(*pair, exact=encoding is None).level for pair in files]
    print("short-answers, as shipped:", Scores.of(truth, said), sep="\n")
    print("two levels:", Scores.of(*([str(level != "none") for level in side] for side in (truth, said))).accuracy)

    def with_thresholds(copy, light):
        calls = iter(asked.call_args_list)
        with mock.patch.multiple(kinds, COPY=copy, LIGHT=light):
            return [level if level == "none" else kinds.kind_of(*next(calls).args) for level in said]

    tried = np.array(
        [with_thresholds(copy / 100, light / 100) for copy in range(88, 100) for light in range(60, 96, 2)]
    )
    tasks, right = np.array([row["Task"] for row in rows]), tried == np.array(truth)
    held_out = []
    for at, task in enumerate(tasks):
        totals = right[:, tasks != task].sum(axis=1)
        held_out.append(Counter(tried[totals == totals.max(), at].tolist()).most_common(1)[0][0])
    print("each task left out of the choice of thresholds:", Scores.of(truth, held_out), sep="\n")


CORPORA = ("classroom", "small", "university", "spun", "languages", "translated", "library")
PARTS = {corpus: whole_classes(corpus) for corpus in CORPORA} | {"drawn": drawn, "short": short, "levels": levels}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--exact", action="store_true")
    parser.add_argument("--cache", type=Path, help="keep the vectors here between runs")
    arguments = parser.parse_intermixed_args()
    for part in arguments.parts:
        PARTS[part](arguments.data, None if arguments.exact else Encoding(cache=arguments.cache))
