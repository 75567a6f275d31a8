"""Lab partners may share their data and the account of their method. Their other prose counts."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from ownwords.arrays import Flags, changes
from ownwords.match.corpus import Corpus
from ownwords.match.data.methods import method_sections
from ownwords.match.data.search import data_tables
from ownwords.match.match import Match
from ownwords.match.words.features import of_part
from ownwords.model.document import Span


def allowing_partners(corpus: Corpus, matches: list[Match], partners: Collection[frozenset[str]]) -> list[Match]:
    @cache
    def shareable(document: int) -> Flags | None:
        return _shareable(corpus, document)

    result: list[Match] = []
    for match in matches:
        team = frozenset(corpus.documents[document].submission for document in match.key)
        if team in partners and not match.excuse:
            result += _parted(match, _shared(corpus, match, *map(shareable, match.key)))
        else:
            result.append(match)
    return result


def _shareable(corpus: Corpus, document: int) -> Flags | None:
    """Per word of the document. None if it shows neither a method nor data."""
    spans = method_sections(corpus.documents[document].text)
    spans += [Span(table.starts[0], table.ends[-1]) for table in data_tables(corpus.documents[document])]
    flags = np.zeros(corpus.lengths[document], dtype=bool)
    for words in corpus.within(document, spans):
        flags[words] = True
    return flags if spans else None


def _shared(corpus: Corpus, match: Match, in_a: Flags | None, in_b: Flags | None) -> Flags:
    """Per word of `match.a`. Both must have it as method, so a discussion cannot be hidden under that heading."""
    sides = [
        flags[np.linspace(side.start, side.stop - 1, len(match.a)).round().astype(int) - corpus.words.bounds[document]]
        for flags, side, document in zip((in_a, in_b), (match.a, match.b), match.key, strict=True)
        if flags is not None
    ]
    shared: Flags = np.logical_and.reduce(sides) if sides else np.zeros(len(match.a), dtype=bool)
    return shared


def _parted(match: Match, shared: Flags) -> Iterator[Match]:
    """Each part of a match by words keeps its share of the evidence. That of a rewording cannot be parted."""
    if not shared.any():
        yield match
    elif match.method != "words":
        if 5 * shared.sum() < len(shared):
            yield match
    else:
        scale = len(match.b) / len(match.a)
        for start, end in pairwise([*np.flatnonzero(changes(shared)).tolist(), len(shared)]):
            a, b = match.a[start:end], match.b[round(start * scale) : round(end * scale)]
            if matched := min(len(b), match.matched * len(a) // len(match.a)):
                part = replace(match, a=a, b=b, matched=matched)
                if shared[start]:
                    yield replace(part, excuse="partners", features={})
                else:
                    yield replace(part, features=of_part(match.features, matched, match.matched))
