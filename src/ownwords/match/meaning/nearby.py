"""Which parts of large sources are worth encoding. Most of a book is near no essay, and its words show that."""

import numpy as np

from ownwords.arrays import Flags, Floats, Ints, ranges
from ownwords.linguistics.encoder import unit
from ownwords.match.corpus import Corpus
from ownwords.match.subjects import is_content

_ALWAYS = 50_000  # words of sources that are encoded in any case; so are twice as many as the class has
_WINDOW = 100  # words, about a paragraph; each begins half way through the last
_NEAR = 0.11  # cosine; nearly every rewrite's source reaches this, and so does any text on an essay's subject
_DIMENSIONS = 4096
_AT_ONCE = 1024  # windows


def far_from_the_class(corpus: Corpus, languages: list[str]) -> Flags:
    """The words of the sources that are on no essay's subject. A source in another language has none."""
    spoken = set(languages[: corpus.submitted])
    sources = corpus.sources & ~corpus.retrieved & np.array([spoken == {language} for language in languages])
    far: Flags = sources[corpus.document_of]
    if far.sum() <= max(_ALWAYS, 2 * corpus.words.bounds[corpus.submitted]):
        return np.zeros_like(far)

    content = is_content(corpus.words)
    ours, theirs = _windows(corpus, np.arange(corpus.submitted)), _windows(corpus, np.flatnonzero(sources))
    essays = _vectors(corpus, content, ours)
    for part in np.array_split(theirs, len(theirs) // _AT_ONCE + 1):
        vectors = _vectors(corpus, content, part)
        # Where words are single characters, there are none to go by.
        near = part[((vectors @ essays.T).max(axis=1, initial=0) >= _NEAR) | ~vectors.any(axis=1)]
        far[ranges(near[:, 0], near[:, 1])] = False
    return far


def _windows(corpus: Corpus, documents: Ints) -> Ints:
    """Rows of start and end."""
    counts = np.maximum(1, -(-corpus.lengths[documents] // (_WINDOW // 2)) - 1)
    starts = corpus.words.bounds[documents].repeat(counts) + _WINDOW // 2 * ranges(0 * counts, counts)
    return np.column_stack([starts, np.minimum(starts + _WINDOW, corpus.words.bounds[documents + 1].repeat(counts))])


def _vectors(corpus: Corpus, content: Flags, windows: Ints) -> Floats:
    """Each window's content words, hashed to a fixed length."""
    at = ranges(windows[:, 0], windows[:, 1])
    rows = np.arange(len(windows)).repeat(windows[:, 1] - windows[:, 0])[content[at]]
    hashes = corpus.words.hashes[at[content[at]]] >> np.uint64(32)
    vectors = np.zeros((len(windows), _DIMENSIONS), dtype=np.float32)
    vectors[rows, hashes % _DIMENSIONS] = np.where(hashes & _DIMENSIONS, 1, -1)
    return unit(vectors)
