"""The few plain lines that a command prints."""

import re
from collections import Counter

from ownwords.model.document import Document
from ownwords.model.findings import Findings, Pair

MOST_LISTED = 10
MOST_ASIDE = 5
_LONGEST_NAME = 60
_LONGEST_LINE = 300
# Control characters, line separators and direction overrides would let a name rewrite the terminal.
_UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def summary(report: Findings) -> str:
    documents = {document.path: document for document in (*report.references, *report.documents)}
    lines = [
        *_reading(report),
        *(_leads(report, documents) if report.pairs or not report.authorship else []),
        *(_authorship(report) if report.authorship else []),
        *_other_findings(report, documents),
        *_listed([f"Not searched: {sentence}" for sentence in report.not_searched], MOST_ASIDE, indent=""),
        *_listed([f"Note: {sentence}" for sentence in report.notes], MOST_ASIDE, indent=""),
    ]
    return "\n".join(map(printable, lines))


def printable(line: str) -> str:
    """One line that cannot steer a terminal."""
    return _shortened(_UNSAFE.sub("\ufffd", line), _LONGEST_LINE)


def _reading(report: Findings) -> list[str]:
    read = sum(document.status == "read" for document in report.documents)
    troubled = [one for one in (*report.documents, *report.references) if one.reason or one.status != "read"]
    unread = [f"{_file(one)}: {one.reason}" for one in troubled if one.status != "read"]
    partly = [f"{_file(one)}: {one.reason}" for one in troubled if one.status == "read"]
    return [
        f"Read {read:,} of {_count(len(report.documents), 'file')}.",
        *_section(f"{_count(len(unread), 'file')} could not be read:", unread),
        *_section(f"{_count(len(partly), 'file')} could not be checked in full:", partly),
    ]


def _leads(report: Findings, documents: dict[str, Document]) -> list[str]:
    """A line for each lead, but one in all for a group of three or more."""
    leads = report.leads
    if not report.compared:
        return ["Nothing was compared: there is only one submission. Add classmates' work, --sources or --archive."]
    if not leads:
        others = report.common or report.reuse or any(document.disguises for document in report.documents)
        return ["No leads." if others else "Nothing stands out."]
    groups = {}
    for group in report.groups:
        one_each = list({documents[path].submission or path: path for path in group.members}.values())
        groups.update(dict.fromkeys(group.members if len(one_each) > 2 else (), one_each))
    entries: dict[tuple[str, ...], str] = {}
    for pair in leads:
        members = groups.get(pair.a) if pair.b in groups else None
        if members is None:
            entries[pair.a, pair.b] = _pair(pair, documents)
        elif (members[0],) not in entries:
            entries[members[0],] = f"A group of {len(members):,}: {_names(members, documents)}"
    return [f"{_count(len(leads), 'lead')} to look at, strongest first:", *_listed([*entries.values()], MOST_LISTED)]


def _authorship(report: Findings) -> list[str]:
    verdicts = Counter(result.verdict for result in report.authorship)
    tally = ", ".join(f"{count:,} {verdict.replace('-', ' ')}" for verdict, count in sorted(verdicts.items()))
    queried = [
        f"{one.student}: {_tail(one.file)}{' (in part)' * (one.verdict != 'inconsistent')}"
        for one in report.authorship
        if one.queried
    ]
    heading = "Unlike the student's earlier writing (a reason for a conversation, not proof):"
    judged = any(result.score is not None for result in report.authorship)
    otherwise = "Nothing stands out." if judged else f"No essay could be judged. {report.authorship[0].reason}"
    return [f"Compared with earlier writing: {tally}.", *(_section(heading, queried, MOST_LISTED) or [otherwise])]


def _other_findings(report: Findings, documents: dict[str, Document]) -> list[str]:
    collages = [f"{_name(documents[one.path])}: {_names([*one.parts], documents)}" for one in report.collages]
    disguised = [
        f"{_name(document)}: {', '.join(sorted({disguise.kind for disguise in document.disguises}))}"
        for document in report.documents
        if document.disguises
    ]
    common = [f"held by {_count(len(passage.holders), 'file')}" for passage in report.common]
    return [
        *_section("Essays whose parts match several others:", collages),
        *_section("Files with hidden or disguised text:", disguised),
        *_section("Long passages that much of the class shares (a prompt, or a leaked answer?):", common),
        *_section("Matches with the student's own earlier work:", [_pair(pair, documents) for pair in report.reuse]),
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


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _tail(name: str) -> str:
    """The end of a path says most."""
    return name if len(name) <= _LONGEST_NAME else "..." + name[3 - _LONGEST_NAME :]


def _shortened(line: str, length: int) -> str:
    return line if len(line) <= length else line[: length - 3] + "..."
