"""The experiments of the thesis's chapters 5 to 7, each with her figures beside those measured on a corpus."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ownwords.measures.trained import LEVELS
from ownwords.research.evaluation.candidates import nearest
from ownwords.research.evaluation.corpus import Corpus
from ownwords.research.evaluation.dataset import PLAGIARISED, Dataset, two_levels
from ownwords.research.evaluation.direction import Rewrites, reproduce
from ownwords.research.evaluation.layout import table
from ownwords.research.evaluation.metrics import Scores, correlation
from ownwords.research.evaluation.tasks import TASKS, with_losses

_LEMMAS, _CONTENT = "lower+lemmas", "lower+no-stop-words"
_BEST = (f"containment-3:{_LEMMAS}", "constituents", "dependencies", f"jaccard-3:{_LEMMAS}")  # Table 5.3
_DEEP = ("synsets", "constituents", "dependencies", "long-constituents")  # Table 5.4
_BASELINE = ("containment-3:lower", "mean-log-probability-3", "jaccard-3")  # Table 5.5
_CORRELATIONS = dict(
    zip(
        (*_BEST, *_DEEP, *_BASELINE),
        (0.769, 0.768, 0.76, 0.632, 0.783, 0.768, 0.76, 0.731, 0.768, 0.671, 0.632),
        strict=True,
    )
)
_WORDS = f"{_CONTENT}+no-punctuation"
_ALL = (  # Table B.1
    *_CORRELATIONS,
    *(f"jaccard-3:{steps}" for steps in ("raw", "sentences", "lower", "lower+tags", "chunks")),
    *(f"jaccard-3:{_CONTENT}{steps}" for steps in ("", "+lemmas", "+stems")),
    *(f"jaccard-3:{_WORDS}{steps}" for steps in ("", "+tags", "+numbers", "+tags+numbers")),
    *(f"{score}-{n}" for score in ("log-probability", "word-perplexity") for n in (1, 2, 3)),
    *(
        f"{score}-{n}:chunks+sentences"
        for score in ("log-probability", "mean-log-probability", "word-perplexity")
        for n in (4, 5)
    ),
    *(
        "mean-log-probability-1",
        "mean-log-probability-2",
        "unknown-words",
        "word-ratio",
        "sentence-ratio",
        "dependency-containment",
    ),
    *("lcs", "lcs-share", "lcs-mean", "lcs-longest", "lcs-total"),
    *(f"constituents:{steps}" for steps in ("lower", _WORDS, _LEMMAS)),
)


class Figure(NamedTuple):
    name: str
    thesis: float | None  # None for what she did not measure
    ours: float


def side_by_side(figures: Iterable[Figure]) -> str:
    return table(
        ["Figure", "Thesis", "Here"], [(name, "" if hers is None else hers, ours) for name, hers, ours in figures]
    )


def short_texts(corpus: Corpus) -> Iterator[Figure]:
    """Chapter 5: naive Bayes and ten folds, whatever the groups."""
    data = Dataset([pair._replace(group="") for pair in corpus.pairs])
    sets = [("best", _BEST, 0.716), ("deep", _DEEP, 0.716), ("all", _ALL, 0.674), ("baseline", _BASELINE, 0.674)]
    for name, features, hers in sets:
        yield Figure(
            f"5: four levels, {name} features, accuracy", hers, _scores(data, features, "naive-bayes").accuracy
        )
    for name, features, hers in [("best", _BEST, 0.968), ("baseline", _BASELINE, 0.937)]:
        scores = _scores(data, features, "naive-bayes", by_level=False)
        yield Figure(f"5: two levels, {name} features, accuracy", hers, scores.accuracy)
    ranks = [LEVELS.index(pair.level) for pair in corpus.pairs]
    for name, hers in _CORRELATIONS.items():
        yield Figure(f"5: {name}, size of correlation", hers, abs(correlation(data.matrix([name])[:, 0], ranks)))

    data, default = Dataset(corpus.pairs), TASKS["pairs"]
    predicted = data.predictions(default.features, default.learner, data.levels)
    yield Figure("5: four levels, our default, accuracy", None, Scores.of(data.levels, predicted).accuracy)
    scores = Scores.of(two_levels(data.levels), two_levels(predicted))
    yield Figure("5: two levels, our default, accuracy", None, scores.accuracy)


def documents(corpus: Corpus) -> Iterator[Figure]:
    """6.1, with a fixed threshold, and 6.2, with a tree."""
    data = Dataset(nearest(corpus, n=5, count=10, least=10))
    for features, hers in [
        (["overlap-5"], 0.587),
        (["synsets"], 0.681),
        (["dependencies"], 0.507),
        (["overlap-5", "synsets"], 0.687),
    ]:
        predicted = np.where((data.matrix(features) > 0.03).any(axis=1), PLAGIARISED, "none").tolist()
        yield Figure(
            f"6.1: {' or '.join(features)} over 0.03, F", hers, with_losses(corpus, data, predicted).f(PLAGIARISED)
        )

    default = TASKS["documents"]
    data = Dataset(default.examples(corpus))
    unfiltered = with_losses(corpus, data, [PLAGIARISED] * len(data.levels))
    yield Figure("6.2: filter, precision", 0.22, unfiltered.precision(PLAGIARISED))
    yield Figure("6.2: filter, recall", 0.73, unfiltered.recall(PLAGIARISED))
    accuracies = {"overlap-5": 0.915, "synsets": 0.808, "dependencies": 0.779, "predicates": 0.802}
    accuracies |= {"entities": 0.837, "verb-classes": 0.794}
    for name, hers in accuracies.items():
        yield Figure(f"6.2: {name}, accuracy", hers, _scores(data, [name], "tree", by_level=False).accuracy)
    scores = _scores(data, list(accuracies), "tree", by_level=False)
    yield Figure("6.2: all features, accuracy", 0.917, scores.accuracy)
    yield Figure("6.2: all features, F", 0.811, scores.f(PLAGIARISED))
    scores = _scores(data, default.features, default.learner, by_level=False)
    yield Figure("6.2: our default, F", None, scores.f(PLAGIARISED))


def passages(corpus: Corpus) -> Iterator[Figure]:
    """6.3: a tree on each passage's ten nearest sources."""
    default = TASKS["passages"]
    data = Dataset(default.examples(corpus))
    alone = {"overlap-3": 0.853, "synsets": 0.7, "dependencies": 0.881, "predicates": 0.427}
    alone |= {"verb-classes": 0.666, "entities": 0.801, "meteor": 0.866}
    for name, hers in alone.items():
        yield Figure(f"6.3: {name}, F", hers, _scores(data, [name], "tree", by_level=False).f(PLAGIARISED))
    best = ["dependencies", "meteor", "overlap-3", "entities", "synsets"]
    scores = _scores(data, best, "tree", by_level=False, folds=3)
    yield Figure("6.3: best features, precision", 0.901, scores.precision(PLAGIARISED))
    yield Figure("6.3: best features, recall", 0.952, scores.recall(PLAGIARISED))
    yield Figure("6.3: best features, F", 0.926, scores.f(PLAGIARISED))
    labels = two_levels(data.levels)
    predicted = data.predictions(default.features, default.learner, labels)
    yield Figure("6.3: our default, F", None, Scores.of(labels, predicted).f(PLAGIARISED))
    yield Figure("6.3: the same, with the filter's misses", None, with_losses(corpus, data, predicted).f(PLAGIARISED))


def directions(pairs: Rewrites, background: Sequence[str], out_of_domain: Sequence[str] = ()) -> Iterator[Figure]:
    """Chapter 7's accuracies."""
    for name, hers, scores in reproduce(pairs, background, out_of_domain):
        yield Figure(f"7: {name}", hers, scores.accuracy)


def _scores(data: Dataset, features: Sequence[str], learner: str, by_level: bool = True, folds: int = 10) -> Scores:
    labels = data.levels if by_level else two_levels(data.levels)
    return Scores.of(labels, data.predictions(features, learner, labels, folds))


EXPERIMENTS = {"pairs": short_texts, "documents": documents, "passages": passages}
