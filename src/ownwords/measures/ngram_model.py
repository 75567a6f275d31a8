"""A plain n-gram language model, with interpolated Witten-Bell smoothing."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import log2
from typing import Any, NamedTuple, Self

START, END = "<s>", "</s>"
# Unseen words share what is left among this many, whatever the training text, so that models can be compared.
VOCABULARY = 100_000

Gram = tuple[str, ...]


class Score(NamedTuple):
    log_probability: float  # base 2, of every word and every sentence's end
    perplexity: float
    perplexity_without_ends: float


class NgramModel:
    def __init__(self, order: int, counts: Mapping[Gram, int]) -> None:
        """From the counts of n-grams of exactly `order` tokens."""
        self.order = order
        self._counts: dict[Gram, int] = {}
        self._contexts: dict[Gram, list[int]] = {}  # how many tokens follow each, and how many different ones
        for _ in range(order):
            self._counts.update(counts)
            shorter: dict[Gram, int] = {}
            for gram, count in counts.items():
                followers = self._contexts.setdefault(gram[:-1], [0, 0])
                followers[0] += count
                followers[1] += 1
                shorter[gram[1:]] = shorter.get(gram[1:], 0) + count
            counts = shorter

    @classmethod
    def fit(cls, sentences: Iterable[Sequence[str]], order: int) -> Self:
        """From sentences of tokens. A token holds no space."""
        return cls(order, Counter(gram for sentence in sentences for gram in _grams(sentence, order)))

    def probability(self, gram: Gram) -> float:
        """Of the last token, given those before it."""
        estimate = 1 / VOCABULARY
        for start in reversed(range(len(gram))):
            followers = self._contexts.get(gram[start:-1])
            if followers is None:
                break
            total, different = followers
            estimate = (self._counts.get(gram[start:], 0) + different * estimate) / (total + different)
        return estimate

    def score(self, sentences: Iterable[Sequence[str]]) -> Score:
        """The thesis's formulas 4.4 and 4.5."""
        of_words = of_ends = 0.0
        words = ends = 0
        for sentence in sentences:
            *inner, last = (log2(self.probability(gram)) for gram in _grams(sentence, self.order))
            of_words, of_ends = of_words + sum(inner), of_ends + last
            words, ends = words + len(inner), ends + 1
        if not words:
            return Score(0.0, float(VOCABULARY), float(VOCABULARY))
        total = of_words + of_ends
        return Score(total, 2 ** (-total / (words + ends)), 2 ** (-of_words / words))

    def to_data(self) -> dict[str, Any]:
        """Plain values for JSON. They hold the training text's phrases."""
        counts = {" ".join(gram): count for gram, count in self._counts.items() if len(gram) == self.order}
        return {"order": self.order, "counts": dict(sorted(counts.items()))}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(data["order"], {tuple(gram.split(" ")): count for gram, count in data["counts"].items()})


def _grams(sentence: Sequence[str], order: int) -> Iterable[Gram]:
    padded = [START] * (order - 1) + [*sentence, END]
    return zip(*(padded[start:] for start in range(order)), strict=False)
