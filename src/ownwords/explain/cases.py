"""From leads to cases: a pair, or everyone who holds one passage."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256

import numpy as np

from ownwords.arrays import Hashes, distinct
from ownwords.model.case import Case, Holder
from ownwords.model.document import Document, Span
from ownwords.model.findings import Pair
from ownwords.text.words import Words

Documents = Mapping[str, Document]
Place = tuple[str, Span]  # in the document with this path

# These decide how leads are listed, and never which there are.
_MOST = 0.5
_PART = 0.25  # a line taken from a whole copied essay is a case of its own
_PHRASE = 5  # words
_SKETCH = 16  # hashes
_MIX = np.uint64(0x9E3779B97F4A7C15)


@dataclass(eq=False)
class _Link:
    """The leads between two parties, and for each party its passages with their counterparts."""

    leads: list[Pair] = field(default_factory=list)
    passages: dict[str, list[tuple[Place, Place]]] = field(default_factory=dict)
    outside: bool = False  # one party is a source or archived work

    def places(self, party: str) -> list[Place]:
        return [own for own, _ in self.passages[party]]

    def other(self, party: str) -> str:
        return next(one for one in self.passages if one != party)


def cases(leads: Sequence[Pair], documents: Documents) -> list[Case]:
    """In the order of their strongest leads, which come first in `leads`."""
    links = _links(leads, documents)
    by_party = defaultdict(list)
    for link in links:
        for party in link.passages:
            by_party[party].append(link)

    rank = {(lead.a, lead.b): number for number, lead in enumerate(leads)}
    waiting = set(links)
    found = []
    for seed in sorted(links, key=lambda link: -sum(lead.words for lead in link.leads)):
        if seed in waiting:
            joined, places = _gather(seed, by_party, waiting, documents)
            waiting.difference_update(joined)
            own = sorted((lead for link in joined for lead in link.leads), key=lambda lead: rank[lead.a, lead.b])
            found.append(_case(own, places, documents))
    return _with_distinct_ids(sorted(found, key=lambda case: rank[case.leads[0]]), documents)


def _links(leads: Sequence[Pair], documents: Documents) -> list[_Link]:
    links: dict[frozenset[str], _Link] = defaultdict(_Link)
    for lead in leads:
        a, b = documents[lead.a].party, documents[lead.b].party
        link = links[frozenset((a, b))]
        link.leads.append(lead)
        link.outside = documents[lead.b].role != "submission"
        counted = [((lead.a, one.a), (lead.b, one.b)) for one in lead.passages if not one.excused]
        if documents[lead.a].question:  # its passages lie in one answer of a table
            counted += [(row.a, row.b) for row in lead.answers if row.alike and row.a[0] != lead.a]
        link.passages.setdefault(a, []).extend(counted)
        link.passages.setdefault(b, []).extend((in_b, in_a) for in_a, in_b in counted)
    return list(links.values())


def _gather(
    seed: _Link, by_party: Mapping[str, list[_Link]], waiting: set[_Link], documents: Documents
) -> tuple[list[_Link], list[Place]]:
    """Follow the seed's text from holder to holder. Returns the links that are about it, and every place it is in."""
    held = {party: seed.places(party) for party in seed.passages}
    joined = {seed: None}
    holders = list(held)
    for party in holders:  # grows on the way
        for link in by_party[party]:
            if link in joined:
                continue
            text, theirs, other = _merged(held[party]), _merged(link.places(party)), link.other(party)
            shared = _overlap(text, theirs)
            if link in waiting and shared > _MOST * _length(theirs) and shared > _PART * _length(text):
                joined[link] = None
                found = link.places(other)
            elif not link.outside and other not in held and shared > _MOST * _length(text):
                # These two share far more, which is another case. But the other holds this text as well.
                found = _counterparts(text, link.passages[party], documents)
            else:
                continue
            if other not in held:
                held[other] = found
                holders.append(other)
    in_leads = [place for link in joined for party in link.passages for place in link.places(party)]
    return list(joined), _merged([*in_leads, *(place for places in held.values() for place in places)])


def _counterparts(text: list[Place], passages: list[tuple[Place, Place]], documents: Documents) -> list[Place]:
    """Where the text lies on the other side of these passages, by proportion and to whole words."""
    found = []
    for (own_path, own), (path, theirs) in passages:
        scale = (theirs.end - theirs.start) / max(1, own.end - own.start)
        for span in (span for in_path, span in text if in_path == own_path):
            if span.start < own.end and own.start < span.end:
                start = theirs.start + round(scale * max(0, span.start - own.start))
                end = theirs.end - round(scale * max(0, own.end - span.end))
                letters = documents[path].text
                while start > theirs.start and letters[start - 1].isalnum():
                    start -= 1
                while end < theirs.end and letters[end].isalnum():
                    end += 1
                found.append((path, Span(start, end)))
    return found


def _merged(places: Iterable[Place]) -> list[Place]:
    merged: list[Place] = []
    for path, span in sorted(places):
        if merged and merged[-1][0] == path and span.start <= merged[-1][1].end:
            last = merged.pop()[1]
            span = Span(last.start, max(last.end, span.end))
        merged.append((path, span))
    return merged


def _length(places: list[Place]) -> int:
    return sum(span.end - span.start for _, span in places)


def _overlap(one: list[Place], other: list[Place]) -> int:
    return _length(one) + _length(other) - _length(_merged([*one, *other]))


def _case(leads: list[Pair], places: list[Place], documents: Documents) -> Case:
    spans: dict[str, list[Span]] = {path: [] for lead in leads for path in (lead.a, lead.b)}
    for path, span in places:
        spans.setdefault(path, []).append(span)
    paths = sorted(spans)
    words = Words.of([" ".join(documents[path].text[start:end] for start, end in spans[path]) for path in paths])
    hashes = dict(zip(paths, np.split(words.hashes, words.bounds[1:-1]), strict=True))
    holders = tuple(Holder(path, tuple(spans[path]), len(hashes[path])) for path in paths)
    sketch = _sketch([hashes[path] for path in paths])
    first = _sketch([hashes[path] for path in _founders(paths, documents)])
    pairs = tuple((lead.a, lead.b) for lead in leads)
    return Case(_short_hash(first[:1]), holders, pairs, _source(leads, documents), sketch)


def _founders(paths: list[str], documents: Documents) -> list[str]:
    """Where dates are known, the files of the first two parties: then no late essay has a say in the id."""
    holders = [documents[path] for path in paths]
    if not all(one.submitted for one in holders if one.role == "submission"):
        return paths
    holders.sort(key=lambda one: (one.role == "submission", one.submitted or "", one.text))
    first_two = list(dict.fromkeys(one.party for one in holders))[:2]
    return [one.path for one in holders if one.party in first_two]


def _sketch(texts: list[Hashes]) -> tuple[str, ...]:
    """Of the phrases that several hold, so that one holder's changes do not count; a rewrite may have none."""
    phrases, holders = np.unique(np.concatenate([_phrases(text) for text in texts]), return_counts=True)
    shared = phrases[holders > 1]
    return tuple(f"{phrase >> 24:010x}" for phrase in (shared if len(shared) else phrases)[:_SKETCH].tolist())


def _phrases(words: Hashes) -> Hashes:
    size = min(_PHRASE, len(words))
    phrases = np.zeros(len(words) - size + 1, dtype=np.uint64)
    for offset in range(size):
        phrases = (phrases + words[offset : offset + len(phrases)]) * _MIX
    return distinct(phrases)


def _source(leads: list[Pair], documents: Documents) -> str | None:
    """The one party that some lead names as the source, and none as the copy."""
    named = [lead.source for lead in leads if lead.source]
    copies = {documents[lead.b if lead.source == lead.a else lead.a].party for lead in leads if lead.source}
    origins = [path for path in named if documents[path].party not in copies]
    return origins[0] if len({documents[path].party for path in origins}) == 1 else None


def _with_distinct_ids(found: list[Case], documents: Documents) -> list[Case]:
    """Two cases can have the same least phrase. Then their holders tell them apart."""
    told_apart = found
    for tell_apart in (lambda path: documents[path].text, lambda path: path):
        uses = Counter(case.id for case in told_apart)
        told_apart = [
            replace(case, id=_short_hash(sorted([case.id, *(tell_apart(path) for path in case.leads[0])])))
            if uses[case.id] > 1
            else case
            for case in told_apart
        ]
    return told_apart


def _short_hash(parts: Iterable[str]) -> str:
    return sha256(ascii(list(parts)).encode()).hexdigest()[:12]
