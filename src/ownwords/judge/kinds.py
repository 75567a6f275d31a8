"""How much a passage was changed. A passage's kind and `compare`'s level both come from here."""

from collections.abc import Iterator, Sequence

import numpy as np
from rapidfuzz.distance import LCSseq, MatchingBlock

from ownwords.arrays import Hashes, runs
from ownwords.match.corpus import Corpus
from ownwords.match.match import Match
from ownwords.match.ngrams import covered, ngrams
from ownwords.model.findings import Kind

# Shares of the words. The first two were chosen on Clough and Stevenson's short answers.
COPY, LIGHT = 0.94, 0.8
_MOSTLY = 0.7
_SWAP, _SENTENCE = 5, 8  # words; a longer gap is a rebuilt clause, or a sentence that was added or left out
_VERBATIM = 25  # words
_MOST_WORDS = 3000  # a longer passage is judged by its beginning


def kind_of(corpus: Corpus, matches: Sequence[Match]) -> Kind:
    """A copy keeps the words, a light rewording keeps the sentences' build, and a heavy one keeps neither."""
    if all(match.translated for match in matches):
        return "translated"
    if all(match.likeness >= COPY for match in matches):
        return "copy"
    words, same, edited, in_place = np.sum([_changes(corpus, match) for match in matches], axis=0)
    if same >= _MOSTLY * words and same >= COPY * (same + edited):
        return "copy"
    return "light" if max(same, in_place) >= LIGHT * words else "heavy"


def verbatim(corpus: Corpus, match: Match) -> Iterator[Match]:
    """The long stretches of a match that are word for word, each with its share of the evidence."""
    for block in _blocks(*(corpus.words.hashes[side.start : side.stop][:_MOST_WORDS] for side in (match.a, match.b))):
        if block.size >= _VERBATIM:
            a, b = match.a[block.a : block.a + block.size], match.b[block.b : block.b + block.size]
            yield Match(a, b, block.size, match.bits * block.size / match.matched)


def _blocks(a: Hashes, b: Hashes) -> list[MatchingBlock]:
    return LCSseq.editops(a.view(np.int64).tolist(), b.view(np.int64).tolist()).as_matching_blocks()


def _changes(corpus: Corpus, match: Match) -> tuple[float, float, float, float]:
    """The shorter side's words: all, the same in any order, edited within a kept sentence, and kept or swapped."""
    a, b = sorted((corpus.words.hashes[side.start : side.stop][:_MOST_WORDS] for side in (match.a, match.b)), key=len)
    if match.likeness >= COPY:
        return len(a), len(a), 0, len(a)
    same = covered(np.flatnonzero(np.isin(ngrams(a, 2), ngrams(b, 2))), 2, len(a))
    starts, ends = runs(~same)
    return len(a), same.sum(), (ends - starts)[ends - starts < _SENTENCE].sum(), _in_place(a, b)


def _in_place(a: Hashes, b: Hashes) -> float:
    total, a_end, b_end = 0.0, 0, 0
    for block in _blocks(a, b):
        gaps = block.a - a_end, block.b - b_end
        total += block.size + (gaps[0] if min(gaps) > 0 and max(gaps) <= _SWAP else 0)
        a_end, b_end = block.a + block.size, block.b + block.size
    return total
