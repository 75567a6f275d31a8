"""A report that was saved earlier, for a server that shows it and keeps its decisions."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Literal

from ownwords.errors import UsageError
from ownwords.report.decisions import Entry
from ownwords.report.page import Host, render
from ownwords.report.page_data import DATA_FORMAT
from ownwords.report.records import Record

Status = Literal["undecided", "kept", "dismissed", "mixed"]

_DATA = re.compile(rb'<script type="application/json" id="findings">([^<]*)</script>')
_ALIKE = 0.25  # of a case's sketch; as in scripts/scope.js


class SavedReport:
    def __init__(self, folder: str | PathLike[str]) -> None:
        path = Path(folder).expanduser() / "report.html"
        try:
            found = _DATA.search(path.read_bytes())
            self._data = found[1] if found else b"{}"
            record = json.loads(self._data)
        except (OSError, ValueError) as error:
            raise UsageError(f"{path} could not be read as a report. Run the check again.") from error
        if record.get("format") != DATA_FORMAT:
            raise UsageError(f"{path} is not a report of this version of ownwords. Run the check again.")
        self.cases: list[Record] = record["cases"]  # as in report.json
        self._rows = {path: number for number, (path, *_) in enumerate(record["rows"])}
        self._files: dict[str, Record] = record["identities"]
        self._by_digest = defaultdict(list)
        for path, file in self._files.items():
            for digest in (file["text"], file["bytes"], *(id[:12] for id in file["first_format"])):
                self._by_digest[digest].append(path)

    def page(self, entries: Sequence[Entry] = (), host: Host | None = None) -> bytes:
        """With no host, a copy that opens from disk with these decisions in it."""
        return render(self._data, entries, host)

    def text_digest(self, path: str) -> str:
        return str(self._files[path]["text"])

    def student_link(self, path: str) -> str:
        """The fragment that opens the student who handed in this file, at this file."""
        return f"#student/{self._rows[path]}"

    @staticmethod
    def case_link(case: Record) -> str:
        return f"#case/{case['id']}"

    def statuses(self, entries: Sequence[Entry]) -> dict[str, Status]:
        """By case id. "mixed" is decided: its leads, or its markers, differ."""
        decisions = [(entry, self._parties(entry)) for entry in entries if entry["field"] == "status"]
        decisions.sort(key=lambda decision: (decision[0]["when"], decision[0]["id"]))
        return {case["id"]: self._status(case, [one for one in decisions if one[0]["value"]]) for case in self.cases}

    def _status(self, case: Record, decisions: list[tuple[Entry, set[int]]]) -> Status:
        def applies(entry: Entry) -> bool:
            alike = len(set(case["sketch"]) & set(entry["sketch"])) >= _ALIKE * len(case["sketch"])
            return alike or entry["case"] == case["id"] or len({one["owner"] for one in entry["holders"]}) <= 2

        views: set[str] = set()
        for lead in case["leads"]:
            two = {self._files[path]["party"] for path in lead}
            covering = [entry for entry, parties in decisions if two <= parties and applies(entry)]
            latest = {entry["who"] or entry["by"]: entry["value"] for entry in covering}
            if not (decided := set(latest.values()) - {"undecided"}):
                return "undecided"
            views |= decided
        return "mixed" if len(views) > 1 else "kept" if "kept" in views else "dismissed"

    def _parties(self, entry: Entry) -> set[int]:
        return {self._files[path]["party"] for path in self._paths(entry) if path}

    def _paths(self, entry: Entry) -> list[str | None]:
        """Each holder's file: the same owner's, or else one with its content that no other holder accounts for."""
        owners = {holder["owner"] for holder in entry["holders"]}
        paths: list[str | None] = []
        for holder in entry["holders"]:
            same = self._by_digest.get(holder["text"]) or self._by_digest.get(holder["bytes"], [])
            owned = [path for path in same if self._files[path]["owner"] == holder["owner"]]
            renamed = [path for path in same if self._files[path]["owner"] not in owners and path not in paths]
            twins = sum(other["text"] == holder["text"] for other in entry["holders"])
            paths.append(next(iter(owned or (renamed if len(same) <= twins else [])), None))
        return paths
