"""Whether two documents from different terms are one person's. Only user ids and people's names say so."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import combinations

from ownwords.model.document import Document

# Folders and groups that are called the same every year. A longer number, unless a year, is a student number.
_NOBODY = re.compile(
    r"\b(?:group|groep|gruppe|groupe|grupo|team|student|participant|anon|anonymous|unknown|essay|submission|section"
    r"|class|draft|final|late)s?\b|(?<!\d)\d{1,3}(?!\d)|\b(?:19|20)\d\d\b"
)


def words(name: str) -> list[str]:
    bare = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", bare)


def names(document: Document) -> list[str]:
    """The names that could stand for a person."""
    return [name for name in document.names if words(name) and not _NOBODY.search(" ".join(words(name)))]


def signs(document: Document) -> list[str]:
    """What one person's documents are looked up by. A name's letters are the same however a system orders them."""
    return [
        *(f"user {user}" for user in document.user_ids),
        *(f"name {''.join(sorted(''.join(words(name))))}" for name in names(document)),
    ]


def same_name(one: str, other: str) -> bool:
    """True for "Zoë van Hart", "HART, Zoe van" and Canvas's "vanhartzoe"."""
    shorter, longer = sorted((words(one), words(other)), key=len)
    if len(shorter) == 1:
        return any(shorter[0] == "".join(longer[turn:] + longer[:turn]) for turn in range(len(longer)))
    return bool(shorter) and sorted(shorter) == sorted(longer)


def same_id(one: Document, other: Document) -> bool:
    return bool(set(one.user_ids) & set(other.user_ids))


def same_person(one: Document, other: Document) -> bool:
    """Whether they have a writer in common, as far as these two documents can tell."""
    if same_id(one, other):
        return True
    return not _told_apart(one, other) and any(same_name(a, b) for a in names(one) for b in names(other))


def one_writer(new: Document, old: Document) -> bool:
    """Whether, of one person's documents, the old can show the style of the new: no group, and more than "Alex"."""
    if any(len(document.names) > 1 for document in (new, old)):
        return False
    return same_id(new, old) or any(len(words(name)) > 1 or not name.isalpha() for name in (*new.names, *old.names))


def different_people(one: Document, other: Document) -> bool:
    comparable = _told_apart(one, other) or bool(names(one) and names(other))
    return comparable and not same_person(one, other)


def namesakes(documents: Iterable[Document]) -> bool:
    """Whether documents that bear one name are known to be by more than one person."""
    people = {(one.label, one.submission, _place(one), one.user_ids): one for one in documents}
    return any(_told_apart(a, b) or _side_by_side(a, b) for a, b in combinations(people.values(), 2))


def _told_apart(one: Document, other: Document) -> bool:
    """One system gave them different ids."""
    systems = [{user.partition(":")[0] for user in document.user_ids} for document in (one, other)]
    return bool(systems[0] & systems[1]) and not same_id(one, other)


def _side_by_side(one: Document, other: Document) -> bool:
    """Two submissions for one assignment."""
    together = (one.role, one.label, _place(one)) == (other.role, other.label, _place(other))
    return together and one.submission != other.submission and not same_id(one, other)


def _place(document: Document) -> str:
    """The export or folder that it came in: its path as far as the student's name."""
    *folders, _ = document.path.split("/")
    given = {word for name in document.names for word in words(name)}
    depth = next((at for at, folder in enumerate(folders) if given and given <= set(words(folder))), len(folders))
    return "/".join(folders[:depth])
