"""Every measure by name. A feature is a measure with its n and its steps, such as "jaccard-3:lower+lemmas"."""

import re
from collections.abc import Callable
from functools import cache
from math import log2
from typing import NamedTuple

from ownwords.errors import UsageError
from ownwords.measures import sets, subsequence
from ownwords.measures.alignment import align, rewording
from ownwords.measures.ngram_model import NgramModel, Score
from ownwords.measures.text import DEEP_STEPS, STEPS, Text, View

_WORDS = ("lower", "no-punctuation")
_STEMS = ("no-punctuation", "stems")
_MODEL = ("sentences", "lower")


class Measure(NamedTuple):
    function: Callable[..., float]  # of the text in question and the possible source, as views, and of n if it has one
    steps: tuple[str, ...]  # used when a feature names none
    about: str
    deep: bool = False


def _compared(
    coefficient: Callable[[sets.Units, sets.Units], float], units: Callable[..., sets.Units]
) -> Callable[..., float]:
    return lambda a, b, *n: coefficient(a.derived(units, *n), b.derived(units, *n))


def _model(view: View, n: int) -> NgramModel:
    return NgramModel.fit(view.stretches, n)


def _score(a: View, b: View, n: int) -> Score:
    return b.derived(_model, n).score(a.stretches)


def _unknown_words(a: View, b: View) -> float:
    known = set(b.tokens)
    return sum(token not in known for token in a.tokens) / len(a.tokens) if a.tokens else 1.0


MEASURES = {
    "jaccard-N": Measure(_compared(sets.jaccard, sets.ngrams), _WORDS, "shared N-grams, of those in either text"),
    "containment-N": Measure(_compared(sets.containment, sets.ngrams), _WORDS, "shared N-grams, of those in A"),
    "overlap-N": Measure(_compared(sets.overlap, sets.ngrams), _STEMS, "shared N-grams, of the shorter text's"),
    "coverage-N": Measure(sets.coverage, _WORDS, "share of A inside shared N-grams"),
    "log-probability-N": Measure(
        lambda a, b, n: _score(a, b, n).log_probability, _MODEL, "log probability of A under an N-gram model of B"
    ),
    "mean-log-probability-N": Measure(
        lambda a, b, n: -log2(_score(a, b, n).perplexity), _MODEL, "that log probability, for each token"
    ),
    "perplexity-N": Measure(
        lambda a, b, n: _score(a, b, n).perplexity, _MODEL, "perplexity of A under an N-gram model of B"
    ),
    "word-perplexity-N": Measure(
        lambda a, b, n: _score(a, b, n).perplexity_without_ends, _MODEL, "that perplexity, without sentences' ends"
    ),
    "unknown-words": Measure(_unknown_words, _WORDS, "share of A's words that B lacks"),
    "lcs": Measure(subsequence.lcs, _WORDS, "longest common subsequence, against B's length"),
    "lcs-longest": Measure(subsequence.longest, _WORDS, "words that the closest two sentences share in order"),
    "lcs-total": Measure(subsequence.total, _WORDS, "words that A's sentences share in order with their closest"),
    "lcs-mean": Measure(subsequence.mean, _WORDS, "words that a sentence of A shares in order with its closest"),
    "lcs-share": Measure(subsequence.share, _WORDS, "share of A that its sentences share in order with their closest"),
    "rewording": Measure(rewording, _STEMS, "share of new words in the sentences that A took from B"),
    "word-ratio": Measure(lambda a, b: len(a.tokens) / max(1, len(b.tokens)), _WORDS, "A's length against B's"),
    "sentence-ratio": Measure(
        lambda a, b: len(a.sentences) / max(1, len(b.sentences)), _WORDS, "A's sentences against B's"
    ),
    "synsets": Measure(
        _compared(sets.jaccard, sets.synsets), (*_WORDS, "no-stop-words"), "shared WordNet senses, of all of them"
    ),
    "alignment": Measure(lambda a, b: align(a, b).score(), ("lower",), "METEOR score by words, stems and synonyms"),
    "meteor": Measure(
        lambda a, b: align(a, b, paraphrases=True).score(), ("lower",), "METEOR score, also by word vectors"
    ),
    "constituents": Measure(
        _compared(sets.containment, sets.constituents),
        ("lower", "lemmas", "no-stop-words"),
        "phrases in the same role, of those in A",
        deep=True,
    ),
    "long-constituents": Measure(
        _compared(sets.containment, sets.long_constituents),
        ("lower", "lemmas", "no-stop-words"),
        "phrases of several words in the same role, of those in A",
        deep=True,
    ),
    "dependencies": Measure(
        _compared(sets.overlap, sets.dependencies), ("lower",), "shared grammatical relations", deep=True
    ),
    "dependency-containment": Measure(
        _compared(sets.containment, sets.dependencies), ("lower",), "shared relations, of those in A", deep=True
    ),
    "predicates": Measure(_compared(sets.overlap, sets.predicates), ("lower",), "shared verbs", deep=True),
    "verb-classes": Measure(_compared(sets.overlap, sets.verb_classes), (), "shared VerbNet classes", deep=True),
    "entities": Measure(_compared(sets.overlap, sets.entities), ("lower",), "shared names, dates and sums", deep=True),
}


class Feature(NamedTuple):
    measure: Measure
    n: tuple[int, ...]  # empty for a measure without one
    steps: frozenset[str]

    @property
    def deep(self) -> bool:
        return self.measure.deep or not self.steps.isdisjoint(DEEP_STEPS)

    @property
    def about(self) -> str:
        return self.measure.about.replace("N-gram", f"{self.n[0]}-gram") if self.n else self.measure.about

    def __call__(self, a: Text, b: Text) -> float:
        return self.measure.function(a.view(self.steps), b.view(self.steps), *self.n)


@cache
def feature(name: str) -> Feature:
    """The feature with this name. Its steps follow a colon; "raw" there means none."""
    head, colon, tail = name.partition(":")
    sized = re.fullmatch(r"(.+)-([1-9][0-9]?)", head)
    key = f"{sized[1]}-N" if sized else head
    if key not in MEASURES or head.endswith("-N"):
        raise UsageError(f'There is no measure "{head}". With N from 1 to 99, choose from: {", ".join(MEASURES)}.')
    steps = frozenset(tail.split("+") if colon else MEASURES[key].steps) - {"raw"}
    if unknown := sorted(steps.difference(STEPS)):
        raise UsageError(f'There is no step "{unknown[0]}". Join any of these with "+": raw, {", ".join(STEPS)}.')
    return Feature(MEASURES[key], (int(sized[2]),) if sized else (), steps)
