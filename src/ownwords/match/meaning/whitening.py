"""Vectors on which what the whole class says weighs little."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ownwords.linguistics.encoder import Vectors, unit

SAMPLE = 8000  # vectors; more would fit no better
_FEWEST = 300  # vectors; fewer cannot show the directions of several hundred dimensions
_HALF_TRUSTED = 100  # sentences; the mean of fewer is more their subject than their language


@dataclass(frozen=True, slots=True)
class Whitening:
    """Shrinks the directions in which a class varies most, which are its stock themes, by their fourth root."""

    mean: Vectors
    matrix: Vectors | None

    @staticmethod
    def of(sample: Vectors) -> "Whitening":
        mean = sample.mean(axis=0)
        if len(sample) < _FEWEST:
            return Whitening(mean, None)
        centred = sample - mean
        variances, directions = np.linalg.eigh((centred.T @ centred / len(sample)).astype(np.float64))
        scales = (variances.clip(0) + variances.mean() + 1e-12) ** 0.25
        return Whitening(mean, (directions / scales).astype(np.float32))

    def apply(self, vectors: Vectors) -> Vectors:
        return unit(vectors - self.mean if self.matrix is None else (vectors - self.mean) @ self.matrix)


def centre_languages(vectors: Vectors, languages: NDArray[np.str_]) -> None:
    """Move each language's mean to the common one, since which language it is says nothing of meaning."""
    distinct = np.unique(languages)
    if len(distinct) < 2:
        return
    mean = vectors.mean(axis=0)
    for language in distinct:
        rows = np.flatnonzero(languages == language)
        trust = len(rows) / (len(rows) + _HALF_TRUSTED)
        vectors[rows] -= trust * (vectors[rows].mean(axis=0) - mean)
