"""What an assignment's last check found, with the decisions made since."""

import json
from collections.abc import Sequence
from functools import cached_property

from ownwords.app import decision_file
from ownwords.app.courses import Assignment, File
from ownwords.report.records import Record
from ownwords.report.saved import SavedReport


class Results:
    def __init__(self, assignment: Assignment) -> None:
        self._folder = assignment.report
        self._saved = SavedReport(assignment.report)
        self.statuses = self._saved.statuses(decision_file.load(assignment.decisions))  # by the case's id
        self.leads = sum(len(case["leads"]) for case in self._saved.cases)

    @classmethod
    def of(cls, assignment: Assignment) -> "Results | None":
        there = assignment.contents.check and (assignment.report / "report.html").exists()
        return cls(assignment) if there else None

    def strongest(self, most: int) -> list[Record]:
        return [self._case(case) for case in self._saved.cases[:most]]

    def besides(self) -> dict[str, int]:
        """What is no lead, and must not be missed for that."""
        return {
            "disguised": sum(bool(document["disguises"]) for document in self._report["documents"]),
            "common": len(self._report["common"]),
            "styles": sum(_style(result) in ("inconsistent", "stretch") for result in self._report["authorship"]),
            "reuse": len({pair["a"] for pair in self._report["reuse"]}),
        }

    def on(self, files: Sequence[File]) -> Record | None:
        """What concerns one student's files. None if the report was made before they came."""
        paths = [file.path for file in files if file.path in self._documents]
        if not paths:
            return None
        theirs = [case for case in self._saved.cases if any(holder["path"] in paths for holder in case["holders"])]
        return {
            "link": self._saved.student_link(paths[0]),
            "unchecked": sum(not file.left_out and file.path not in self._documents for file in files),
            "cases": [self._case(case, unnamed=paths) for case in theirs],
            "reuse": sum(pair["a"] in paths for pair in self._report["reuse"]),
            "styles": [_style(result) for result in self._report["authorship"] if result["file"] in paths],
        }

    def _case(self, case: Record, unnamed: Sequence[str] = ()) -> Record:
        holders = [self._documents[holder["path"]] for holder in case["holders"] if holder["path"] not in unnamed]
        names = list(dict.fromkeys(map(_called, holders)))
        return {"link": self._saved.case_link(case), "names": names, "status": self.statuses[case["id"]]}

    @cached_property
    def _report(self) -> Record:
        report: Record = json.loads((self._folder / "report.json").read_bytes())
        return report

    @cached_property
    def _documents(self) -> dict[str, Record]:
        return {one["path"]: one for one in (*self._report["references"], *self._report["documents"])}


def _style(result: Record) -> str:
    verdict: str = result["verdict"]
    return "stretch" if result["stretch"] and verdict != "inconsistent" else verdict


def _called(document: Record) -> str:
    name = str(document["student"] or document["path"])
    return f"{name} ({document['label']})" if document.get("label") else name
