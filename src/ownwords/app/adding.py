"""Newly read files join an assignment. A platform's second download holds the whole class again, and the late essay."""

from collections import defaultdict
from collections.abc import Sequence
from typing import get_args

from ownwords.app import disk
from ownwords.app.courses import Assignment, Course, File, Kind, Owner, new_id, numbered
from ownwords.app.students import person
from ownwords.app.wording import in_app_terms
from ownwords.archive import identity
from ownwords.model.document import Document

_SAME_CLASS = 3  # fewer files that equal earlier ones may simply be copies of them


def add(assignment: Assignment, kind: Kind, documents: Sequence[Document]) -> int:
    """Keep the documents that are not there yet, and return how many those are."""
    texts = assignment.texts()
    present = [(file, texts[file.id]) for file in assignment.files(kind) if file.id in texts]
    repeats = _repeats(documents, present)
    owners = _Owners(present).of(documents, repeats)
    paths = {file.path for file in assignment.files(kind)}
    fresh = [document for document in documents if document.path not in repeats]
    for document in fresh:
        path = _unused_path(document.path, paths)
        paths.add(path)
        reason = document.reason and in_app_terms(document.reason)
        words, readable = len(document.text.split()), document.status == "read"
        file = File(new_id(), kind, path, document.sha256, owners[document.submission], words, readable, reason)
        assignment.contents.files.append(file)
        texts[file.id] = document
    # The texts go first, so that no file is ever listed without its text.
    assignment.save_texts({file.id: texts[file.id] for file in assignment.contents.files if file.id in texts})
    assignment.save()
    return len(fresh)


def repeated(course: Course, assignment: Assignment) -> Assignment | None:
    """The assignment of which this unchecked one seems to be a second download: most files of one are in the other."""
    if assignment.contents.check:
        return None
    own = _contents(assignment)
    for other in reversed(course.assignments()):
        theirs = _contents(other)
        shared = len(own & theirs)
        if other.folder != assignment.folder and shared >= _SAME_CLASS and 2 * shared > min(len(own), len(theirs)):
            return other
    return None


def move(assignment: Assignment, into: Assignment) -> None:
    """As if its files had been dropped there."""
    texts = assignment.texts()
    for kind in get_args(Kind):
        add(into, kind, [texts[file.id] for file in assignment.files(kind) if file.id in texts and not file.left_out])
    disk.erase(assignment.folder)


def _contents(assignment: Assignment) -> set[str]:
    return {file.sha256 for file in assignment.files("submissions") if file.words}


def _repeats(documents: Sequence[Document], present: Sequence[tuple[File, Document]]) -> dict[str, File]:
    """By path, the files that new documents repeat. The same content from someone else is a copy, and no repeat."""
    known = {sign: file for file, read in present for sign in _signs(read)}
    found: dict[str, dict[str, File]] = defaultdict(dict)
    for document in documents:
        for sign in _signs(document):
            if sign in known:
                found[sign[0]][document.path] = known[sign]
    renamed_download = found["place"] if len(found["place"]) >= _SAME_CLASS else {}
    return renamed_download | found["writer"]


def _signs(document: Document) -> list[tuple[str, ...]]:
    content = (document.sha256 or document.path.rpartition("/")[2], document.question, document.status)
    if writers := (*document.names, *document.user_ids):
        return [("writer", *content, *writers)]
    return [("writer", *content, document.path), ("place", *content, document.path.split("/", 1)[-1])]


class _Owners:
    """Whose new documents are, among the students who are already there. When in doubt, they are kept apart."""

    def __init__(self, present: Sequence[tuple[File, Document]]) -> None:
        self._by_key = {(read.submission, read.names): file.owner for file, read in present if read.names}
        self._exported = {file.owner for file, read in present if _is_exported(read)}
        self._keys = {file.owner.submission for file, _ in present}
        self._shown = {file.owner.student for file, _ in present}
        self._by_sign: dict[str, set[Owner]] = defaultdict(set)
        for owner in {file.owner for file, _ in present}:
            for sign in identity.signs(person(owner)):
                self._by_sign[sign].add(owner)

    def of(self, documents: Sequence[Document], repeats: dict[str, File]) -> dict[str, Owner]:
        """By the key of each new submission."""
        owners = {one.submission: repeats[one.path].owner for one in documents if one.path in repeats}
        for document in documents:
            if document.submission not in owners:
                owners[document.submission] = self._present(document) or self._new(document)
        return owners

    def _present(self, document: Document) -> Owner | None:
        if owner := self._by_key.get((document.submission, document.names)):
            return owner
        signed = {owner for sign in identity.signs(document) for owner in self._by_sign[sign]}
        alike = [
            owner
            for owner in signed
            if len(owner.names) == len(document.names) and identity.same_person(document, person(owner))
        ]
        if _is_exported(document):  # a platform keeps namesakes apart, so between two of its own only an id counts
            alike = [one for one in alike if one not in self._exported or identity.same_id(document, person(one))]
        return alike[0] if len(alike) == 1 else None

    def _new(self, document: Document) -> Owner:
        key, shown = numbered(document.submission, self._keys), numbered(document.student, self._shown)
        self._keys.add(key)
        self._shown.add(shown)
        return Owner(key, shown, document.names, document.user_ids)


def _is_exported(document: Document) -> bool:
    """Whether more than its own file's name says whose it is."""
    return bool(document.names) and document.submission != document.path


def _unused_path(path: str, taken: set[str]) -> str:
    """A later file of the same path goes in a numbered folder, and keeps its name."""
    folder, slash, name = path.rpartition("/")
    number = 1
    while path in taken:
        number += 1
        path = f"{folder}{slash}({number})/{name}"
    return path
