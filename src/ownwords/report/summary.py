"""The few plain lines that a command prints."""

import re
from collections import Counter

from ownwords.model.case import Case
from ownwords.model.document import Document
from ownwords.model.findings import Findings, Pair
from ownwords.report.outcome import ALL_CLEAR, borrowers, count, is_all_clear, is_permitted, outcome, reading

MOST_LISTED = 10
MOST_ASIDE = 5
_LONGEST_NAME = 60
_LONGEST_LINE = 300
# Control characters, line separators and direction overrides would let a name rewrite the terminal.
_UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def summary(report: Findings) -> str:
    documents = {document.path: document for document in (*report.references, *report.documents)}
    style_only = bool(report.authorship) and not report.shares
    lines = [
        *_reading(report),
        *([] if style_only else _leads(report, documents)),
        *(_authorship(report, style_only) if report.authorship else []),
        *_other_findings(report, documents),
        *_listed([f"Not searched: {sentence}" for sentence in report.not_searched], MOST_ASIDE, indent=""),
        *_listed([f"Note: {sentence}" for sentence in report.notes], MOST_ASIDE, indent=""),
    ]
    return "\n".join(map(printable, lines))


def printable(line: str) -> str:
    """One line that cannot steer a terminal."""
    return _shortened(_UNSAFE.sub("\ufffd", line), _LONGEST_LINE)


def _reading(report: Findings) -> list[str]:
    troubled = [one for one in (*report.documents, *report.references) if one.reason or one.status != "read"]
    unread = [f"{_file(one)}: {one.reason}" for one in troubled if one.status != "read"]
    partly = [f"{_file(one)}: {one.reason}" for one in troubled if one.status == "read"]
    return [
        reading(report),
        *_section(f"{count(len(unread), 'file')} could not be read:", unread),
        *_section(f"{count(len(partly), 'file')} could not be checked in full:", partly),
    ]


def _leads(report: Findings, documents: dict[str, Document]) -> list[str]:
    """A line for each case."""
    headline = outcome(report).headline
    if not report.compared:
        return [f"{headline}: there is only one submission. Add classmates' work, --sources or --archive."]
    leads = {(lead.a, lead.b): lead for lead in report.leads}
    lines = [_case(case, [leads[paths] for paths in case.leads], documents) for case in report.cases]
    return _section(f"{headline}, strongest first:", lines, MOST_LISTED) or [f"{headline}."]


def _case(case: Case, leads: list[Pair], documents: dict[str, Document]) -> str:
    strongest, *others = leads
    parties = _one_each([holder.path for holder in case.holders], documents)
    if len(parties) == 2:
        more = f" And {count(len(others), 'more lead')} in their files." if others else ""
        return _pair(strongest, documents) + more
    students = [path for path in parties if documents[path].role == "submission"]
    source = f". Likely source: {_name(documents[case.source])}" if case.source else ""
    outside = [path for path in parties if path not in students and path != case.source]
    also = f". Also in {_names(outside, documents)}" if outside else ""
    if len(students) == 1:
        return f"One passage in {_names(students, documents)}{source}{also}"
    what = "Like answers from" if strongest.answers else "One passage, held by"
    doubt = " (two of them the same student?)" if any(lead.note == "same student?" for lead in leads) else ""
    return f"{what} {count(len(students), 'student')}{doubt}: {_names(students, documents)}{source}{also}"


def _one_each(paths: list[str], documents: dict[str, Document]) -> list[str]:
    return list({documents[path].party: path for path in paths}.values())


def _authorship(report: Findings, alone: bool) -> list[str]:
    verdicts = Counter(result.verdict for result in report.authorship)
    tally = ", ".join(f"{number:,} {verdict.replace('-', ' ')}" for verdict, number in sorted(verdicts.items()))
    lines = [f"Compared with earlier writing: {tally}."]
    queried = [
        f"{one.student}: {_tail(one.file)}{' (in part)' * (one.verdict != 'inconsistent')}"
        for one in report.authorship
        if one.queried
    ]
    lines += _section(
        "Unlike the student's earlier writing (a reason for a conversation, not proof):", queried, MOST_LISTED
    )
    unjudged = [result for result in report.authorship if result.score is None or result.verdict == "too-little-text"]
    if len(unjudged) == len(report.authorship):
        lines.append(f"No essay could be judged. {unjudged[0].reason}")
    elif unjudged:
        lines.append(f"{len(unjudged):,} of {len(report.authorship):,} essays could not be judged.")
    elif alone and is_all_clear(report):
        lines.append(f"{ALL_CLEAR}.")
    return lines


def _other_findings(report: Findings, documents: dict[str, Document]) -> list[str]:
    collages = [f"{_name(documents[one.path])}: {_names([*one.parts], documents)}" for one in report.collages]
    disguised = [
        f"{_name(document)}: {', '.join(sorted({disguise.kind for disguise in document.disguises}))}"
        for document in report.documents
        if document.disguises
    ]
    common = [f"held by {count(len(_one_each(one.holders, documents)), 'student')}" for one in report.common]
    partners = [_pair(pair, documents) for pair in report.pairs if is_permitted(pair)]
    return [
        *_section("Essays whose parts match several others:", collages),
        *_section("Short matches with sources that add up:", [_name(documents[path]) for path in borrowers(report)]),
        *_section("Files with hidden or disguised text:", disguised),
        *_section("Passages that many share (a prompt or reading that was not supplied, or a leaked answer?):", common),
        *_section("Matches with the student's own earlier work:", [_pair(pair, documents) for pair in report.reuse]),
        *_section("Partners who share text:", partners),
    ]


def _pair(pair: Pair, documents: dict[str, Document]) -> str:
    note = f" ({pair.note})" if pair.note else ""
    return f"{_name(documents[pair.a])} and {_name(documents[pair.b])}{note}: {pair.reason}"


def _names(paths: list[str], documents: dict[str, Document]) -> str:
    more = f" and {len(paths) - 4:,} more" if len(paths) > 4 else ""
    return ", ".join(_name(documents[path]) for path in paths[:4]) + more


def _name(document: Document) -> str:
    role = "" if document.role == "submission" else f" [{document.label or document.role}]"
    return _tail(document.student or document.path) + role


def _file(document: Document) -> str:
    return (
        f"{_tail(document.student)}, {_tail(document.path.rpartition('/')[2])}"
        if document.names
        else _tail(document.path)
    )


def _section(heading: str, entries: list[str], most: int = MOST_ASIDE) -> list[str]:
    return [heading, *_listed(entries, most)] if entries else []


def _listed(entries: list[str], most: int, indent: str = "  ") -> list[str]:
    more = [f"... and {len(entries) - most:,} more in the report"] if len(entries) > most else []
    return [indent + entry for entry in entries[:most] + more]


def _tail(name: str) -> str:
    """The end of a path says most."""
    return name if len(name) <= _LONGEST_NAME else "..." + name[3 - _LONGEST_NAME :]


def _shortened(line: str, length: int) -> str:
    return line if len(line) <= length else line[: length - 3] + "..."
