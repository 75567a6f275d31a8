"""Find one student's work in the archive: for a new essay, or for a name that a teacher typed."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from ownwords.archive import identity, records
from ownwords.archive.database import Archive
from ownwords.errors import UsageError
from ownwords.intake.file_names import names_in
from ownwords.intake.people import name_words
from ownwords.model.document import Document

_EXAMPLES = 6
_LOGIN = re.compile(r"\([^()]+\)$")  # as in the folder "Quill, Ada(aq)"


def own_work(archive: Archive, documents: Sequence[Document]) -> dict[str, dict[int, Document]]:
    """By submission, the archived documents of its writers. A name that two people bear identifies neither."""
    submissions = {document.submission: document for document in documents}
    classmates = defaultdict(list)
    for document in submissions.values():
        for sign in identity.signs(document):
            classmates[sign].append(document)
    found = {}
    for key, new in submissions.items():
        candidates = records.find(archive, identity.signs(new))
        everyone = [*candidates.values(), *(other for sign in identity.signs(new) for other in classmates[sign])]
        theirs = {number: old for number, old in candidates.items() if identity.same_id(new, old)}
        for name in identity.names(new):
            if not identity.namesakes(one for one in everyone if _bears(one, name)):
                theirs |= {number: old for number, old in candidates.items() if _bears(old, name)}
        if theirs:
            found[key] = dict(sorted(theirs.items()))
    return found


def named_in_file(old: Mapping[int, Document], new: Sequence[Document]) -> dict[int, str]:
    """The writers' submissions, for archived files that were stored under no name though their paths have one."""
    writers = defaultdict(set)
    for document in new:
        for name in identity.names(document):
            writers[name_words(name)].add(document.submission)
    found = {}
    for number, document in old.items():
        steps = [] if document.names else [_LOGIN.sub("", step) for step in document.path.split("/")]
        keys = {key for step in steps for name in names_in(step) for key in writers.get(name_words(name), ())}
        if len(keys) == 1:
            found[number] = keys.pop()
    return found


def called(archive: Archive, typed: str) -> list[int]:
    """All the work of the one student with this user id, name, or file."""
    documents, wanted = dict(records.everything(archive)), typed.strip().casefold()
    found = {number: one for number, one in documents.items() if wanted in _ids_and_paths(one)}
    if not found:
        found = {number: one for number, one in documents.items() if _answers_to(one, typed)}
        if identity.namesakes(found.values()):
            choices = sorted({(*one.user_ids, shown_path(one))[0] for one in found.values()})
            raise UsageError(
                f'More than one student is called "{typed}", so nothing was removed. Give --student one of these ids '
                f"or paths instead: {'; '.join(choices[:_EXAMPLES])}{'; ...' * (len(choices) > _EXAMPLES)}"
            )
    if not found:
        raise UsageError(
            f'The archive has no work by "{typed}". `ownwords archive list --students` shows who is in it.'
        )
    alone = [one for one in found.values() if len(one.names) <= 1]  # a group's other members keep their own work
    users = {user for one in alone for user in one.user_ids}
    handed_in = {(one.label, one.submission) for one in found.values()}
    return [
        number
        for number, one in documents.items()
        if users.intersection(one.user_ids) or number in found or (one.label, one.submission) in handed_in
    ]


def shown_path(document: Document) -> str:
    return f"archive/{document.label}/{document.path}"


def described(document: Document) -> str:
    users = f" ({', '.join(document.user_ids)})" if document.user_ids else ""
    return f"{document.student}{users}: {shown_path(document)}"


def _bears(document: Document, name: str) -> bool:
    return any(identity.same_name(name, borne) for borne in document.names)


def _ids_and_paths(document: Document) -> set[str]:
    return {text.casefold() for text in (*document.user_ids, shown_path(document))}


def _answers_to(document: Document, typed: str) -> bool:
    """Where nothing says whose a file is, a report shows its file name as the student."""
    path = PurePosixPath(document.path)
    by_its_file = document.path.endswith(document.student) or document.student in names_in(document.path)
    shown = [document.student, path.name, path.stem] if by_its_file else [document.student]
    logins = [user.partition(":")[2] for user in document.user_ids]
    return any(identity.same_name(typed, name) for name in (*document.names, *shown, *logins))
