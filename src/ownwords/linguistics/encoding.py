"""How one run turns sentences into vectors: with which encoder, on whose processors, and what it need not do again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from ownwords.linguistics.encoder import Encoder, OnnxEncoder, Vectors, unit
from ownwords.linguistics.vectors import encode_documents
from ownwords.linguistics.word_vectors import WithWords, encode_words, has_word_vectors
from ownwords.model.document import Document
from ownwords.schedule import Mapper, on_threads

_MOST_SOURCE_SENTENCES = 40_000  # for more, word vectors would fill the memory

Stored = Callable[[Encoder, Document, list[str]], Vectors | None]


@dataclass(frozen=True, slots=True)
class Encoding:
    encoder: Encoder | None = None  # the user's choice; otherwise the texts' languages choose
    cache: Path | None = None
    mapper: Mapper = on_threads
    stored: Stored = lambda encoder, document, sentences: None  # as an archive keeps them
    _made: dict[tuple[str, ...], WithWords] = field(default_factory=dict)

    def vectors(self, encoder: Encoder, documents: Sequence[Document], texts: Sequence[list[str]]) -> list[Vectors]:
        """A vector for each of each document's sentences. The same pass gives word vectors, where it can."""
        found = [self.stored(encoder, document, text) for document, text in zip(documents, texts, strict=True)]
        if has_word_vectors(encoder):
            chosen = [at for at, vectors in enumerate(found) if vectors is None and texts[at]]
            submitted = [at for at in chosen if documents[at].role == "submission"]
            if sum(len(texts[at]) for at in {*chosen} - {*submitted}) > _MOST_SOURCE_SENTENCES:
                chosen = submitted
            for at, both in zip(chosen, self.with_words(encoder, [texts[at] for at in chosen]), strict=True):
                found[at] = unit(both.sentences.astype(np.float32))
        missing = [text for text, vectors in zip(texts, found, strict=True) if vectors is None]
        fresh = iter(encode_documents(encoder, missing, cache=self.cache, mapper=self.mapper))
        return [next(fresh) if vectors is None else vectors for vectors in found]

    def has_words(self, encoder: OnnxEncoder, text: list[str]) -> bool:
        """Whether `with_words` would cost nothing."""
        return (encoder.model, *text) in self._made

    def with_words(self, encoder: OnnxEncoder, texts: Sequence[list[str]]) -> list[WithWords]:
        missing = [text for text in texts if not self.has_words(encoder, text)]
        for text, made in zip(missing, encode_words(encoder, missing, self.cache, self.mapper), strict=True):
            self._made[encoder.model, *text] = made
        return [self._made[encoder.model, *text] for text in texts]
