"""van Halteren's measures of authorship verification (3.4 and 3.5)."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from ownwords.arrays import Floats
from ownwords.authorship import verify
from ownwords.authorship.methods import DEFAULT, Method
from ownwords.errors import UsageError
from ownwords.intake import load
from ownwords.model.authorship import FEWEST_STUDENTS
from ownwords.model.document import Document
from ownwords.progress import track
from ownwords.research.evaluation.layout import table

T = TypeVar("T")

_FEWEST_TEXTS = 3
_MOST_CLAIMS = 10  # for each text: its author's, and nine others'


class Trial(NamedTuple):
    """One text, claimed for one student."""

    text: str
    run: Hashable  # the same for all the texts that met one profile together
    genuine: bool
    score: float


class Errors(NamedTuple):
    far_at_frr_0: float  # others' texts accepted, at the highest threshold that rejects no genuine one
    frr_at_far_0: float  # genuine texts rejected, at the lowest threshold that accepts nobody else's


def equal_error_rate(trials: Sequence[Trial]) -> float:
    genuine, false = map(np.sort, _scores(trials))
    cuts = np.union1d(genuine, false)
    accepted, rejected = 1 - np.searchsorted(false, cuts) / len(false), np.searchsorted(genuine, cuts) / len(genuine)
    best = np.abs(accepted - rejected).argmin()
    return float(accepted[best] + rejected[best]) / 2


def single_threshold(trials: Sequence[Trial]) -> Errors:
    """One threshold serves every run."""
    genuine, false = _scores(trials)
    return Errors(float(np.mean(false >= genuine.min())), float(np.mean(genuine <= false.max())))


def oracle_threshold(trials: Sequence[Trial]) -> Errors:
    """Each run gets its own best threshold. For him, a run is one profile against every text on one topic."""
    accepted = rejected = 0.0
    for run in _by(trials, lambda trial: trial.run):
        genuine = np.array([trial.score for trial in run if trial.genuine])
        false = np.array([trial.score for trial in run if not trial.genuine])
        accepted += float(np.sum(false >= genuine.min(initial=np.inf)))
        rejected += float(np.sum(genuine <= false.max(initial=-np.inf)))
    genuine, false = _scores(trials)
    return Errors(accepted / len(false), rejected / len(genuine))


def attributed(trials: Sequence[Trial]) -> tuple[int, int]:
    """How many texts score higher for their author than for anyone else they were claimed for, and of how many."""
    texts = _by(trials, lambda trial: trial.text)
    winners = [max(claims, key=lambda trial: (trial.score, not trial.genuine)) for claims in texts]
    return sum(winner.genuine for winner in winners), len(texts)


def describe(trials: Sequence[Trial]) -> str:
    """His Table 1, the equal error rate and the attributions."""
    rows = [["Single", *single_threshold(trials)], ["Oracle", *oracle_threshold(trials)]]
    right, texts = attributed(trials)
    return (
        f"{table(['Threshold', 'FAR at FRR 0', 'FRR at FAR 0'], rows)}\n\n"
        f"Equal error rate: {equal_error_rate(trials):.1%}\nAttributed: {right} of {texts}"
    )


def evaluate(corpus: Path, method: Method = DEFAULT) -> str:
    """His experiment, on one folder per author. The authors' first texts are held out, then their second, and so on."""
    authors = _by([one for one in load(corpus, per_folder=True) if one.status == "read"], lambda one: one.submission)
    authors = [texts for texts in authors if len(texts) >= _FEWEST_TEXTS]
    if len(authors) < FEWEST_STUDENTS:
        raise UsageError(
            f"Give {corpus} a folder for each of {FEWEST_STUDENTS} authors, with {_FEWEST_TEXTS} texts each."
        )
    turns = min(map(len, authors))
    rounds = list(product(range(turns), range(min(len(authors), _MOST_CLAIMS))))
    return describe(
        [trial for turn, shift in track(rounds, "Evaluating") for trial in _round(authors, turn, shift, method)]
    )


def _round(authors: list[list[Document]], turn: int, shift: int, method: Method) -> Iterator[Trial]:
    """Each held-out text is claimed for the author `shift` places before its own."""
    known = [text for texts in authors for text in texts if text is not texts[turn]]
    claimed = {texts[turn].path: authors[place - shift][0].submission for place, texts in enumerate(authors)}
    new = [replace(texts[turn], submission=claimed[texts[turn].path]) for texts in authors]
    for result in verify(new, known, method=method):
        if result.score is not None:
            yield Trial(result.file, (claimed[result.file], turn), shift == 0, result.score)


def _by(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def _scores(trials: Sequence[Trial]) -> tuple[Floats, Floats]:
    genuine, false = (np.array([trial.score for trial in trials if trial.genuine == kind]) for kind in (True, False))
    if not (len(genuine) and len(false)):
        raise UsageError("Error rates need both genuine and false claims with a score. Add students or texts.")
    return genuine, false
