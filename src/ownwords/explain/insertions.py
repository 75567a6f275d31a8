"""A writer's own sentences between copied ones are no part of the copy."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ownwords.explain.kinds import COPY
from ownwords.match.changes import verbatim_runs
from ownwords.match.corpus import Corpus
from ownwords.match.joining import SLIVER
from ownwords.match.match import Stretch
from ownwords.match.ngrams import PHRASE, ngrams

_MOVED = 0.3  # of its trigrams; a sentence with more of them on the other side was moved, and not added


def without_insertions(corpus: Corpus, stretches: Sequence[Stretch]) -> list[Stretch]:
    """The same stretches, with each word-for-word copy parted where one side alone has a sentence."""
    return [piece for stretch in stretches for piece in _parted(corpus, stretch)]


def _parted(corpus: Corpus, stretch: Stretch) -> Iterator[Stretch]:
    if stretch.excuse or stretch.likeness < COPY or len(stretch.a) == len(stretch.b) == stretch.matched:
        yield stretch
        return

    def piece(a: range, b: range) -> Stretch:
        return replace(stretch, a=a, b=b, matched=round(min(1.0, stretch.likeness) * min(len(a), len(b))))

    a, b = stretch.a, stretch.b
    runs = [run for run in verbatim_runs(corpus, stretch) if len(run[0]) >= SLIVER]
    for (last_a, last_b), (next_a, next_b) in pairwise(runs):
        gap_a, gap_b = range(last_a.stop, next_a.start), range(last_b.stop, next_b.start)
        shorter, longer = sorted((gap_a, gap_b), key=len)
        other_side = stretch.b if longer is gap_a else stretch.a
        if len(shorter) < SLIVER and len(longer) >= PHRASE and not _is_in(corpus, longer, other_side):
            yield piece(range(a.start, gap_a.start), range(b.start, gap_b.start))
            a, b = range(gap_a.stop, a.stop), range(gap_b.stop, b.stop)
    yield stretch if a == stretch.a else piece(a, b)


def _is_in(corpus: Corpus, words: range, side: range) -> bool:
    ours, theirs = (ngrams(corpus.words.hashes[part.start : part.stop], 3) for part in (words, side))
    return bool(np.isin(ours, theirs).mean() > _MOVED)
