"""Which students may work together."""

import unicodedata
from collections.abc import Iterable
from itertools import combinations

from ownwords.errors import UsageError
from ownwords.intake.people import folder_and_stem, name_words, same_student_hint, words_in_order
from ownwords.model.document import Document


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
        self.people = [name_words(person) for person in people]
        self.file = name_words(folder_and_stem(document.path)[1])


def _submissions_of(name: str, labels: list[_Labels]) -> set[str]:
    """The closest kind of match decides: a path, a whole name, a file's name, and then part of a name."""
    words = name_words(name)
    path = "/" + unicodedata.normalize("NFC", name).strip().replace("\\", "/").removeprefix("./").lstrip("/").casefold()
    joined = {"".join(order[turn:] + order[:turn]) for order in [words_in_order(name)] for turn in range(len(order))}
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
