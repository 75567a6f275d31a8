"""Texts as flat arrays of hashed words, with the offsets of each word."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ownwords.arrays import Hashes, Ints, changes
from ownwords.schedule import on_threads
from ownwords.text import korean
from ownwords.text.fold import as_read, fold, needs_context

Codes = NDArray[np.uint16]

_SHARD = 1 << 18  # characters; small enough for the processor's cache
_MIX, _SHIFT = np.uint64(0x9E3779B97F4A7C15), np.uint64(29)
_MASKS = np.array([(1 << 16 * size) - 1 for size in range(5)], dtype=np.uint64)
_SHORT_WORD = 4  # characters, with its space; few texts have a shorter average
_LONGEST = 64  # letters that a hash depends on

# A character's code. 0 ends a word, letters are numbered from 1, those that stand alone have the top bit set.
_ALONE, _IN_CONTEXT, _SEVERAL, _SKIPPED, _UNSEEN = 0x8000, 0xFFFC, 0xFFFD, 0xFFFE, 0xFFFF
_codes = np.full(0x110000, _UNSEEN, dtype=np.uint16)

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
        if sum(map(len, texts)) < _SHARD:
            return _tokenise(texts)
        sizes = np.cumsum([len(text) + 1 for text in texts], dtype=np.int64)
        cuts = [0, *np.flatnonzero(changes(sizes // _SHARD))[1:].tolist(), len(texts)]
        # Joining the shards at the end would hold every word twice. Room that stays empty costs no memory.
        room = int(sizes[-1]) // _SHORT_WORD
        columns: list[NDArray[Any]] = [np.empty(room, dtype) for dtype in (np.uint64, np.int32, np.int32)]
        bounds = [0]
        for shard in on_threads(_tokenise, [texts[first:last] for first, last in pairwise(cuts)]):
            start, end = bounds[-1], bounds[-1] + len(shard)
            if end > len(columns[0]):
                columns = [np.resize(column, 2 * end) for column in columns]
            for column, part in zip(columns, (shard.hashes, shard.starts, shard.ends), strict=True):
                column[start:end] = part
            bounds += (start + shard.bounds[1:]).tolist()
        hashes, starts, ends = (column[: bounds[-1]] for column in columns)
        return Words(hashes, starts, ends, np.array(bounds))

    def __len__(self) -> int:
        return len(self.hashes)


def _tokenise(texts: Sequence[str]) -> Words:
    codes, shifts = _letters(texts)
    letter = codes != 0
    endings = _korean_endings()
    if codes.max() < min(endings):
        edges = np.flatnonzero(letter[1:] != letter[:-1]) + 1
    else:
        apart = ~(letter[1:] & letter[:-1]) | ((codes[1:] | codes[:-1]) >= _ALONE) | np.isin(codes[:-1], endings)
        edges = np.column_stack([np.flatnonzero(side & apart) for side in (letter[1:], letter[:-1])]).ravel() + 1
    hashes = _hashed(codes, edges[::2], edges[1::2] - edges[::2])

    # Back to offsets in each text. A word ends where the next kept character begins, and so keeps its accents.
    for places, step in shifts:
        if len(places):
            edges += _shift(edges, places, step)
    text_starts = np.cumsum([1, *(len(text) + 1 for text in texts)])
    bounds = np.searchsorted(edges[::2], text_starts)
    edges -= np.repeat(text_starts[:-1], 2 * np.diff(bounds))
    starts, ends = edges[::2].astype(np.int32), edges[1::2].astype(np.int32)
    return Words(hashes, starts, np.maximum(ends, starts + 1), bounds)


@cache
def _korean_endings() -> list[int]:
    return [_code(syllable) for syllable in korean.ENDINGS]


def _shift(edges: Ints, places: Ints, step: int) -> Ints:
    """For each edge, a step for each of the few places that lie at or before it."""
    cuts = np.concatenate([[0], np.searchsorted(edges, places), [len(edges)]])
    return np.repeat(step * np.arange(len(places) + 1), cuts[1:] - cuts[:-1])


def _hashed(codes: Codes, starts: Ints, lengths: Ints) -> Hashes:
    """Four letters at a time, read as one number."""
    fours = np.ndarray(len(codes) - 3, dtype="<u8", buffer=codes.astype("<u2", copy=False), strides=(2,))
    hashes: Hashes = (fours[starts] & _MASKS.take(lengths, mode="clip")) * _MIX
    longer = np.flatnonzero(lengths > 4)
    for done in range(4, _LONGEST, 4):
        if not len(longer):
            break
        left, so_far = lengths[longer] - done, hashes[longer]
        hashes[longer] = (
            so_far ^ so_far >> _SHIFT ^ fours[starts[longer] + done] & _MASKS.take(left, mode="clip")
        ) * _MIX
        longer = longer[left > 4]
    hashes ^= hashes >> _SHIFT
    hashes *= _MIX
    return hashes


def _letters(texts: Sequence[str], is_as_read: bool = False) -> tuple[Codes, list[tuple[Ints, int]]]:
    """The folded characters' codes, and the places from which offsets in them are one too high or too low."""
    text = "\n".join(["", *texts, "   "])
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype="<u4")
    codes = _codes.take(points, mode="clip")
    special = np.flatnonzero(codes >= _IN_CONTEXT)
    if (unseen := codes[special] == _UNSEEN).any():
        for point in set(points[special[unseen]].tolist()):
            _codes[point] = _IN_CONTEXT if needs_context(chr(point)) else _code(fold(chr(point)))
        return _letters(texts, is_as_read)
    if len(in_context := special[codes[special] == _IN_CONTEXT]):  # seldom, so that most texts are spared a search
        if not is_as_read:
            return _letters([korean.without_inner_spaces(as_read(one)) for one in texts], is_as_read=True)
        codes[in_context] = [_code(fold(text[at])) for at in in_context.tolist()]
    skipped, several = special[codes[special] == _SKIPPED], special[codes[special] == _SEVERAL]
    codes = np.delete(codes, skipped)
    shifts = [(skipped - np.arange(len(skipped)), 1)]
    if len(several):  # ligatures and the like
        spelt = [[_code(letter) for letter in fold(text[at])] for at in several.tolist()]
        several -= np.searchsorted(skipped, several)
        codes[several] = [letters[0] for letters in spelt]
        places = np.repeat(several + 1, [len(letters) - 1 for letters in spelt])
        codes = np.insert(codes, places, [code for letters in spelt for code in letters[1:]])
        shifts.insert(0, (places + np.arange(len(places)), -1))
    return codes, shifts


def _code(folded: str) -> int:
    if len(folded) != 1:
        return _SEVERAL if folded else _SKIPPED
    # 15 bits number every letter of one script apart. Letters of far-apart scripts may share a number.
    point = ord(folded)
    alone = any(low <= point <= high for low, high in _UNSPACED)
    return 0 if folded == " " else point % (_IN_CONTEXT - _ALONE - 1) + 1 + _ALONE * alone
