"""Matching measurements: a match for each table that two reports share."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from ownwords.match.answers.search import AnswerSearch
from ownwords.match.components import Components
from ownwords.match.corpus import Corpus
from ownwords.match.data.agreement import SharedTable, shared_tables
from ownwords.match.data.numbers import Numbers, could_hold_a_table, tables
from ownwords.match.data.reports import Reports
from ownwords.match.holders import others
from ownwords.match.match import Match
from ownwords.model.document import Document, Span
from ownwords.text.structure import parts

_NO_DATA = ("references", "address", "front-matter")


def data_matches(corpus: Corpus, teams: Collection[frozenset[str]], answers: AnswerSearch | None) -> list[Match]:
    """A team measures once, and so counts as one holder."""
    linked = Components()
    for team in teams:
        linked.link(*team)
    submitted = corpus.documents[: corpus.submitted]
    holders = [linked.root(document.submission) for document in submitted]
    spans = answers.spans_by_document() if answers else {}
    found = [
        (holders[at], at, numbers)
        for at, document in enumerate(submitted)
        for numbers in data_tables(document, spans.get(at, ()))
    ]
    reports = Reports.of(found, corpus.supplied_texts(), len(set(holders)))
    return [_match(corpus, shared, reports.class_size) for shared in shared_tables(reports)] if reports else []


def data_tables(document: Document, answers: Sequence[Span] = ()) -> Iterator[Numbers]:
    """Each answer is read alone, since the numbers that answer a quiz are no table."""
    if not could_hold_a_table(document.text):
        return
    skipped = None
    for start, end in [Span(0, answers[0].start), *answers] if answers else [Span(0, len(document.text))]:
        text = document.text[start:end]
        if could_hold_a_table(text) and tables(text):
            skipped = skipped or [part.span for part in parts(document) if part.kind in _NO_DATA]
            yield from tables(" " * start + text, skipped)


def _match(corpus: Corpus, shared: SharedTable, class_size: int) -> Match:
    sides = sorted([(shared.a, shared.span_a), (shared.b, shared.span_b)])
    a, b = (_words_of(corpus, document, span) for document, span in sides)
    features = {"bits": shared.bits, "others": others(class_size)}
    return Match(a, b, min(len(a), len(b)), key=(sides[0][0], sides[1][0]), method="data", features=features)


def _words_of(corpus: Corpus, document: int, span: Span) -> range:
    extent = corpus.extent(document)
    first = np.searchsorted(corpus.words.ends[extent], span.start, "right")
    return range(extent.start + first, extent.start + np.searchsorted(corpus.words.starts[extent], span.end))
