"""The archive in parts of bounded size, each with index files that never change once written.

A file's name holds the edition of the code that made it, and its checksum. One that is absent, damaged or stale is made
again from the database, so a writer may delete files before it commits: whenever it stops, nothing is lost, and nothing
erased stays behind.
"""

import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar, get_args

import numpy as np

from ownwords import progress
from ownwords.archive import records, vector_index, word_index
from ownwords.archive.database import Archive
from ownwords.archive.word_index import Bytes
from ownwords.errors import OwnwordsError
from ownwords.schedule import Mapper
from ownwords.text.words import Words

Kind = Literal["words", "vectors"]
Result = TypeVar("Result")

SHARD_CHARACTERS = 10_000_000  # about 4,400 school essays; a shard ends with the document that passes this
LONGEST_TEXT = 5_000_000  # characters; so that a shard has fewer words than its index can number
_SMALL_WORDS, _MOST_SMALL = 200_000, 8  # this many shards under this size are joined
_OURS = re.compile(r"\d+(-[0-9a-f]{8}){1,2}\.(words|vectors)")


class Shard(NamedTuple):
    number: int
    encoder: str | None  # the identity of the encoder that made its vectors
    words: str | None  # file names
    vectors: str | None


def listed(archive: Archive) -> list[Shard]:
    return [Shard(*row) for row in archive.sql.execute("SELECT * FROM shards ORDER BY id")]


def members(archive: Archive, shard: int) -> list[int]:
    return sorted(row[0] for row in archive.sql.execute("SELECT id FROM documents WHERE shard = ?", [shard]))


def vectors(archive: Archive, documents: Iterable[int]) -> dict[int, tuple[str, records.Encoded]]:
    """Of the documents that have sound vectors: the identity of their encoder, and the vectors."""
    query = "SELECT encoder FROM shards JOIN documents ON shard = shards.id WHERE documents.id = ?"
    return {
        number: (archive.sql.execute(query, [number]).fetchone()[0], encoded)
        for number in documents
        if (encoded := records.vectors_of(archive, number))
    }


def start(archive: Archive, encoder: str | None) -> int:
    number = archive.sql.execute("INSERT INTO shards (encoder) VALUES (?)", [encoder]).lastrowid
    assert number is not None
    return number


def invalidate(archive: Archive, documents: Iterable[int]) -> None:
    """The shards of these documents need new indexes."""
    query = "UPDATE shards SET words = NULL, vectors = NULL WHERE id = (SELECT shard FROM documents WHERE id = ?)"
    archive.sql.executemany(query, [(number,) for number in documents])


def save(archive: Archive, shard: int, kind: Kind, content: Bytes) -> None:
    name = f"{shard}-{_ending(content)}.{kind}"
    if not (path := archive.folder / name).exists():
        archive.new_files.append(path)
    with open(path, "wb", opener=partial(os.open, mode=0o600)) as file:
        file.write(content.data)
        file.flush()
        os.fsync(file.fileno())
    archive.sql.execute(f"UPDATE shards SET {kind} = ? WHERE id = ?", [name, shard])


def settle(archive: Archive) -> None:
    """The last step of every write: each shard has its files, and no other index file is left."""
    _join_small(archive)
    archive.sql.execute("DELETE FROM shards WHERE NOT EXISTS (SELECT 1 FROM documents WHERE shard = shards.id)")
    for kind in get_args(Kind):
        archive.sql.execute(f"UPDATE shards SET {kind} = NULL WHERE {kind} NOT LIKE ?", [f"%-{_edition()}-%"])
    sweep(archive)
    present = set(os.listdir(archive.folder))
    lacking: list[tuple[int, Kind]] = [(one.number, "words") for one in listed(archive) if one.words not in present]
    lacking += [(one.number, "vectors") for one in listed(archive) if one.encoder and one.vectors not in present]
    for shard, kind in progress.track(lacking, "Indexing") if len(lacking) > 2 else lacking:
        save(archive, shard, kind, _recounted(archive, shard) if kind == "words" else _built(archive, shard, kind))


def sweep(archive: Archive) -> None:
    kept = {name for shard in listed(archive) for name in (shard.words, shard.vectors)}
    for name in os.listdir(archive.folder):
        if _OURS.fullmatch(name) and name not in kept:
            (archive.folder / name).unlink()


def searched(
    archive: Archive, shards: Sequence[Shard], kind: Kind, search: Callable[[Bytes], Result], mapper: Mapper
) -> Iterator[Result]:
    """The result of `search` on each shard's index, in no set order."""
    files = [archive.folder.resolve() / getattr(shard, kind) for shard in shards]
    results = mapper(partial(_search_file, search), files)
    told = False
    for shard, file, result in zip(
        shards, files, progress.track(results, "Searching the archive", len(files)), strict=True
    ):
        if result is not None:
            yield result
        elif (content := _mapped(file)) is not None:  # a worker on another machine cannot see the folder
            yield from mapper(search, [np.array(content)])
        else:
            if not told:
                progress.say(
                    f"Indexing the archive's {kind} for this check. `ownwords archive rebuild` does it for good."
                )
            told = True
            yield from mapper(search, [_built(archive, shard.number, kind)])


def _search_file(search: Callable[[Bytes], Result], file: Path) -> Result | None:
    """The shard function."""
    content = _mapped(file)
    return None if content is None else search(content)


def _mapped(file: Path) -> Bytes | None:
    """None unless the file is as this edition writes it."""
    if _edition() not in file.stem:
        return None
    try:
        content = np.memmap(file, np.uint8, "r") if file.stat().st_size else np.zeros(0, dtype=np.uint8)
    except OSError:
        return None
    return np.asarray(content) if file.stem.endswith(_ending(content)) else None


def _built(archive: Archive, shard: int, kind: Kind) -> Bytes:
    numbers = members(archive, shard)
    if kind == "words":
        return word_index.build(numbers, _words(archive, numbers))
    found = {number: encoded for number in numbers if (encoded := records.vectors_of(archive, number))}
    if len(found) < len(numbers):
        raise OwnwordsError(f"Vectors in the archive {archive.folder} are damaged. Run `ownwords archive rebuild`.")
    return vector_index.build(found)


def _recounted(archive: Archive, shard: int) -> Bytes:
    """The shard's word index. Its documents' sizes are stored too, since another edition may have cut other words."""
    numbers = members(archive, shard)
    words = _words(archive, numbers)
    counts = zip(np.diff(words.bounds).tolist(), numbers, strict=True)
    archive.sql.executemany("UPDATE documents SET words = ? WHERE id = ?", counts)
    return word_index.build(numbers, words)


def _words(archive: Archive, numbers: list[int]) -> Words:
    return Words.of([records.text_of(archive, number) for number in numbers])


def _join_small(archive: Archive) -> None:
    """Adding never rewrites a large shard, and many small additions do not leave many shards."""
    sizes = dict(archive.sql.execute("SELECT shard, sum(words) FROM documents GROUP BY shard"))
    small: dict[str | None, list[int]] = {}
    for shard in listed(archive):
        if sizes.get(shard.number, _SMALL_WORDS) < _SMALL_WORDS:
            small.setdefault(shard.encoder, []).append(shard.number)
    for first, *others in small.values():
        if 1 + len(others) >= _MOST_SMALL:
            moves = [(first, other) for other in others[: _MOST_SMALL - 1]]
            archive.sql.executemany("UPDATE documents SET shard = ? WHERE shard = ?", moves)
            invalidate(archive, members(archive, first)[:1])


def _ending(content: Bytes) -> str:
    return f"{_edition()}-{zlib.crc32(content.data):08x}"


@cache
def _edition() -> str:
    return f"{zlib.crc32(word_index.fingerprint()):08x}"
