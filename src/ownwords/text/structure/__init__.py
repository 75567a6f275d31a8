"""What each part of a text is. Only a writer's own prose is evidence of copied prose."""

from ownwords.model.document import Document, Part, Span
from ownwords.text import credit

_MOSTLY_QUOTED = 0.7  # quotation marks round this share of an essay credit nobody


def quotations(document: Document) -> list[Span]:
    """What the writer marks as somebody else's words. This is the quick part of `parts`."""
    spans = credit.quotations(document)
    marked = reached = 0
    for start, end in spans:  # a block quotation may hold quotation marks too
        marked += max(0, end - max(start, reached))
        reached = max(end, reached)
    return spans if marked < _MOSTLY_QUOTED * len(document.text) else []


def parts(document: Document) -> list[Part]:
    """Everything that is not the writer's own prose. Where two parts overlap, the later one holds."""
    references = credit.reference_lists(document.text) + credit.citations(document.text)
    return [Part(span, "quotation") for span in quotations(document)] + [
        Part(span, "references") for span in references
    ]
