"""What a check compares: read from the user's files, and stripped of names if need be."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ownwords import intake
from ownwords.api.options import StrPath
from ownwords.errors import UsageError
from ownwords.intake import Inputs, disk
from ownwords.intake.teams import Teams as NamedTeams
from ownwords.judge.evidence import Teams, Work
from ownwords.model.document import Document
from ownwords.model.findings import Findings
from ownwords.schedule import Mapper
from ownwords.text.disguises import without_template

if TYPE_CHECKING:
    from ownwords.archive.earlier import Earlier
    from ownwords.library import Lookup
    from ownwords.report.anonymise.key import KeyRow


@dataclass(frozen=True, slots=True)
class Materials:
    documents: list[Document]
    readings: list[Document]
    given: list[Document]
    teams: Teams
    partners: Teams
    earlier: "Earlier | None" = None
    key: Sequence["KeyRow"] = ()  # from pseudonyms back to people
    lookup: "Lookup | None" = None  # in libraries; its articles are among the readings

    def work(self) -> Work:
        library_words = self.lookup.words if self.lookup else 0
        work = Work(
            self.documents, self.readings, self.given, self.teams, library_words=library_words, partners=self.partners
        )
        return self.earlier.joined_to(work) if self.earlier else work

    def anonymised(self) -> "Materials":
        """Names go before any analysis, so that neither a reason nor the cache can hold one."""
        from ownwords.report.anonymise import anonymise

        archived = [one.document for one in self.earlier.work] if self.earlier else []
        parts = (self.documents, self.readings, self.given, archived)
        masked, key = anonymise([document for part in parts for document in part])
        rest = iter(masked)
        documents, readings, given, archived = ([next(rest) for _ in part] for part in parts)
        renamed = {old.submission: new.submission for old, new in zip(self.documents, documents, strict=True)}
        teams, partners = (
            {frozenset(renamed[member] for member in team) for team in kind} for kind in (self.teams, self.partners)
        )
        earlier = self.earlier and self.earlier.renamed(archived, renamed)
        documents.sort(key=lambda document: document.path)
        return Materials(documents, readings, given, teams, partners, earlier, key, self.lookup)

    def key_for(self, findings: Findings) -> list["KeyRow"]:
        """Without articles, and the former students whom the report does not mention."""
        shown = {document.path for document in findings.references}
        work = self.earlier.work if self.earlier else []
        unnamed = {one.document.path for one in work if not one.writers} - shown
        articles = {reading.path for reading in self.readings if reading.retrieved}
        return [row for row in self.key if row.shown_file not in unnamed and row.shown_file not in articles]


def gather(
    submissions: Inputs,
    assignment: Inputs,
    sources: Inputs,
    collaborators: NamedTeams,
    partners: NamedTeams,
    skip: Sequence[Path],
    out: Path | None,
    per_folder: bool,
    text_column: str | None,
    leave_out: intake.LeaveOut,
    mapper: Mapper | None,
) -> Materials:
    submissions, assignment, sources = _listed(submissions), _listed(assignment), _listed(sources)
    given = load_assignment(assignment)
    others = [*skip, *_paths(assignment)]
    documents = intake.load(
        submissions,
        per_folder=per_folder,
        text_column=text_column,
        skip=[*others, *_paths(sources)],
        out=out,
        leave_out=leave_out,
        mapper=mapper,
    )
    require_text(documents, "check", leave_out)
    not_sources = [*others, *_paths(submissions)]
    libraries = _libraries(_paths(sources), not_sources, out)
    readings = intake.load(sources, role="source", skip=[*not_sources, *libraries], out=out, mapper=mapper)
    documents = without_template(documents, given)
    teams, lab_partners = (intake.collaborators(documents, named) for named in (collaborators, partners))
    lookup = None
    if libraries:
        from ownwords.library import look_up

        lookup = look_up(libraries, documents)
        readings += lookup.articles
    return Materials(documents, _told_apart(readings, documents), given, teams, lab_partners, lookup=lookup)


def load_assignment(assignment: Inputs) -> list[Document]:
    """An assignment that cannot be read stops the run, since its text would count against the students."""
    given = intake.load(assignment, role="source")
    for document in given:
        if document.status == "unreadable":
            raise UsageError(f"The assignment {document.path} cannot be read. {document.reason}")
    return given


def require_text(documents: Sequence[Document], job: str, leave_out: intake.LeaveOut) -> None:
    if not documents and leave_out.count:
        raise UsageError(f"There is nothing to {job}: every file was left out. Give a narrower pattern to leave out.")
    if not documents:
        raise UsageError(f"There is nothing to {job}: no files were found. Name the essays' folder, files or zip.")
    if all(document.status == "unreadable" for document in documents):
        causes = "".join(f"\n  {document.path}: {document.reason}" for document in documents[:10])
        raise UsageError(f"There is nothing to {job}: no file could be read.{causes}")


def _listed(inputs: Inputs) -> Inputs:
    if isinstance(inputs, Mapping):
        return inputs
    return [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs)


def _paths(inputs: Inputs) -> list[StrPath]:
    return [item for item in inputs if not isinstance(item, Document)] if isinstance(inputs, list) else []


def _libraries(sources: list[StrPath], skip: list[StrPath], out: Path | None) -> list[Path]:
    """The ZIM files among the sources. They are searched where they lie, and never read whole."""
    files = (Path(entry.location) for entry in disk.find(sources, skip, out, per_folder=False) if entry.location)
    return sorted(file for file in files if file.suffix.lower() == ".zim")


def _told_apart(readings: list[Document], documents: list[Document]) -> list[Document]:
    """A path names one document in a report."""
    taken, folder = {document.path for document in documents}, ""
    while any(folder + reading.path in taken for reading in readings):
        folder += "sources/"
    return [replace(one, path=folder + one.path, submission=folder + one.path) for one in readings]
