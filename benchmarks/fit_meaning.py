"""Fit the weights of the close look, and score `classroom` with each prompt left out of the fitting in turn.

python benchmarks/fit_meaning.py DATA [--write] [--cache FOLDER]
"""

import argparse
import json
from pathlib import Path
from random import Random
from unittest import mock

import numpy as np
from corpora import classes, planted, scores, truth_of
from sklearn.linear_model import LogisticRegression

from ownwords import intake
from ownwords.detect.meaning import MeaningSearch
from ownwords.detect.run import detect
from ownwords.detect.wording import WordSearch
from ownwords.judge import meaning
from ownwords.linguistics.languages import Plan
from ownwords.linguistics.statements import Encoding
from ownwords.match.corpus import Corpus

FALSE_LEADS = 0.25  # expected in a class of 200
TAIL = 30  # the highest honest scores, from which the tail is extended
WEIGHTS = {"heavy": 1.0, "whole": 0.4, "light": 0.4}  # the last two are found by other means too


def examples(documents, given, truth, encoding):
    """Each look's features, with its weight: negative for an honest pair."""
    corpus, cases = Corpus.of(documents, [], given), planted(truth)
    unlabelled = {frozenset(pair) for pair in truth.get("unlabelled", [])}
    search = MeaningSearch.of(WordSearch.of(corpus).excuses, encoding, Plan.of(corpus.documents, None).passes[0])
    for key, seen, look in search.looks():
        names = [Path(corpus.documents[side].path).stem for side in key]
        if frozenset(names) not in cases.keys() | unlabelled:
            yield *look, -1.0
        for case in cases.get(frozenset(names), []):
            true = [case["copy_span" if name == case["copy"] else "source_span"] for name in names]
            spans = [(search.pool.spans[side[0], 0], search.pool.spans[side[-1], 1]) for side in (seen.a, seen.b)]
            if case["kind"] in WEIGHTS and all(x[0] < y[1] and y[0] < x[1] for x, y in zip(true, spans, strict=True)):
                yield *look, WEIGHTS[case["kind"]]


def small_classes(loaded, encoding):
    """Examples from classes of 30, and from classes in which only three students write on each prompt."""
    random, rows = Random(0), []
    for _, documents, given, truth, _ in loaded:
        by_name = {Path(document.path).stem: document for document in documents}
        cases = [case for case in truth["cases"] if case["kind"] in ("heavy", "whole")]
        for _ in range(3):
            names = {case[side] for case in random.sample(cases, min(3, len(cases))) for side in ("copy", "source")}
            names.update(random.sample(sorted(by_name.keys() - names), 30 - len(names)))
            rows += examples([by_name[name] for name in sorted(names)], given, truth, encoding)
    clean = [(documents, truth) for _, documents, _, truth, _ in loaded if not truth["cases"]]
    unlabelled = [pair for _, truth in clean for pair in truth.get("unlabelled", [])]
    for _ in range(60):
        mixed = [document for documents, _ in clean for document in random.sample(documents, 3)]
        rows += examples(mixed, [], {"cases": [], "unlabelled": unlabelled}, encoding)
    return np.array(rows)


def fit(loaded, encoding):
    by_class = [rows for *_, rows in loaded]
    rows = np.concatenate([*by_class, small_classes(loaded, encoding)])
    features, weights = rows[:, :-1], rows[:, -1]
    spread = features.std(axis=0)
    model = LogisticRegression().fit(features / spread, weights > 0, sample_weight=np.abs(weights))
    look = (model.coef_[0] / spread).round(2)
    top = np.sort(np.concatenate([one[one[:, -1] < 0, :-1] for one in by_class]) @ look)[-TAIL - 1 :]
    lead = top[0] + (top[1:] - top[0]).mean() * np.log(TAIL / (FALSE_LEADS * len(by_class)))
    return meaning.Weights(look.tolist(), round(-float(lead), 2))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("--write", action="store_true", help="replace the shipped weights")
    parser.add_argument("--cache", type=Path, help="keep the vectors here between runs")
    arguments = parser.parse_args()
    encoding, loaded = Encoding(cache=arguments.cache), []
    for prompt, folder, assignment in classes(arguments.data):
        inputs = intake.load(folder / "essays"), intake.load(assignment, role="source"), truth_of(folder)
        loaded.append((prompt, *inputs, np.array(list(examples(*inputs, encoding)))))
    runs = []
    for prompt in sorted({prompt for prompt, *_ in loaded}):
        fitted = fit([one for one in loaded if one[0] != prompt], encoding)
        with mock.patch.object(meaning, "weights", return_value=fitted):
            for _, documents, given, truth, _ in (one for one in loaded if one[0] == prompt):
                runs.append((truth, detect(documents, [], given, encoding=encoding)))
    print("Each prompt left out:", scores(runs))
    fitted = fit(loaded, encoding)
    shipped = {"look": dict(zip(meaning.Look._fields, fitted.look, strict=True)), "intercept": fitted.intercept}
    print(shipped)
    if arguments.write:
        Path(meaning.__file__).with_suffix(".json").write_text(json.dumps(shipped, indent=1) + "\n")


if __name__ == "__main__":
    main()
