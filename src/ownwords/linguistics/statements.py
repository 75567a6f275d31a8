"""The sentences that are compared by meaning, and how one run turns them into vectors."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from ownwords.linguistics.encoder import Encoder, OnnxEncoder, Vectors, load_encoder, unit
from ownwords.linguistics.vectors import encode_documents
from ownwords.linguistics.word_vectors import WithWords, encode_words, has_word_vectors
from ownwords.model.document import Document, Span
from ownwords.schedule import Mapper, on_threads
from ownwords.text.fold import plain
from ownwords.text.sentences import sentences

_SHORTEST = 20  # bytes of UTF-8, about four words in any script; a greeting or a heading makes no point
_SHELF = 40_000  # statements of sources; for more, word vectors would fill the memory


def statements(text: str) -> dict[Span, str]:
    """Each sentence's place, and its wording with disguises and line breaks undone."""
    worded = {span: " ".join(plain(text[span.start : span.end]).split()) for span in sentences(text)}
    return {span: words for span, words in worded.items() if len(words.encode(errors="replace")) >= _SHORTEST}


@dataclass(frozen=True, slots=True)
class Encoding:
    encoder: Encoder | None = None  # the user's choice; otherwise the texts' languages choose
    cache: Path | None = None
    mapper: Mapper = on_threads
    stored: Callable[[Encoder, Document], Vectors | None] = lambda encoder, document: None  # as an archive keeps them
    memo: dict[tuple[str, ...], WithWords] = field(default_factory=dict)  # of the English encoder

    def vectors(self, encoder: Encoder, documents: Sequence[Document], worded: Sequence[list[str]]) -> list[Vectors]:
        """A vector for each statement of each document. The same pass gives word vectors, where it can."""
        found = [self.stored(encoder, document) for document in documents]
        if has_word_vectors(encoder):
            chosen = [at for at, vectors in enumerate(found) if vectors is None and worded[at]]
            if sum(len(worded[at]) for at in chosen if documents[at].role != "submission") > _SHELF:
                chosen = [at for at in chosen if documents[at].role == "submission"]
            for at, both in zip(chosen, self.with_words([worded[at] for at in chosen]), strict=True):
                found[at] = unit(both.sentences.astype(np.float32))
        missing = [texts for texts, vectors in zip(worded, found, strict=True) if vectors is None]
        fresh = iter(encode_documents(encoder, missing, cache=self.cache, mapper=self.mapper))
        return [next(fresh) if vectors is None else vectors for vectors in found]

    def with_words(self, texts: Sequence[list[str]]) -> list[WithWords]:
        missing = [sentences for sentences in texts if tuple(sentences) not in self.memo]
        encoder = self.encoder if isinstance(self.encoder, OnnxEncoder) else load_encoder()
        self.memo.update(zip(map(tuple, missing), encode_words(encoder, missing, self.cache, self.mapper), strict=True))
        return [self.memo[tuple(sentences)] for sentences in texts]
