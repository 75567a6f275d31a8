"""Whether a writer credits the source of a passage. A citation counts only if it could name that source."""

import re
from functools import cached_property, lru_cache

from ownwords.judge.identity import Identity, addresses_in, terms
from ownwords.model.document import Document, Formatted, Span
from ownwords.text.structure.apparatus import Citation, authors_of, resolved
from ownwords.text.structure.citing import NAME, YEAR
from ownwords.text.structure.layout import SENTENCE, blocks_of, word_count
from ownwords.text.structure.vocabulary import holds, spaced

_PARAGRAPH = 1000  # characters on each side, at most, in which naming the source credits the passage
_SENTENCE = 150  # and those in which a citation that names nothing known does
_BREAK = re.compile(r"\n\s*\n|(?<=[.!?。])\r?\n")
_VERBS = "argues|writes|contends|maintains|observes|points out|notes that|claims that"  # which only a person does
_LEAD_IN = re.compile(r"[:：](?:\s*\n\s*+(?:[-*•]|\d+[.)]) [^\n]*+)*+(?:\s*\n\s*+\S)?\Z")  # over any items of a list
_GOES_ON = re.compile(
    rf"\b(?:He|She|They|The (?:author|writer)s?) (?:\w+ )?(?:goes on|go on|continues?|adds?|{_VERBS})\b"
)
_LINE_UNDER = re.compile(r"\s*\n\s*+(?:[(（—–]|\w+:).{3,80}$", re.MULTILINE)
_REPORTED = re.compile(rf"[Aa]ccording to ({NAME})|\b({NAME}) (?:{_VERBS})\b")
_BRACKETED = re.compile(r"\(([^()]{3,30})\)")
_OF_TITLE = 0.75  # the share of its words that names a title; two of three may be another work on the subject
_OF_SUBJECT = 0.6  # the share of a reference's words that a text without a title must hold
_MOST_WORKS = 2  # a passage that cites more than this says that it is not from one source


def credits_source(essay: Document, span: Span, source: Document, source_span: Span) -> bool:
    """Whether the writer names where the passage came from, in it or in its paragraph."""
    work = _work(source.path, source.text, tuple(sorted(source.properties.items())))
    original = _words(source.text, _around(source.text, source_span, _SENTENCE))
    paragraph, near = _context(essay.text, span), _around(essay.text, span, _SENTENCE)
    cited = [
        citation
        for citation in _citations(essay.text, essay.formatting)
        if _touches(citation.span, paragraph) and not _is_copied(_words(essay.text, citation.span), original)
    ]
    if any(_names(citation, work.identity) for citation in cited):
        return True
    if _attributes(_words(essay.text, paragraph), original, work):
        return True
    if "library" in source.properties:  # nobody handed it out, so "the article" cannot mean it
        return False

    beside = [citation for citation in cited if _touches(citation.span, near) and not _is_spent(citation, span, essay)]
    if _means_the_reading(_words(essay.text, near), beside, original):
        return True
    if work.identity.signed or len({terms(citation.words) for citation in beside}) > _MOST_WORKS:
        return False
    return any(_could_name(citation, work) for citation in beside) or _reports_a_stranger(
        _words(essay.text, near), work
    )


def credit_one_work(one: Document, span: Span, other: Document, other_span: Span) -> bool:
    """Whether both writers credit the same author in their passage's paragraph."""
    return bool(_credited(one, span) & _credited(other, other_span))


def _credited(essay: Document, span: Span) -> frozenset[str]:
    paragraph = _context(essay.text, span)
    citations = [found for found in _citations(essay.text, essay.formatting) if _touches(found.span, paragraph)]
    reported = [found[1] or found[2] for found in _REPORTED.finditer(_words(essay.text, paragraph))]
    return _capitalised(" ".join([*(authors_of(citation.words) for citation in citations), *reported]))


class _Work:
    """A source. Most passages are settled by its identity alone."""

    def __init__(self, source: Document) -> None:
        self._source = source
        self.identity = Identity.of(source)

    @cached_property
    def words(self) -> frozenset[str]:
        return terms(self._source.text)

    @cached_property
    def cites(self) -> frozenset[frozenset[str]]:
        """The names in each citation that it makes."""
        return frozenset(terms(citation.words) for citation in resolved(self._source)) - {frozenset()}

    @cached_property
    def subjects(self) -> frozenset[str]:
        """Names in its byline that it also writes about, such as the town of its newspaper."""
        if not self.identity.affiliations:
            return frozenset()
        text = self._source.text
        prose = " ".join(block for start, end in blocks_of(text) if word_count(block := text[start:end]) > SENTENCE)
        return (self.identity.affiliations & _capitalised(prose)).difference(*self.cites)


# A pair has many passages, and a source is in many pairs.
@lru_cache(maxsize=1024)
def _work(path: str, text: str, properties: tuple[tuple[str, str], ...]) -> _Work:
    return _Work(Document(path, text, properties=dict(properties)))


@lru_cache(maxsize=16)
def _citations(text: str, formatting: tuple[Formatted, ...]) -> list[Citation]:
    return resolved(Document("", text, formatting=formatting))


def _is_copied(mark: str, original: str) -> bool:
    """A citation that the source itself makes there came along with the rest."""
    return len(mark) > 2 and mark in original


def _is_spent(citation: Citation, passage: Span, essay: Document) -> bool:
    """Brackets or a note at the end of an earlier sentence are that sentence's. "Vale (2019) says" looks ahead."""
    return citation.span.end <= passage.start and not essay.text[citation.span.start : citation.span.end][:1].isalpha()


def _names(citation: Citation, identity: Identity) -> bool:
    """By a short form of its title, or by the author, title or address in the citation or its full reference."""
    named = _capitalised(citation.words)
    has_author = re.search(YEAR, citation.words) and not re.search('["“‘«]', citation.words)
    if named and not has_author and any(named <= title for title in identity.titles):
        return True
    if not citation.references and identity.is_named_in(terms(citation.words)):
        return True
    return any(_refers_to(reference, identity) for reference in (citation.words, *citation.references))


def _refers_to(reference: str, identity: Identity) -> bool:
    words = terms(reference)
    if identity.is_named_in(terms(authors_of(reference))) or set(addresses_in(reference)) & set(identity.addresses):
        return True
    fields = [terms(field) for field in re.split(r"[.,:;()\"“”]| [-–] ", reference)]
    # A title of a word or two is in many other titles, so it must be the whole of one.
    return any(
        len(title & words) >= _OF_TITLE * len(title) if len(title) > 2 else title in fields
        for title in identity.titles
        if title
    )


def _attributes(paragraph: str, original: str, work: _Work) -> bool:
    """Without a citation: "Vale argues that", or the source's title or address in a sentence."""
    identity = work.identity
    if set(addresses_in(paragraph)) & set(identity.addresses):
        return True
    if identity.signed:
        names = (_capitalised(paragraph) | (terms(paragraph) & identity.names)) - work.subjects
    else:
        names = _capitalised(paragraph) if holds(spaced(paragraph), "attributing") else frozenset()
    titled = _capitalised(paragraph) - _capitalised(original)
    return identity.is_named_in(names - terms(original)) or any(
        len(title) > 2 and title <= titled for title in identity.titles
    )


def _means_the_reading(near: str, beside: list[Citation], original: str) -> bool:
    """A bare page number, "(Source A)" or "according to the article", where no other work has been named."""
    if any(not terms(cited.words) and not cited.references and re.search(r"\d", cited.words) for cited in beside):
        return True
    if any(holds(spaced(words), "handout") and not terms(words) for words in _BRACKETED.findall(near)):
        return True
    return holds(spaced(near), "the-reading") and not holds(spaced(original), "the-reading")


def _could_name(citation: Citation, work: _Work) -> bool:
    """A source that does not say whose it is may be anyone's, but not a work that it cites, or on another subject."""
    if terms(citation.words) in work.cites:
        return False
    titles = [max(map(terms, re.split(r"[.,()\"“”]", reference)), key=len) for reference in citation.references]
    titles = [title for title in titles if len(title) > 2]
    return not titles or any(len(title & work.words) >= _OF_SUBJECT * len(title) for title in titles)


def _reports_a_stranger(near: str, work: _Work) -> bool:
    """Whether the words are put in the mouth of somebody whom the source never mentions, and who may be its writer."""
    return any(terms(found[1] or found[2]) - work.words for found in _REPORTED.finditer(near))


def _capitalised(text: str) -> frozenset[str]:
    return terms(" ".join(re.findall(NAME, text)))


def _words(text: str, span: Span) -> str:
    return text[span.start : span.end]


def _touches(one: Span, other: Span) -> bool:
    return one.start <= other.end and other.start <= one.end


def _context(text: str, span: Span) -> Span:
    """The passage's paragraph, with the one before if that leads into it, and a short line of credit under it."""
    start, end = _around(text, span, _PARAGRAPH)
    if lead_in := _LEAD_IN.search(text, max(0, start - _PARAGRAPH), start + 1):
        start = _around(text, Span(lead_in.start(), lead_in.start()), _PARAGRAPH).start
    elif _GOES_ON.search(text, start, span.end):
        last = len(text[:start].rstrip())
        start = _around(text, Span(last, last), _PARAGRAPH).start
    under = _LINE_UNDER.match(text, end)
    return Span(start, under.end() if under else end)


def _around(text: str, span: Span, reach: int) -> Span:
    """The passage, with what is within reach on each side in the same paragraph."""
    before = _BREAK.split(text[max(0, span.start - reach) : span.start])[-1]
    after = _BREAK.split(text[span.end : span.end + reach])[0]
    return Span(span.start - len(before), span.end + len(after))
