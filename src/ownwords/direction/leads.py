"""Direction for the leads of a check, and for two texts alone."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from ownwords.direction.fit import MOST_CLASSMATES, Classmates
from ownwords.direction.holders import by_passage, origin
from ownwords.direction.sides import long_enough, sides
from ownwords.direction.verdict import judge
from ownwords.model.document import Document
from ownwords.model.findings import Pair, Passage
from ownwords.text import disguises


def decide(pairs: Sequence[Pair], documents: Mapping[str, Document]) -> None:
    """Set `source` and `direction` on each lead. Give all leads at once: one may explain another."""
    leads = [pair for pair in pairs if pair.flagged]
    if not leads:
        return
    classmates = sample_classmates(leads, documents)
    for group in by_passage(leads):
        holders = {path for lead in group for path in (lead.a, lead.b)}
        for lead in group:
            lead.source, lead.direction = _decide_one(lead, documents, classmates, len(holders))
        if len(holders) > 2:
            _keep_one_origin(group, documents)
    for lead in leads:
        lead.direction += _context(documents[lead.a], documents[lead.b])


def a_is_source(a: str, b: str, passages: Sequence[Passage]) -> tuple[float, list[str]]:
    """The probability that `b` was derived from `a` and not the reverse, and the reasons. 0.5 is "cannot tell"."""
    first, second = (Document(name, text, disguises=tuple(disguises.find(text))) for name, text in (("A", a), ("B", b)))
    verdict = judge(*sides(first, second, passages), Classmates([]), word_for_word=_word_for_word(passages))
    return verdict.a_is_source, verdict.reasons


def sample_classmates(leads: Sequence[Pair], documents: Mapping[str, Document]) -> Classmates:
    """Submissions in no lead, spread evenly from the shortest to the longest."""
    involved = {path for lead in leads for path in (lead.a, lead.b)}
    others = [
        document.text
        for path, document in documents.items()
        if document.role == "submission" and long_enough(document.text) and path not in involved
    ]
    others.sort()  # so that neither the files' order nor their names settle ties
    others.sort(key=len)
    wanted = min(len(others), MOST_CLASSMATES)
    return Classmates([others[(2 * place + 1) * len(others) // (2 * wanted)] for place in range(wanted)])


def _decide_one(
    lead: Pair, documents: Mapping[str, Document], classmates: Classmates, holders: int
) -> tuple[str | None, list[str]]:
    a, b = documents[lead.a], documents[lead.b]
    if b.role == "source":
        return b.path, ["It was supplied as a source."]
    side_a, side_b = sides(a, b, lead.passages)
    verdict = judge(side_a, side_b, classmates, word_for_word=_word_for_word(lead.passages), holders=holders)
    if b.role != "archive":
        source = a.path if verdict.source is side_a else b.path
        return source if verdict.source else None, verdict.reasons
    archived = f"It was in the archive ({b.label}) before this check." if b.label else "It was already in the archive."
    if verdict.source is side_a:  # an archive may hold another group's work from the same term
        return None, [archived, "Yet the archived text does not look like the original: both may share a source."]
    return b.path, [archived, *(verdict.reasons if verdict.source else [])]


def _word_for_word(passages: Sequence[Passage]) -> bool:
    return all(passage.kind == "copy" for passage in passages if not passage.excused)


def _keep_one_origin(group: Sequence[Pair], documents: Mapping[str, Document]) -> None:
    """Of two who both copied from a third, neither is the other's source."""
    among_students = [lead for lead in group if documents[lead.b].role == "submission"]
    if len(among_students) < len(group):
        first, doubt = (
            None,
            "A supplied source or archived text holds this passage too, so both may have it from there.",
        )
    else:
        first, doubt = origin(group), "Others in the class hold this passage too, so both may have it from elsewhere."
    for lead in among_students:
        if first is None or first not in (lead.a, lead.b):
            lead.source, lead.direction = None, [doubt]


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
