"""Whether a writer credits the source of a passage."""

import re

from ownwords.model.document import Document, Span
from ownwords.text.credit import citations

_OPENING = 300  # characters of a source that hold its title and author
_SAYS = """argues writes states claims notes says suggests explains observes contends maintains shows reports finds
found concludes describes asserts believes points stelt schrijft betoogt"""
_ATTRIBUTION = re.compile(
    rf"(?i:according to|volgens) (?:[A-Z]\w+ )?([A-Z]\w+)|\b([A-Z]\w+),? (?:{'|'.join(_SAYS.split())})\b"
)


def credits_source(essay: Document, span: Span, source: Document, source_span: Span) -> bool:
    """Whether the writer names where the passage came from, in it or just beside it."""
    near, original = _surroundings(essay, span), _surroundings(source, source_span)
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
