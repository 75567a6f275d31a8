"""The decision: one score for all that two submissions share. A lead begins at zero."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations
from math import inf

from ownwords.judge.calibration import Calibration
from ownwords.match.components import Components
from ownwords.match.match import Match, shared

_SENTENCE = 20  # words; less makes no lead whatever the odds, nor does twice that beside an unknown reading
_JUST_SHORT = -0.01


def score(matches: Iterable[Match], calibration: Calibration) -> float:
    """The log-odds of the best passage, plus what each further passage has beyond chance.

    The matches may come from any of the two submissions' files and answers.
    """
    ranked = sorted(matches, key=lambda match: -log_odds(match, calibration))
    if not ranked:
        return -inf
    best, *rest = ranked
    passages = distinct([best, *(match for match in rest if worth(match, calibration) > 0)])
    total = log_odds(best, calibration) + sum(worth(match, calibration) for match in passages[1:])
    return min(total, _JUST_SHORT) if _is_one_sentence(passages) else total


def log_odds(match: Match, calibration: Calibration) -> float:
    """Of this match alone."""
    if match.excuse or match.method not in calibration.methods:
        return -inf
    return calibration.methods[match.method].log_odds(match.features)


def worth(match: Match, calibration: Calibration) -> float:
    """What it adds to a pair that has a better match."""
    if match.excuse or match.method not in calibration.methods:
        return -inf
    return calibration.methods[match.method].worth(match.features)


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


def _is_one_sentence(passages: Sequence[Match]) -> bool:
    fewest = _SENTENCE * (2 if passages[0].features.get("reading") else 1)
    return all(match.method == "words" for match in passages) and sum(len(match.a) for match in passages) < fewest


def _overlap(one: range, other: range) -> bool:
    return 2 * shared(one, other) > min(len(one), len(other))
