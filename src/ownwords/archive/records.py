"""Documents and their vectors as rows. A document's number is the order in which it was added."""

import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ownwords.archive.database import TABLES, Archive
from ownwords.archive.identity import signs
from ownwords.model.document import Disguise, Document, Formatted, Span

_PLAIN = ("path", "student", "submission", "sha256", "submitted", "properties")


class Encoded(NamedTuple):
    """A document's sentence vectors, as little-endian half floats."""

    statements: str  # a digest of the sentences: with other sentences, the vectors are not used
    sentences: int
    numbers: bytes


def insert(archive: Archive, document: Document, label: str, shard: int, words: int) -> int:
    about = {name: getattr(document, name) for name in (*_PLAIN, "names", "user_ids", "block_quotes")}
    about |= {"formatting": document.formatting, "pages": document.pages, "question": document.question}
    about["disguises"] = [(one.kind, one.span, one.how) for one in document.disguises]
    row = shard, label, words, _bytes(json.dumps(about, ensure_ascii=False))
    number = archive.sql.execute("INSERT INTO documents VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
    assert number is not None
    text = _bytes(document.text)
    archive.sql.execute("INSERT INTO texts VALUES (?, ?, ?)", (number, zlib.crc32(text), text))
    found_by = {*signs(document), *contents(document)}
    archive.sql.executemany("INSERT INTO signs VALUES (?, ?)", [(_hashed(sign), number) for sign in sorted(found_by)])
    return number


def contents(document: Document) -> list[str]:
    """The signs of one piece of work: its text, and its file, which a later release may read a little differently."""
    return [f"text {digest(document.text.split())}", *[f"file {document.sha256}"] * bool(document.sha256)]


def digest(texts: Iterable[str]) -> str:
    return hashlib.sha256(_bytes("\n".join(texts))).hexdigest()


def find(archive: Archive, wanted: Iterable[str]) -> dict[int, Document]:
    """The documents with any of these signs, without their texts."""
    query = "SELECT id FROM signs WHERE sign = ?"
    return describe(archive, {row[0] for sign in wanted for row in archive.sql.execute(query, [_hashed(sign)])})


def describe(archive: Archive, numbers: Iterable[int]) -> dict[int, Document]:
    """The documents without their texts."""
    try:
        return {number: _document(*_row(archive, "label, about", "documents", number)) for number in sorted(numbers)}
    except (ValueError, KeyError, TypeError) as error:
        raise archive.damaged() from error


def text_of(archive: Archive, number: int) -> str:
    checksum, text = _row(archive, "checksum, text", "texts", number)
    if zlib.crc32(text) != checksum:
        raise archive.damaged()
    return str(text, "utf-8", "surrogatepass")


def with_texts(archive: Archive, numbers: Iterable[int]) -> dict[int, Document]:
    documents = describe(archive, numbers)
    for number, document in documents.items():
        document.text = text_of(archive, number)
    return documents


def labelled(archive: Archive, label: str) -> list[int]:
    return [row[0] for row in archive.sql.execute("SELECT id FROM documents WHERE label = ? ORDER BY id", [label])]


def of_length(archive: Archive, numbers: Iterable[int], fewest_words: int) -> set[int]:
    query = "SELECT id FROM documents WHERE words >= ? AND id IN (SELECT value FROM json_each(?))"
    return {row[0] for row in archive.sql.execute(query, [fewest_words, json.dumps(list(numbers))])}


def totals(archive: Archive) -> list[tuple[str, int, int, int]]:
    """Each label in the order of adding, with its texts, its words, and its texts that have no vectors."""
    query = """SELECT label, count(*), sum(documents.words), sum(encoder IS NULL)
        FROM documents JOIN shards ON shard = shards.id GROUP BY label ORDER BY min(documents.id)"""
    return archive.sql.execute(query).fetchall()


def everything(archive: Archive) -> Iterator[tuple[int, Document]]:
    for (number,) in archive.sql.execute("SELECT id FROM documents ORDER BY id").fetchall():
        yield from describe(archive, [number]).items()


def save_vectors(archive: Archive, number: int, encoded: Encoded) -> None:
    row = number, encoded.statements, encoded.sentences, zlib.crc32(encoded.numbers), encoded.numbers
    archive.sql.execute("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?, ?, ?)", row)


def vectors_of(archive: Archive, number: int) -> Encoded | None:
    """None if there are none, or they are damaged."""
    query = "SELECT checksum, statements, count, numbers FROM vectors WHERE id = ?"
    row = archive.sql.execute(query, [number]).fetchone()
    return Encoded(*row[1:]) if row and zlib.crc32(row[3]) == row[0] else None


def erase(archive: Archive, numbers: Iterable[int]) -> None:
    """Each table is written afresh and the old one zeroed: DELETE leaves stray copies of rows that SQLite has moved."""
    listed = json.dumps(list(numbers))
    for table in sorted(TABLES.keys() - {"shards"}):
        archive.sql.execute(f"ALTER TABLE {table} RENAME TO old")
        archive.sql.execute(f"CREATE TABLE {table} {TABLES[table]}")
        keep = "id NOT IN (SELECT value FROM json_each(?))"
        archive.sql.execute(f"INSERT INTO {table} SELECT * FROM old WHERE {keep}", [listed])
        archive.sql.execute("DROP TABLE old")


def _row(archive: Archive, columns: str, table: str, number: int) -> Any:
    if row := archive.sql.execute(f"SELECT {columns} FROM {table} WHERE id = ?", [number]).fetchone():
        return row
    raise archive.damaged()


def _document(label: str, stored: bytes) -> Document:
    about = json.loads(stored)
    return Document(
        **{name: about[name] for name in _PLAIN},
        role="archive",
        label=label,
        names=tuple(about["names"]),
        user_ids=tuple(about["user_ids"]),
        block_quotes=tuple(Span(*span) for span in about["block_quotes"]),
        # The first release kept none of these three.
        formatting=tuple(Formatted(Span(*span), setting, note) for span, setting, note in about.get("formatting", ())),
        pages=tuple(about.get("pages", ())),
        question=about.get("question", ""),
        disguises=tuple(Disguise(kind, Span(*span), how=how) for kind, span, how in about["disguises"]),
    )


def _bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def _hashed(sign: str) -> int:
    return int.from_bytes(hashlib.sha256(_bytes(sign)).digest()[:8], signed=True)
