"""The table that the fit reads: for each run, the features of every shortlisted pair. It holds no text and no names."""

import gzip
import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from calibration.runs import name_of
from ownwords.judge.calibration import revisions
from ownwords.match.match import FEATURE_VERSION, Match
from ownwords.run import gather

FILE = Path(__file__).with_name("features.jsonl.gz")
_HOPELESS = -12  # log-odds; an honest pair's weaker matches teach the fit nothing


@dataclass
class Row:
    """Two submissions of one run."""

    corpus: str
    series: str
    fold: str
    planted: str | None  # the kind of copying
    matches: list[Match]
    on_target: list[bool]  # for each match, whether it lies on what was planted


class Tried(NamedTuple):
    corpus: str
    series: str
    fold: str
    students: int
    others: int  # with whom each was compared


@dataclass
class Table:
    rows: list[Row]
    runs: list[Tried]


def record(run, calibration):
    """One run, as a line of the table."""
    evidence = gather(run.work, run.encoding, calibration)
    planted, found = defaultdict(list), defaultdict(list)
    for case in run.cases:
        planted[frozenset((case["copy"], case["source"]))].append(case)
    for match in evidence.matches:
        names = [name_of(evidence.corpus.documents[document]) for document in match.key]
        cases = planted.get(frozenset(names), [])
        if not match.excuse and match.features and (cases or _has_a_chance(match, calibration)):
            spans = dict(zip(names, map(evidence.corpus.span, (match.a, match.b)), strict=True))
            found[frozenset(names)].append(_cells(match, any(_lies_on(spans, case) for case in cases)))
    pairs = planted.keys() | (found.keys() - set(map(frozenset, run.unlabelled)) if run.honest else set())
    corpus = evidence.corpus
    others = corpus.class_size - 1 + corpus.compared - corpus.submitted
    return {
        "run": [run.corpus, run.series, run.fold],
        "students": corpus.class_size * run.honest,
        "others": others,
        "pairs": [
            [planted[pair][0]["kind"] if pair in planted else None, found[pair]] for pair in sorted(pairs, key=sorted)
        ],
    }


def write(records):
    lines = [{"feature_version": FEATURE_VERSION, "models": revisions()}, *records]
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    FILE.write_bytes(gzip.compress(text.encode(), mtime=0))


def records():
    header, *lines = map(json.loads, gzip.decompress(FILE.read_bytes()).splitlines())
    if header != {"feature_version": FEATURE_VERSION, "models": revisions()}:
        raise SystemExit(f"{FILE.name} was made with other features or models. Give calibrate.py the corpora.")
    return lines


def read():
    table = Table([], [])
    for line in records():
        table.runs.append(Tried(*line["run"], line["students"], line["others"]))
        for planted, cells in line["pairs"]:
            matches = [
                Match(range(*a), range(*b), key=(0, 1), method=method, features=features)
                for method, a, b, _, features in cells
            ]
            table.rows.append(Row(*line["run"], planted, matches, [cell[3] for cell in cells]))
    return table


def _has_a_chance(match, calibration):
    method = "english" if match.method in ("outline", "verified") else match.method
    return calibration.methods[method].log_odds(match.features) > _HOPELESS


def _cells(match, on_target):
    features = {name: round(float(value), 3) for name, value in match.features.items() if value}
    return [match.method, [match.a.start, match.a.stop], [match.b.start, match.b.stop], on_target, features]


def _lies_on(spans, case):
    """A case without places, as in a quiz, is hit by any match."""
    sides = [(spans[case[side]], case.get(f"{side}_span")) for side in ("copy", "source")]
    return all(true is None or _mostly(found, true) for found, true in sides)


def _mostly(one, other):
    return 2 * (min(one[1], other[1]) - max(one[0], other[0])) > min(one[1] - one[0], other[1] - other[0])
