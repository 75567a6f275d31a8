"""Our own earlier reports. One quotes the whole class, so as a submission it would match everybody."""

import re

from ownwords.intake.entry import Entry

CACHE = "cache"
OUTPUTS = ("report.json", "report.html", "pairs.csv", "students.csv")
_MARK = rb'"generator": ?"ownwords |<meta name="generator" content="ownwords">'
_SAVED_FROM_A_REPORT = r"\.?decisions.*|(?:case|report)[- ].*\.(?:html|pdf)|.*-key\.csv"
_KEY_HEADER = rb"\A\W*pseudonym\W+shown_file\W"


def leave_out(entries: list[Entry]) -> None:
    """Mark them as bookkeeping, whether they lie in a folder or were zipped along with the essays."""
    for report in [entry for entry in entries if "report." in entry.path and not entry.owner]:
        if report.name in OUTPUTS and re.search(_MARK, report.peek()[:1024]):
            folder = report.path.removesuffix(report.name)
            outputs = {folder + name for name in (*OUTPUTS, "decisions.json")}
            for entry in entries:
                if entry.path in outputs or entry.path.startswith(f"{folder}{CACHE}/"):
                    entry.bookkeeping = True
    for key in [entry for entry in entries if entry.path.endswith("-key.csv") and not entry.owner]:
        key.bookkeeping = re.match(_KEY_HEADER, key.peek()) is not None


def belongs_to_a_report(entry: Entry) -> bool:
    """Whether a file in the report's folder is ours, or what a teacher saves from the page."""
    return entry.name in OUTPUTS or re.fullmatch(_SAVED_FROM_A_REPORT, entry.name) is not None
