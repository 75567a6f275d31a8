"""Sentences gathered into blocks of about a paragraph, and the pairs of blocks that deserve a close look."""

import re
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Flags, Floats, Ints, changes
from ownwords.linguistics.encoder import Vectors, unit
from ownwords.match.meaning.neighbours import Neighbours
from ownwords.match.meaning.sentences import Sentences

_FEWEST, _TYPICAL, _MOST = 40, 130, 220  # words
_BONUS, _CAP = 0.06, 0.15  # of a margin: many fair matches say more than one perfect one
_BLANK_LINE = re.compile(r"\n\s*\n|\r\s*\r")
_LINE_END = re.compile(r"[\r\n]")


@dataclass(frozen=True, slots=True)
class Blocks:
    starts: Ints  # sentences
    ends: Ints
    document: Ints
    vectors: Vectors
    breaks: Flags  # per sentence and one more, whether a paragraph begins there

    @staticmethod
    def of(sentences: Sentences) -> "Blocks":
        paragraphs = _paragraphs(sentences)
        starts = np.array(_merged(sentences, _divided(paragraphs, sentences.lengths)), dtype=np.intp)
        weighted = sentences.vectors[: len(sentences)] * np.sqrt(sentences.lengths, dtype=np.float32)[:, None]
        breaks = np.zeros(len(sentences) + 1, dtype=bool)
        breaks[[*paragraphs, -1]] = True
        vectors = unit(np.add.reduceat(weighted, starts))
        return Blocks(starts, np.append(starts[1:], len(sentences)), sentences.document[starts], vectors, breaks)

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, block: int) -> range:
        return range(int(self.starts[block]), int(self.ends[block]))

    def linked(self, neighbours: Neighbours) -> tuple[Ints, Floats]:
        """Rows of two blocks whose sentences are near neighbours, and how strongly; best first."""
        sizes = self.ends - self.starts
        block_of = np.repeat(np.arange(len(self)), sizes)
        gains = np.minimum(neighbours.margins(neighbours.usual), _CAP) + _BONUS
        order = np.argsort(-gains, kind="stable")[: np.count_nonzero(gains > 0)]
        first, second, gains = neighbours.first[order], neighbours.second[order], gains[order]
        keys, pair = np.unique(block_of[first] * len(self) + block_of[second], return_inverse=True)
        a, b = np.divmod(keys, len(self))
        scores = np.zeros(len(keys))
        for sentence, block in ((first, a), (second, b)):
            best = np.unique(pair * len(block_of) + sentence, return_index=True)[1]  # each sentence counts once
            scores += np.bincount(pair[best], gains[best], len(keys)) / np.sqrt(sizes[block] + 2)
        ranked = np.argsort(-scores, kind="stable")
        return np.column_stack([a, b])[ranked], scores[ranked]


def _paragraphs(sentences: Sentences) -> list[int]:
    """The first sentence of each. Where a text has no blank line, each line is a paragraph."""
    starts, previous_end, ending = [], 0, _BLANK_LINE
    rows = zip(sentences.document.tolist(), changes(sentences.document).tolist(), sentences.spans, strict=True)
    for sentence, (document, is_first, span) in enumerate(rows):
        text = sentences.corpus.documents[document].text
        if is_first:
            ending = _BLANK_LINE if _BLANK_LINE.search(text.strip()) else _LINE_END
        if is_first or ending.search(text, previous_end, span.start):
            starts.append(sentence)
        previous_end = span.end
    return starts


def _divided(starts: list[int], lengths: Ints) -> list[int]:
    """A long paragraph is several blocks of equal length."""
    divided = []
    for start, end in zip(starts, [*starts[1:], len(lengths)], strict=True):
        totals = np.cumsum(lengths[start:end])
        parts = round(totals[-1] / _TYPICAL) if totals[-1] > _MOST else 1
        middles = totals - lengths[start:end] / 2
        divided += (start + np.flatnonzero(changes(middles * parts // (totals[-1] + 1)))).tolist()
    return divided


def _merged(sentences: Sentences, starts: list[int]) -> list[int]:
    """Short paragraphs that follow each other are one block. A short one beside a long one is left alone."""
    merged: list[int] = []
    words, after_short = 0, False
    for start, size in zip(starts, np.add.reduceat(sentences.lengths, starts).tolist(), strict=True):
        has_room = after_short and size < _FEWEST and words < 2 * _FEWEST
        if not (has_room and sentences.document[start] == sentences.document[merged[-1]]):
            merged.append(start)
            words = 0
        words, after_short = words + size, size < _FEWEST
    return merged
