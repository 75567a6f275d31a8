"""What each word of the corpus is part of. A document is examined when it is first asked about."""

from functools import cache
from typing import get_args

import numpy as np

from ownwords.arrays import Flags, Ints
from ownwords.match.corpus import Corpus
from ownwords.model.document import PartKind
from ownwords.text.structure import parts, quotations

KINDS: tuple[PartKind | None, ...] = (None, *get_args(PartKind))


class Structure:
    """Each method takes positions that lie in one document."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self.quotations_in = cache(self._quotations_in)
        self.parts_in = cache(lambda document: tuple(parts(corpus.documents[document])))
        self._kinds_in = cache(self._find_kinds)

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

    def _quotations_in(self, document: int) -> Flags:
        flags = np.zeros(self._corpus.lengths[document], dtype=bool)
        for words in self._corpus.within(document, quotations(self._corpus.documents[document])):
            flags[words] = True
        return flags

    def _find_kinds(self, document: int) -> Ints:
        kinds = np.zeros(self._corpus.lengths[document], dtype=np.int8)
        found = [part for part in self.parts_in(document) if part.kind != "quotation"]
        for part, words in zip(found, self._corpus.within(document, [part.span for part in found]), strict=True):
            kinds[words] = KINDS.index(part.kind)
        return kinds
