"""Texts as flat arrays of hashed words, with the offsets of each word."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ownwords.arrays import Hashes, Ints, changes
from ownwords.schedule import on_threads
from ownwords.text.fold import fold

_SHARD = 1 << 18  # characters; small enough for the processor's cache
_BASE = 0x9E3779B97F4A7C15

# A character's code: 0 ends a word, a code point is a letter, and these mark the other cases.
_ALONE, _SEVERAL, _SKIPPED, _UNSEEN = 1 << 21, 1 << 22, 1 << 23, 1 << 24
_codes = np.full(0x110000, _UNSEEN, dtype=np.uint32)

# Scripts without spaces are matched by characters: Thai and Lao, Myanmar, Khmer, kana, Han.
_UNSPACED = ((0xE00, 0xEFF), (0x1000, 0x109F), (0x1780, 0x17FF), (0x3040, 0x30FF), (0x3400, 0x9FFF), (0x20000, 0x3FFFF))


@dataclass(frozen=True, slots=True)
class Words:
    """Text i holds words bounds[i]:bounds[i + 1]. Two words have one hash when they have one `fold.spelling`."""

    hashes: Hashes
    starts: Ints
    ends: Ints
    bounds: Ints

    @staticmethod
    def of(texts: Sequence[str]) -> "Words":
        shard_of = np.cumsum([len(text) + 1 for text in texts]) // _SHARD
        cuts = [0, *np.flatnonzero(changes(shard_of))[1:].tolist(), len(texts)]
        parts = on_threads(_tokenise, [texts[first:last] for first, last in pairwise(cuts)])
        hashes, starts, ends, counts = map(np.concatenate, zip(*parts, strict=True))
        return Words(hashes, starts, ends, np.concatenate([[0], np.cumsum(counts)]))

    def __len__(self) -> int:
        return len(self.hashes)


def _tokenise(texts: Sequence[str]) -> tuple[Hashes, Ints, Ints, Ints]:
    codes, origins = _letters("\n".join(["", *texts, ""]))
    letter = codes != 0
    joined = letter[1:] & letter[:-1]
    if len(codes) and codes.max() >= _ALONE:
        joined &= (codes[1:] | codes[:-1]) < _ALONE
    before = np.flatnonzero(letter[1:] & ~joined)
    last = np.flatnonzero(letter[:-1] & ~joined)

    # A polynomial hash of each word, from running sums over the whole shard.
    powers, inverses = _powers(max(len(codes), 2 * _SHARD - 1).bit_length())
    sums = np.cumsum(codes * powers[: len(codes)])
    hashes = (sums[last] - sums[before]) * inverses[before]
    hashes ^= hashes >> np.uint64(29)
    hashes *= np.uint64(_BASE)

    starts, ends = origins[before + 1], origins[last + 1]  # so that a word keeps its trailing accents
    text_starts = np.cumsum([1, *(len(text) + 1 for text in texts)])
    counts = np.diff(np.searchsorted(starts, text_starts))
    shift = np.repeat(text_starts[:-1], counts)
    return hashes, (starts - shift).astype(np.int32), (np.maximum(ends, starts + 1) - shift).astype(np.int32), counts


def _letters(text: str) -> tuple[NDArray[np.uint32], Ints]:
    """The folded characters' codes, and where in the text each came from."""
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.uint32)
    codes = _codes.take(points)
    if codes.max() == _UNSEEN:
        for point in set(points[codes == _UNSEEN].tolist()):
            _codes[point] = _code(fold(chr(point)))
        codes = _codes.take(points)
    kept = codes != _SKIPPED
    origins, codes = np.flatnonzero(kept), codes[kept]
    if codes.max() == _SEVERAL:  # ligatures and the like
        sizes = np.ones(len(codes), dtype=np.intp)
        spelt = [fold(text[origin]) for origin in origins[codes == _SEVERAL].tolist()]
        sizes[codes == _SEVERAL] = [len(letters) for letters in spelt]
        origins, codes = np.repeat(origins, sizes), np.repeat(codes, sizes)
        codes[codes == _SEVERAL] = [_code(letter) for letter in "".join(spelt)]
    return codes, origins


def _code(folded: str) -> int:
    if len(folded) != 1:
        return _SEVERAL if folded else _SKIPPED
    point = ord(folded)
    return 0 if folded == " " else point | _ALONE * any(low <= point <= high for low, high in _UNSPACED)


@cache
def _powers(bits: int) -> tuple[Hashes, Hashes]:
    up, down = (np.full(1 << bits, base, dtype=np.uint64) for base in (_BASE, pow(_BASE, -1, 1 << 64)))
    return np.cumprod(up, out=up), np.cumprod(down, out=down)
