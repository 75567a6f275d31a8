"""What the leads say together: which are repeats, who forms a group, which essay is a collage."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence

import numpy as np

from ownwords.match.components import Components
from ownwords.match.corpus import Corpus
from ownwords.match.match import Key, Stretch
from ownwords.match.ngrams import ngrams
from ownwords.model.document import Document
from ownwords.model.findings import Collage, Group, Pair

_SAME_TEXT = 0.7  # of a lead's trigrams
_FEW = 3  # up to this many holders of one text, every pair is listed
_PART, _WHOLE = 0.08, 0.4  # shares of a collage: each part, and all together


def without_repeats(corpus: Corpus, leads: Sequence[Key], stretches: Mapping[Key, list[Stretch]]) -> list[Key]:
    """Drop a lead that shows the same text again: for another attempt, or among many who are already linked."""
    texts = _texts(corpus, leads, stretches)
    owners = {key: corpus.parties(key) for key in leads}
    holders = defaultdict[int, set[int]](set)
    for key in leads:
        holders[texts[key]].update(owners[key])
    linked, seen, kept = Components(), set(), []
    for key in leads:
        text, (one, other) = texts[key], owners[key]
        needed = corpus.sources[key[1]] or linked.link((text, one), (text, other)) or len(holders[text]) <= _FEW
        if needed and (text, one, other) not in seen:
            seen.add((text, one, other))
            kept.append(key)
    return kept


def _texts(corpus: Corpus, leads: Sequence[Key], stretches: Mapping[Key, list[Stretch]]) -> dict[Key, int]:
    """A number for the text of each lead. A lead takes a stronger lead's number if it adds little to that text."""
    text_of: dict[int, int] = {}
    texts = {}
    for number, key in enumerate(leads):
        sides = [side for one in stretches[key] if not one.excuse for side in (one.a, one.b)]
        trigrams = np.concatenate([ngrams(corpus.words.hashes[side.start : side.stop], 3) for side in sides]).tolist()
        known = Counter(map(text_of.get, trigrams))
        known.pop(None, None)
        text, count = known.most_common(1)[0] if known else (None, 0)
        texts[key] = text if text is not None and count >= _SAME_TEXT * len(trigrams) else number
        text_of.update(dict.fromkeys((trigram for trigram in trigrams if trigram not in text_of), texts[key]))
    return texts


def groups(leads: Sequence[Pair], documents: Mapping[str, Document]) -> list[Group]:
    """In the order of their strongest leads."""
    inside = [lead for lead in leads if documents[lead.b].role == "submission"]
    linked = Components()
    for lead in inside:
        linked.link(documents[lead.a].submission, documents[lead.b].submission)
    members = defaultdict[Hashable, set[str]](set)
    for lead in inside:
        members[linked.root(documents[lead.a].submission)].update((lead.a, lead.b))
    return [Group(sorted(paths)) for paths in members.values()]


def collages(leads: Sequence[Pair], documents: Mapping[str, Document]) -> list[Collage]:
    """Essays of which several others each explain a different part. One that others copied from is none."""
    sides = defaultdict(list)
    for lead in leads:
        counted = [passage for passage in lead.passages if not passage.excused]
        for path, other, spans in ((lead.a, lead.b, [p.a for p in counted]), (lead.b, lead.a, [p.b for p in counted])):
            if lead.source != path and documents[path].role == "submission":
                sides[path].append((other, spans))
    found = []
    for path, others in sorted(sides.items()):
        explained = np.zeros(len(documents[path].text), dtype=bool)
        parts = {}
        for other, spans in others if len(others) > 1 else ():
            before = explained.mean()
            for start, end in spans:
                explained[start:end] = True
            if (added := float(explained.mean() - before)) >= _PART:
                parts[other] = round(added, 4)
        if len(parts) > 1 and sum(parts.values()) >= _WHOLE:
            found.append(Collage(path, parts))
    return found
