"""Check a class's essays against each other, against sources and against an archive."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ownwords import intake
from ownwords.detect.pairs import Teams
from ownwords.detect.run import detect
from ownwords.errors import UsageError
from ownwords.intake import Inputs
from ownwords.model.document import Document
from ownwords.report import Report
from ownwords.report.folder import check_folder
from ownwords.text.disguises import without_template

if TYPE_CHECKING:
    from ownwords.linguistics.encoder import Encoder
    from ownwords.linguistics.statements import Encoding

StrPath = str | os.PathLike[str]

_CACHE = "cache"


def check(
    submissions: Inputs,
    *,
    assignment: Inputs = (),
    sources: Inputs = (),
    out: StrPath | None = None,
    exact: bool = False,
    anonymise: bool = False,
    model: "StrPath | Encoder | None" = None,
    per_folder: bool = False,
    text_column: str | None = None,
    collaborators: Iterable[Iterable[str]] = (),
) -> Report:
    """Look for copying. Nothing is written unless `out` names a folder for the report and the cache."""
    folder = Path(out).expanduser() if out is not None else None
    if folder:
        check_folder(folder)
    submissions, assignment, sources = _listed(submissions), _listed(assignment), _listed(sources)
    given = load_assignment(assignment)
    skip = [*_paths(assignment), *_paths(sources), *([_key_path(folder)] if folder else [])]
    documents = intake.load(submissions, per_folder=per_folder, text_column=text_column, skip=skip, out=folder)
    _require_text(documents)
    readings = intake.load(sources, role="source", skip=[*_paths(assignment), *_paths(submissions)], out=folder)
    _tell_apart(readings, documents)
    documents = without_template(documents, given)
    teams = intake.collaborators(documents, collaborators)

    if anonymise:
        documents, readings, given, teams = _anonymised(documents, readings, given, teams, folder)

    report = Report.of(detect(documents, readings, given, teams, None if exact else encoding_for(model, folder)))
    if folder:
        report.save(folder)
        if anonymise or not exact:  # also clears the vectors of names from an earlier run
            from ownwords.linguistics.vector_cache import drop_unused

            drop_unused(folder / _CACHE)
    return report


def encoding_for(model: "StrPath | Encoder | None", folder: Path | None = None) -> "Encoding":
    from ownwords.linguistics.encoder import load_encoder
    from ownwords.linguistics.statements import Encoding

    encoder = load_encoder(model) if isinstance(model, str | os.PathLike) else model
    return Encoding(encoder, folder / _CACHE if folder else None)


def _key_path(folder: Path) -> Path:
    from ownwords.report.anonymise import key_path

    return key_path(folder)


def _anonymised(
    documents: list[Document], readings: list[Document], given: list[Document], teams: Teams, folder: Path | None
) -> tuple[list[Document], list[Document], list[Document], Teams]:
    """Names go before any analysis, so that neither a reason nor the cache can hold one."""
    from ownwords.report.anonymise import anonymise, write_key

    everything = [*documents, *readings, *given]
    masked, key = anonymise(everything)
    if folder:
        write_key(key, folder)
    renamed = {old.submission: new.submission for old, new in zip(everything, masked, strict=True)}
    teams = {frozenset(renamed[member] for member in team) for team in teams}
    first, second = len(documents), len(documents) + len(readings)
    return sorted(masked[:first], key=lambda document: document.path), masked[first:second], masked[second:], teams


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
