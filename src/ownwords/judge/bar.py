"""How much evidence makes a lead."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log2

from ownwords.match.corpus import Corpus
from ownwords.match.match import Match

_BASE, _PER_DOUBLING = 55.0, 1.4  # bits; the more pairs are tried, the more chance can do
# A small class cannot show which wording is its prompt's or its subject's, so more is asked of it.
_UNKNOWN, _ENOUGH_WORDS = 80.0, 8000
_PASSAGE = 0.4  # the share of the bar that makes a passage; each further passage adds only what it has beyond that
_BOTH = 0.5  # shared words make sentences mean alike, so the weaker kind of evidence is only partly new
_UNRIVALLED = 4  # an archive counts extra, since few of its paragraphs are among the rivals that a match must beat
_READING = 2.4
_TYPICAL_WORDS = 400


@dataclass(frozen=True, slots=True)
class Bar:
    doublings: float  # log2 of the number of pairs tried
    smallness: float  # 1 for two sentences, 0.4 for thirty essays, near 0 for hundreds
    lead: float = 1.0  # the weight of evidence that makes a lead

    @staticmethod
    def of(corpus: Corpus, searched_words: int = 0) -> "Bar":
        """`searched_words` is the size of an archive from which the corpus holds only the nearest work."""
        bounds = corpus.words.bounds
        submitted, others = int(bounds[corpus.submitted]), int(bounds[corpus.compared] - bounds[corpus.submitted])
        others -= int((bounds[1:] - bounds[:-1])[corpus.archived].sum())
        # Counted in essays of typical length, since a thesis against a book has as many chances as a class.
        pairs = submitted * (submitted / 2 + others + _UNRIVALLED * searched_words) / _TYPICAL_WORDS**2
        return Bar(log2(max(1.0, pairs)), _ENOUGH_WORDS / (_ENOUGH_WORDS + submitted + others))

    def beside_unknown_reading(self) -> "Bar":
        """The fewer the essays, the less of the reading they reveal as common wording."""
        return replace(self, lead=1 + _READING * self.smallness**0.5)

    @property
    def bits(self) -> float:
        return _BASE + _PER_DOUBLING * self.doublings + _UNKNOWN * self.smallness

    def weigh(self, match: Match) -> float:
        """One match's evidence, on a scale where a passage begins at 0 and a lead at 1."""
        if match.excuse:
            return 0.0
        words, meaning = (match.bits / self.bits - _PASSAGE) / (1 - _PASSAGE), max(match.order, match.substitutes)
        return max(words, meaning) + _BOTH * max(0.0, min(words, meaning)) if meaning else words

    def strength(self, matches: Sequence[Match]) -> float:
        """One pair's evidence less the bar: a lead from zero up."""
        return sum(max(0.0, self.weigh(match)) for match in matches) - self.lead
