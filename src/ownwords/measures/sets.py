"""Measures that compare two sets (4.3.1, 4.3.4 to 4.3.9): the coefficients, and what the sets hold."""

from collections.abc import Hashable, Iterator, Set
from itertools import pairwise

from ownwords.linguistics import verbnet, wordnet
from ownwords.measures.parse import Phrase
from ownwords.measures.text import View

Units = Set[Hashable]


def jaccard(a: Units, b: Units) -> float:
    """Formula 4.1."""
    shared = len(a & b)
    return shared / max(1, len(a) + len(b) - shared)


def containment(a: Units, b: Units) -> float:
    """Formula 4.2."""
    return len(a & b) / max(1, len(a))


def overlap(a: Units, b: Units) -> float:
    """Formula 4.3."""
    return len(a & b) / max(1, min(len(a), len(b)))


def windows(tokens: list[str], n: int) -> Iterator[tuple[str, ...]]:
    return zip(*(tokens[start:] for start in range(n)), strict=False)


def ngrams(view: View, n: int) -> Units:
    return {gram for stretch in view.stretches for gram in windows(stretch, n)}


def coverage(a: View, b: View, n: int) -> float:
    """The share of the tokens of `a` that lie in an n-gram of `b`."""
    theirs, covered = b.derived(ngrams, n), 0
    for stretch in a.stretches:
        starts = [start for start, gram in enumerate(windows(stretch, n)) if gram in theirs]
        covered += sum(min(n, after - start) for start, after in pairwise([*starts, len(stretch)]))
    return covered / max(1, len(a.tokens))


def synsets(view: View) -> Units:
    """Every sense of every word, so that none has to be chosen."""
    return set().union(*map(wordnet.synsets, set(view.tokens)))


def constituents(view: View) -> set[Phrase]:
    return {
        (function, tuple(forms)) for function, words in view.analysis.parse.constituents if (forms := view.forms(words))
    }


def long_constituents(view: View) -> Units:
    return {phrase for phrase in view.derived(constituents) if len(phrase[1]) > 1}


def dependencies(view: View) -> Units:
    """Without the words' positions, which any insertion would shift."""
    relations = ((relation, *view.forms(words)) for relation, words in view.analysis.parse.dependencies)
    return {relation for relation in relations if len(relation) == 3}


def predicates(view: View) -> Units:
    return set(view.forms(verb for verb, _ in view.analysis.parse.verbs))


def verb_classes(view: View) -> Units:
    return {
        name for verb, lemma in view.analysis.parse.verbs if view.form(verb) for name in verbnet.verb_classes(lemma)
    }


def entities(view: View) -> Units:
    return {tuple(forms) for words in view.analysis.parse.entities if (forms := view.forms(words))}
