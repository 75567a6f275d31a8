"""pairs.csv and students.csv, for a spreadsheet."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from ownwords.model.findings import Findings, Pair

PAIR_COLUMNS = (
    *("finding", "student_a", "student_b", "file_a", "file_b", "words"),
    *("percent_of_a", "percent_of_b", "overlap_percent", "likely_source", "reason", "note"),
)
STUDENT_COLUMNS = (
    *("student", "file", "status", "words", "matched_percent", "assignment_percent"),
    *("leads", "disguises", "authorship", "reason"),
)
SHARED_COLUMNS = ("common_percent", "reused_percent", "partners_percent")  # the first release's table lacks them

# Where Excel splits on semicolons or tabs, a cell can also begin after one of those.
_FORMULA = re.compile(r'(\A|[;\t\r\n])(?=[\s"\0\u200b\ufeff]*[-=+@－＝＋＠])')
_SIGN = re.compile("[-=+@－＝＋＠]")

Row = Sequence[str | float | None]


def pairs_csv(findings: Findings) -> bytes:
    students = {document.path: document.student for document in (*findings.references, *findings.documents)}
    rows = [_pair_row(pair, "lead" if pair.flagged else "near miss", students) for pair in findings.pairs]
    rows += [_pair_row(pair, "own earlier work", students) for pair in findings.reuse]
    return as_csv(PAIR_COLUMNS, rows)


def students_csv(findings: Findings) -> bytes:
    return as_csv((*STUDENT_COLUMNS, *SHARED_COLUMNS), _student_rows(findings))


def _pair_row(pair: Pair, finding: str, students: dict[str, str]) -> Row:
    return (
        finding,
        *map(as_text, (students[pair.a], students[pair.b], pair.a, pair.b)),
        pair.words,
        *map(_percent, (pair.share_a, pair.share_b, pair.overlap)),
        *map(as_text, (pair.source, pair.reason, pair.note)),
    )


def _student_rows(findings: Findings) -> Iterator[Row]:
    leads = _lead_counts(findings)
    verdicts = {result.file: result.verdict for result in findings.authorship}
    for document in findings.documents:
        # A file that was not compared has empty cells: a zero would clear it.
        figures: Row = (None,) * 4
        shared: Row = (None,) * len(SHARED_COLUMNS)
        if share := findings.shares.get(document.path):
            figures = (share.words, _percent(share.matched), _percent(share.assignment), leads.get(document.path, 0))
            shared = [*map(_percent, (share.common, share.reused, share.partners))]
        yield (
            as_text(document.student),
            as_text(document.path),
            document.status,
            *figures,
            " ".join(sorted({disguise.kind for disguise in document.disguises})) if document.disguises else "",
            verdicts.get(document.path),
            as_text(document.reason),
            *shared,
        )


def _lead_counts(findings: Findings) -> dict[str, int]:
    """By path, how many others a file is in a lead with.

    Where many students hold a passage, only some of their leads are listed, and counting those would single one out.
    """
    documents = {document.path: document for document in (*findings.references, *findings.documents)}
    others: dict[str, set[str]] = defaultdict(set)
    for lead in findings.leads:
        others[lead.a].add(documents[lead.b].party)
        others[lead.b].add(documents[lead.a].party)
    holders: dict[str, list[set[str]]] = defaultdict(list)
    for case in findings.cases:
        if any(documents[b].role != "source" for _, b in case.leads):
            parties = {documents[holder.path].party for holder in case.holders}
            for holder in case.holders:
                holders[holder.path].append(parties)
    return {path: len(others[path].union(*holders[path]) - {documents[path].party}) for path in {*others, *holders}}


@lru_cache(maxsize=1024)  # most of a large class's are 0
def _percent(share: float) -> int:
    """Whole numbers read the same whatever the decimal mark. Only nothing is 0, and only everything 100."""
    return min(max(1, round(100 * share)), 99) if 0 < share < 1 else round(100 * share)


def as_text(value: str | None) -> str | None:
    """The apostrophe makes a spreadsheet take what follows as text."""
    return _FORMULA.sub(r"\1'", value) if value and _SIGN.search(value) else value


def as_csv(columns: Row, rows: Iterable[Row]) -> bytes:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(columns)
    writer.writerows(rows)
    # Excel reads UTF-8 only after a byte-order mark.
    return output.getvalue().encode("utf-8-sig", "backslashreplace")
