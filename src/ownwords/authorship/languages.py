"""Habits do not carry from one language to another, so each language is a class of its own."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ownwords.authorship.prose import GAP, Sample
from ownwords.text.language import UNKNOWN, language_of

_COMMONEST = 10
_SURELY_SHARED = 0.6


def by_language(samples: Sequence[Sample]) -> list[list[Sample]]:
    """The language model is slow to load, so it is asked only of texts whose commonest words the longest lacks."""
    longest = max(samples, key=lambda sample: (sample.words, sample.document.path), default=None)
    if longest is None:
        return []
    vocabulary = set(_words(longest))
    groups: dict[str, list[Sample]] = defaultdict(list)
    for sample in samples:
        commonest = Counter(_words(sample)).most_common(_COMMONEST)
        shared = sum(count for word, count in commonest if word in vocabulary)
        alike = shared >= _SURELY_SHARED * sum(count for _, count in commonest)
        language = UNKNOWN if alike else language_of(sample.text)
        groups["" if language == UNKNOWN or language == language_of(longest.text) else language].append(sample)
    return list(groups.values())


def main_language(samples: Sequence[Sample]) -> str:
    return language_of(" ".join(sorted(sample.text for sample in samples)))


def _words(sample: Sample) -> list[str]:
    return sample.text.replace(GAP, "").lower().split()
