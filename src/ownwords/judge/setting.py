"""The features of a run as a whole: how many chances it gives to coincidence, and how well it knows the class."""

from dataclasses import dataclass
from math import log

from ownwords.match.corpus import Corpus
from ownwords.match.match import Features

_ESSAY = 400  # words; a thesis against a book has as many chances as a class of such essays
_HALF_KNOWN = 8000  # words; a smaller class cannot show which wording is its prompt's or its subject's


@dataclass(frozen=True, slots=True)
class Setting:
    corpus: Corpus
    unknown_reading: bool = False
    archive_words: int = 0  # in all that was searched, of which the corpus holds only the nearest
    library_words: int = 0

    def by_kind(self) -> dict[str, Features]:
        """For each of `kind_of`'s answers."""
        corpus = self.corpus
        submitted = int(corpus.words.bounds[corpus.submitted])
        present = int(corpus.lengths[: corpus.compared][~corpus.retrieved[: corpus.compared]].sum())
        essays_each = max(1.0, submitted / max(1, corpus.class_size) / _ESSAY)
        smallness = _HALF_KNOWN / (_HALF_KNOWN + present)

        def features(is_source: bool, searched: int) -> Features:
            return {
                "chances": log(essays_each * max(1.0, present / _ESSAY)),
                "searched": log(1 + searched / max(_ESSAY, present)),
                "smallness": smallness,
                "source": float(is_source),
                "reading": smallness**0.5 * (self.unknown_reading and not is_source),
            }

        return {
            "submission": features(False, 0),
            "source": features(True, 0),
            "archive": features(False, self.archive_words),
            "library": features(True, self.library_words),
        }

    def kind_of(self, document: int) -> str:
        """What a submission is compared with."""
        other = self.corpus.documents[document]
        return "library" if other.retrieved else other.role


def combined(own: Features, setting: Features) -> Features:
    """A match's features with the run's. Some say something only where the class has a reading that we do not."""
    beside_reading = {name: own[name] * setting["reading"] for name in ("edited", "borrowing") if name in own}
    return {**own, **setting, **beside_reading}
