"""How far two documents are on one subject, going by their content words."""

from functools import cache, partial

import numpy as np

from ownwords.arrays import Flags, Floats, Hashes
from ownwords.linguistics.stems import is_stop_word
from ownwords.match.corpus import Corpus
from ownwords.match.match import Key
from ownwords.text.words import Words

_SAME_SUBJECT = 0.3  # cosine; essays on one prompt reach it, and more may be the copying itself


class Subjects:
    def __init__(self, corpus: Corpus) -> None:
        self._profile = cache(partial(_profile, corpus))

    def relatedness(self, key: Key) -> float:
        """From 0 to 1. Texts in characters have no words to go by, and are taken to be related."""
        (ours, our_weights), (theirs, their_weights) = map(self._profile, key)
        if not (len(ours) and len(theirs)):
            return 1.0
        places = theirs.searchsorted(ours).clip(max=len(theirs) - 1)
        cosine = (our_weights * their_weights[places]) @ (theirs[places] == ours)
        return min(1.0, float(cosine) / _SAME_SUBJECT)


def _profile(corpus: Corpus, document: int) -> tuple[Hashes, Floats]:
    extent = corpus.extent(document)
    words, counts = np.unique(corpus.words.hashes[extent][_is_long(corpus.words, extent)], return_counts=True)
    content = ~is_stop_word(words)
    return words[content], counts[content] / np.linalg.norm(counts[content]).clip(1)


def is_content(words: Words) -> Flags:
    return ~is_stop_word(words.hashes) & _is_long(words, slice(None))


def _is_long(words: Words, part: slice) -> Flags:
    """In any language, most words of under four letters are grammar."""
    return words.ends[part] - words.starts[part] > 3
