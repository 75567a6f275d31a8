"""A shard's word n-grams as one sorted array, and the search of it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ownwords.arrays import Flags, Hashes, Ints, changes, ranges
from ownwords.match.ngrams import PHRASE, ngrams, whole
from ownwords.text import korean
from ownwords.text.fold import ascii_twins
from ownwords.text.words import Words

Bytes = NDArray[np.uint8]

MOST_HOLDERS = 12  # a trigram that more hold is no evidence; of a phrase, the earliest holders are a fair sample
_PHRASE_SAMPLE = 4  # one phrase in this many is indexed: enough to find any passage, however many hold it
_POSITION_BITS = 24  # a shard's keys hold a position here, and a hash above it
_LOW = np.uint64((1 << _POSITION_BITS) - 1)


class Query(NamedTuple):
    keys: Hashes  # sorted and distinct
    phrase: Flags


class Holders(NamedTuple):
    """Where the archive holds a query's keys."""

    counts: Ints  # for each key
    key: Ints  # the rest have an item for each place, in the order of key and document
    document: Ints
    position: Ints


def grams(words: Words) -> tuple[Hashes, Ints, Flags]:
    """The key and position of every trigram and sampled phrase, and which are the phrases."""
    trigrams, phrases = (ngrams(words.hashes, n) & ~_LOW for n in (3, PHRASE))
    sampled = phrases < np.uint64((1 << 64) // _PHRASE_SAMPLE)
    short, long = np.flatnonzero(whole(words, 3)), np.flatnonzero(whole(words, PHRASE) & sampled)
    at = np.concatenate([short, long])
    return np.concatenate([trigrams[short], phrases[long]]), at, np.arange(len(at)) >= len(short)


def build(numbers: Sequence[int], words: Words) -> Bytes:
    """The count of documents, their numbers, their first positions, and then the keys."""
    keys, positions, _ = grams(words)
    keys |= positions.astype(np.uint64)
    keys.sort()
    head = np.array([len(numbers), *numbers, *words.bounds[:-1].tolist()], dtype=np.uint64)
    return np.concatenate([head, keys]).astype("<u8", copy=False).view(np.uint8)


def search(query: Query, index: Bytes) -> Holders:
    content = index.view("<u8")
    count = int(content[0])
    numbers, firsts = content[1 : 1 + 2 * count].astype(np.int64).reshape(2, count)
    keys = content[1 + 2 * count :]
    starts = keys.searchsorted(query.keys)
    counts = keys.searchsorted(query.keys | _LOW, "right") - starts
    taken = np.where(query.phrase | (counts <= MOST_HOLDERS), np.minimum(counts, MOST_HOLDERS), 0)
    positions = (keys[ranges(starts, starts + taken)] & _LOW).astype(np.int64)
    rows = firsts.searchsorted(positions, "right") - 1
    return Holders(counts, np.repeat(np.arange(len(taken)), taken), numbers[rows], positions - firsts[rows])


def merged(query: Query, shards: Iterable[Holders]) -> Holders:
    """What one index of all the shards would have given. It never holds more than that and one shard's."""
    nothing = np.zeros(0, dtype=np.int64)
    total = Holders(np.zeros(len(query.keys), dtype=np.int64), nothing, nothing, nothing)
    for shard in shards:
        counts = total.counts + shard.counts
        key, document, position = (np.concatenate(both) for both in zip(total[1:], shard[1:], strict=True))
        kept = np.flatnonzero(query.phrase[key] | (counts[key] <= MOST_HOLDERS))
        kept = kept[np.argsort(key[kept] << 32 | document[kept], kind="stable")]
        kept = kept[places_in_runs(key[kept]) < MOST_HOLDERS]
        total = Holders(counts, key[kept], document[kept], position[kept])
    return total


def places_in_runs(values: Ints) -> Ints:
    """For each value, how many equal ones come just before it."""
    first = changes(values)
    places: Ints = np.arange(len(values)) - np.flatnonzero(first)[np.cumsum(first) - 1]
    return places


def fingerprint() -> bytes:
    """Changes when words are cut, folded or hashed in another way, which makes every stored index stale."""
    probe = "Don't re-use Zoë's ﬁrst 1,200.5 words (e.g. p\u200bаste) in ÉTÉ_2; ответ, 日本語の作文, or it’s STRAẞE."
    probe += " Ha\u200air, f¨ur, ك\u064eت\u0640ب, 글 쓰기 3 월, \u1100\u1173\u11af." + korean.ENDINGS
    return build([1], Words.of([probe])).tobytes() + " ".join(map("".join, ascii_twins().items())).encode()
