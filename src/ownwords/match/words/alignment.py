"""Align regions word by word, through typos and small changes, and weigh what matches."""

from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import OSA, LCSseq
from rapidfuzz.process import cpdist

from ownwords.arrays import Flags, Floats, Ints, changes, ranges
from ownwords.match.corpus import Corpus
from ownwords.match.words.seeds import Regions
from ownwords.match.words.surprise import Surprise
from ownwords.text.fold import spelling

# In bits. A matched word earns its surprise less the first cost; words that do not match cost the others.
MATCH_COST, SWAP_COST, SHIFT_COST = 2.5, 0.7, 0.7
_MOST_BITS = 13.0  # one rare word is a topic, not a passage
_CHARACTER = 0.7  # in Chinese or Japanese, the characters of one word are not separate surprises
_IN_STEP = 0.5  # the least that a word earns, for extent only, when it continues a run
_DROP = 45.0  # a passage ends where its score falls this far below its best
_FEWEST_WORDS = 5
SLIP_LENGTHS = (4, 9)  # letters; from these lengths on, a word may be one slip, and two slips, from its match
_TYPO_REACH = 5  # words from an exact match


@dataclass(frozen=True, slots=True)
class Alignment:
    """Matched words in the same order in two documents."""

    a: Ints  # positions
    b: Ints
    bits: Floats  # each word's surprise
    costs: Floats  # of the unmatched words before each word

    def __getitem__(self, part: slice | Flags) -> "Alignment":
        return Alignment(self.a[part], self.b[part], self.bits[part], self.costs[part])

    def __len__(self) -> int:
        return len(self.a)

    def earnings(self, counts: Flags) -> Floats:
        """The bits that each matched word adds to the evidence."""
        earned = np.maximum(self.bits - MATCH_COST, 0)
        earned[1:] -= self.costs[1:]
        return np.where(counts, earned, 0.0)


def align_words(corpus: Corpus, surprise: Surprise, regions: Regions) -> list[Alignment]:
    """The stretches of each region that match better than chance."""
    if not len(regions):
        return []
    a, b, region = _matches(corpus, regions)
    bits = np.minimum(surprise.bits(a, b), _MOST_BITS)
    unspaced = [document for document in np.unique(corpus.document_of[a]).tolist() if corpus.by_characters(document)]
    bits[np.isin(corpus.document_of[a], unspaced)] *= _CHARACTER
    skipped_a, skipped_b = np.diff(a, prepend=0) - 1, np.diff(b, prepend=0) - 1
    costs = SWAP_COST * np.minimum(skipped_a, skipped_b) + SHIFT_COST * np.abs(skipped_a - skipped_b)
    costs[np.diff(region, prepend=-1) != 0] = np.inf
    gains = np.where(costs == 0, np.maximum(bits - MATCH_COST, _IN_STEP), bits - MATCH_COST)
    matched = Alignment(a, b, bits, costs)
    return [matched[start:end] for start, end in _best_stretches(gains.tolist(), costs.tolist())]


def _matches(corpus: Corpus, regions: Regions) -> tuple[Ints, Ints, Ints]:
    """The longest common subsequence of each region, and the near-identical words in its gaps."""
    region, a, b, size = _blocks(corpus, regions)
    is_first, is_last = changes(region), size == 0
    gap_a = np.where(is_first, regions[region, 0], np.roll(a + size, 1))
    gap_b = np.where(is_first, regions[region, 2], np.roll(b + size, 1))

    # The words of the gap before a block may be typos. Half go with the block before the gap, and half with this one.
    room = np.minimum(a - gap_a, b - gap_b)
    with_previous = np.select([is_first, is_last], [0, room], (room + 1) // 2).clip(max=_TYPO_REACH)
    with_this = np.where(is_last, 0, room - with_previous).clip(max=_TYPO_REACH)
    lengths = np.column_stack([with_previous, with_this, size]).ravel()
    starts_a = np.column_stack([gap_a, a - with_this, a]).ravel()
    starts_b = np.column_stack([gap_b, b - with_this, b]).ravel()
    a, b = ranges(starts_a, starts_a + lengths), ranges(starts_b, starts_b + lengths)

    keep = corpus.words.hashes[a] == corpus.words.hashes[b]
    keep[~keep] = _alike(corpus, a[~keep], b[~keep])
    return a[keep], b[keep], region.repeat(3).repeat(lengths)[keep]


def _blocks(corpus: Corpus, regions: Regions) -> tuple[Ints, Ints, Ints, Ints]:
    """Each run of equal words: its region, its two positions and its size. A region ends in a block of size 0."""
    hashes = corpus.words.hashes.view(np.int64)
    found = []
    for index, (a_start, a_end, b_start, b_end) in enumerate(regions.tolist()):
        edits = LCSseq.editops(hashes[a_start:a_end].tolist(), hashes[b_start:b_end].tolist())
        found += [(index, a_start + block.a, b_start + block.b, block.size) for block in edits.as_matching_blocks()]
    region, a, b, size = np.array(found).T
    return region, a, b, size


def _alike(corpus: Corpus, a: Ints, b: Ints) -> Flags:
    lengths = np.array([corpus.words.ends[side] - corpus.words.starts[side] for side in (a, b)])
    allowed = np.digitize(lengths.max(axis=0), SLIP_LENGTHS)
    alike: Flags = (allowed > 0) & (np.abs(lengths[0] - lengths[1]) <= allowed)
    one, other = ([spelling(word) for word in corpus.written(side[alike])] for side in (a, b))
    alike[alike] = cpdist(one, other, scorer=OSA.distance, score_cutoff=2) <= allowed[alike]
    return alike


def _best_stretches(gains: list[float], costs: list[float]) -> list[tuple[int, int]]:
    stretches = []
    start = end = 0
    score = best = 0.0
    for at, (gain, cost) in enumerate(zip(gains, costs, strict=True)):
        score -= cost
        if score <= 0 or score < best - _DROP:
            stretches.append((start, end))
            start = end = at
            score = best = 0.0
        score += gain
        if score > best:
            best, end = score, at + 1
    stretches.append((start, end))
    return [(start, end) for start, end in stretches if end - start >= _FEWEST_WORDS]
