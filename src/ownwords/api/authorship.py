"""Compare new essays with each student's earlier writing."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ownwords import intake
from ownwords.api.materials import load_assignment
from ownwords.api.options import StrPath
from ownwords.authorship import verify
from ownwords.authorship.methods import CONTRAST, PIPELINE, Method
from ownwords.authorship.students import match_students, rekeyed
from ownwords.authorship.verdicts import CLASS_CHANGED
from ownwords.errors import UsageError
from ownwords.model.authorship import FEWEST_STUDENTS
from ownwords.model.document import Document
from ownwords.model.findings import Findings
from ownwords.report import Report
from ownwords.report.folder import check_folder
from ownwords.text.disguises import without_template


def verify_authorship(
    new: StrPath,
    *,
    known: StrPath,
    assignment: StrPath | Iterable[StrPath] = (),
    out: StrPath | None = None,
    method: str = CONTRAST,
    deep: bool = False,
    pipeline: str | None = None,
) -> Report:
    """Judge each file in `new` against its student's folder in `known`. Nothing is written unless `out` is given."""
    chosen = Method(method, pipeline or (PIPELINE if deep else None))
    if out is not None:
        check_folder(out)
    tasks = [assignment] if isinstance(assignment, str | os.PathLike) else list(assignment)
    if _place(new) == _place(known):
        raise UsageError("The new and the known work are the same folder. Put the essays in question in another.")
    given = load_assignment(tasks)
    essays = _load("new", new, [known, *tasks], out)
    earlier = _load("known", known, [new, *tasks], out)
    essays = _one_students(essays, _place(new), earlier)

    matches = match_students(essays, earlier)
    used = rekeyed(earlier, essays, matches)
    if not used and not matches.doubts:
        raise UsageError(
            f"Nothing says whose the known work is. Put it in one folder per student inside {known}. "
            f"A verdict needs known work by {FEWEST_STUDENTS} students, even if only one has a new essay."
        )
    results = verify(essays, used, [document.text for document in given], chosen)
    doubts = {essay.path: matches.doubts[essay.submission] for essay in essays if essay.submission in matches.doubts}
    results = [replace(result, reason=doubts.get(result.file, result.reason)) for result in results]

    documents = sorted(without_template([*essays, *earlier], given), key=lambda document: document.path)
    report = Report.of(Findings(documents, authorship=results, searched=[chosen.description]))
    if any(CLASS_CHANGED in result.notes for result in results):
        report.notes.append(CLASS_CHANGED)
    report.notes += _unmatched(essays, earlier, matches.found)
    if unused := sorted({one.path for one in earlier} - {one.path for one in used}):
        report.notes.append(f"Not used, as it is not clear whose work it is: {_some(unused)}.")
    if out is not None:
        report.save(out)
    return report


def _place(path: StrPath) -> Path:
    return Path(path).expanduser().resolve()


def _load(side: str, folder: StrPath, skip: Sequence[StrPath], out: StrPath | None) -> list[Document]:
    documents = intake.load(folder, per_folder=True, skip=skip, out=out)
    if not any(document.status == "read" for document in documents):
        causes = "".join(f"\n  {document.path}: {document.reason}" for document in documents[:10])
        raise UsageError(f"There is no readable {side} work in {folder}. Give one folder per student.{causes}")
    return documents


def _one_students(essays: list[Document], new: Path, earlier: Sequence[Document]) -> list[Document]:
    """`new` may be one student's own folder, or a file in it."""
    name = (new if new.is_dir() else new.parent).name
    named = [replace(essay, student=name, submission=name, names=(name,)) for essay in essays]
    return named if not any(essay.names for essay in essays) and match_students(named, earlier).found else essays


def _unmatched(essays: Sequence[Document], earlier: Sequence[Document], found: dict[str, str]) -> list[str]:
    """Both lists side by side show up a misspelt folder name."""
    without = sorted({essay.student for essay in essays if essay.submission not in found})
    taken = set(found.values())
    spare = sorted({document.student for document in earlier if document.submission not in taken})
    if not without:
        return []
    hint = f" Known work that matches no new essay: {_some(spare)}." if spare else ""
    return [f"No known work was found for {_some(without)}. Folder names must match the students' names.{hint}"]


def _some(names: Sequence[str], most: int = 4) -> str:
    return "; ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")
