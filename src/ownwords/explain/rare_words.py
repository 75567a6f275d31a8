"""The words and mistakes that two submissions alone use."""

from collections.abc import Sequence

import numpy as np

from ownwords.arrays import Ints, positions_in
from ownwords.match.corpus import Corpus
from ownwords.match.match import Key, Stretch
from ownwords.match.words.surprise import Surprise

_FEWEST_WORDS, _ENOUGH_WORDS = 2000, 8000  # in little text nearly every word is rare, so only long ones say anything
_MOST = 8


def rare_words(corpus: Corpus, surprise: Surprise, key: Key, stretches: Sequence[Stretch]) -> list[str]:
    """Those in both sides' passages that no third document of the check holds; longest first."""
    counted = [stretch for stretch in stretches if not stretch.excuse]
    if not counted or len(corpus.words) < _FEWEST_WORDS:
        return []
    hashes = corpus.words.hashes
    a = np.concatenate([positions_in(stretch.a) for stretch in counted])
    b = np.concatenate([positions_in(stretch.b) for stretch in counted])
    in_both: Ints = b[np.intersect1d(hashes[a], hashes[b], return_indices=True)[2]]
    theirs = np.sort(np.concatenate([hashes[corpus.extent(document)] for document in key]))
    their_uses = theirs.searchsorted(hashes[in_both], "right") - theirs.searchsorted(hashes[in_both])
    alone = corpus.written(in_both[surprise.uses(in_both) == their_uses])
    shortest = 3 if len(corpus.words) >= _ENOUGH_WORDS else 9
    words = {word.lower() for word in alone if len(word) >= shortest}
    return sorted(words, key=lambda word: (-len(word), word))[:_MOST]
