"""Everything that one check compares, as one run of words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ownwords.arrays import Flags, Ints, changes
from ownwords.model.document import Document, Span
from ownwords.text.words import Words


@dataclass(frozen=True)
class Corpus:
    """Submissions first, each one's documents together; then sources and archived work; then the assignment.

    A position is an index into `words`. Of two documents that are compared, the first is always a submission.
    """

    documents: list[Document]
    words: Words
    submitted: int  # how many of the documents are submissions
    compared: int  # how many are submissions, sources or archived work
    owners: Ints  # per document, a number for its submission
    sources: Flags  # per document
    archived: Flags  # per document
    document_of: Ints  # per position

    @staticmethod
    def of(submitted: Sequence[Document], references: Sequence[Document], assignment: Sequence[Document]) -> "Corpus":
        documents = _by_content(submitted)
        keys = [document.submission or document.path for document in documents]
        fresh = np.ones(len(submitted) + len(references) + len(assignment), dtype=bool)
        fresh[: len(keys)] = changes(np.array(keys, dtype=object))
        documents += [*references, *assignment]
        words = Words.of([document.text for document in documents])
        document_of = np.repeat(np.arange(len(documents), dtype=np.int32), np.diff(words.bounds))
        owners = np.cumsum(fresh, dtype=np.int32) - 1
        sources, archived = np.zeros((2, len(documents)), dtype=bool)
        for index, reference in enumerate(references, start=len(submitted)):
            (archived if reference.role == "archive" else sources)[index] = True
        compared = len(submitted) + len(references)
        return Corpus(documents, words, len(submitted), compared, owners, sources, archived, document_of)

    @property
    def class_size(self) -> int:
        return int(self.owners[self.submitted - 1]) + 1 if self.submitted else 0

    @cached_property
    def by_characters(self) -> Flags:
        """Per document, whether most of its "words" are single characters."""
        flags: Flags = np.array([len(document.text) for document in self.documents]) < 2 * np.diff(self.words.bounds)
        return flags

    def extent(self, document: int) -> slice:
        return slice(int(self.words.bounds[document]), int(self.words.bounds[document + 1]))

    def totals(self, flags: Flags) -> Ints:
        """Per document, how many of its words are flagged."""
        return np.diff(np.searchsorted(np.flatnonzero(flags), self.words.bounds))

    def written(self, positions: Ints) -> list[str]:
        """The words at these positions, as they were typed."""
        columns = (column[positions].tolist() for column in (self.document_of, self.words.starts, self.words.ends))
        return [self.documents[document].text[start:end] for document, start, end in zip(*columns, strict=True)]

    def span(self, start: int, end: int) -> Span:
        """The characters of the words at positions start:end."""
        return Span(int(self.words.starts[start]), int(self.words.ends[end - 1]))

    def within(self, document: int, spans: Sequence[Span]) -> list[slice]:
        """For each span of a document, the positions of the words that begin inside it."""
        first = int(self.words.bounds[document])
        starts = self.words.starts[first : self.words.bounds[document + 1]]
        edges = starts.searchsorted(np.array(spans, dtype=np.int32)).tolist()
        return [slice(first + start, first + end) for start, end in edges]


def _by_content(documents: Sequence[Document]) -> list[Document]:
    """An order that renaming a file cannot change, since ties in an alignment go to whichever comes first."""
    submissions: dict[str, list[Document]] = {}
    for document in sorted(documents, key=lambda document: (document.text, document.path)):
        submissions.setdefault(document.submission or document.path, []).append(document)
    return [document for submission in submissions.values() for document in submission]
