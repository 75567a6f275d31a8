"""The sentences that are compared by meaning, and how one run turns them into vectors."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ownwords.linguistics.encoder import Encoder, Vectors
from ownwords.linguistics.vectors import encode_documents
from ownwords.model.document import Document, Span
from ownwords.schedule import Mapper, on_threads
from ownwords.text.fold import plain
from ownwords.text.sentences import sentences

_SHORTEST = 20  # bytes of UTF-8, about four words in any script; a greeting or a heading makes no point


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

    def vectors(self, encoder: Encoder, documents: Sequence[Document], worded: Sequence[list[str]]) -> list[Vectors]:
        """A vector for each statement of each document."""
        kept = [self.stored(encoder, document) for document in documents]
        missing = [texts for texts, vectors in zip(worded, kept, strict=True) if vectors is None]
        fresh = iter(encode_documents(encoder, missing, cache=self.cache, mapper=self.mapper))
        return [next(fresh) if vectors is None else vectors for vectors in kept]
