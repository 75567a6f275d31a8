"""The sentences of a corpus, as flat arrays with a vector for each."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib.resources import files

import numpy as np

from ownwords.arrays import Flags, Ints
from ownwords.linguistics.encoder import Encoder, OnnxEncoder, Vectors
from ownwords.linguistics.encoding import Encoding
from ownwords.linguistics.languages import Search
from ownwords.linguistics.vectors import encode_documents
from ownwords.linguistics.wording import prose_sentences
from ownwords.match.corpus import Corpus
from ownwords.match.match import Key, Stretch
from ownwords.match.meaning.nearby import far_from_the_class
from ownwords.match.meaning.whitening import SAMPLE, Whitening, centre_languages
from ownwords.model.document import Span
from ownwords.model.findings import Excuse

_FEW = 400  # sentences; fewer are mixed with a shipped background of everyday ones
_ENOUGH = 50  # sentences of a long passage
_CLOSER = 0.05  # two sentences this much more like each other than like the reading still come from the reading


@dataclass(frozen=True)
class Sentences:
    """In the corpus's order. `vectors` may go on past them, with the background."""

    corpus: Corpus
    search: Search
    texts: list[str]
    spans: list[Span]
    document: Ints
    starts: Ints  # positions in the corpus
    ends: Ints
    own: Flags  # mostly the writer's own wording
    vectors: Vectors
    skipped: int  # words of the sources that are on no essay's subject

    @staticmethod
    def of(corpus: Corpus, search: Search, encoding: Encoding, borrowed: Flags) -> "Sentences":
        """`borrowed` flags the words that are no writer's own."""
        far = far_from_the_class(corpus, search.languages)
        by_document = [
            prose_sentences(document, list(map(corpus.span, corpus.runs_in(at, far)))) if search.included[at] else {}
            for at, document in enumerate(corpus.documents)
        ]
        texts = [list(found.values()) for found in by_document]
        spans = [span for found in by_document for span in found]
        document = np.repeat(np.arange(len(texts)), [len(text) for text in texts])

        word_keys = corpus.document_of.astype(np.int64) << 32 | corpus.words.starts
        span_keys = document << 32 | np.array(spans, dtype=np.int64).reshape(-1, 2).T
        starts, ends = word_keys.searchsorted(span_keys)
        before = np.concatenate([[0], np.cumsum(borrowed & ~corpus.sources[corpus.document_of], dtype=np.int32)])
        own = 2 * (before[ends] - before[starts]) < ends - starts

        vectors = _whitened(corpus, search, document, encoding.vectors(search.encoder, corpus.documents, texts))
        flat = [sentence for text in texts for sentence in text]
        return Sentences(corpus, search, flat, spans, document, starts, ends, own, vectors, int(far.sum()))

    def __len__(self) -> int:
        return len(self.document)

    @cached_property
    def lengths(self) -> Ints:
        """In words."""
        return self.ends - self.starts

    def holding(self, positions: range) -> slice:
        """The sentences that hold any of these positions."""
        return slice(np.searchsorted(self.ends, positions.start, "right"), np.searchsorted(self.starts, positions.stop))

    def positions(self, passage: range) -> range:
        return range(int(self.starts[passage.start]), int(self.ends[passage.stop - 1]))

    def widened(self, passage: range, by: int) -> range:
        """With more sentences on each side, as far as its document goes."""
        document = self.document[passage.start]
        first, last = self.document.searchsorted([document, document + 1]).tolist()
        return range(max(first, passage.start - by), min(last, passage.stop + by))

    def explained_by(self, key: Key, stretch: Stretch) -> Excuse | None:
        """The excuse, if both sides are as near to the assignment or to a source as they are to each other."""
        corpus = self.corpus
        is_assignment = self.document >= corpus.compared
        supplied = np.flatnonzero(is_assignment | (corpus.sources[self.document] & ~corpus.sources[key[1]]))
        a, b = (self.vectors[self.holding(side)] for side in (stretch.a, stretch.b))
        a = a[:: len(a) // _ENOUGH + 1]
        if not (len(a) and len(b) and len(supplied)):
            return None
        between = a @ b.T
        directly, b = between.max(axis=1), b[between.argmax(axis=1)]
        readings = self.vectors[supplied[0] : len(self)]  # a view, where indexing would copy
        through = np.minimum(a @ readings.T, b @ readings.T)[:, supplied - supplied[0]]
        if np.average(directly - through.max(axis=1), weights=directly.clip(0.01)) > _CLOSER:
            return None
        return "assignment" if is_assignment[supplied[through.max(axis=0).argmax()]] else "reading"


def _whitened(corpus: Corpus, search: Search, document: Ints, parts: list[Vectors]) -> Vectors:
    parts = [part for part in parts if len(part)]
    retrieved = corpus.retrieved[document]
    if np.count_nonzero(~retrieved) < _FEW:
        parts.append(_background(search.encoder))
    vectors = np.concatenate(parts)
    centre_languages(vectors[: len(document)], np.array(search.languages)[document])
    fair = np.delete(np.arange(len(vectors)), np.flatnonzero(retrieved))
    whitening = Whitening.of(vectors[fair[:: len(fair) // SAMPLE + 1]])
    for at in range(0, len(vectors), SAMPLE):
        vectors[at : at + SAMPLE] = whitening.apply(vectors[at : at + SAMPLE])
    return vectors


def _background(encoder: Encoder) -> Vectors:
    """A user's own encoder may not be hashable, and so is not remembered."""
    return _remembered_background(encoder) if isinstance(encoder, OnnxEncoder) else _encode_background(encoder)


def _encode_background(encoder: Encoder) -> Vectors:
    sentences = files("ownwords.linguistics").joinpath("background.txt").read_text(encoding="utf-8").splitlines()
    return encode_documents(encoder, [sentences])[0]


_remembered_background = lru_cache(maxsize=2)(_encode_background)
