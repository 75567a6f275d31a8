"""Two documents and what they share, as a teacher reads it."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from ownwords.explain.answers import Sheets
from ownwords.explain.passages import passages_of
from ownwords.explain.rare_words import rare_words
from ownwords.explain.reasons import reason
from ownwords.judge.evidence import Evidence
from ownwords.match.match import Key, Stretch
from ownwords.match.overlap import Overlap
from ownwords.model.findings import Pair

_WEAKEST = -99.0  # the strength of a pair that shares only what is excused


class PairWriter:
    def __init__(self, evidence: Evidence) -> None:
        self._corpus, self._words = evidence.corpus, evidence.words
        self._sheets = Sheets(evidence)
        self._given = self._words.wording.given
        self._written = cache(self._write)
        self.overlap = Overlap(self._corpus)

    def pair(self, key: Key, stretches: Sequence[Stretch], score: float, lead: bool, note: str | None = None) -> Pair:
        """A lead against a source is asked for again, for the similarity report."""
        return self._written(key, tuple(stretches), score, lead, note)

    def _write(self, key: Key, stretches: Sequence[Stretch], score: float, lead: bool, note: str | None) -> Pair:
        passages = passages_of(self._corpus, key, stretches)
        counted = [stretch for stretch in stretches if not stretch.excuse]
        pair = Pair(
            a=self._corpus.documents[key[0]].path,
            b=self._corpus.documents[key[1]].path,
            flagged=lead,
            strength=round(max(score, _WEAKEST), 2),
            reason=reason(passages, enough=lead or score >= 0, by_meaning=any(one.counterparts for one in counted)),
            passages=passages,
            overlap=self.overlap.of(*key),
            words=sum(len(stretch.a) for stretch in counted),
            share_a=self._share(key, key[0], [stretch.a for stretch in counted]),
            share_b=self._share(key, key[1], [stretch.b for stretch in counted]),
            rare_words=rare_words(self._corpus, self._words.surprise, key, stretches),
            note=note,
        )
        return self._sheets.added_to(pair, key, stretches)

    def _share(self, key: Key, document: int, parts: Sequence[range]) -> float:
        """Of the document's own words. What it has from a source counts, however many classmates have it too."""
        extent = self._corpus.extent(document)
        inside = np.zeros(extent.stop - extent.start, dtype=bool)
        for part in parts:
            inside[part.start - extent.start : part.stop - extent.start] = True
        own = ~self._given[extent]
        if self._corpus.sources[key[1]]:
            own |= inside & ~self._words.wording.assignment[extent]
        return round(int(np.count_nonzero(inside & own)) / max(1, int(np.count_nonzero(own))), 4)
