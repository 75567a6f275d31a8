"""Check a class's essays against each other, against sources and against an archive."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from ownwords import intake
from ownwords.detect.run import detect
from ownwords.errors import UsageError
from ownwords.intake import Inputs
from ownwords.model.document import Document
from ownwords.report import Report
from ownwords.report.folder import check_folder
from ownwords.text.disguises import without_template

StrPath = str | os.PathLike[str]


def check(
    submissions: Inputs,
    *,
    assignment: Inputs = (),
    sources: Inputs = (),
    out: StrPath | None = None,
    exact: bool = False,
    per_folder: bool = False,
    text_column: str | None = None,
    collaborators: Iterable[Iterable[str]] = (),
) -> Report:
    """Look for copying. Nothing is written unless `out` names a folder for the report and the cache."""
    folder = Path(out).expanduser() if out is not None else None
    if folder:
        check_folder(folder)
    assignment, sources = _listed(assignment), _listed(sources)
    given = load_assignment(assignment)
    skip = [*_paths(assignment), *_paths(sources)]
    documents = intake.load(submissions, per_folder=per_folder, text_column=text_column, skip=skip, out=folder)
    _require_text(documents)
    readings = intake.load(sources, role="source", skip=_paths(assignment), out=folder)
    _tell_apart(readings, documents)
    documents = without_template(documents, given)
    teams = intake.collaborators(documents, collaborators)

    report = Report.of(detect(documents, readings, given, teams))
    if folder:
        report.save(folder)
    return report


def load_assignment(assignment: Inputs) -> list[Document]:
    """An assignment that cannot be read stops the run, since its text would count against the students."""
    given = intake.load(assignment, role="source")
    for document in given:
        if document.status == "unreadable":
            raise UsageError(f"The assignment {document.path} cannot be read. {document.reason}")
    return given


def _listed(inputs: Inputs) -> Inputs:
    if isinstance(inputs, Mapping):
        return inputs
    return [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs)


def _paths(inputs: Inputs) -> list[StrPath]:
    return inputs if isinstance(inputs, list) else []


def _require_text(documents: list[Document]) -> None:
    if not documents:
        raise UsageError("There is nothing to check: no files were found. Name the essays' folder, files or zip.")
    if all(document.status == "unreadable" for document in documents):
        causes = "".join(f"\n  {document.path}: {document.reason}" for document in documents[:10])
        raise UsageError(f"There is nothing to check: no file could be read.{causes}")


def _tell_apart(readings: list[Document], documents: list[Document]) -> None:
    """A path names one document in a report."""
    taken = {document.path for document in documents}
    while any(reading.path in taken for reading in readings):
        for reading in readings:
            reading.path = f"sources/{reading.path}"
    for reading in readings:
        reading.submission = reading.path
