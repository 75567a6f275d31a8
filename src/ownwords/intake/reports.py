"""Our own earlier reports. One quotes the whole class, so as a submission it would match everybody."""

import re

from ownwords.intake.entry import Entry

CACHE = "cache"
OUTPUTS = ("report.json", "report.html", "pairs.csv", "students.csv")
_MARK = (
    rb'"generator": ?"ownwords |<meta name="generator" content="ownwords">'
    rb"|\A\W*(?:pseudonym\W+shown_file|student\W+file\W+status\W+words)\W"  # the key, and students.csv
)
_SAVED_FROM_A_REPORT = r"\.?decisions[^.]*\.(?:json|csv).*|(?:case|report)[- ].*\.html|.*-key\.csv"


def leave_out(entries: list[Entry]) -> None:
    """Mark them as bookkeeping, whether they lie in a folder or were zipped along with the essays."""
    for ours in [entry for entry in entries if entry.path.endswith((".html", ".json", ".csv")) and not entry.owner]:
        if belongs_to_a_report(ours) and re.search(_MARK, ours.peek()[:1024]):
            ours.bookkeeping = True
            if ours.name in OUTPUTS:
                _leave_out_beside(ours, entries)


def _leave_out_beside(output: Entry, entries: list[Entry]) -> None:
    """A spreadsheet program may have changed the tables past recognition."""
    folder = output.path.removesuffix(output.name)
    outputs = {folder + name for name in (*OUTPUTS, "decisions.json")}
    for entry in entries:
        if entry.path in outputs or entry.path.startswith(f"{folder}{CACHE}/"):
            entry.bookkeeping = True


def belongs_to_a_report(entry: Entry) -> bool:
    """Whether it is called as a report's files are, or as what a teacher saves from the page."""
    return entry.name in OUTPUTS or re.fullmatch(_SAVED_FROM_A_REPORT, entry.name) is not None
