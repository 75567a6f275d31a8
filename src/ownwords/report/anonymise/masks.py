"""Blacks out names and numbers, character for character, so that every offset holds."""

from collections.abc import Iterable, Sequence

from ownwords.model.document import Document, Span
from ownwords.report.anonymise import numbers
from ownwords.report.anonymise.margins import margins
from ownwords.report.anonymise.names import Names
from ownwords.report.anonymise.people import EMAIL, labelled
from ownwords.report.anonymise.usage import Usage

MASK = "█"  # not a letter, so two essays' masks are never shared wording


class Masker:
    """Hides each writer's margins in their own text, and the names and numbers that it learns there in everyone's."""

    def __init__(self, documents: Sequence[Document]) -> None:
        written = [document for document in documents if document.role != "source"]
        usage = Usage(written)
        self._margins = {id(document): margins(document, usage) for document in written}
        signed = [[document.text[start:end] for start, end in self._margins[id(document)]] for document in written]
        self._names = Names(written, signed, usage)
        self._numbers: set[str] = set()
        for document, places in zip(written, signed, strict=True):
            self._numbers |= numbers.own_numbers(document, [*places, *(one[0] for one in labelled(document.text))])

    def text_of(self, document: Document) -> str:
        return self(document.text, self._margins.get(id(document), ()), document.names)

    def __call__(self, text: str, whole: Iterable[Span] = (), writers: Sequence[str] = ()) -> str:
        spans = [
            *whole,
            *(match.span() for match in EMAIL.finditer(text)),
            *(match.span("value") for match in labelled(text)),
            *numbers.spans(text, self._numbers),
            *self._names.spans(text, writers),
        ]
        letters = list(text) if spans else []
        for start, end in spans:
            letters[start:end] = [letter if letter in "\r\n" else MASK for letter in text[start:end]]
        return "".join(letters) or text
