"""How much evidence makes a lead."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log2

from ownwords.align.match import Match
from ownwords.search.corpus import Corpus

_BASE, _PER_DOUBLING = 55.0, 1.4  # bits; the more pairs are tried, the more chance can do
# A small class cannot show which wording is its prompt's or its subject's, so more is asked of it.
_UNKNOWN, _ENOUGH_WORDS = 80.0, 8000
_FURTHER = 0.4  # the share of the bar that each further passage must pass before it adds anything
_TYPICAL_WORDS = 400


@dataclass(frozen=True, slots=True)
class Bar:
    bits: float

    @staticmethod
    def of(corpus: Corpus) -> "Bar":
        bounds = corpus.words.bounds
        submitted, others = int(bounds[corpus.submitted]), int(bounds[corpus.compared] - bounds[corpus.submitted])
        # Counted in essays of typical length, since a thesis against a book has as many chances as a class.
        pairs = submitted * (submitted / 2 + others) / _TYPICAL_WORDS**2
        unknown = _UNKNOWN * _ENOUGH_WORDS / (_ENOUGH_WORDS + int(bounds[-1]))
        return Bar(_BASE + _PER_DOUBLING * log2(max(1.0, pairs)) + unknown)

    @property
    def passage(self) -> float:
        """Less evidence than this is no passage at all."""
        return _FURTHER * self.bits

    def strength(self, matches: Sequence[Match]) -> float:
        """One pair's evidence less the bar: a lead from zero up."""
        evidence = sorted((match.evidence for match in matches), reverse=True)
        return sum(evidence[:1]) + sum(max(0.0, bits - self.passage) for bits in evidence[1:]) - self.bits
