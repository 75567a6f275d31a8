"""Which submissions belong to the same person, or to people who may work together."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import combinations

from ownwords.errors import UsageError
from ownwords.model.document import Document

# A bare number is no sign of a version: "Essay (2).docx" is what a browser calls the second student's essay.
_VERSION = re.compile(r"\b(?:draft|final|revised|resubmission|copy|version|v)(?: ?\d+)?\b")
_ANYONES = re.compile(r"\b(?:my|the|essay|paper|report|assignment|homework|document|submission|untitled|\d+)\b")
_EXTENSIONS = re.compile(r"(\.(docx?|odt|rtf|pdf|html?|pages|txt|md|markdown|png|jpe?g)){1,2}$")


def same_student_hint(a: Document, b: Document) -> bool:
    """Whether two files that nothing groups look like one student's. It earns a note, and never excuses a match."""
    if set(a.user_ids) & set(b.user_ids):
        return True
    if a.names and b.names:
        told_apart = _systems(a) & _systems(b)
        return not told_apart and bool(set(map(_words, a.names)) & set(map(_words, b.names)))
    (folder_a, stem_a), (folder_b, stem_b) = _place(a.path), _place(b.path)
    if folder_a != folder_b:
        return False
    if stem_a == stem_b:
        return True
    rest_a, rest_b = (_VERSION.sub("", " ".join(_in_order(stem))).split() for stem in (stem_a, stem_b))
    return rest_a == rest_b and bool(_ANYONES.sub("", " ".join(rest_a)).strip())


def collaborators(documents: Iterable[Document], teams: Iterable[Iterable[str]]) -> set[frozenset[str]]:
    """The pairs of submission keys that may work together, given each team's names or file names."""
    listed = [[team] if isinstance(team, str) else list(team) for team in teams]
    labels = [_Labels(document) for document in documents if document.role == "submission"] if listed else []
    pairs: set[frozenset[str]] = set()
    for team in listed:
        if len(team) < 2:
            raise UsageError(f"A team of collaborators needs two names or more, but one has only {team}. Add the rest.")
        keys = {key for name in team for key in _submissions_of(name, labels)}
        pairs.update(map(frozenset, combinations(keys, 2)))
    return pairs


class _Labels:
    """What a teacher might type to mean one document."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.path = "/" + document.path.casefold()
        people = [*document.names, document.student, *(user.partition(":")[2] for user in document.user_ids)]
        self.people = [_words(person) for person in people]
        self.file = _words(_place(document.path)[1])


def _submissions_of(name: str, labels: list[_Labels]) -> set[str]:
    """The closest kind of match decides: a path, a whole name, a file's name, and then part of a name."""
    words = _words(name)
    path = "/" + unicodedata.normalize("NFC", name).strip().replace("\\", "/").removeprefix("./").lstrip("/").casefold()
    joined = {"".join(order[turn:] + order[:turn]) for order in [_in_order(name)] for turn in range(len(order))}
    matches = (
        [label for label in labels if label.path.endswith(path) or path.endswith(label.path)]
        or [label for label in labels if words in label.people]
        or [label for label in labels if words == label.file]
        # Canvas runs a student's names together, family name first.
        or [label for label in labels if any("".join(person) in joined for person in label.people)]
        or [label for label in labels if any(set(words) <= set(person) for person in label.people)]
    )
    if not (words and matches):
        raise UsageError(f'The collaborator "{name}" matches no student or file. Use a name as the report shows it.')
    found = {label.document.submission: label.document for label in matches}
    first, *others = found.values()
    if not all(not other.names and same_student_hint(first, other) for other in others):
        examples = ", ".join(document.path for document in list(found.values())[:4])
        raise UsageError(
            f'The collaborator "{name}" is ambiguous: it matches {len(found)} submissions ({examples}). '
            "Give the full name, or the file's path."
        )
    return set(found)


def _systems(document: Document) -> set[str]:
    return {user.partition(":")[0] for user in document.user_ids}


def _place(path: str) -> tuple[str, str]:
    """A path's folder, and its name without the extension."""
    folder, _, name = path.rpartition("/")
    return folder, _EXTENSIONS.sub("", name.casefold())


def _in_order(name: str) -> list[str]:
    bare = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", bare)


def _words(name: str) -> tuple[str, ...]:
    """The same for "Zoë Hart" and "HART, Zoe"."""
    return tuple(sorted(_in_order(name)))
