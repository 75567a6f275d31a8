"""Signs of a reading that nobody supplied. Two students can then share its wording without ever meeting."""

from collections import defaultdict
from collections.abc import Hashable

import numpy as np

from ownwords.arrays import Flags, Ints, changes, long_runs, ranges
from ownwords.match.components import Components
from ownwords.match.corpus import Corpus
from ownwords.match.joining import NEAR
from ownwords.match.ngrams import PASSAGE, PHRASE, ngrams_at, whole
from ownwords.match.structure import Structure

_MOST_WORDS = 1_500_000  # a larger class has used all of any reading often enough for it to be common wording
_FEWEST_PHRASES, _PER_STUDENT = 8, 0.55  # one much-quoted prompt is no reading
_QUOTING = 0.15  # of the class
_FEWEST_HOLDERS = 4  # of three, the one in the middle holds all that is shared, as a source would
_MOST_HELD = 0.75  # whoever holds more of a text than this could be where the others got it


def quotes_unknown_reading(corpus: Corpus, structure: Structure, explained: Flags) -> bool:
    """Whether classmates share much wording, not otherwise explained, that some of them mark as quoted."""
    size = int(corpus.words.bounds[corpus.submitted])
    if size > _MOST_WORDS or corpus.class_size < 3:
        return False
    quoted = np.concatenate([structure.quotations_in(document) for document in range(corpus.submitted)])
    at = np.flatnonzero((whole(corpus.words, PHRASE) & ~explained)[:size])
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
    overlapping, tiles, pieces = np.zeros((3, len(copied)), dtype=bool)
    groups = groups_of_stretches(corpus, copied)
    for starts, ends in groups:
        overlapping[_cut_differently(corpus, starts, ends)] = True
    if not overlapping.any():
        return pieces
    for starts, ends in groups_of_stretches(corpus, overlapping):
        tiles[ranges(starts, ends)] = _nobody_holds_all(corpus, starts, ends)
    for words in (ranges(starts, ends) for starts, ends in groups):
        pieces[words] = tiles[words].any()
    return pieces & ~long_runs(pieces & ~tiles, 0, 2 * PASSAGE)  # a paragraph that only two hold alike still counts


def groups_of_stretches(corpus: Corpus, flags: Flags) -> list[tuple[Ints, Ints]]:
    """The class's flagged stretches, as starts and ends, in the large groups that shared phrases connect."""
    at = np.flatnonzero(flags[: corpus.words.bounds[corpus.submitted]])
    starts, ends = corpus.stretches_of(at)
    stretch = np.repeat(np.arange(len(starts)), ends - starts)
    phrases = ngrams_at(corpus.words.hashes, at, PHRASE)
    _, first_use, phrase = np.unique(phrases, return_index=True, return_inverse=True)
    components, groups = Components(), defaultdict[Hashable, list[int]](list)
    for link in np.unique(stretch[first_use][phrase] * len(starts) + stretch).tolist():
        components.link(*divmod(link, len(starts)))
    for one in range(len(starts)):
        groups[components.root(one)].append(one)
    return [(starts[group], ends[group]) for group in groups.values() if len(group) >= _FEWEST_HOLDERS]


def _cut_differently(corpus: Corpus, starts: Ints, ends: Ints) -> Ints:
    """The words that lie in stretches with different ends. Two with the very same stretch have it from each other."""
    at = ranges(starts, ends)
    _, phrase = np.unique(ngrams_at(corpus.words.hashes, at, PHRASE), return_inverse=True)
    order = np.argsort(phrase, kind="stable")
    firsts = np.flatnonzero(changes(phrase[order]))
    shift = np.zeros(len(firsts), dtype=np.int64)
    for edge in (starts, ends):
        distance = (at - edge.repeat(ends - starts))[order]
        shift += np.maximum.reduceat(distance, firsts) - np.minimum.reduceat(distance, firsts)
    inside = (shift[phrase] >= NEAR) & (at + PHRASE <= ends.repeat(ends - starts))
    return ranges(at[inside], at[inside] + PHRASE)


def _nobody_holds_all(corpus: Corpus, starts: Ints, ends: Ints) -> bool:
    # By pairs of words, which a typo hardly changes.
    owners = corpus.owners[corpus.document_of[starts]].repeat(ends - starts - 1)
    distinct, bigrams = np.unique(ngrams_at(corpus.words.hashes, ranges(starts, ends - 1), 2), return_inverse=True)
    owner, bigram = np.divmod(np.unique(owners.astype(np.int64) * len(distinct) + bigrams), len(distinct))
    is_shared = np.bincount(bigram) > 1
    _, held = np.unique(owner[is_shared[bigram]], return_counts=True)
    return len(held) >= _FEWEST_HOLDERS and bool(held.max() <= _MOST_HELD * is_shared.sum())
