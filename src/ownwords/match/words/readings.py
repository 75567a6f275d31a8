"""Signs of a reading that nobody supplied. Two students can then share its wording without ever meeting."""

from collections import defaultdict
from collections.abc import Hashable

import numpy as np

from ownwords.arrays import Flags, Ints, changes, distinct, long_runs, ranges
from ownwords.match.components import Components
from ownwords.match.corpus import Corpus
from ownwords.match.joining import NEAR
from ownwords.match.ngrams import PASSAGE, PHRASE, covered, ngrams_at, whole
from ownwords.match.structure import Structure

_MOST_WORDS = 1_500_000  # a larger class has used all of any reading often enough for it to be common wording
_FEWEST_PHRASES, _PER_STUDENT = 8, 0.55  # one much-quoted prompt is no reading
_QUOTING = 0.15  # of the class
_FEWEST_HOLDERS = 4  # of three, the one in the middle holds all that is shared, as a source would
_MOST_OF_ESSAY = 0.6  # an essay with more in common with others is a copy, and no piece of anything
_MOST_HELD = 0.75  # whoever holds more of a text than this could be where the others got it


def quotes_unknown_reading(corpus: Corpus, structure: Structure, unexplained: Flags) -> bool:
    """Whether classmates share much wording, not otherwise explained, that some of them mark as quoted."""
    size = int(corpus.words.bounds[corpus.submitted])
    if size > _MOST_WORDS or corpus.class_size < 3:
        return False
    at = np.flatnonzero((whole(corpus.words, PHRASE) & unexplained)[:size])
    quoted = np.zeros(size, dtype=bool)
    for document in np.unique(corpus.document_of[at]).tolist():
        quoted[corpus.extent(document)] = structure.quotations_in(document)
    phrases = ngrams_at(corpus.words.hashes, at, PHRASE)
    marked = np.isin(phrases, phrases[quoted[at] & quoted[at + PHRASE - 1]])
    holders = defaultdict(set)
    for phrase, owner in zip(phrases[marked].tolist(), corpus.owners[corpus.document_of[at[marked]]], strict=True):
        holders[phrase].add(owner)
    shared = [owners for owners in holders.values() if len(owners) > 1]
    enough_phrases = len(shared) >= _FEWEST_PHRASES + _PER_STUDENT * corpus.class_size
    return enough_phrases and len(set().union(*shared)) >= max(3, _QUOTING * corpus.class_size)


def pieces_of_one_text(corpus: Corpus, copied: Flags) -> Flags:
    """The copied stretches that overlap like tiles, so that no holder has enough of the whole to be its source."""
    is_mostly_copied = corpus.totals(copied) > _MOST_OF_ESSAY * corpus.lengths
    groups = groups_of_stretches(corpus, copied & ~np.repeat(is_mostly_copied, corpus.lengths))
    shifted = [np.zeros(0, dtype=np.intp), *(_cut_differently(corpus, starts, ends) for starts, ends in groups)]
    tiles, pieces = np.zeros((2, len(copied)), dtype=bool)
    for starts, ends in groups_of_stretches(corpus, covered(np.concatenate(shifted), PHRASE, len(copied))):
        if _nobody_holds_all(corpus, starts, ends):
            tiles[ranges(starts, ends)] = True
    if not tiles.any():
        return tiles
    for words in (ranges(starts, ends) for starts, ends in groups):
        pieces[words] = tiles[words].any()
    return pieces & ~long_runs(pieces & ~tiles, 0, 2 * PASSAGE)  # a paragraph that only two hold alike still counts


def groups_of_stretches(corpus: Corpus, flags: Flags) -> list[tuple[Ints, Ints]]:
    """The class's flagged stretches, as starts and ends, in the large groups that shared phrases connect."""
    at = np.flatnonzero(flags[: corpus.words.bounds[corpus.submitted]])
    starts, ends = corpus.stretches_of(at)
    stretch = np.repeat(np.arange(len(starts)), ends - starts)
    order, firsts = _by_phrase(corpus, at)
    first_holder = np.minimum.reduceat(stretch[order], firsts).repeat(np.diff(firsts, append=len(at)))
    links = (first_holder * len(starts) + stretch[order])[first_holder != stretch[order]]
    components, groups = Components(), defaultdict[Hashable, list[int]](list)
    for link in distinct(links).tolist():
        components.link(*divmod(link, len(starts)))
    for one in range(len(starts)):
        groups[components.root(one)].append(one)
    return [(starts[group], ends[group]) for group in groups.values() if len(group) >= _FEWEST_HOLDERS]


def _by_phrase(corpus: Corpus, at: Ints) -> tuple[Ints, Ints]:
    """An order of the positions that puts equal phrases together, and where each phrase begins in it."""
    phrases = ngrams_at(corpus.words.hashes, at, PHRASE)
    order = np.argsort(phrases)
    return order, np.flatnonzero(changes(phrases[order]))


def _cut_differently(corpus: Corpus, starts: Ints, ends: Ints) -> Ints:
    """Where phrases lie in stretches with different ends. Two with the very same stretch have it from each other."""
    at = ranges(starts, ends)
    order, firsts = _by_phrase(corpus, at)
    since_start, until_end = ((at - starts.repeat(ends - starts))[order], (ends.repeat(ends - starts) - at)[order])
    shift = np.zeros(len(firsts), dtype=np.int64)
    for distance in (since_start, until_end):
        shift += np.maximum.reduceat(distance, firsts) - np.minimum.reduceat(distance, firsts)
    is_shifted = (shift >= NEAR).repeat(np.diff(firsts, append=len(at)))
    return at[order[is_shifted & (until_end >= PHRASE)]]


def _nobody_holds_all(corpus: Corpus, starts: Ints, ends: Ints) -> bool:
    # By pairs of words, which a typo hardly changes.
    owners = corpus.owners[corpus.document_of[starts]].repeat(ends - starts - 1)
    kinds, bigrams = np.unique(ngrams_at(corpus.words.hashes, ranges(starts, ends - 1), 2), return_inverse=True)
    owner, bigram = np.divmod(distinct(owners.astype(np.int64) * len(kinds) + bigrams), len(kinds))
    is_shared = np.bincount(bigram) > 1
    _, held = np.unique(owner[is_shared[bigram]], return_counts=True)
    return len(held) >= _FEWEST_HOLDERS and bool(held.max() <= _MOST_HELD * is_shared.sum())
