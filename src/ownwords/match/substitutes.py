"""The costly look at two blocks: does each word that they do not share have a stand-in on the other side?

Honest essays that make the same point share its key words and differ in the rest. A rewrite has a counterpart for
the rest too, and a closer one than the block's nearest rivals can offer.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from ownwords.arrays import Flags, Floats, Ints, changes
from ownwords.linguistics.encoder import unit
from ownwords.linguistics.statements import Encoding
from ownwords.linguistics.stems import stems
from ownwords.linguistics.word_vectors import content_words
from ownwords.match.blocks import Blocks
from ownwords.match.pool import Pool, Whitening

_FEWEST_WORDS = 10  # content words in a block
_STOCK, _STOCK_USES = 1 / 250, 20  # a word that is this share of the class's text, and used this often, says nothing
_USUAL, _USUAL_WEIGHT = 0.22, 1.0  # how like a word the best word of a rival is, to lean on where rivals are few
_LEVELS = 300  # a unit vector's parts are seldom over 0.4, so this fills a byte


@dataclass(frozen=True, slots=True)
class BlockWords:
    levels: NDArray[np.int8]
    stems: Ints


class Substitutes:
    """The words of every block that has word vectors, and of the `wanted` ones, which are encoded if need be."""

    def __init__(self, pool: Pool, blocks: Blocks, encoding: Encoding, usable: Flags, wanted: list[int]) -> None:
        forms, levels = _encoded(pool, blocks, encoding, wanted)
        words = sum(int(pool.ends[statement] - pool.starts[statement]) for statement in forms)
        stem_of = _stem_numbers(Counter(chain.from_iterable(forms.values())), max(_STOCK_USES, _STOCK * words))
        self._words: dict[int, BlockWords] = {}
        for block in range(len(blocks)):
            chosen = [statement for statement in blocks[block] if statement in forms and usable[statement]]
            numbers = np.array([stem_of[form] for statement in chosen for form in forms[statement]], dtype=np.int32)
            if np.count_nonzero(numbers >= 0) >= _FEWEST_WORDS:
                rows = np.concatenate([levels[statement] for statement in chosen])
                self._words[block] = BlockWords(rows[numbers >= 0], numbers[numbers >= 0])
        self.blocks: Ints = np.array(list(self._words), dtype=np.intp)
        if self._words:
            self._whiten()

    def _whiten(self) -> None:
        sample = [self._words[block].levels for block in self.blocks[:: len(self.blocks) // 200 + 1].tolist()]
        whitening = Whitening.of(unit(np.concatenate(sample, dtype=np.float32)))
        for block, words in self._words.items():
            vectors = whitening.apply(unit(words.levels.astype(np.float32)))
            self._words[block] = BlockWords(np.rint(vectors * _LEVELS).clip(-127, 127).astype(np.int8), words.stems)

    def look(self, block: int, others: list[int], rivals: int) -> Floats:
        """For each of the others, the evidence from this block's side. The first `rivals` of them set the standard."""
        own, theirs = self._words[block], [self._words[other] for other in others]
        sizes = np.array([len(words.stems) for words in theirs])
        starts = np.cumsum(sizes) - sizes
        cells = own.levels.astype(np.float32) @ np.concatenate([words.levels for words in theirs], dtype=np.float32).T
        cells /= _LEVELS**2
        best = np.maximum.reduceat(cells, starts, axis=1)
        same = np.logical_or.reduceat(own.stems[:, None] == np.concatenate([w.stems for w in theirs]), starts, axis=1)
        # A stand-in is a word that is its counterpart's best match in turn.
        rows, owner = cells.argmax(axis=0), np.repeat(np.arange(len(others)), sizes)
        returned = cells[rows, np.arange(len(rows))] == best[rows, owner]
        mutual = np.zeros(best.shape, dtype=bool)
        mutual[rows[returned], owner[returned]] = True

        witness = ~same & (np.arange(len(others)) < rivals)
        total, count = (best * witness).sum(axis=1, keepdims=True), witness.sum(axis=1, keepdims=True)
        standard = (total - best * witness + _USUAL * _USUAL_WEIGHT) / (count - witness + _USUAL_WEIGHT)
        gains = np.maximum(best - standard, 0) * (mutual & ~same)
        scores: Floats = gains.sum(axis=0) / np.sqrt(len(best))
        return scores


def _encoded(
    pool: Pool, blocks: Blocks, encoding: Encoding, wanted: list[int]
) -> tuple[dict[int, list[str]], dict[int, NDArray[np.int8]]]:
    """By statement, its content words and their vectors."""
    edges = [*np.flatnonzero(changes(pool.document)).tolist(), len(pool)]
    parts = [range(start, end) for start, end in pairwise(edges) if tuple(pool.texts[start:end]) in encoding.memo]
    whole = {pool.document[part.start] for part in parts}
    parts += [blocks[block] for block in wanted if blocks.document[block] not in whole]
    forms, levels = {}, {}
    for part, found in zip(parts, encoding.with_words([pool.texts[p.start : p.stop] for p in parts]), strict=True):
        start = 0
        for statement in part:
            forms[statement] = [word[0].lower() for word in content_words(pool.texts[statement])]
            levels[statement] = found.words[start : start + len(forms[statement])]
            start += len(forms[statement])
    return forms, levels


def _stem_numbers(uses: Counter[str], most: float) -> dict[str, int]:
    """A number for each form's stem, or -1 for a stock word."""
    numbers: dict[str, int] = {}
    return {
        form: numbers.setdefault(stem, len(numbers)) if uses[form] < most else -1
        for form, stem in zip(uses, stems(list(uses)), strict=True)
    }
