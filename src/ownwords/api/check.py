"""Check a class's essays against each other, against sources and against an archive."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ownwords.api.materials import Materials, gather
from ownwords.api.options import StrPath, cluster_at, encoding_for
from ownwords.intake import Inputs, LeaveOut, Patterns
from ownwords.intake.reports import CACHE
from ownwords.intake.teams import Teams
from ownwords.model.findings import Findings
from ownwords.progress import Callback, reported
from ownwords.report import Report
from ownwords.report.folder import check_folder
from ownwords.run import run
from ownwords.schedule import Mapper, on_threads

if TYPE_CHECKING:
    from ownwords.archive.batch import Place
    from ownwords.linguistics.encoder import Encoder
    from ownwords.linguistics.encoding import Encoding


def check(
    submissions: Inputs,
    *,
    assignment: Inputs = (),
    sources: Inputs = (),
    archive: StrPath | None = None,
    archived_as: "Place | None" = None,
    out: StrPath | None = None,
    exact: bool = False,
    anonymise: bool = False,
    scheduler: str | None = None,
    model: "StrPath | Encoder | None" = None,
    per_folder: bool = False,
    text_column: str | None = None,
    collaborators: Teams = (),
    partners: Teams = (),
    leave_out: Patterns = (),
    progress: Callback | None = None,
) -> Report:
    """Look for copying. Nothing is written unless `out` names a folder for the report and the cache.

    `collaborators` may share everything, and `partners` data and method. Each team is its names, or a file of teams.
    `progress` is called at every step. Whatever it raises cancels the run, and an earlier report stays as it was.
    `archived_as` says under which label the archive holds this very class, so that it need not be recognised.
    """
    folder, store = _report_folder(out), _archive_folder(archive, out)
    skip = [path for path in (store, folder and _earlier_key(folder)) if path]
    left_out = LeaveOut(leave_out)
    with reported(progress), cluster_at(scheduler) as mapper:
        materials = gather(
            submissions,
            assignment,
            sources,
            collaborators,
            partners,
            skip,
            folder,
            per_folder,
            text_column,
            left_out,
            mapper,
        )
        encoding = encoding_for(exact, model, folder and folder / CACHE, mapper)
        if store:
            materials = _with_archive(materials, store, archived_as, encoding, anonymise, mapper or on_threads)
        if anonymise:
            materials = materials.anonymised()
        findings = replace(_findings(materials, encoding), anonymised=anonymise)
        report = Report.of(materials.lookup.added_to(findings) if materials.lookup else findings)
        report.notes[:0] = left_out.notes()
    if folder:
        _save(report, materials, folder, exact)
    return report


def _report_folder(out: StrPath | None) -> Path | None:
    if out is None:
        return None
    check_folder(out)
    return Path(out).expanduser()


def _earlier_key(folder: Path) -> Path | None:
    """An anonymised run's key lies beside the report, and so perhaps among the essays."""
    if not any(folder.resolve().parent.glob("*.csv")):  # spares most runs the anonymiser's imports
        return None
    from ownwords.report.anonymise import key_path

    return key_path(folder)


def _archive_folder(archive: StrPath | None, out: StrPath | None) -> Path | None:
    if archive is None:
        return None
    from ownwords.archive.database import check_archive

    check_archive(Path(archive).expanduser(), None if out is None else Path(out).expanduser())
    return Path(archive).expanduser()


def _with_archive(
    materials: Materials,
    store: Path,
    place: "Place | None",
    encoding: "Encoding | None",
    anonymise: bool,
    mapper: Mapper,
) -> Materials:
    from ownwords.archive.recall import recall

    if encoding and anonymise:  # the texts still hold their names
        encoding = replace(encoding, cache=None)
    earlier = recall(store, materials.documents, materials.given, encoding, mapper, place)
    return replace(materials, earlier=earlier, given=[*materials.given, *earlier.handouts])


def _findings(materials: Materials, encoding: "Encoding | None") -> Findings:
    earlier = materials.earlier
    findings = run(materials.work(), earlier.knowing(encoding) if earlier else encoding)
    if earlier:
        earlier.complete(findings, materials.given)
    return findings


def _save(report: Report, materials: Materials, folder: Path, exact: bool) -> None:
    if materials.key:
        from ownwords.report.anonymise import write_key

        write_key(materials.key_for(report), folder)
    report.save(folder)
    if materials.key or not exact:  # also clears the vectors of names from an earlier run
        from ownwords.linguistics.vector_cache import drop_unused

        drop_unused(folder / CACHE)
