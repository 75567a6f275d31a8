"""Everything that one check compares, as one run of words."""

import unicodedata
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

    @staticmethod
    def of(submitted: Sequence[Document], references: Sequence[Document], assignment: Sequence[Document]) -> "Corpus":
        documents = _by_content(submitted)
        keys = [document.submission or document.path for document in documents]
        fresh = np.ones(len(submitted) + len(references) + len(assignment), dtype=bool)
        fresh[: len(keys)] = changes(np.array(keys, dtype=object))
        documents += [*references, *assignment]
        words = Words.of([document.text for document in documents])
        owners = np.cumsum(fresh, dtype=np.int32) - 1
        sources, archived = np.zeros((2, len(documents)), dtype=bool)
        for index, reference in enumerate(references, start=len(submitted)):
            (archived if reference.role == "archive" else sources)[index] = True
        compared = len(submitted) + len(references)
        return Corpus(documents, words, len(submitted), compared, owners, sources, archived)

    @property
    def class_size(self) -> int:
        return int(self.owners[self.submitted - 1]) + 1 if self.submitted else 0

    @cached_property
    def lengths(self) -> Ints:
        """Per document, in words."""
        return np.diff(self.words.bounds)

    @cached_property
    def document_of(self) -> Ints:
        """Per position."""
        return np.repeat(np.arange(len(self.documents), dtype=np.int32), self.lengths)

    @cached_property
    def retrieved(self) -> Flags:
        """Per document, whether an archive or a library offered it for being like the class. It is no fair sample."""
        flags: Flags = self.archived | np.array([bool(one.retrieved) for one in self.documents], dtype=bool)
        return flags

    def by_characters(self, document: int) -> bool:
        """Whether most of its "words" are single characters."""
        return len(unicodedata.normalize("NFC", self.documents[document].text)) < 2 * int(self.lengths[document])

    def parties(self, key: tuple[int, int]) -> tuple[int, int]:
        """The submissions, or the submission and the source, that two documents belong to."""
        return int(self.owners[key[0]]), int(self.owners[key[1]])

    def extent(self, document: int) -> slice:
        return slice(int(self.words.bounds[document]), int(self.words.bounds[document + 1]))

    def totals(self, flags: Flags) -> Ints:
        """Per document, how many of its words are flagged."""
        return np.diff(np.searchsorted(np.flatnonzero(flags), self.words.bounds))

    def runs_in(self, document: int, flags: Flags) -> list[range]:
        """The positions of each run of a document's flagged words."""
        extent = self.extent(document)
        starts, ends = self.stretches_of(extent.start + np.flatnonzero(flags[extent]))
        return list(map(range, starts.tolist(), ends.tolist()))

    def stretches_of(self, positions: Ints) -> tuple[Ints, Ints]:
        """The starts and ends of the runs among rising positions. None crosses into another document."""
        begins = changes(positions - np.arange(len(positions))) | changes(self.document_of[positions])
        return positions[begins], positions[begins] + np.diff(np.flatnonzero(begins), append=len(positions))

    def written(self, positions: Ints) -> list[str]:
        """The words at these positions, as they were typed."""
        columns = (column[positions].tolist() for column in (self.document_of, self.words.starts, self.words.ends))
        return [self.documents[document].text[start:end] for document, start, end in zip(*columns, strict=True)]

    def span(self, positions: range) -> Span:
        """The characters of these words."""
        return Span(int(self.words.starts[positions.start]), int(self.words.ends[positions.stop - 1]))

    def positions_at(self, documents: Ints, offsets: Ints) -> Ints:
        """For characters of many documents, the first word that begins there or later."""
        words = self.document_of.astype(np.int64) << 32 | self.words.starts
        return words.searchsorted(documents.astype(np.int64) << 32 | offsets)

    def supplied_texts(self) -> list[str]:
        """Of the sources and the assignment."""
        return [one.text for one in self.documents[self.submitted :] if one.role != "archive"]

    def within(self, document: int, spans: Sequence[Span]) -> list[slice]:
        """For each span of a document, the words that begin inside it, counted from the document's first."""
        if not spans:
            return []
        edges = self.words.starts[self.extent(document)].searchsorted(np.array(spans, dtype=np.int32))
        return [slice(start, end) for start, end in edges.tolist()]


def _by_content(documents: Sequence[Document]) -> list[Document]:
    """An order that renaming a file cannot change, since ties in an alignment go to whichever comes first."""
    submissions: dict[str, list[Document]] = {}
    for document in sorted(documents, key=lambda document: (document.text, document.path)):
        submissions.setdefault(document.submission or document.path, []).append(document)
    return [document for submission in submissions.values() for document in submission]
