"""From the table to a calibration: a logistic model for each method, and one threshold from the stated rate."""

from collections import Counter, defaultdict
from dataclasses import replace
from math import log

import numpy as np

from calibration.logistic import Examples
from ownwords.judge.calibration import Calibration, Weights, revisions
from ownwords.judge.score import score
from ownwords.match.match import FEATURE_VERSION

FALSE_LEAD_RATE = 0.002  # for each honest student

_SETTING = ("smallness", "places", "others", "searched", "reading")
FEATURES = {
    "words": (
        "surprise",
        "matched",
        "in_place",
        "ends_inside",
        "marked",
        "edited",
        "borrowing",
        "source",
        "related",
        *_SETTING,
    ),
    "verified": ("entailment", "substitutes", "margins", "usual", "in_order", "length", "related", *_SETTING),
    "english": ("substitutes", "margins", "usual", "contrast", "paired", "in_order", "chain", "related", *_SETTING),
    "multilingual": ("chain", "substitutes", "foreign_substitutes", "contrast", "paired", *_SETTING),
    "order": ("chain", *_SETTING),
    "answers": ("bits", "chosen", "others"),
    "data": ("bits", "others"),
}
# What the runs cannot show is set by reason.
# - A check can be a thousand times larger than any run. The odds of one pair fall as the number of pairs rises, and
#   only part of an archive or library is on the subject. Meaning is measured against near neighbours, and so needs
#   neither.
# - Honest texts on different subjects never come near a lead, so no run says how much less to ask of them.
_UNRELATED = {"related": -4.0}
_FIXED = {"words": {"others": -1.0, "searched": -0.3} | _UNRELATED, "verified": _UNRELATED, "english": _UNRELATED}
# Bits are log-odds already, so only their intercept is fitted. It allows for two who took one sentence from the web.
# That cannot explain multiple choices, which get back nearly all that the false-lead rate can spare.
_BITS = {"bits": log(2), "others": -1.0}
_FIXED |= {"answers": _BITS | {"chosen": 2.5}, "data": _BITS}
# Each of these corpora alone teaches one method. They are too few, or made up, to set the threshold.
TEACHES = {"quizzes": "answers", "labs": "data"}
# The runs of these methods have no archive and no unknown reading, or vary little in size.
_BORROWED = {"multilingual": _SETTING[1:], "order": ("searched", "reading")}
# Here two with nothing planted may well have copied a reading. These teach the weights, and set no threshold.
_NOT_HONEST = ("scale", "reading pasted")
_ONLY_MEANING = {"heavy", "whole", "deu", "spa", "fra", "nld"}  # kinds of planted case
_ALSO_MEANING = {"light", "spun-whole"}
# Copying is taken to be this common. In a class under this size, a pair is no likelier than in one of this size.
_PLANTED_PER_STUDENT, _SMALL_CLASS = 0.05, 30


class Fitter:
    def __init__(self, table):
        self.table = table
        self._examples = {method: _examples(table, method) for method in FEATURES}
        self._fits = {}

    def weights(self, keep=lambda row: True):
        """Each method's, from the rows that are kept. A lead begins at even odds."""
        methods = {}
        for method, (_, rows) in self._examples.items():
            chosen = np.array([keep(row) for row in rows])
            borrowed = {name: methods["verified"].features[name] for name in _BORROWED.get(method, ())}
            fixed = _FIXED.get(method, {}) | borrowed
            while True:
                methods[method] = self._fitted(method, chosen, fixed)
                # No setting may speak for a lead, or a large enough class would make one of anything.
                helping = [name for name in _SETTING if name not in fixed and methods[method].features.get(name, 0) > 0]
                if not helping:
                    break
                fixed[max(helping, key=methods[method].features.get)] = 0.0
        return methods

    def _fitted(self, method, chosen, fixed):
        """Many a fold holds none of a method's rows, and so changes nothing."""
        key = method, chosen.tobytes(), *sorted(fixed.items())
        if key not in self._fits:
            self._fits[key] = self._examples[method][0].fitted(chosen, fixed)
        return self._fits[key]

    def left_out(self, unit):
        """For each fold or corpus, as `unit` says, the weights from all the others."""
        names = {getattr(run, unit) for run in self.table.runs}
        return {name: self.weights(lambda row, name=name: getattr(row, unit) != name) for name in names}


class Threshold:
    """Where honest pairs become leads, each scored by weights that never saw its fold."""

    def __init__(self, table, by_fold):
        self._runs = [run for run in table.runs if _sets_threshold(run)]
        lax = {fold: calibrated(methods, -3) for fold, methods in by_fold.items()}
        near = [row for row in table.rows if _sets_threshold(row) and not row.planted and is_lead(row, lax[row.fold])]
        self._highest = sorted(((_highest(row, by_fold[row.fold]), row) for row in near), key=lambda one: -one[0])

    def at(self, keep=lambda row: True):
        allowed = int(FALSE_LEAD_RATE * sum(run.students for run in self._runs if keep(run)))
        highest = [threshold for threshold, row in self._highest if keep(row)]
        return (highest[allowed - 1] + highest[allowed]) / 2


def calibrated(methods, threshold):
    shifted = {
        method: Weights(
            {name: round(weight, 3) + 0.0 for name, weight in weights.features.items()},
            round(float(weights.intercept - threshold), 3),
            round(float(weights.further), 3),
        )
        for method, weights in methods.items()
    }
    return Calibration(FALSE_LEAD_RATE, shifted, FEATURE_VERSION, revisions())


def is_default(run):
    return not run.series.startswith("another encoder")


def _sets_threshold(run):
    return is_default(run) and not run.series.startswith(_NOT_HONEST) and run.corpus not in TEACHES


def is_lead(row, calibration):
    return score(row.matches, calibration) >= 0


def results(rows, calibration_for):
    """By series: the finds and the planted cases of each kind, and the false leads."""
    found, planted, false = defaultdict(Counter), defaultdict(Counter), Counter()
    for row in rows:
        lead = is_lead(row, calibration_for(row))
        if row.planted:
            planted[row.series][row.planted] += 1
            found[row.series][row.planted] += lead
        else:
            false[row.series] += lead
    return found, planted, false


def _highest(row, methods):
    """The highest threshold at which a pair is a lead."""
    low, high = -3.0, 60.0
    while high - low > 0.01:
        middle = (low + high) / 2
        low, high = (middle, high) if is_lead(row, calibrated(methods, middle)) else (low, middle)
    return low


def _weighed_students(run):
    return run.students * min(1, run.others / (_SMALL_CLASS - 1))


def _examples(table, method):
    rows = [replace(row, matches=matches) for row in table.rows if (matches := _matches(row, method))]
    planted, expected = Counter(row.series for row in rows if row.planted), Counter()
    for run in table.runs:
        expected[run.series] += _PLANTED_PER_STUDENT * _weighed_students(run)
    matches = [match for row in rows for match in row.matches]
    examples = Examples(
        FEATURES[method],
        matches,
        np.array([[match.features.get(name, 0.0) for name in FEATURES[method]] for match in matches]),
        np.repeat(np.arange(len(rows)), [len(row.matches) for row in rows]),
        np.array([bool(row.planted) for row in rows], dtype=float),
        np.array([log((planted[row.series] + 1) / (expected[row.series] + 1)) for row in rows]),
    )
    return examples, rows


def _matches(row, method):
    """Those that a method learns from. Of a planted pair, only what lies on a case that the method could find."""
    if row.corpus in TEACHES or method in TEACHES.values():
        return [match for match in row.matches if match.method == method == TEACHES.get(row.corpus)]
    if is_default(row) == (method == "order"):
        return []
    findable = row.planted not in _ONLY_MEANING if method == "words" else row.planted in _ONLY_MEANING | _ALSO_MEANING
    methods = ("verified", "outline") if method == "english" else (method,)
    return [
        match
        for match, on_target in zip(row.matches, row.on_target, strict=True)
        if match.method in methods and (not row.planted or (findable and on_target))
    ]
