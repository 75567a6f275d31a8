"""Our own earlier reports. One quotes the whole class, so as a submission it would match everybody."""

import re

from ownwords.intake.entry import Entry

CACHE = "cache"
_OUTPUTS = ("report.json", "report.html", "pairs.csv", "students.csv")
_MARK = rb'"generator": ?"ownwords |<meta name="generator" content="ownwords">'


def leave_out(entries: list[Entry]) -> None:
    """Mark them as bookkeeping, whether they lie in a folder or were zipped along with the essays."""
    for report in [entry for entry in entries if "report." in entry.path and not entry.owner]:
        if report.name in _OUTPUTS and re.search(_MARK, report.peek()[:1024]):
            folder = report.path.removesuffix(report.name)
            outputs = {folder + name for name in _OUTPUTS}
            for entry in entries:
                if entry.path in outputs or entry.path.startswith(f"{folder}{CACHE}/"):
                    entry.bookkeeping = True
