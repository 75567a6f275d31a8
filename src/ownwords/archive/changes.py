"""Add, remove and rebuild. Encoding is slow, so it is done before the archive is locked."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ownwords import progress
from ownwords.archive import batch, meaning, records, shards, word_index
from ownwords.archive.database import Archive, reading, writing
from ownwords.archive.records import Encoded
from ownwords.linguistics.encoding import Encoding
from ownwords.linguistics.languages import by_encoder
from ownwords.model.document import Document
from ownwords.text.words import Words


class _Item(NamedTuple):
    document: Document
    encoder: str | None = None
    vectors: Encoded | None = None


def add(folder: Path, documents: Sequence[Document], label: str, encoding: Encoding | None) -> int:
    """How many of the documents were not there yet."""
    with writing(folder, create=True) as archive:
        held = _held(archive, documents)
    fresh = [index for index in range(len(documents)) if index not in held]
    items = dict(zip(fresh, _encoded([documents[index] for index in fresh], encoding), strict=True))
    with writing(folder) as archive:
        for index in _held(archive, documents):  # another writer may have been quicker
            items.pop(index, None)
        for part in _parts(list(items.values())):
            shard = shards.start(archive, part[0].encoder)
            words = Words.of([item.document.text for item in part])
            numbers = []
            for item, count in zip(part, np.diff(words.bounds).tolist(), strict=True):
                numbers.append(records.insert(archive, item.document, label, shard, count))
                if item.vectors:
                    records.save_vectors(archive, numbers[-1], item.vectors)
            shards.save(archive, shard, "words", word_index.build(numbers, words))
        shards.settle(archive)
    return len(items)


def remove(folder: Path, choose: Callable[[Archive], list[int]]) -> list[Document]:
    """Erase the chosen documents, and return them without their texts."""
    with writing(folder) as archive:
        shards.sweep(archive)  # an interrupted `add` may have left an index of the very work that is to go
        gone = records.describe(archive, choose(archive))
        shards.invalidate(archive, gone)
        records.erase(archive, gone)
        shards.settle(archive)
    return list(gone.values())


def rebuild(folder: Path, encoding: Encoding | None) -> int:
    """Make every index again, and the vectors that are absent, damaged or another encoder's. Returns how many."""
    with reading(folder) as archive:
        numbers = [shard.number for shard in shards.listed(archive)]
    total = sum(_encode_again(folder, shard, encoding) for shard in numbers) if encoding else 0
    with writing(folder) as archive:
        shards.invalidate(archive, (number for number, _ in records.everything(archive)))
        shards.settle(archive)
    return total


def _encode_again(folder: Path, shard: int, encoding: Encoding) -> int:
    with reading(folder) as archive:
        documents = records.with_texts(archive, shards.members(archive, shard))
        known = shards.vectors(archive, documents)
    numbers, total = list(documents), 0
    for encoder, indexes in by_encoder(list(documents.values()), encoding.encoder):
        name = meaning.identity(encoder)
        theirs = {numbers[index]: documents[numbers[index]] for index in indexes}
        stale = {n: one for n, one in theirs.items() if known.get(n, ())[:1] != (name,) or not _fit(known[n][1], one)}
        made = dict(zip(stale, meaning.encoded(list(stale.values()), encoder, encoding), strict=True))
        with writing(folder) as archive:
            # Meanwhile some may have been removed, and their numbers given to others.
            there = records.with_texts(archive, stale.keys() & shards.members(archive, shard))
            _move(archive, name, {number: made[number] for number in there if there[number] == stale[number]})
        total += len(stale)
    return total


def _fit(vectors: Encoded, document: Document) -> bool:
    return vectors.statements == records.digest(meaning.worded(document))


def _move(archive: Archive, encoder: str, vectors: dict[int, Encoded]) -> None:
    """To a new shard, since a shard's vectors are all one encoder's."""
    shards.invalidate(archive, vectors)
    home = shards.start(archive, encoder)
    for number, encoded in vectors.items():
        records.save_vectors(archive, number, encoded)
        archive.sql.execute("UPDATE documents SET shard = ? WHERE id = ?", [home, number])
    shards.settle(archive)


def _held(archive: Archive, documents: Sequence[Document]) -> set[int]:
    twins = batch.twins(archive, documents)
    return {twin.new for twin in batch.recognised(archive, twins, len(documents))} | {t.new for t in twins if t.alike}


def _encoded(documents: Sequence[Document], encoding: Encoding | None) -> list[_Item]:
    items = [_Item(document) for document in documents]
    if encoding:
        for encoder, indexes in by_encoder(documents, encoding.encoder):
            name, made = meaning.identity(encoder), meaning.encoded([documents[i] for i in indexes], encoder, encoding)
            for index, vectors in zip(indexes, made, strict=True):
                items[index] = _Item(documents[index], name, vectors)
    return items


def _parts(items: Sequence[_Item]) -> Iterator[list[_Item]]:
    """The documents of each new shard."""
    parts: dict[tuple[str, int], list[_Item]] = defaultdict(list)
    characters: dict[str, int] = defaultdict(int)
    for item in items:
        encoder = item.encoder or ""
        parts[encoder, characters[encoder] // shards.SHARD_CHARACTERS].append(item)
        characters[encoder] += len(item.document.text)
    yield from progress.track(list(parts.values()), "Storing") if len(parts) > 1 else parts.values()
