"""The features of a run as a whole: how many chances it gives to coincidence, and how well it knows the class."""

from dataclasses import dataclass
from functools import cached_property
from math import log

import numpy as np

from ownwords.arrays import Flags, Ints
from ownwords.match.match import Features, Key, Match
from ownwords.match.subjects import Subjects
from ownwords.match.words.features import BESIDE_READING
from ownwords.match.words.search import WordSearch

# These say how likely the two are to have copied at all, so they count once, however many passages there are.
OF_THE_PAIR = ("others", "searched", "reading")

_ESSAY = 400  # words; two longer texts have more places in which to meet by chance
_PAPER = 3000  # words; a longer text is on several subjects, so its places count only by their root
_HALF_KNOWN = 8000  # words; a smaller class cannot show which wording is its prompt's or its subject's


@dataclass(frozen=True)
class Setting:
    words: WordSearch
    archive_words: int = 0  # in all that was searched, of which the corpus holds only the nearest
    library_words: int = 0

    def features(self, match: Match) -> Features:
        """A match's own features, with those of its two documents and of the run."""
        corpus, (first, second) = self.words.corpus, match.key
        is_source = bool(corpus.sources[second])
        searched = (self.library_words if is_source else self.archive_words) * bool(corpus.retrieved[second])
        smallness = _HALF_KNOWN / (_HALF_KNOWN + self._length)
        # In a large class, all of a reading is common wording. In a small one, two can be alone with a part of it.
        borrowers = 0.0 if is_source else smallness * self._share_of_borrowers(match.key)
        return {
            **match.features,
            **{name: match.features[name] * borrowers for name in BESIDE_READING if name in match.features},
            "places": max(0.0, _log_essays(int(corpus.lengths[first])) + _log_essays(int(corpus.lengths[second]))),
            "related": self._subjects.relatedness(match.key),  # only then can a shared subject explain a match
            "smallness": smallness,
            "source": float(is_source),
            "others": log(self._others),
            "searched": log(1 + searched / max(_ESSAY, self._length)),
            "reading": smallness**0.5 * (self.words.unknown_reading and not is_source),
        }

    def _share_of_borrowers(self, key: Key) -> float:
        """Of the class's other documents, those that have a phrase in common with some classmate."""
        borrows, total = self._borrows
        own = [document for document in key if document < len(borrows)]
        return (total - int(borrows[own].sum())) / max(1, len(borrows) - len(own))

    @cached_property
    def _subjects(self) -> Subjects:
        return Subjects(self.words.corpus)

    @cached_property
    def _borrows(self) -> tuple[Flags, int]:
        corpus = self.words.corpus
        borrows = corpus.totals(self.words.wording.fragments)[: corpus.submitted] > 0
        return borrows, int(borrows.sum())

    @cached_property
    def _present(self) -> Ints:
        """The documents of the class, and the supplied sources."""
        return np.flatnonzero(~self.words.corpus.retrieved[: self.words.corpus.compared])

    @cached_property
    def _length(self) -> int:
        return int(self.words.corpus.lengths[self._present].sum())

    @cached_property
    def _others(self) -> int:
        return max(1, len(np.unique(self.words.corpus.owners[self._present])) - 1)


def _log_essays(words: int) -> float:
    return log(min(words, (words * _PAPER) ** 0.5) / _ESSAY)
