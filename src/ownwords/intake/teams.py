"""Which students may work together."""

import os
import unicodedata
from collections.abc import Iterable
from itertools import combinations

from ownwords import progress
from ownwords.errors import UsageError
from ownwords.intake.disk import StrPath
from ownwords.intake.people import folder_and_stem, name_words, same_student_hint, words_in_order
from ownwords.model.document import Document

Teams = Iterable[Iterable[str] | StrPath]  # each is the names of a team, or a file of teams


def collaborators(documents: Iterable[Document], teams: Teams) -> set[frozenset[str]]:
    """The pairs of submission keys that may work together, given each team's names or file names."""
    return {frozenset(pair) for keys in members(documents, teams) for pair in combinations(keys, 2)}


def members(documents: Iterable[Document], teams: Teams) -> list[set[str]]:
    """Each team's submission keys."""
    if not (teams := [teams] if isinstance(teams, str | os.PathLike) else list(teams)):
        return []
    # A student's answers in a table are all named alike.
    distinct = {one.submission if one.question else one.path: one for one in documents if one.role == "submission"}
    labels = [_Labels(document) for document in distinct.values()]
    found: list[set[str]] = []
    for team in teams:
        found += _filed(team, labels) if isinstance(team, str | os.PathLike) else [_typed(list(team), labels)]
    return found


def _typed(team: list[str], labels: list["_Labels"]) -> set[str]:
    if len(team) < 2:
        raise UsageError(
            f"A team needs two names or more, but one has only {team}. Add the rest, or name a file of teams."
        )
    found = {name: _submissions_of(name, labels) for name in team}
    for name, keys in found.items():
        if not keys:
            raise UsageError(
                f'The collaborator "{name}" matches no student or file. Use a name as the report shows it.'
            )
    return set().union(*found.values())


def _filed(path: StrPath, labels: list["_Labels"]) -> list[set[str]]:
    """A roster also lists students who handed nothing in, so a name that matches nobody is only mentioned."""
    from ownwords.intake.team_files import read_teams

    teams, absent = [], []
    for team in read_teams(path):
        keys: set[str] = set()
        for aliases in team:
            found = next(filter(None, (_submissions_of(alias, labels) for alias in aliases)), set())
            keys |= found
            absent += [] if found else [aliases[-1]]
        teams.append(keys)
    if not any(len(keys) > 1 for keys in teams):
        raise UsageError(
            f"{path} names no two of these students as a team. Give each team a line, such as "
            '"Ada Quill, Bram Thistle", or give a table with the columns "name" and "group".'
        )
    if absent:
        progress.say(f"{path}: no work was found for {'; '.join(absent)}. Check the spelling if they handed some in.")
    return teams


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
        return set()
    found = {label.document.submission: label.document for label in matches}
    first, *others = found.values()
    if not all(not other.names and same_student_hint(first, other) for other in others):
        examples = ", ".join(document.path for document in list(found.values())[:4])
        raise UsageError(
            f'The collaborator "{name}" is ambiguous: it matches {len(found)} submissions ({examples}). '
            "Give the full name, or the file's path."
        )
    return set(found)
