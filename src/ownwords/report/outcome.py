"""What a run comes to, in the words that the page and the terminal share."""

from collections import defaultdict
from typing import NamedTuple

from ownwords.model.findings import Findings, Pair

ALL_CLEAR = "Nothing stands out"
_NOTABLE = 0.05  # of a text. It decides what is pointed out, and makes no lead


class Outcome(NamedTuple):
    headline: str
    explanation: str


def outcome(findings: Findings) -> Outcome:
    if leads := len(findings.leads):
        cases = len(findings.cases)
        listed = f"{count(cases, 'case')} ({leads:,} leads)" if 0 < cases < leads else count(leads, "lead")
        return Outcome(
            f"{listed} to look at",
            "Strongest first. A lead is two texts that share more than chance explains: a reason to read them, not a "
            "verdict. A case is a pair, or everyone who holds one passage.",
        )
    if not findings.compared:
        return Outcome("Nothing was compared", "Only one submission could be read, and no source.")
    return Outcome(
        ALL_CLEAR if is_all_clear(findings) else "No leads",
        "No pair of texts is a lead. This covers only what was read and searched.",
    )


def is_all_clear(findings: Findings) -> bool:
    """Nothing was found, and nothing went unjudged."""
    return not (
        findings.leads
        or findings.common
        or findings.reuse
        or borrowers(findings)
        or any(map(is_permitted, findings.pairs))
        or any(one.disguises for one in findings.documents)
        or any(one.reason or one.status != "read" for one in (*findings.documents, *findings.references))
        or any(result.queried or result.verdict != "consistent" for result in findings.authorship)
    )


def borrowers(findings: Findings) -> list[str]:
    """Files in which matches with sources, each too slight for a lead, add up. The largest share comes first."""
    leads = {(lead.a, lead.b) for lead in findings.leads}
    covered: dict[str, set[int]] = defaultdict(set)
    for pair in findings.borrowed:
        if (pair.a, pair.b) not in leads:
            covered[pair.a].update(*(range(*passage.a) for passage in pair.passages if not passage.excused))
    shares = {one.path: len(covered[one.path]) / len(one.text) for one in findings.documents if covered.get(one.path)}
    return sorted((path for path, share in shares.items() if share >= _NOTABLE), key=lambda path: -shares[path])


def is_permitted(pair: Pair) -> bool:
    """It would be a lead, had the teacher not named these two as partners."""
    return not pair.flagged and pair.note == "permitted collaborators" and pair.strength >= 0


def reading(findings: Findings) -> str:
    """A table of answers is one file to a teacher, so its students and answers are counted."""
    answers = [one for one in findings.documents if one.question and one.status == "read"]
    files = [one for one in findings.documents if not one.question or one.status != "read"]
    parts = []
    if answers:
        parts.append(f"{count(len(answers), 'answer')} from {count(len({one.party for one in answers}), 'student')}")
    if files or not answers:
        parts.append(f"{sum(one.status == 'read' for one in files):,} of {count(len(files), 'file')}")
    said = f"Read {', and '.join(parts)}"
    if findings.answers_in:
        students = {one.party for one in files if one.path in findings.answers_in}
        said += f", with {count(sum(findings.answers_in.values()), 'answer')} from {count(len(students), 'student')}"
    return f"{said}."


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
