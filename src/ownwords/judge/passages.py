"""Matches as a teacher sees them: whole sentences, a kind, and whether a source was cited."""

import re
from collections.abc import Sequence

from ownwords.judge.credit import credits_source
from ownwords.judge.kinds import kind_of
from ownwords.match.corpus import Corpus
from ownwords.match.match import Match
from ownwords.model.document import Span
from ownwords.model.findings import Passage
from ownwords.text.sentences import sentences

_AROUND = 600  # characters; more than a sentence
_CLOSING = re.compile(r"[.!?。！？]?[\"”’)]?")


def passages_of(corpus: Corpus, matches: Sequence[Match]) -> list[Passage]:
    """One pair's passages, which never overlap in `a`."""
    passages: list[Passage] = []
    for index, match in enumerate(matches):
        spans, kind = [], kind_of(corpus, [match])
        for side, others in ((match.a, [m.a for m in matches[max(index - 1, 0) : index + 2]]), (match.b, [])):
            text, span = corpus.documents[corpus.document_of[side.start]].text, corpus.span(side.start, side.stop)
            wide = _sentences(text, span) if kind != "copy" and not match.excuse else _closed(text, span)
            before = [corpus.span(o.start, o.stop).end for o in others if o.stop <= side.start]
            after = [corpus.span(o.start, o.stop).start for o in others if o.start >= side.stop]
            spans.append(Span(max([wide.start, *before]), min([wide.end, *after])))
        a = Span(max(spans[0].start, min(passages[-1].a.end, spans[0].end - 1)), spans[0].end) if passages else spans[0]
        cited = not match.excuse and is_cited(corpus, match)
        passages.append(Passage(a, spans[1], kind, len(match.a), match.excuse, cited))
    return passages


def is_cited(corpus: Corpus, match: Match) -> bool:
    """Whether the writer names where a passage of a source came from, in it or just beside it."""
    essay, source = (corpus.documents[corpus.document_of[side.start]] for side in (match.a, match.b))
    if source.role != "source":
        return False
    spans = [corpus.span(side.start, side.stop) for side in (match.a, match.b)]
    return credits_source(essay, spans[0], source, spans[1])


def _closed(text: str, span: Span) -> Span:
    closing = _CLOSING.match(text, span.end)
    return Span(span.start, closing.end() if closing else span.end)


def _sentences(text: str, span: Span) -> Span:
    """Out to the ends of its first and last sentence, where it covers half of them."""
    start, end = span
    for edge in span:
        at = max(0, edge - _AROUND)
        for first, last in sentences(text[at : edge + _AROUND]):
            first, last = first + at, last + at
            if first <= edge <= last and 2 * (min(last, span.end) - max(first, span.start)) >= last - first:
                start, end = min(start, first), max(end, last)
    return Span(start, end)
