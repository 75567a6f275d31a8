"""Cut alignments into the parts that count and the parts that have an innocent reason."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

import numpy as np

from ownwords.arrays import Flags, Floats, Ints, changes
from ownwords.match.corpus import Corpus
from ownwords.match.given import PASSAGE, PHRASE, Wording, quoted
from ownwords.match.match import Match
from ownwords.match.words import MATCH_COST, Alignment
from ownwords.model.findings import Excuse
from ownwords.text.structure import parts

_EXCUSES: tuple[Excuse | None, ...] = (None, "assignment", "references", "quotation", "reading", "common")


class Excuses:
    """Quotations and references are looked for only in the documents that come to be weighed."""

    def __init__(self, corpus: Corpus, wording: Wording) -> None:
        self.corpus, self.wording = corpus, wording
        self.quoted: Flags = np.zeros(len(corpus.words), dtype=bool)
        self.references: Flags = np.zeros(len(corpus.words), dtype=bool)  # reference lists and citations
        self._read: set[int] = set()
        self._quotations_read: set[int] = set()

    def read_quotations(self, documents: Iterable[int]) -> None:
        for document in set(documents) - self._quotations_read:
            for part in quoted(self.corpus, document):
                self.quoted[part] = True
            self._quotations_read.add(document)

    def read(self, documents: Collection[int]) -> None:
        self.read_quotations(documents)
        for document in set(documents) - self._read:
            spans = [part.span for part in parts(self.corpus.documents[document]) if part.kind != "quotation"]
            for part in self.corpus.within(document, spans):
                self.references[part] = True
            self._read.add(document)

    def cut(self, alignment: Alignment) -> Iterator[Match]:
        """A few excused words inside a passage earn nothing, but do not break it."""
        a, b = alignment.a, alignment.b
        reasons = self._reasons(a, b)
        earned = earnings(alignment, reasons == 0)
        for start, end, reason in _parts(reasons):
            one, other = (range(int(side[start]), int(side[end - 1]) + 1) for side in (a, b))
            bits = 0.0 if reason else max(0.0, float(earned[start:end].sum()))
            yield Match(one, other, matched=end - start, bits=bits, excuse=_EXCUSES[reason])

    def _reasons(self, a: Ints, b: Ints) -> Ints:
        """For each matched word, the index of its excuse. A later line overrules an earlier one."""
        first, second = self.corpus.document_of[[a[0], b[0]]].tolist()
        self.read((first, second))
        wording, source = self.wording, self.corpus.sources[second]
        reasons = np.zeros(len(a), dtype=np.int8)
        if not source:
            reasons[wording.common[a] | wording.common[b]] = _EXCUSES.index("common")
            reasons[wording.sourced[a] & wording.sourced[b]] = _EXCUSES.index("reading")
        quotation = self.quoted[a] & self.quoted[b]
        if source:  # a source's own quotation marks, in the middle of its other words, were copied along with them
            quotation = self.quoted[a] & (~quotation | (np.count_nonzero(~self.quoted[a]) < PASSAGE))
        reasons[quotation] = _EXCUSES.index("quotation")
        reasons[self.references[a] & (self.references[b] | source)] = _EXCUSES.index("references")
        reasons[wording.assignment[a] | wording.assignment[b]] = _EXCUSES.index("assignment")
        return reasons


def earnings(alignment: Alignment, counts: Flags) -> Floats:
    """The bits that each matched word adds to the evidence."""
    earned = np.maximum(alignment.bits - MATCH_COST, 0)
    earned[1:] -= alignment.costs[1:]
    return np.where(counts, earned, 0.0)


def _parts(reasons: Ints) -> list[tuple[int, int, int]]:
    """Runs of one reason, where a short run takes the reason of the long one before it, or else after it."""
    edges = [*np.flatnonzero(changes(reasons)).tolist(), len(reasons)]
    starts = [start for start, end in pairwise(edges) if end - start >= PHRASE]
    if not starts:
        return [(0, len(reasons), int(np.bincount(reasons).argmax()))]
    starts = [start for index, start in enumerate(starts) if not index or reasons[start] != reasons[starts[index - 1]]]
    cuts = [0, *starts[1:], len(reasons)]
    return [(cuts[index], cuts[index + 1], int(reasons[start])) for index, start in enumerate(starts)]
