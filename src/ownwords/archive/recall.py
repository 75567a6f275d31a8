"""Everything that one check needs from the archive, taken in one transaction."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from ownwords.archive import batch, identity, meaning, records, retrieval, shards, students
from ownwords.archive.batch import Place, Twin
from ownwords.archive.database import Archive, reading
from ownwords.archive.earlier import Archived, Earlier
from ownwords.archive.handouts import handouts
from ownwords.linguistics.encoder import Vectors
from ownwords.linguistics.encoding import Encoding
from ownwords.linguistics.languages import by_encoder
from ownwords.linguistics.wording import prose_sentences
from ownwords.model.authorship import FEWEST_WORDS
from ownwords.model.document import Document
from ownwords.schedule import Mapper

_MOST_KNOWN = 8  # of one student's texts, the latest
_BACKGROUND_STUDENTS, _BACKGROUND_TEXTS = 20, 400  # styles are judged against other students' styles


def recall(
    folder: Path,
    documents: Sequence[Document],
    assignment: Sequence[Document],
    encoding: Encoding | None,
    mapper: Mapper,
    place: Place | None = None,
) -> Earlier:
    essays = sorted((one for one in documents if one.text.strip()), key=lambda one: (one.text, one.path))
    vectors = _class_vectors(folder, essays, encoding) if encoding else {}
    with reading(folder) as archive:
        twins = batch.recognised(archive, batch.twins(archive, essays), len(essays))
        itself = set(records.labelled(archive, place.label) if place else ())
        left_out = itself | {twin.number for twin in twins}
        twins = [twin for twin in twins if twin.number not in itself]
        texts, given = ([one.text for one in side] for side in (essays, assignment))
        compared = retrieval.by_words(archive, texts, given, left_out, mapper)
        for encoder, encoded in vectors.items():
            compared |= retrieval.by_meaning(archive, encoder, encoded, left_out, mapper)

        work = _work(archive, essays, compared, twins, left_out, place)
        words = archive.sql.execute("SELECT coalesce(sum(words), 0) FROM documents").fetchone()[0]
        given_then = handouts(archive, [one.document.label for one in work if one.compared], texts, left_out)
        stored = shards.vectors(archive, compared if encoding else ()).values()
        earlier = Earlier(work, words, given_then, {(encoder, one.statements): one for encoder, one in stored})
        _describe(archive, earlier, twins, vectors.keys() if encoding else None)
    _rename([one.document for one in work], {document.path for document in documents})
    return earlier


def _work(
    archive: Archive,
    essays: Sequence[Document],
    compared: set[int],
    twins: Sequence[Twin],
    left_out: set[int],
    place: Place | None,
) -> list[Archived]:
    own = students.own_work(archive, essays)
    known = _known_work(archive, essays, own, left_out)
    documents = records.with_texts(archive, compared | known.keys())
    writers = batch.revised(documents, essays, twins)
    for number, key in students.named_in_file(documents, essays).items():
        writers.setdefault(number, set()).add(key)
    for key, theirs in own.items():
        for number in theirs:
            writers.setdefault(number, set()).add(key)
    return [
        Archived(
            document,
            compared=number in compared,
            writers=sorted(writers.get(number, ())),
            known=number in known,
            later=document.label in place.later if place else _may_be_later(number, document.label, twins),
        )
        for number, document in documents.items()
    ]


def _class_vectors(folder: Path, essays: Sequence[Document], encoding: Encoding) -> dict[str, list[Vectors]]:
    """By encoder, where the archive has vectors to compare them with."""
    with reading(folder) as archive:
        there = {shard.encoder for shard in shards.listed(archive)} - {None}
    found = {}
    for encoder, indexes in by_encoder(essays, encoding.encoder) if there else []:
        if (name := meaning.identity(encoder)) in there:
            theirs = [essays[index] for index in indexes]
            found[name] = encoding.vectors(encoder, theirs, [list(prose_sentences(essay).values()) for essay in theirs])
    return found


def _known_work(
    archive: Archive, essays: Sequence[Document], own: dict[str, dict[int, Document]], left_out: Collection[int]
) -> dict[int, Document]:
    """Each student's own texts, and in a small class some of their former classmates'."""
    known: dict[int, Document] = {}
    for essay in essays:
        theirs = own.get(essay.submission, {}).items()
        sure = [(number, old) for number, old in theirs if number not in left_out and identity.one_writer(essay, old)]
        long_enough = records.of_length(archive, dict(sure), FEWEST_WORDS)
        known |= [(number, old) for number, old in sure if number in long_enough][-_MOST_KNOWN:]
    taken = {number for theirs in own.values() for number in theirs} | set(left_out)
    writers = {document.student for document in known.values()}
    if len(writers) < _BACKGROUND_STUDENTS:
        labels = sorted({document.label for document in known.values()})
        numbers = [number for label in labels for number in records.labelled(archive, label)[:_BACKGROUND_TEXTS]]
        for number, other in records.describe(archive, set(numbers) - taken).items():
            if len(other.names) == 1 and (other.student in writers or len(writers) < _BACKGROUND_STUDENTS):
                writers.add(other.student)
                known[number] = other
    return known


def _may_be_later(number: int, label: str, twins: Sequence[Twin]) -> bool:
    """Only if the class is itself in the archive. The years in the labels say; failing that, the order of adding."""
    if not twins:
        return False
    theirs, ours = (re.search(r"(?<!\d)(?:19|20)\d\d(?!\d)", text) for text in (label, twins[0].label))
    if theirs and ours and theirs[0] != ours[0]:
        return theirs[0] > ours[0]
    return label == twins[0].label or number > twins[0].number


def _rename(documents: Sequence[Document], taken: set[str]) -> None:
    """A path names one document in a report."""
    for document in documents:
        folder, _, name = (path := students.shown_path(document)).rpartition("/")
        copies = 1
        while path in taken:
            copies += 1
            path = f"{folder}/({copies})/{name}"
        taken.add(path)
        document.path = document.submission = path


def _describe(archive: Archive, earlier: Earlier, twins: Sequence[Twin], used: Collection[str] | None) -> None:
    query = "SELECT encoder, count(*) FROM documents JOIN shards ON shard = shards.id GROUP BY encoder"
    counts = dict(archive.sql.execute(query))
    earlier.searched.append(f"The archive, which holds {_texts(sum(counts.values()))}.")
    if twins:
        earlier.notes.append(
            f"This class is already in the archive. Its {_texts(len({twin.number for twin in twins}))} there were left "
            "out, so that no essay matches itself."
        )
    if earlier.handouts:
        earlier.notes.append(
            "Some essays repeat a passage that most of an archived class holds. It was taken for the assignment's text."
        )
    if used is not None and (plain := counts.pop(None, 0)):
        earlier.not_searched.append(
            f"Rewording of {_texts(plain)} added to the archive with --exact. `ownwords archive rebuild` adds that."
        )
    if used is not None and (foreign := sum(count for encoder, count in counts.items() if encoder not in used)):
        earlier.not_searched.append(
            f"Rewording of {_texts(foreign)} in the archive that another model encoded. "
            "Unless they are in another language, run `ownwords archive rebuild` with the model of this check."
        )


def _texts(count: int) -> str:
    return f"{count:,} text{'s' * (count != 1)}"
