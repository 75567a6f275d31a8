"""The decision: one score for all that two submissions share. A lead begins at zero."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations
from math import inf

from ownwords.judge.calibration import Calibration
from ownwords.match.components import Components
from ownwords.match.match import Match, shared


def score(matches: Iterable[Match], calibration: Calibration) -> float:
    """The log-odds of the best passage, plus what each further passage has beyond chance.

    The matches may come from any of the two submissions' files and answers.
    """
    ranked = sorted(matches, key=lambda match: -log_odds(match, calibration))
    if not ranked:
        return -inf
    passages = [match for match in ranked if worth(match, calibration) > 0]
    further = distinct(passages)[1:]
    return log_odds(ranked[0], calibration) + sum(worth(match, calibration) for match in further)


def log_odds(match: Match, calibration: Calibration) -> float:
    """Of this match alone."""
    if match.excuse or match.method not in calibration.methods:
        return -inf
    return calibration.methods[match.method].log_odds(match.features)


def worth(match: Match, calibration: Calibration) -> float:
    """What it adds to a pair that has a better match. Above zero, it is a passage worth showing."""
    weights = calibration.methods.get(match.method)
    return log_odds(match, calibration) + (weights.further if weights else 0)


def distinct(ranked: Sequence[Match]) -> list[Match]:
    """The first of each group that shows the same text: found in two ways, or in two drafts."""
    groups = Components()
    for one, other in combinations(ranked, 2):
        if _overlap(one.a, other.a) or _overlap(one.b, other.b):
            groups.link(one, other)
    firsts = defaultdict[Hashable, list[Match]](list)
    for match in ranked:
        firsts[groups.root(match)].append(match)
    return [group[0] for group in firsts.values()]


def _overlap(one: range, other: range) -> bool:
    return 2 * shared(one, other) > min(len(one), len(other))
