"""What each word of the corpus is part of. A document is examined when it is first asked about."""

from collections.abc import Sequence
from functools import cache, partial
from typing import get_args

import numpy as np

from ownwords.arrays import Flags, Ints
from ownwords.match.corpus import Corpus
from ownwords.model.document import Part, PartKind
from ownwords.text.structure import parts, quotations

KINDS: tuple[PartKind | None, ...] = (None, *get_args(PartKind))


class Structure:
    """Each method takes positions that lie in one document."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        # None of these refers back to `self`, so the corpus is freed as soon as a check has ended.
        self.quotations_in = cache(partial(_quotations_in, corpus))
        self.parts_in = parts_in = cache(lambda document: tuple(parts(corpus.documents[document])))
        self._kinds_in = cache(lambda document: _kinds_in(corpus, document, parts_in(document)))

    def quoted(self, positions: Ints) -> Flags:
        document, offsets = self._located(positions)
        return self.quotations_in(document)[offsets]

    def kinds(self, positions: Ints) -> Ints:
        """An index into `KINDS` for each word: 0 in prose, quoted or not."""
        document, offsets = self._located(positions)
        return self._kinds_in(document)[offsets]

    def _located(self, positions: Ints) -> tuple[int, Ints]:
        document = int(self._corpus.document_of[positions[0]])
        return document, positions - self._corpus.words.bounds[document]


def _quotations_in(corpus: Corpus, document: int) -> Flags:
    flags = np.zeros(corpus.lengths[document], dtype=bool)
    for words in corpus.within(document, quotations(corpus.documents[document])):
        flags[words] = True
    return flags


def _kinds_in(corpus: Corpus, document: int, its_parts: Sequence[Part]) -> Ints:
    kinds = np.zeros(corpus.lengths[document], dtype=np.int8)
    found = [part for part in its_parts if part.kind != "quotation"]
    for part, words in zip(found, corpus.within(document, [part.span for part in found]), strict=True):
        kinds[words] = KINDS.index(part.kind)
    return kinds
