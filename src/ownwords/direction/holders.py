"""Leads that are about one passage, which three or more documents hold."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ownwords.model.document import Span
from ownwords.model.findings import Pair


def by_passage(leads: Sequence[Pair]) -> list[list[Pair]]:
    """The leads in groups. Two are in one group when they match the same stretch of one document."""
    stretches: dict[str, list[tuple[Span, int]]] = defaultdict(list)
    for number, lead in enumerate(leads):
        for passage in lead.passages:
            if not passage.excused:
                stretches[lead.a].append((passage.a, number))
                stretches[lead.b].append((passage.b, number))
    parents = list(range(len(leads)))

    def root(number: int) -> int:
        while parents[number] != number:
            parents[number] = parents[parents[number]]
            number = parents[number]
        return number

    for spans in stretches.values():
        furthest, owner = Span(0, 0), 0
        for span, number in sorted(spans):
            overlap = min(span.end, furthest.end) - span.start
            if 2 * overlap > min(span.end - span.start, furthest.end - furthest.start):
                parents[root(number)] = root(owner)
            if span.end > furthest.end:
                furthest, owner = span, number
    groups = defaultdict(list)
    for number, lead in enumerate(leads):
        groups[root(number)].append(lead)
    return list(groups.values())


def origin(group: Sequence[Pair], sources: Sequence[str | None]) -> str | None:
    """The one document that is the source in most of its leads and the copy in none."""
    leads = Counter(path for lead in group for path in (lead.a, lead.b))
    named = Counter(source for source in sources if source)
    copies = {lead.b if source == lead.a else lead.a for lead, source in zip(group, sources, strict=True) if source}
    found = [path for path, count in named.items() if path not in copies and 2 * count > leads[path]]
    return found[0] if len(found) == 1 else None
