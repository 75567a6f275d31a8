"""Recognise work that the archive already holds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ownwords.archive import records
from ownwords.archive.database import Archive
from ownwords.archive.identity import different_people, same_person
from ownwords.model.document import Document

_FEWEST = 3  # fewer files that equal archived ones may simply be copies of them
_NEARLY_ALL = 0.9


class Place(NamedTuple):
    """Where a class stands in the archive, for a caller who knows: nothing then has to be recognised."""

    label: str  # the class's own, under which nothing is compared with it
    later: frozenset[str] = frozenset()  # the labels of work that may be younger


class Twin(NamedTuple):
    """An archived document with the same content as a new one, and nothing to say that it is someone else's."""

    new: int  # an index into the new documents
    number: int
    label: str
    alike: bool  # by the same person or, where nothing says whose they are, under the same file name


def twins(archive: Archive, documents: Sequence[Document]) -> list[Twin]:
    return [
        Twin(index, number, old.label, _alike(new, old))
        for index, new in enumerate(documents)
        for number, old in records.find(archive, records.contents(new)).items()
        if not different_people(new, old)
    ]


def recognised(archive: Archive, found: Sequence[Twin], size: int) -> list[Twin]:
    """The twins that are these `size` documents themselves. One twin proves nothing: only a batch as a whole does."""
    by_label = defaultdict(list)
    for twin in found:
        by_label[twin.label].append(twin)
    sizes = {label: len(records.labelled(archive, label)) for label in by_label}
    same = {label: _same_batch(theirs, size, sizes[label]) for label, theirs in by_label.items()}
    if any(same.values()):  # latecomers, added under a label of their own
        for label, theirs in by_label.items():
            if not same[label] and sum(twin.alike for twin in theirs) == sizes[label]:
                same[label] = theirs
    return [twin for label in sorted(same) for twin in same[label]]


def revised(old: Mapping[int, Document], new: Sequence[Document], found: Sequence[Twin]) -> dict[int, set[str]]:
    """In a recognised batch, a file that has changed in its place is still the same submission. By archived number."""
    labels, unchanged = {twin.label for twin in found}, {twin.new for twin in found}
    changed = {_place(document): document for index, document in enumerate(new) if index not in unchanged}
    return {
        number: {revision.submission}
        for number, document in old.items()
        if document.label in labels
        and (revision := changed.get(_place(document)))
        and not different_people(revision, document)
    }


def _place(document: Document) -> str:
    """Its path inside the folder or zip that was named."""
    return document.path.split("/", 1)[-1]


def _same_batch(found: list[Twin], new: int, old: int) -> list[Twin]:
    if _count(found) >= max(_FEWEST, _NEARLY_ALL * new, _NEARLY_ALL * old):  # even if every file was renamed
        return found
    alike = [twin for twin in found if twin.alike]
    count = _count(alike)
    return alike if (count >= _FEWEST and 2 * count > min(new, old)) or count == new == old > 1 else []


def _count(found: Sequence[Twin]) -> int:
    return min(len({twin.new for twin in found}), len({twin.number for twin in found}))


def _alike(new: Document, old: Document) -> bool:
    if same_person(new, old):
        return True
    # A file's own name may be anyone's; with the name of its student's folder, it is the same file again.
    same_folder = new.names == old.names or not (new.names and old.names)
    return same_folder and new.path.rpartition("/")[2] == old.path.rpartition("/")[2]
