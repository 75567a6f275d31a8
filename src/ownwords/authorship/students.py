"""Which folder of known work belongs to each student who handed in new work."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from ownwords.model.document import Document
from ownwords.text.fold import fold

Signs = Callable[[Document], Iterable[object]]


@dataclass(frozen=True, slots=True)
class Matches:
    """By the `submission` keys of the new work."""

    found: dict[str, str]  # the known work's key
    doubts: dict[str, str]  # why none was chosen, where several could be


def match_students(new: Sequence[Document], known: Sequence[Document]) -> Matches:
    """The surest sign decides. A name that fits two students on either side matches nobody."""
    matches = Matches({}, {})
    essays, earlier = ({document.submission: document for document in side} for side in (new, known))
    for signs in (_ids, _name_in_any_case, _name_in_any_order, _name_run_together):
        holders, claimants = _index(earlier.values(), signs), _index(essays.values(), signs)
        for key, document in list(essays.items()):
            folders = {folder for sign in signs(document) for folder in holders[sign]}
            folders = {folder for folder in folders if not _different_people(document, earlier[folder])}
            rivals = {rival for folder in folders for sign in signs(earlier[folder]) for rival in claimants[sign]}
            if len(folders) == len(rivals) == 1:
                matches.found[key] = folders.pop()
            elif folders:
                matches.doubts[key] = (
                    f'The name "{document.student}" fits more than one student, so it is not clear whose earlier work '
                    "to compare. Give each of them a folder name of their own, the same in the new and the known work."
                )
        essays = {key: one for key, one in essays.items() if key not in matches.found and key not in matches.doubts}
        taken = set(matches.found.values())
        earlier = {key: one for key, one in earlier.items() if key not in taken}
    return matches


def rekeyed(known: Sequence[Document], new: Sequence[Document], matches: Matches) -> list[Document]:
    """The known work under its students' new keys, and the rest as background.

    Work that nobody is named for, or that is under a near namesake, is dropped: were it a student's own, it would
    count against them.
    """
    keys = {folder: key for key, folder in matches.found.items()}
    near = {sign for document in new for sign in (*_name_in_any_order(document), *_name_run_together(document))}
    return [
        replace(document, submission=keys.get(document.submission, f"known:{document.submission}"))
        for document in known
        if document.submission in keys
        or (document.names and near.isdisjoint([*_name_in_any_order(document), *_name_run_together(document)]))
    ]


def _index(documents: Iterable[Document], signs: Signs) -> dict[object, set[str]]:
    keys: dict[object, set[str]] = defaultdict(set)
    for document in documents:
        for sign in signs(document):
            keys[sign].add(document.submission)
    return keys


def _different_people(one: Document, other: Document) -> bool:
    """Namesakes, to whom one system gave different ids."""
    systems = [{user.partition(":")[0] for user in document.user_ids} for document in (one, other)]
    return bool(systems[0] & systems[1]) and not set(one.user_ids) & set(other.user_ids)


def _ids(document: Document) -> list[str]:
    """A folder may be named after a login or a student number."""
    return [user.partition(":")[2].casefold() for user in document.user_ids] or [document.student]


def _name_in_any_case(document: Document) -> list[str]:
    return [_name(document).casefold()]


def _name_in_any_order(document: Document) -> list[str]:
    words = _words(document)
    # Numbers keep their order: group 1-2 is not group 2-1.
    return [" ".join([*sorted(filter(str.isalpha, words)), *(w for w in words if not w.isalpha())])] if words else []


def _name_run_together(document: Document) -> list[str]:
    """Canvas writes "Zoë van Hart" as "vanhartzoe"."""
    words = _words(document)
    return ["".join(words[turn:] + words[:turn]) for turn in range(len(words)) if "".join(words).isalpha()]


def _name(document: Document) -> str:
    """A file that is in nobody's folder goes by its own name."""
    return document.student if document.names else PurePosixPath(document.student).stem


def _words(document: Document) -> list[str]:
    return "".join(map(fold, _name(document))).split()
