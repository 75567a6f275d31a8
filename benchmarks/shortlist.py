"""What each of the thesis's measures would add to the ranking of a check's shortlist, on the classroom benchmark.

python benchmarks/shortlist.py DATA [--exact]

The shortlist is a check's leads and near misses. Each measure is taken on a pair's matched passages and joined with
the pair's strength by logistic regression, with each prompt left out in turn.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import ownwords
from ownwords.measures import DEEP, STANDARD
from ownwords.research.evaluation.corpus import Example
from ownwords.research.evaluation.dataset import Dataset
from ownwords.research.evaluation.layout import table

FEATURES = (*STANDARD, *DEEP, "meteor", "perplexity-3", "jaccard-3:chunks")
FALSE_LEADS = 4


def shortlist(folder, exact):
    """Each pair's passages as an example, with its strength."""
    truth = json.loads((folder / "truth.json").read_text(encoding="utf-8"))
    planted = {frozenset((case["copy"], case["source"])) for case in truth["cases"]}
    unlabelled = set(map(frozenset, truth.get("unlabelled", [])))
    report = ownwords.check(folder / "essays", assignment=list(folder.glob("assignment.*")), exact=exact)
    texts = {document.path: document.text for document in report.documents}
    for pair in report.pairs:
        key = frozenset((Path(pair.a).stem, Path(pair.b).stem))
        passages = [passage for passage in pair.passages if not passage.excused]
        if passages and key not in unlabelled:
            a = "\n\n".join(texts[pair.a][slice(*passage.a)] for passage in passages)
            b = "\n\n".join(texts[pair.b][slice(*passage.b)] for passage in passages)
            yield (
                Example(a, b, "heavy" if key in planted else "none", folder.name.removesuffix("-clean")),
                pair.strength,
            )


def ranked(x, planted, groups):
    model = make_pipeline(StandardScaler(), LogisticRegression())
    return cross_val_predict(model, x, planted, groups=groups, cv=LeaveOneGroupOut(), method="decision_function")


def quality(scores, planted):
    bar = np.sort(scores[~planted])[-FALSE_LEADS - 1]
    return int((scores[planted] > bar).sum()), float(average_precision_score(planted, scores))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--exact", action="store_true")
    arguments = parser.parse_args()
    classes = sorted((arguments.data / "classroom").iterdir())
    examples, strengths = zip(*(row for folder in classes for row in shortlist(folder, arguments.exact)), strict=True)
    data, strengths = Dataset(examples), np.array(strengths)
    planted = np.array(data.levels) != "none"
    capped = np.arcsinh(strengths / strengths[~planted].std())[:, None]  # or outright copies would set the scale
    rows = [("strength alone", *quality(strengths, planted))]
    for name, features in [*((name, [name]) for name in FEATURES), ("all", FEATURES)]:
        scores = ranked(np.hstack([capped, data.matrix(features)]), planted, data.groups)
        rows.append((f"with {name}", *quality(scores, planted)))
    print(f"{len(planted)} pairs on the shortlists, {planted.sum()} of them planted.\n")
    print(table(["Ranked by", f"Found at {FALSE_LEADS} false leads", "Average precision"], rows))


if __name__ == "__main__":
    main()
