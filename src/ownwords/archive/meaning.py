"""Sentence vectors on their way into the archive, and out of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ownwords.archive.records import Encoded, digest
from ownwords.archive.vector_index import unpacked
from ownwords.errors import UsageError
from ownwords.linguistics.encoder import Encoder, Vectors
from ownwords.linguistics.encoding import Encoding
from ownwords.linguistics.vectors import encode_documents
from ownwords.linguistics.wording import all_sentences
from ownwords.model.document import Document

Known = dict[tuple[str, str], Encoded]  # by the encoder's identity and the digest of the sentences

_AT_ONCE = 1000  # documents


def identity(encoder: Encoder) -> str:
    if not isinstance(name := getattr(encoder, "identity", None), str):
        raise UsageError("An archive must know which encoder made its vectors. Give yours an `identity` string.")
    return name


def worded(document: Document) -> list[str]:
    return list(all_sentences(document.text).values())


def encoded(documents: Sequence[Document], encoder: Encoder, encoding: Encoding) -> Iterator[Encoded]:
    for at in range(0, len(documents), _AT_ONCE):
        some = [worded(document) for document in documents[at : at + _AT_ONCE]]
        made = encode_documents(encoder, some, cache=encoding.cache, mapper=encoding.mapper)
        for sentences, vectors in zip(some, made, strict=True):
            yield Encoded(digest(sentences), len(sentences), vectors.astype("<f2").tobytes())


def knowing(encoding: Encoding, known: Known) -> Encoding:
    """The same encoding, without the work that has been done. A text whose names were masked is encoded again."""

    def stored(encoder: Encoder, document: Document, wanted: list[str]) -> Vectors | None:
        if document.role != "archive" or not wanted:
            return None
        sentences = worded(document)
        found = known.get((getattr(encoder, "identity", ""), digest(sentences)))
        rows = {sentence: row for row, sentence in enumerate(sentences)}
        return unpacked(found)[[rows[sentence] for sentence in wanted]] if found else None

    return replace(encoding, stored=stored)
