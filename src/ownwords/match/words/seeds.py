"""Shared rare n-grams, gathered into the regions that are worth aligning."""

import numpy as np

from ownwords.arrays import Flags, Floats, Ints, changes, pairs_within, ranges
from ownwords.match.corpus import Corpus
from ownwords.match.ngrams import Postings, ngrams_at

Regions = Ints  # rows of positions: a's start and end, b's start and end
Seeds = tuple[Ints, Ints, Floats]  # a position in each document, and the seed's weight

_MOST_HOLDERS = 12  # a trigram that more hold is no seed
_SEEDS_PER_WORD = 0.1  # in a large class fewer holders are allowed, so that work grows with the words and no faster
_FEWEST_SEEDS = 400_000
_DRIFT, _GAP, _MARGIN = 20, 45, 25  # words: between diagonals, between seeds, and looked at around a region
LONGEST = 1000  # words; a longer region is aligned in pieces
_LONG, _THICK = 50, 0.15  # words, and seeds for each word
_WEAK, _STRONG, _MOST_WEAK = 1.5, 9.0, 700  # every strong region is aligned, and the best of the weak


def candidate_regions(
    corpus: Corpus, rare: Seeds, phrases: Postings, given: Flags, copied: Flags
) -> tuple[Regions, Regions]:
    """The regions to align, and the cores of those that are both long and thick with seeds."""
    crowded = _crowded_seeds(corpus, phrases.only(copied[phrases.positions]))
    seeds = _joined(_compared(corpus, rare, given), _compared(corpus, crowded, given))
    cores, weights, counts = _gather(corpus, seeds)
    ranked = np.argsort(-weights, kind="stable")
    chosen = np.sort(ranked[: np.count_nonzero(weights >= _STRONG) + _MOST_WEAK])
    lengths = cores[:, 1] - cores[:, 0]
    return _widened(corpus, cores[chosen]), cores[(lengths >= _LONG) & (counts >= _THICK * lengths)]


def _joined(one: Seeds, other: Seeds) -> Seeds:
    return np.append(one[0], other[0]), np.append(one[1], other[1]), np.append(one[2], other[2])


def _compared(corpus: Corpus, seeds: Seeds, given: Flags) -> Seeds:
    """Those between two documents that are compared, and not in text that classmates were given."""
    a, b, weights = seeds
    first, second = corpus.document_of[a], corpus.document_of[b]
    compared = (first < corpus.submitted) & (second < corpus.compared) & (corpus.owners[first] != corpus.owners[second])
    compared &= ~(given[a + 1] | given[b + 1]) | corpus.sources[second]
    return a[compared], b[compared], weights[compared]


def regions_between(corpus: Corpus, pairs: Ints, wanted: Flags) -> Regions:
    """Where the given pairs of documents share five words or more of the wanted text, however common it is."""
    found = np.flatnonzero(wanted)
    sides = []
    for side in pairs.T:
        starts, ends = (np.searchsorted(found, corpus.words.bounds[side + step]) for step in (0, 1))
        at = found[ranges(starts, ends)]
        sides.append(
            (at, ngrams_at(corpus.words.hashes, at, 5) + np.repeat(np.arange(len(pairs), dtype="u8"), ends - starts))
        )
    (a, a_keys), (b, b_keys) = sides
    _, in_a, in_b = np.intersect1d(a_keys, b_keys, return_indices=True)
    return _widened(corpus, _gather(corpus, (a[in_a], b[in_b], np.ones(len(in_a))))[0])


def rare_seeds(corpus: Corpus, trigrams: Postings) -> Seeds:
    starts, ends = trigrams.extents()
    sizes = ends - starts
    counts = np.bincount(np.minimum(sizes, _MOST_HOLDERS + 1), minlength=_MOST_HOLDERS + 1)[: _MOST_HOLDERS + 1]
    seeds = np.cumsum(counts * np.arange(len(counts)) * np.arange(-1, len(counts) - 1) // 2)
    allowed: int = max(_FEWEST_SEEDS, int(_SEEDS_PER_WORD * len(corpus.words)))
    most = max(2, int(np.count_nonzero(seeds <= allowed)) - 1)
    rare = sizes <= most
    one, other = pairs_within(starts[rare], ends[rare])
    weights = np.repeat((sizes[rare] - 1.0) ** -0.4, sizes[rare] * (sizes[rare] - 1) // 2)
    return trigrams.positions[one], trigrams.positions[other], weights


def _crowded_seeds(corpus: Corpus, phrases: Postings) -> Seeds:
    """However many hold a long passage, each is tied to its first holder, and to the sources or archive."""
    documents = corpus.document_of[phrases.positions]
    phrases = phrases.only((phrases.first | changes(documents)) & (documents < corpus.compared))
    at, (starts, ends) = phrases.positions, phrases.extents()
    first, last = np.repeat(at[starts], ends - starts), np.repeat(at[ends - 1], ends - starts)
    outside = (corpus.document_of[last] >= corpus.submitted) & ~phrases.first
    a, b = np.concatenate([first, at[outside]]), np.concatenate([at, last[outside]])
    return a, b, np.full(len(a), 0.5)


def _gather(corpus: Corpus, seeds: Seeds) -> tuple[Regions, Floats, Ints]:
    """Seeds of one pair that lie near one diagonal, and near each other along it, make a region.

    Each comes with its weight and its number of seeds.
    """
    a, b, weights = seeds
    order, band = _in_heavy_bands(_diagonals(corpus, a, b), weights)
    along_band = np.lexsort((b[order], band * len(corpus.words) + a[order]))
    order, band = order[along_band], band[along_band]
    a, b, weights = a[order].astype(np.int64), b[order].astype(np.int64), weights[order]
    after_gap = changes(band) | (np.diff(a, prepend=0) > _GAP)
    since_gap = a - a[after_gap][np.cumsum(after_gap) - 1]
    starts = np.flatnonzero(after_gap | changes(since_gap // LONGEST))

    totals, counts = np.add.reduceat(weights, starts).round(6), np.diff(starts, append=len(a))
    edges = []
    for side in (a, b):
        edges += [np.minimum.reduceat(side, starts), np.maximum.reduceat(side, starts) + 3]
    kept = totals >= _WEAK
    return np.column_stack(edges)[kept], totals[kept], counts[kept]


def _in_heavy_bands(diagonals: Ints, weights: Floats) -> tuple[Ints, Ints]:
    """The seeds whose band of near diagonals weighs enough for a region, and a number for each one's band."""
    order = np.argsort(diagonals)
    diagonals = diagonals[order]
    band = np.zeros(len(order), dtype=np.int32)
    np.cumsum(np.diff(diagonals) > _DRIFT, out=band[1:])
    in_heavy_band = (np.bincount(band, weights[order]) >= _WEAK - 1e-9)[band]
    return order[in_heavy_band], band[in_heavy_band].astype(np.int64)


def _diagonals(corpus: Corpus, a: Ints, b: Ints) -> Ints:
    """One number that orders seeds by pair and diagonal. Those of different pairs are more than a drift apart."""
    first, padded = corpus.document_of[a], corpus.lengths + 2 * _DRIFT
    # Each first document has a range of numbers, and in it a slot for each second document.
    range_sizes = len(corpus.words) + len(padded) * padded
    diagonals: Ints = padded[first]
    diagonals *= corpus.document_of[b] + 1
    diagonals += (np.cumsum(range_sizes) - range_sizes + corpus.words.bounds[:-1])[first]
    diagonals += b - a
    return diagonals


def _widened(corpus: Corpus, regions: Regions) -> Regions:
    documents, bounds = corpus.document_of[regions[:, [0, 0, 2, 2]]], corpus.words.bounds
    widened: Regions = (regions + [-_MARGIN, _MARGIN] * 2).clip(bounds[documents], bounds[documents + 1])
    return widened
