"""What each part of a text is. Only a writer's own prose is evidence of copied prose."""

from ownwords.model.document import Document, Part, PartKind, Span
from ownwords.text.structure.citing import citations
from ownwords.text.structure.declarations import declarations
from ownwords.text.structure.displays import displays
from ownwords.text.structure.front_matter import contents, cover_sheet, running_heads
from ownwords.text.structure.layout import blocks_of, merged, skimmed
from ownwords.text.structure.prose import Prose
from ownwords.text.structure.quoting import quoted
from ownwords.text.structure.references import entries
from ownwords.text.structure.titles import titles

_MOSTLY_QUOTED = 0.7  # quotation marks round this share of an essay credit nobody


def quotations(document: Document) -> list[Span]:
    """What the writer marks as somebody else's words. This is the quick part of `parts`."""
    if document.parts is not None:
        return [part.span for part in document.parts if part.kind == "quotation"]
    spans = quoted(skimmed(document))
    marked = sum(end - start for start, end in merged(document.text, spans))
    return spans if marked < _MOSTLY_QUOTED * len(document.text) else []


def parts(document: Document) -> list[Part]:
    """Everything that is not the writer's own prose. Where two parts overlap, the later one holds."""
    if document.parts is not None:
        return list(document.parts)
    document = skimmed(document)
    text = document.text
    blocks, prose = blocks_of(text), Prose(text)

    def named(kind: PartKind, *found: list[Span]) -> list[Part]:
        return [Part(span, kind) for spans in found for span in spans]

    return [
        *named("quotation", quotations(document)),
        *displays(document, blocks, prose),
        *named("references", merged(text, entries(document, blocks, prose)), titles(blocks, prose), citations(text)),
        *named("front-matter", cover_sheet(blocks, prose), contents(document, blocks, prose)),
        *named("front-matter", running_heads(blocks, prose), declarations(text, blocks)),
    ]
