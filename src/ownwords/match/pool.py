"""The statements of a corpus as flat arrays, with vectors on which what the whole class says weighs little."""

from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from ownwords.arrays import Flags, Floats, Ints
from ownwords.linguistics.encoder import Encoder, OnnxEncoder, Vectors, unit
from ownwords.linguistics.languages import Pass
from ownwords.linguistics.statements import Encoding, statements
from ownwords.linguistics.vectors import encode_documents
from ownwords.match.corpus import Corpus

_FEW = 400  # statements; fewer are mixed with a shipped background of everyday sentences
_SAMPLE = 8000  # vectors that a whitening is fitted on
_FEWEST_TO_WHITEN = 300


@dataclass(frozen=True, slots=True)
class Pool:
    """Statements in the corpus's order. `vectors` may go on past them, with the background."""

    corpus: Corpus
    texts: list[str]
    document: Ints
    spans: Ints  # rows of start and end, in characters
    starts: Ints  # positions in the corpus
    ends: Ints
    vectors: Vectors

    @staticmethod
    def of(corpus: Corpus, encoding: Encoding, plan: Pass) -> "Pool":
        found = [
            statements(one.text) if kept else {} for one, kept in zip(corpus.documents, plan.included, strict=True)
        ]
        worded = [list(one.values()) for one in found]
        document = np.repeat(np.arange(len(found)), [len(one) for one in found])
        spans = np.array([span for one in found for span in one], dtype=np.int64).reshape(-1, 2)
        offsets = corpus.document_of.astype(np.int64) << 32 | corpus.words.starts
        starts, ends = np.searchsorted(offsets, spans.T | document << 32)
        parts = [vectors for vectors in encoding.vectors(plan.encoder, corpus.documents, worded) if len(vectors)]
        if len(document) < _FEW:
            parts.append(_background(plan.encoder))
        vectors = np.concatenate(parts)
        # An archive offers only its nearest work, which is no fair sample.
        fair = np.append(~corpus.archived[document], np.ones(len(vectors) - len(document), dtype=bool))
        _centre(vectors, fair, np.array(plan.languages)[document])
        whitening = Whitening.of(vectors, fair)
        for at in range(0, len(vectors), _SAMPLE):
            vectors[at : at + _SAMPLE] = whitening.apply(vectors[at : at + _SAMPLE])
        return Pool(corpus, [text for one in worded for text in one], document, spans, starts, ends, vectors)

    def __len__(self) -> int:
        return len(self.document)

    def share(self, flags: Flags) -> Floats:
        """For each statement, the share of its words that are flagged; all, if it has none."""
        totals = np.concatenate([[0], np.cumsum(flags, dtype=np.int32)])
        sizes = self.ends - self.starts
        return np.where(sizes > 0, (totals[self.ends] - totals[self.starts]) / sizes.clip(1), 1.0)

    def statements(self, positions: range) -> slice:
        """Those that hold any of these positions."""
        return slice(np.searchsorted(self.ends, positions.start, "right"), np.searchsorted(self.starts, positions.stop))

    def positions(self, part: range) -> range:
        return range(int(self.starts[part.start]), int(self.ends[part.stop - 1]))


@dataclass(frozen=True, slots=True)
class Whitening:
    """Shrinks the directions in which a class varies most, which are its stock themes, by their fourth root."""

    mean: Vectors
    matrix: Vectors | None

    @staticmethod
    def of(vectors: Vectors, fair: Flags | None = None) -> "Whitening":
        rows = np.arange(len(vectors)) if fair is None else np.flatnonzero(fair)
        sample = vectors[rows[:: len(rows) // _SAMPLE + 1]]
        mean = sample.mean(axis=0)
        if len(sample) < _FEWEST_TO_WHITEN:
            return Whitening(mean, None)
        variances, directions = np.linalg.eigh(np.cov(sample, rowvar=False))
        return Whitening(mean, (directions / (variances.clip(0) + variances.mean() + 1e-12) ** 0.25).astype(np.float32))

    def apply(self, vectors: Vectors) -> Vectors:
        return unit(vectors - self.mean if self.matrix is None else (vectors - self.mean) @ self.matrix)


def _centre(vectors: Vectors, fair: Flags, languages: NDArray[np.str_]) -> None:
    """Move each language's mean to the common one, since which language it is says nothing of meaning."""
    mean = vectors[fair].mean(axis=0)
    for language in np.unique(languages) if len(set(languages)) > 1 else ():
        rows = np.flatnonzero(languages == language)
        vectors[rows] -= (vectors[rows].mean(axis=0) - mean) * (
            len(rows) / (len(rows) + 100)
        )  # one text's mean is its topic


def _background(encoder: Encoder) -> Vectors:
    return (
        _encoded_background(encoder) if isinstance(encoder, OnnxEncoder) else _encoded_background.__wrapped__(encoder)
    )


@lru_cache(maxsize=2)
def _encoded_background(encoder: Encoder) -> Vectors:
    sentences = files("ownwords.linguistics").joinpath("background.txt").read_text(encoding="utf-8").splitlines()
    return encode_documents(encoder, [sentences])[0]
