"""Whether a writer credits the source of a passage. A citation counts only if it could name that source."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ownwords.judge.identity import Identity, addresses_in, terms
from ownwords.model.document import Document, Formatted, Span
from ownwords.text.structure.apparatus import Citation, resolved
from ownwords.text.structure.citing import NAME
from ownwords.text.structure.vocabulary import holds, spaced

_PARAGRAPH = 1000  # characters on each side, at most, in which naming the source credits the passage
_SENTENCE = 150  # and those in which a citation that names nothing known does
_BREAK = re.compile(r"\n\s*\n|(?<=[.!?。])\r?\n")
_OF_TITLE = 0.6  # the share of its words that names a title
_OF_SUBJECT = 0.6  # the share of a reference's words that a text without a title must hold
_MOST_WORKS = 2  # a passage that cites more than this says that it is not from one source


def credits_source(essay: Document, span: Span, source: Document, source_span: Span) -> bool:
    """Whether the writer names where the passage came from, in it or in its paragraph."""
    work = _work(source.path, source.text, tuple(sorted(source.properties.items())))
    original = source.text[slice(*_around(source.text, source_span, _SENTENCE))]
    paragraph, near = (_around(essay.text, span, reach) for reach in (_PARAGRAPH, _SENTENCE))
    # A citation that the source itself makes was copied along with the rest.
    cited = [
        citation
        for citation in _citations(essay.text, essay.formatting)
        if _touches(citation.span, paragraph) and not _is_copied(essay.text[slice(*citation.span)], original)
    ]
    if any(_names(citation, work.identity) for citation in cited):
        return True
    if _attributes(essay.text[slice(*paragraph)], original, work.identity):
        return True
    beside = [citation for citation in cited if _touches(citation.span, near)]
    if any(not terms(citation.words) and not citation.references and citation.words for citation in beside):
        return True  # a page or a paragraph, of the only work that the essay can mean
    if holds("the-reading", spaced(essay.text[slice(*near)])) and not holds("the-reading", spaced(original)):
        return True
    if work.identity.signed or len({terms(citation.words) for citation in beside}) > _MOST_WORKS:
        return False
    return any(_could_name(citation, work) for citation in beside)


@dataclass(frozen=True, slots=True)
class _Work:
    identity: Identity
    words: frozenset[str]
    cites: frozenset[frozenset[str]]  # the names in each citation that it makes


# A pair has many passages, and a source is in many pairs.
@lru_cache(maxsize=64)
def _work(path: str, text: str, properties: tuple[tuple[str, str], ...]) -> _Work:
    source = Document(path, text, properties=dict(properties))
    cites = frozenset(terms(citation.words) for citation in resolved(source)) - {frozenset()}
    return _Work(Identity.of(source), terms(" ".join(set(text.split()))), cites)


@lru_cache(maxsize=16)
def _citations(text: str, formatting: tuple[Formatted, ...]) -> list[Citation]:
    return resolved(Document("", text, formatting=formatting))


def _is_copied(mark: str, original: str) -> bool:
    return len(mark) > 2 and mark in original


def _names(citation: Citation, identity: Identity) -> bool:
    """By its author, a short form of its title, or the title or address in the full reference."""
    named = terms(" ".join(re.findall(NAME, citation.words)))
    if terms(citation.words) & identity.names:
        return True
    if named and not citation.references and any(named <= title for title in identity.titles):
        return True
    return any(_refers_to(reference, identity) for reference in (citation.words, *citation.references))


def _refers_to(reference: str, identity: Identity) -> bool:
    words = terms(reference)
    if set(addresses_in(reference)) & set(identity.addresses) or terms(reference[:60]) & identity.names:
        return True
    fields = [terms(field) for field in re.split(r"[.,:;()\"“”]", reference)]
    # A title of a word or two is in many other titles, so it must be the whole of one.
    return any(
        len(title & words) >= _OF_TITLE * len(title) if len(title) > 2 else title in fields
        for title in identity.titles
        if title
    )


def _attributes(paragraph: str, original: str, identity: Identity) -> bool:
    """Without a citation: "Vale argues that", or the source's title or address in the sentence."""
    if set(addresses_in(paragraph)) & set(identity.addresses):
        return True
    fresh = identity.names - terms(original)
    for name in re.finditer(NAME, paragraph):
        beside = paragraph[max(0, name.start() - 40) : name.end() + 40]
        if terms(name[0]) & fresh and (identity.signed or holds("attributing", spaced(beside))):
            return True
    capitalised = terms(" ".join(re.findall(NAME, paragraph))) - terms(" ".join(re.findall(NAME, original)))
    return any(len(title) > 2 and title <= capitalised for title in identity.titles)


def _could_name(citation: Citation, work: _Work) -> bool:
    """A source that does not say whose it is may be anyone's, but not a work that it cites, or on another subject."""
    if terms(citation.words) in work.cites:
        return False
    titles = [max(map(terms, re.split(r"[.()\"“”]", reference)), key=len) for reference in citation.references]
    titles = [title for title in titles if len(title) > 2]
    return not titles or any(len(title & work.words) >= _OF_SUBJECT * len(title) for title in titles)


def _touches(one: Span, other: Span) -> bool:
    return one.start <= other.end and other.start <= one.end


def _around(text: str, span: Span, reach: int) -> Span:
    """The passage, with what is within reach on each side in the same paragraph."""
    before = _BREAK.split(text[max(0, span.start - reach) : span.start])[-1]
    after = _BREAK.split(text[span.end : span.end + reach])[0]
    return Span(span.start - len(before), span.end + len(after))
