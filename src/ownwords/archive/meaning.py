"""Sentence vectors on their way into the archive, and out of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ownwords.archive.records import Encoded, digest
from ownwords.archive.vector_index import unpacked
from ownwords.errors import UsageError
from ownwords.linguistics.encoder import ENGLISH, MULTILINGUAL, Encoder, Vectors, load_encoder
from ownwords.linguistics.statements import Encoding, statements
from ownwords.linguistics.vectors import encode_documents
from ownwords.model.document import Document
from ownwords.text.language import UNKNOWN, language_of

Known = dict[tuple[str, str], Encoded]  # by the encoder's identity and the digest of the sentences

_FEW = 0.02  # a smaller share of texts in another language is not worth a second model
_AT_ONCE = 1000  # documents


def by_encoder(documents: Sequence[Document], chosen: Encoder | None) -> list[tuple[Encoder, list[int]]]:
    """Each encoder with the indexes of its documents: the user's for all, or else one for each language."""
    if chosen is not None:
        return [(chosen, list(range(len(documents))))] if documents else []
    languages = [language_of(document.text) for document in documents]
    english = {index for index, language in enumerate(languages) if language == "en"}
    others = {index for index, language in enumerate(languages) if language not in ("en", UNKNOWN)}
    usual, rare, few = (
        (ENGLISH, MULTILINGUAL, others) if len(english) >= len(others) else (MULTILINGUAL, ENGLISH, english)
    )
    if len(few) < _FEW * len(documents):
        few = set()
    groups = {usual: sorted(set(range(len(documents))) - few), rare: sorted(few)}
    return [(load_encoder(model), indexes) for model, indexes in groups.items() if indexes]


def identity(encoder: Encoder) -> str:
    if not isinstance(name := getattr(encoder, "identity", None), str):
        raise UsageError("An archive must know which encoder made its vectors. Give yours an `identity` string.")
    return name


def worded(document: Document) -> list[str]:
    return list(statements(document.text).values())


def encoded(documents: Sequence[Document], encoder: Encoder, encoding: Encoding) -> Iterator[Encoded]:
    for at in range(0, len(documents), _AT_ONCE):
        some = [worded(document) for document in documents[at : at + _AT_ONCE]]
        made = encode_documents(encoder, some, cache=encoding.cache, mapper=encoding.mapper)
        for sentences, vectors in zip(some, made, strict=True):
            yield Encoded(digest(sentences), len(sentences), vectors.astype("<f2").tobytes())


def knowing(encoding: Encoding, known: Known) -> Encoding:
    """The same encoding, without the work that has been done. A text whose names were masked is encoded again."""

    def stored(encoder: Encoder, document: Document) -> Vectors | None:
        if document.role != "archive":
            return None
        found = known.get((getattr(encoder, "identity", ""), digest(worded(document))))
        return unpacked(found) if found and found.sentences else None

    return replace(encoding, stored=stored)
