"""What is known of a match of words, besides how surprising they are."""

import re
from collections.abc import Sequence
from math import exp, log

import numpy as np

from ownwords.arrays import positions_in
from ownwords.match.changes import in_place_share
from ownwords.match.corpus import Corpus
from ownwords.match.match import Features, Stretch
from ownwords.match.structure import Structure
from ownwords.match.words.shared import SharedWording

BESIDE_READING = ("edited", "borrowing")

_BETWEEN_SENTENCES = re.compile(r"[.!?。！？؟\n]")
_FEW_BITS = 10  # keeps the logarithm of next to nothing finite
_EDITED = 0.05  # of the words; two versions that differ this much were not pasted from each other
_MOST_BORROWING = 0.4  # beyond this the writer copies wholesale, which excuses nothing further


def at_best(bits: float, words: int) -> Features:
    """The features of a match with this evidence, if all else speaks for it."""
    return {"surprise": log(bits + _FEW_BITS), "matched": log(words + 1), "in_place": 1.0}


def of_part(features: Features, words: int, among: int) -> Features:
    """Those of a part that is word for word."""
    bits = exp(features["surprise"]) - _FEW_BITS
    return {**features, **at_best(bits * words / among, words)}


def word_features(corpus: Corpus, structure: Structure, stretch: Stretch, bits: float, borrowing: float) -> Features:
    sides = stretch.a, stretch.b
    ends = [end for side in sides for end in (side.start, side.stop)]
    return {
        **at_best(bits, stretch.matched),
        # The share of its words that are kept or swapped where they stand. Two honest writers build sentences apart.
        "in_place": max(in_place_share(corpus, stretch), stretch.matched / max(map(len, sides))),
        # A stock phrase is seldom a whole sentence of both writers.
        "ends_inside": sum(not _begins_sentence(corpus, end) for end in ends),
        "marked": max(_marked(structure, side) for side in sides),
        # These two count as far as the class borrows: two who copy one reading take much, and each edits alone.
        "edited": min(1.0, max(0.0, 1 - stretch.likeness) / _EDITED),
        "borrowing": min(borrowing, _MOST_BORROWING),
    }


def borrowing(corpus: Corpus, wording: SharedWording, stretches: Sequence[Stretch]) -> float:
    """Outside these stretches of one pair, the share of a writer's words that somebody else has too; the larger."""
    shares = []
    for parts in ([one.a for one in stretches], [one.b for one in stretches]):
        extent = corpus.extent(corpus.document_of[parts[0].start])
        outside = np.ones(extent.stop - extent.start, dtype=bool)
        for part in parts:
            outside[part.start - extent.start : part.stop - extent.start] = False
        shares.append(float(np.mean(wording.repeated[extent] & outside)))
    return max(shares)


def _begins_sentence(corpus: Corpus, position: int) -> bool:
    if position in (0, len(corpus.words)) or corpus.document_of[position] != corpus.document_of[position - 1]:
        return True
    text = corpus.documents[corpus.document_of[position]].text
    return bool(_BETWEEN_SENTENCES.search(text, corpus.words.ends[position - 1], corpus.words.starts[position]))


def _marked(structure: Structure, side: range) -> float:
    """The share that one writer marks as quoted, or that is no prose there."""
    positions = positions_in(side)
    return float(np.mean(structure.quoted(positions) | (structure.kinds(positions) > 0)))
