"""Give every document a path, and every submission a student's name, that no other has."""

import os

from ownwords.intake import file_names
from ownwords.intake.entry import printable
from ownwords.model.document import Document


def settle(documents: list[Document]) -> None:
    _make_paths_unique(documents)
    file_names.recognise([one for one in documents if one.role != "source" and not one.student])
    for document in documents:
        document.submission = document.submission or document.path
    _number_namesakes([document for document in documents if document.student])
    _name_after_files([document for document in documents if not document.student])


def together(settled: list[Document], ready: list[Document]) -> list[Document]:
    """With documents whose students the caller has settled."""
    if not ready:
        return settled
    documents = [*settled, *ready]
    _make_paths_unique(documents)
    for document in ready:
        document.student = document.student or document.path
        document.submission = document.submission or document.path
    return documents


def _make_paths_unique(documents: list[Document]) -> None:
    """Sort by path. A zip may hold one name twice: later ones go in a numbered folder, and keep their name."""
    documents.sort(key=lambda document: (document.path, document.sha256, document.submission))
    taken = {document.path for document in documents}
    if len(taken) == len(documents):
        return
    numbers: dict[str, int] = {}
    for document in documents:
        original = document.path
        folder, slash, name = original.rpartition("/")
        while original in numbers and document.path in taken:
            numbers[original] += 1
            document.path = f"{folder}{slash}({numbers[original]})/{name}"
        numbers.setdefault(original, 1)
        taken.add(document.path)
    documents.sort(key=lambda document: document.path)


def _name_after_files(documents: list[Document]) -> None:
    """Where nothing says whose a file is, its path does, less the folders that all of them share."""
    paths = [document.path for document in documents]
    shared = os.path.commonprefix(paths).rfind("/") + 1  # noqa: RUF071 (these are labels, on no file system)
    for document in documents:
        document.student = document.path[shared:]


def _number_namesakes(documents: list[Document]) -> None:
    """One name for each submission, with a number from the second student of that name onward."""
    shown: dict[str, str] = {}
    counts: dict[str, int] = {}
    for document in documents:
        if document.submission not in shown:
            count = counts[document.student] = counts.get(document.student, 0) + 1
            shown[document.submission] = printable(document.student) + (f" ({count})" if count > 1 else "")
        document.student = shown[document.submission]
