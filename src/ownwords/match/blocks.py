"""Statements gathered into blocks of about a paragraph, and the pairs of blocks that deserve a close look."""

import re
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Flags, Ints, changes
from ownwords.linguistics.encoder import Vectors, unit
from ownwords.match.neighbours import Neighbours
from ownwords.match.pool import Pool

_FEWEST, _TYPICAL, _MOST = 40, 130, 220  # words
_BONUS, _CAP = 0.06, 0.15  # of a margin: many fair matches say more than one perfect one
_BLANK_LINE = re.compile(r"\n\s*\n|\r\s*\r")
_LINE_END = re.compile(r"[\r\n]")


@dataclass(frozen=True, slots=True)
class Blocks:
    starts: Ints  # statements of the pool
    ends: Ints
    document: Ints
    vectors: Vectors

    @staticmethod
    def of(pool: Pool) -> "Blocks":
        sizes = pool.ends - pool.starts
        starts = np.array(_merged(pool, _divided(_paragraphs(pool), sizes), sizes), dtype=np.intp)
        weighted = pool.vectors[: len(pool)] * np.sqrt(sizes, dtype=np.float32)[:, None]
        return Blocks(
            starts, np.append(starts[1:], len(pool)), pool.document[starts], unit(np.add.reduceat(weighted, starts))
        )

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, block: int) -> range:
        return range(int(self.starts[block]), int(self.ends[block]))

    def linked(self, neighbours: Neighbours, usable: Flags) -> Ints:
        """Pairs of blocks in which several statements are near neighbours, best first."""
        block_of, sizes = np.repeat(np.arange(len(self)), self.ends - self.starts), self.ends - self.starts
        gains = np.minimum(neighbours.margins(neighbours.usual), _CAP) + _BONUS
        order = np.flatnonzero((gains > 0) & usable[neighbours.first] & usable[neighbours.second])
        order = order[np.argsort(-gains[order], kind="stable")]
        first, second = neighbours.first[order], neighbours.second[order]
        keys, pair = np.unique(block_of[first] * len(self) + block_of[second], return_inverse=True)
        a, b = np.divmod(keys, len(self))
        scores = np.zeros(len(keys))
        for statements, blocks in ((first, a), (second, b)):
            best = np.unique(pair * len(block_of) + statements, return_index=True)[1]  # each statement counts once
            scores += np.bincount(pair[best], gains[order][best], len(keys)) / np.sqrt(sizes[blocks] + 2)
        return np.column_stack([a, b])[np.argsort(-scores, kind="stable")]


def _paragraphs(pool: Pool) -> list[int]:
    """Where a text has no blank line, each line is a paragraph."""
    starts, previous, ending = [], 0, _BLANK_LINE
    rows = zip(pool.document.tolist(), changes(pool.document).tolist(), pool.spans.tolist(), strict=True)
    for statement, (document, first, (start, end)) in enumerate(rows):
        text = pool.corpus.documents[document].text
        if first:
            ending = _BLANK_LINE if _BLANK_LINE.search(text.strip()) else _LINE_END
        if first or ending.search(text, previous, start):
            starts.append(statement)
        previous = end
    return starts


def _divided(starts: list[int], sizes: Ints) -> list[int]:
    divided = []
    for start, end in zip(starts, [*starts[1:], len(sizes)], strict=True):
        totals = np.cumsum(sizes[start:end])
        parts = round(totals[-1] / _TYPICAL) if totals[-1] > _MOST else 1
        divided += (
            start + np.flatnonzero(changes((totals - sizes[start:end] / 2) * parts // (totals[-1] + 1)))
        ).tolist()
    return divided


def _merged(pool: Pool, starts: list[int], sizes: Ints) -> list[int]:
    """Short paragraphs that follow each other are one block. A short one beside a long one is left alone."""
    merged: list[int] = []
    words, short = 0, False
    for start, size in zip(starts, np.add.reduceat(sizes, starts).tolist(), strict=True):
        if not (short and size < _FEWEST and words < 2 * _FEWEST and pool.document[start] == pool.document[merged[-1]]):
            merged.append(start)
            words = 0
        words, short = words + size, size < _FEWEST
    return merged
