"""Matches as a teacher sees them: whole sentences, a kind, and whether a source was cited."""

import re
from collections.abc import Sequence

from ownwords.align.match import Match
from ownwords.judge.kinds import kind_of
from ownwords.model.document import Document, Span
from ownwords.model.findings import Passage
from ownwords.search.corpus import Corpus
from ownwords.text.credit import citations
from ownwords.text.sentences import sentences

_AROUND = 600  # characters; more than a sentence
_OPENING = 300  # characters of a source that hold its title and author
_CLOSING = re.compile(r"[.!?。！？]?[\"”’)]?")
_SAYS = """argues writes states claims notes says suggests explains observes contends maintains shows reports finds
found concludes describes asserts believes points stelt schrijft betoogt"""
_ATTRIBUTION = re.compile(
    rf"(?i:according to|volgens) (?:[A-Z]\w+ )?([A-Z]\w+)|\b([A-Z]\w+),? (?:{'|'.join(_SAYS.split())})\b"
)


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
    near, original = (
        _surroundings(essay, corpus.span(match.a.start, match.a.stop)),
        _surroundings(source, corpus.span(match.b.start, match.b.stop)),
    )
    # A citation that the source itself makes was copied along with the rest.
    if any(near[start:end] not in original for start, end in citations(near)):
        return True
    authors = f"{source.path} {source.properties.get('author', '')} {source.text[:_OPENING]}".casefold()
    names = {found[1] or found[2] for found in _ATTRIBUTION.finditer(near)}
    return any(
        len(name) > 3 and name.casefold() in authors and name not in original for name in names - {"This", "That"}
    )


def _surroundings(document: Document, span: Span) -> str:
    """The passage, with up to a sentence on each side from the same paragraph."""
    before = re.split(r"\n\s*\n", document.text[max(0, span.start - 150) : span.start])[-1]
    after = re.split(r"\n\s*\n", document.text[span.end : span.end + 120])[0]
    return before + document.text[span.start : span.end] + after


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
