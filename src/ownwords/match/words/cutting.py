"""Cut alignments into the parts that count and the parts that have an innocent reason."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from ownwords.arrays import Ints, changes
from ownwords.match.corpus import Corpus
from ownwords.match.match import Stretch
from ownwords.match.ngrams import PASSAGE, PHRASE
from ownwords.match.structure import KINDS, Structure
from ownwords.match.words.alignment import Alignment
from ownwords.match.words.shared import SharedWording
from ownwords.model.findings import Excuse

_EXCUSES: tuple[Excuse | None, ...] = (*KINDS, "assignment", "reading", "common")


def cut(
    corpus: Corpus, structure: Structure, wording: SharedWording, alignment: Alignment
) -> Iterator[tuple[Stretch, float]]:
    """Each part with its bits. A few excused words inside a passage earn nothing, but do not break it."""
    reasons = _reasons(corpus, structure, wording, alignment.a, alignment.b)
    earned = alignment.earnings(reasons == 0)
    for start, end, reason in _parts(reasons):
        a, b = (range(int(side[start]), int(side[end - 1]) + 1) for side in (alignment.a, alignment.b))
        bits = 0.0 if reason else max(0.0, float(earned[start:end].sum()))
        yield Stretch(a, b, matched=end - start, excuse=_EXCUSES[reason]), bits


def _reasons(corpus: Corpus, structure: Structure, wording: SharedWording, a: Ints, b: Ints) -> Ints:
    """For each matched word, the index of its excuse. A later line overrules an earlier one."""
    against_source = corpus.sources[corpus.document_of[b[0]]]
    reasons = np.zeros(len(a), dtype=np.int8)
    if not against_source:
        reasons[wording.common[a] | wording.common[b]] = _EXCUSES.index("common")
        reasons[wording.sourced[a] & wording.sourced[b]] = _EXCUSES.index("reading")

    quoted_here = structure.quoted(a)
    quoted = quoted_here & structure.quoted(b)
    if against_source:  # a source's own quotation marks, in the middle of its other words, were copied along with them
        quoted = quoted_here & (~quoted | (np.count_nonzero(~quoted_here) < PASSAGE))
    reasons[quoted] = _EXCUSES.index("quotation")

    kinds = structure.kinds(a)
    if kinds.any():  # the other's prose stays prose, however it is dressed here
        dressed = (kinds > 0) & (structure.kinds(b) == 0)
        is_title = against_source and np.count_nonzero(dressed) <= PASSAGE  # which a reference may repeat
        not_prose = (kinds > 0) & (is_title | ~dressed)
        reasons[not_prose] = kinds[not_prose]
    reasons[wording.assignment[a] | wording.assignment[b]] = _EXCUSES.index("assignment")
    return reasons


def _parts(reasons: Ints) -> list[tuple[int, int, int]]:
    """Runs of one reason, where a short run takes the reason of the long one before it, or else after it."""
    edges = [*np.flatnonzero(changes(reasons)).tolist(), len(reasons)]
    long = [start for start, end in pairwise(edges) if end - start >= PHRASE]
    if not long:
        return [(0, len(reasons), int(np.bincount(reasons).argmax()))]
    starts = np.array(long)[changes(reasons[long])].tolist()
    cuts = [0, *starts[1:], len(reasons)]
    return [(first, last, int(reasons[start])) for start, (first, last) in zip(starts, pairwise(cuts), strict=True)]
