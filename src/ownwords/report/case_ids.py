"""Cases keep the ids that they had in the report which theirs replaces.

An id comes from the shared text. That is not enough where a late essay changes what is shared, as when it copies one
side of a rewrite.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ownwords.errors import UsageError
from ownwords.model.case import Case
from ownwords.model.findings import Findings
from ownwords.report.identity import digests
from ownwords.report.saved import SavedReport

_SAME_PLACE = 0.25  # of what either case marks in a text

Spans = Sequence[Sequence[int]]


class _Held(NamedTuple):
    id: str
    path: str
    spans: Spans


def with_earlier_ids(findings: Findings, folder: Path) -> list[Case]:
    """A case succeeds one that marked the same place in two or more of the same texts. The closest has the id."""
    try:
        earlier = SavedReport(folder)
    except UsageError:
        return findings.cases
    inherited: dict[str, str] = {}
    taken: set[str] = set()
    for _, id, earlier_id in sorted(_successions(findings, earlier), reverse=True):
        if id not in inherited and earlier_id not in taken:
            inherited[id] = earlier_id
            taken.add(earlier_id)
    return [replace(case, id=inherited.get(case.id) or _unlike(case.id, taken)) for case in findings.cases]


def _successions(findings: Findings, earlier: SavedReport) -> Iterator[tuple[tuple[float, bool], str, str]]:
    """How close a case is to an earlier one, and the ids of the two."""
    by_text = defaultdict(list)
    for record in earlier.cases:
        for held in record["holders"]:
            by_text[earlier.text_digest(held["path"])].append(_Held(record["id"], held["path"], held["spans"]))
    texts = _text_digests(findings)
    for case in findings.cases:
        closeness: dict[str, dict[str, float]] = defaultdict(dict)  # by earlier case, for each of its holders
        for text, spans in {(texts[holder.path], holder.spans) for holder in case.holders}:
            for id, path, earlier_spans in by_text[text]:
                if (same := _sameness(spans, earlier_spans)) >= _SAME_PLACE:
                    closeness[id][path] = max(same, closeness[id].get(path, 0))
        for id, holders in closeness.items():
            if len(holders) > 1:
                yield (sum(sorted(holders.values())), id == case.id), case.id, id


def _text_digests(findings: Findings) -> dict[str, str]:
    """By path, for the files of everyone in a case."""
    documents = [*findings.documents, *findings.references]
    holding = {holder.path for case in findings.cases for holder in case.holders}
    parties = {one.party for one in documents if one.path in holding}
    theirs = [one for one in documents if one.party in parties]
    return {one.path: known["text"] for one, known in zip(theirs, digests(theirs, findings.anonymised), strict=True)}


def _sameness(one: Spans, other: Spans) -> float:
    """What both mark, as a share of what either does. Neither's own spans overlap."""
    both = sum(max(0, min(end, to) - max(start, since)) for start, end in one for since, to in other)
    either = sum(end - start for start, end in (*one, *other)) - both
    return both / either if either else 1.0


def _unlike(id: str, taken: set[str]) -> str:
    while id in taken:
        id = sha256(id.encode()).hexdigest()[: len(id)]
    return id
