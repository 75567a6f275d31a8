"""Which submissions belong to the same person."""

import re
import unicodedata

from ownwords.model.document import Document

# A bare number is no sign of a version: "Essay (2).docx" is what a browser calls the second student's essay.
VERSION_WORDS = "draft|final|revised|resubmission|copy|version|v"
WORK_WORDS = "essay|paper|report|assignment|homework|document|submission|untitled"
_VERSION = re.compile(rf"\b(?:{VERSION_WORDS})(?: ?\d+)?\b")
_ANYONES = re.compile(rf"\b(?:my|the|{WORK_WORDS}|\d+)\b")
_EXTENSIONS = re.compile(
    r"(\.(docx?|odt|rtf|pdf|html?|pages|txt|md|markdown|tex|epub|pptx|odp|xlsx|gdoc|png|jpe?g|heic)){1,2}$",
    re.IGNORECASE,
)


def same_student_hint(a: Document, b: Document) -> bool:
    """Whether two files that nothing groups look like one student's. It earns a note, and never excuses a match."""
    if set(a.user_ids) & set(b.user_ids):
        return True
    if a.names and b.names:
        told_apart = _systems(a) & _systems(b)
        return not told_apart and bool(set(map(name_words, a.names)) & set(map(name_words, b.names)))
    (folder_a, stem_a), (folder_b, stem_b) = folder_and_stem(a.path), folder_and_stem(b.path)
    if folder_a != folder_b:
        return False
    if stem_a == stem_b:
        return True
    rest_a, rest_b = (_VERSION.sub("", " ".join(words_in_order(stem))).split() for stem in (stem_a, stem_b))
    return rest_a == rest_b and bool(_ANYONES.sub("", " ".join(rest_a)).strip())


def _systems(document: Document) -> set[str]:
    return {user.partition(":")[0] for user in document.user_ids}


def folder_and_stem(path: str) -> tuple[str, str]:
    """A path's folder, and its name without the extension."""
    folder, _, name = path.rpartition("/")
    return folder, without_extension(name.casefold())


def without_extension(name: str) -> str:
    return _EXTENSIONS.sub("", name)


def words_in_order(name: str) -> list[str]:
    bare = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", bare)


def name_words(name: str) -> tuple[str, ...]:
    """The same for "Zoë Hart" and "HART, Zoe"."""
    return tuple(sorted(words_in_order(name)))
