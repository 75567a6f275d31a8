"""Direction for the leads of a check, and for two texts alone."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from ownwords.direction.evidence import Classmates
from ownwords.direction.fit import MOST_CLASSMATES
from ownwords.direction.holders import by_passage, origin
from ownwords.direction.sides import evenly_spaced, long_enough, own_prose, sides
from ownwords.direction.verdict import Verdict, judge, with_disguise
from ownwords.model.document import Document
from ownwords.model.findings import Pair, Passage
from ownwords.text import disguises


class Direction(NamedTuple):
    source: str | None
    reasons: list[str]


class _Known(NamedTuple):
    documents: Mapping[str, Document]
    prose: Mapping[str, str]  # the `own_prose` of each student's document in a lead that style may decide
    classmates: Classmates
    later: Collection[str]


def with_sources(pairs: Sequence[Pair], documents: Mapping[str, Document], later: Collection[str] = ()) -> list[Pair]:
    """The pairs in their order, each lead with its `source` and `direction`.

    Give all leads at once: one may explain another. `later` names archived texts that may be younger than the class.
    """
    leads = [pair for pair in pairs if pair.flagged]
    if not leads:
        return list(pairs)
    by_style = [lead for lead in leads if documents[lead.b].role != "source" and not lead.answers]
    involved = {path for lead in by_style for path in (lead.a, lead.b)}
    prose = {path: own_prose(documents[path]) for path in involved}
    known = _Known(documents, prose, sample_classmates(leads, documents) if involved else Classmates([]), later)
    decided = {}
    for group in by_passage(leads):
        for lead, (source, reasons) in zip(group, _directions(group, known), strict=True):
            context = _context(documents[lead.a], documents[lead.b])
            decided[id(lead)] = replace(lead, source=source, direction=reasons + context)
    return [decided.get(id(pair), pair) for pair in pairs]


def a_is_source(a: str, b: str, passages: Sequence[Passage]) -> tuple[float, list[str]]:
    """The probability that `b` was derived from `a` and not the reverse, and the reasons. 0.5 is "cannot tell"."""
    first, second = (Document(name, text, disguises=tuple(disguises.find(text))) for name, text in (("A", a), ("B", b)))
    both = sides(first, second, passages, (own_prose(first), own_prose(second)))
    verdict = judge(*both, Classmates([]), word_for_word=_word_for_word(passages))
    return verdict.a_is_source, verdict.reasons


def sample_classmates(leads: Sequence[Pair], documents: Mapping[str, Document]) -> Classmates:
    """Submissions in no lead, spread evenly from the shortest to the longest."""
    involved = {path for lead in leads for path in (lead.a, lead.b)}
    others = [
        document
        for path, document in documents.items()
        if document.role == "submission" and long_enough(document.text) and path not in involved
    ]
    others.sort(key=lambda document: (len(document.text), document.text))  # so that no file's name settles a tie
    wanted = min(len(others), MOST_CLASSMATES)
    sampled = [own_prose(others[(2 * place + 1) * len(others) // (2 * wanted)]) for place in range(wanted)]
    return Classmates([prose for prose in sampled if long_enough(evenly_spaced(prose))])


def _directions(group: Sequence[Pair], known: _Known) -> list[Direction]:
    """For the leads about one passage. Of two who both copied from a third, neither is the other's source."""
    documents, holders = known.documents, {path for lead in group for path in (lead.a, lead.b)}
    alone = [_taken_alone(lead, known, len(holders)) for lead in group]
    if len(holders) == 2:
        return alone
    if any(documents[path].role != "submission" for path in holders):
        first = None
        doubt = "A supplied source or archived text holds this passage too, so both may have it from there."
    else:
        first = origin(group, [direction.source for direction in alone])
        doubt = "Others in the class hold this passage too, so both may have it from elsewhere."
    return [
        direction if documents[lead.b].role != "submission" or first in (lead.a, lead.b) else Direction(None, [doubt])
        for lead, direction in zip(group, alone, strict=True)
    ]


def _taken_alone(lead: Pair, known: _Known, holders: int) -> Direction:
    a, b = known.documents[lead.a], known.documents[lead.b]
    if b.role == "source":
        return Direction(b.path, ["It is an article in a library." if b.retrieved else "It was supplied as a source."])
    if b.role == "archive" and (b.path in known.later or _handed_in_later(b, a)):
        return Direction(None, ["The archived text may be the later of the two."])
    side_a, side_b = sides(a, b, lead.passages, (known.prose.get(a.path, ""), known.prose.get(b.path, "")))
    if lead.answers:
        verdict = with_disguise(side_a, side_b, Verdict(None, ["Matching answers do not show who had them first."]))
    elif all(passage.kind == "data" or passage.excused for passage in lead.passages):
        verdict = with_disguise(side_a, side_b, Verdict(None, ["Matching figures do not show who measured them."]))
    else:
        verdict = judge(side_a, side_b, known.classmates, word_for_word=_word_for_word(lead.passages), holders=holders)
    if b.role != "archive":
        source = a.path if verdict.source == side_a else b.path
        return Direction(source if verdict.source else None, verdict.reasons)
    archived = f"It was in the archive ({b.label}) before this check." if b.label else "It was already in the archive."
    if verdict.source == side_a:  # an archive may hold another group's work from the same term
        doubt = "Yet the archived text does not look like the original: both may share a source."
        return Direction(None, [archived, doubt])
    if verdict.fits_neither:
        return Direction(None, [archived, *verdict.reasons])
    return Direction(b.path, [archived, *(verdict.reasons if verdict.source else [])])


def _handed_in_later(one: Document, other: Document) -> bool:
    if not (one.submitted and other.submitted):
        return False
    return datetime.fromisoformat(one.submitted).date() > datetime.fromisoformat(other.submitted).date()


def _word_for_word(passages: Sequence[Passage]) -> bool:
    return all(passage.kind in ("copy", "data") for passage in passages if not passage.excused)


def _context(a: Document, b: Document) -> list[str]:
    """The later of two may have written first, and a file's properties are easily changed or inherited."""
    facts = []
    if b.role == "submission" and (first := _handed_in_first(a, b)):
        facts.append(f"{first.student or first.path} handed in first")
    if (author := a.properties.get("author")) and author == b.properties.get("author"):
        facts.append("both files' properties name the same author")
    return [f"Context, which was not weighed: {' and '.join(facts)}."] if facts else []


def _handed_in_first(a: Document, b: Document) -> Document | None:
    if not a.submitted or not b.submitted:
        return None
    time_a, time_b = datetime.fromisoformat(a.submitted), datetime.fromisoformat(b.submitted)
    if time_a == time_b or (time_a.tzinfo is None) != (time_b.tzinfo is None):
        return None
    return a if time_a < time_b else b
