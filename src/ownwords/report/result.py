"""Findings that can save and show themselves."""

from dataclasses import dataclass, fields
from os import PathLike
from pathlib import Path
from typing import Self

from ownwords.model.findings import Findings
from ownwords.report.case_ids import with_earlier_ids
from ownwords.report.folder import replace_report
from ownwords.report.page import framed, page
from ownwords.report.records import report_json
from ownwords.report.summary import summary
from ownwords.report.tables import pairs_csv, students_csv


@dataclass(slots=True, repr=False)
class Report(Findings):
    @classmethod
    def of(cls, findings: Findings) -> Self:
        return cls(**{field.name: getattr(findings, field.name) for field in fields(Findings)})

    def save(self, folder: str | PathLike[str]) -> Path:
        """Write report.html, report.json, pairs.csv and students.csv, all or none. Returns the page's path.

        A case that the folder's earlier report had takes back its id from there.
        """
        target = Path(folder).expanduser()
        self.cases = with_earlier_ids(self, target)
        files = {
            "report.html": page(self),
            "report.json": report_json(self),
            "pairs.csv": pairs_csv(self),
            "students.csv": students_csv(self),
        }
        replace_report(target, files)
        return target / "report.html"

    def __repr__(self) -> str:
        # A dataclass's own would print every essay, archived ones included.
        return summary(self)

    def _repr_html_(self) -> str:
        return framed(page(self))
