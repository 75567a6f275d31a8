"""What the detection benchmarks share: finding the classes, and scoring reports against their answers."""

import json
from collections import Counter
from math import log2
from pathlib import Path


def classes(data):
    """Each class of `classroom`: its prompt, its folder, and its assignment files."""
    folders = sorted(path.parent for path in Path(data, "classroom").glob("*/truth.json"))
    return [(folder.name.removesuffix("-clean"), folder, sorted(folder.glob("assignment.*"))) for folder in folders]


def truth_of(folder):
    return json.loads(Path(folder, "truth.json").read_bytes())


def names(pair):
    return frozenset((Path(pair.a).stem, Path(pair.b).stem))


def planted(truth):
    cases = {}
    for case in truth["cases"]:
        cases.setdefault(frozenset((case["copy"], case["source"])), []).append(case)
    return cases


def false_leads(truth, report):
    known = planted(truth).keys() | {frozenset(pair) for pair in truth.get("unlabelled", [])}
    return [lead for lead in report.leads if names(lead) not in known]


def scores(runs):
    """One line for (truth, report) runs pooled: cases found by kind, false leads, plagdet and direction."""
    total, found, direction = Counter(), Counter(), Counter()
    recalls, precisions, pieces, false = [], [], [], 0
    for truth, report in runs:
        wrong, leads = false_leads(truth, report), {names(lead): lead for lead in report.leads}
        false += len(wrong)
        precisions += [0.0 for lead in wrong for passage in lead.passages if not passage.excused]
        for key, cases in planted(truth).items():
            true = [(case["copy_span"], case["source_span"]) for case in cases]
            seen = _spans(leads[key], cases[0]["copy"]) if key in leads else []
            precisions += [_covered(one, true) for one in seen]
            recalls += [_covered(one, seen) for one in true]
            pieces += [count for one in true if (count := sum(_touch(one, other) for other in seen))]
            for case in (case for case in cases if not case.get("part")):
                total[case["kind"]] += 1
                if key in leads:
                    found[case["kind"]] += 1
                    said = leads[key].source and Path(leads[key].source).stem
                    direction["cannot tell" if not said else "right" if said == case["source"] else "wrong"] += 1
    recall, precision, granularity = (sum(values) / max(1, len(values)) for values in (recalls, precisions, pieces))
    plagdet = 2 * precision * recall / (precision + recall) / log2(1 + granularity) if pieces else 0.0
    kinds = ", ".join(f"{kind} {found[kind]}/{total[kind]}" for kind in sorted(total))
    return (
        f"{kinds}; {false} false leads; plagdet {plagdet:.3f} (precision {precision:.3f}, recall {recall:.3f}, "
        f"granularity {granularity:.2f}); direction {dict(sorted(direction.items()))}"
    )


def _spans(lead, copy):
    sides = [(passage.a, passage.b) for passage in lead.passages if not passage.excused]
    return sides if Path(lead.a).stem == copy else [(b, a) for a, b in sides]


def _touch(one, other):
    return all(max(x[0], y[0]) < min(x[1], y[1]) for x, y in zip(one, other, strict=True))


def _covered(target, others):
    inside = 0
    for side, (start, end) in enumerate(target):
        parts = (range(max(start, one[side][0]), min(end, one[side][1])) for one in others if _touch(target, one))
        inside += len(set().union(*parts))
    return inside / max(1, sum(end - start for start, end in target))
