"""From each pair's matches to the list that a teacher reads: leads first, then near misses."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from ownwords.detect.evidence import Evidence
from ownwords.detect.links import without_repeats
from ownwords.intake import same_student_hint
from ownwords.judge.passages import passages_of
from ownwords.judge.reasons import rare_words, reason
from ownwords.match.match import Key, Match, carved, most_points, shared
from ownwords.match.overlap import Overlap
from ownwords.model.findings import Pair, Share

NEAR_MISSES = 30
Teams = Collection[frozenset[str]]  # pairs of submissions that may work together


class Listing:
    def __init__(self, evidence: Evidence, teams: Teams, own_work: Teams) -> None:
        search, matches = evidence.words, evidence.matches
        self._search, self._teams = search, teams
        self._corpus = corpus = search.corpus
        self.overlap = Overlap(corpus)
        self._own = np.maximum(np.diff(corpus.words.bounds) - corpus.totals(search.wording.given), 1)
        self._strengths = {key: round(evidence.bar(key).strength(found), 3) for key, found in matches.items()}
        shown = (
            (key, [m for m in found if m.excuse or evidence.bar(key).weigh(m) > 0]) for key, found in matches.items()
        )
        self._matches = {key: carved(found) for key, found in shown if found}
        ranked = sorted(self._matches, key=lambda key: (-self._strengths[key], key))
        self._reused = [key for key in ranked if self._submissions(key) in own_work and self._strengths[key] >= 0]
        ranked = [key for key in ranked if self._submissions(key) not in own_work]
        self._leads = [key for key in ranked if self._strengths[key] >= 0 and not self._permitted(key)]
        self._others = [key for key in ranked if self._strengths[key] < 0 or self._permitted(key)]

    def pairs(self) -> list[Pair]:
        leads = without_repeats(self._corpus, self._leads, self._matches)
        linked = {tuple(self._corpus.owners[list(key)].tolist()) for key in self._leads}
        near = [key for key in self._others if tuple(self._corpus.owners[list(key)].tolist()) not in linked]
        chance = [_words(self._matches[key]) for key in self._others if not self._permitted(key)]
        usual = max(chance, default=0) if self._corpus.class_size >= 5 + 2 * len(leads) or chance else None
        listed = [*leads, *near[:NEAR_MISSES]]
        excused = self._search.excused(listed)
        return [
            self._pair(
                key, _beside(self._matches[key], self._search.matches(excused.get(key, []))), at < len(leads), usual
            )
            for at, key in enumerate(listed)
        ]

    def reuse(self) -> list[Pair]:
        """Matches with the same student's archived work. They are no leads, and in no share."""
        pairs = [self._pair(key, self._matches[key], True, None) for key in self._reused]
        return [replace(pair, flagged=False, note=None) for pair in pairs]

    def shares(self) -> dict[str, Share]:
        corpus, wording = self._corpus, self._search.wording
        matched = np.zeros(len(corpus.words), dtype=bool)
        for match in (match for key in self._leads for match in self._matches[key] if not match.excuse):
            matched[match.a.start : match.a.stop] = matched[match.b.start : match.b.stop] = True
        words = np.diff(corpus.words.bounds)
        shares = corpus.totals(matched & ~wording.given) / self._own, corpus.totals(wording.assignment) / words.clip(1)
        rows = zip(words.tolist(), *(share.round(4).tolist() for share in shares), strict=True)
        return {
            document.path: Share(*row)
            for document, row in zip(corpus.documents[: corpus.submitted], rows, strict=False)
        }

    def _permitted(self, key: Key) -> bool:
        return self._submissions(key) in self._teams

    def _submissions(self, key: Key) -> frozenset[str]:
        return frozenset(self._corpus.documents[side].submission for side in key)

    def _pair(self, key: Key, matches: list[Match], lead: bool, usual: int | None) -> Pair:
        corpus, given = self._corpus, self._search.wording
        a, b = (corpus.documents[side] for side in key)
        passages = passages_of(corpus, matches)
        counted = [match for match in matches if not match.excuse]
        shares = []
        for document, sides in zip(key, ([match.a for match in counted], [match.b for match in counted]), strict=True):
            parts = [slice(side.start, side.stop) for side in sides]
            own = sum(np.count_nonzero(~(given.assignment[part] | given.common[part])) for part in parts)
            shares.append(round(min(1.0, float(own / self._own[document])), 4))
        permitted = self._permitted(key)
        return Pair(
            a=a.path,
            b=b.path,
            flagged=lead,
            strength=self._strengths[key],
            reason=reason(passages, lead or permitted, usual if b.role == "submission" else None, most_points(counted)),
            passages=passages,
            overlap=self.overlap.of(*key),
            words=_words(matches),
            share_a=shares[0],
            share_b=shares[1],
            rare_words=rare_words(corpus, self._search.surprise, matches),
            note="permitted collaborators" if permitted else "same student?" if same_student_hint(a, b) else None,
        )


def _words(matches: Sequence[Match]) -> int:
    return sum(len(match.a) for match in matches if not match.excuse)


def _beside(matches: list[Match], extra: list[Match]) -> list[Match]:
    """The matches, and those excused extras that lie clear of them."""
    clear = [one for one in extra if one.excuse and all(shared(one.a, match.a) <= 0 for match in matches)]
    return sorted(matches + clear, key=lambda match: match.a.start)
