"""One pair's matches by words and by meaning, made into passages. The finer evidence sets the edges."""

from collections.abc import Sequence
from dataclasses import replace

from ownwords.judge.bar import Bar
from ownwords.match.match import Match, joined, shared, unshuffled

_SOME = 0.3  # of a match's words


def combine(by_words: Sequence[Match], by_meaning: Sequence[Match], bar: Bar) -> list[Match]:
    firm = [match for match in by_words if match.excuse or bar.weigh(match) > 0]
    faint = [match for match in by_words if not match.excuse and bar.weigh(match) <= 0]
    exact = [match for match in firm if match.excuse or match.exact]
    # Meaning adds nothing to an exact copy but chance neighbours at its edges.
    by_meaning = sorted((match for match in by_meaning if _cover(match, exact) < 2 / 3), key=bar.weigh, reverse=True)
    worded = [match for match in firm if not match.excuse]
    for match in by_meaning:
        if not match.block and not _contradicts(match, firm) and (match.order or _cover(match, worded) > 0):
            firm.append(match)

    blocks = [match for match in by_meaning if match.block]
    # Where more than one paragraph is rewritten, a faint one beside them is too.
    rewritten = sum(match.substitutes > 0 for match in blocks) > 1
    for match in blocks:
        if (match.substitutes or (rewritten and not worded)) and not _contradicts(match, firm):
            inner = [one for one in firm if not one.excuse and _cover(match, [one]) > 0]
            firm.append(replace(match, a=inner[0].a, b=inner[0].b) if _cover(match, worded) > 0 else match)
    return unshuffled(joined([*firm, *(match for match in faint if not _contradicts(match, firm))]))


def _cover(match: Match, others: Sequence[Match]) -> float:
    """The share of a match that others, lying on it in both documents, account for."""
    return sum(max(0, shared(one.a, match.a)) for one in others if shared(one.b, match.b) > 0) / len(match.a)


def _contradicts(match: Match, others: Sequence[Match]) -> bool:
    """Whether it takes text of one document that better evidence has tied to another place."""
    elsewhere = [one for one in others if min(shared(one.a, match.a), shared(one.b, match.b)) <= 0]
    return any(
        shared(one.a, match.a) > _SOME * len(match.a) or shared(one.b, match.b) > _SOME * len(match.b)
        for one in elsewhere
    )
