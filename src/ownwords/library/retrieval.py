"""From a class's essays to the few articles of one library that are worth comparing with them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ownwords.library.queries import Searcher
from ownwords.library.resemblance import Bags, Resemblance, resemblance
from ownwords.library.stretches import terms
from ownwords.library.unindexed import ReadThrough
from ownwords.library.zim import Zim
from ownwords.model.document import Document, Span
from ownwords.progress import track
from ownwords.text.sentences import sentences

_LEAST_EXCESS = 0.25  # one sentence half the same, or several that are faintly alike


class Opened(NamedTuple):
    path: str
    resemblance: Resemblance


def candidates(zim: Zim, stretches: Sequence[list[str]]) -> list[Document]:
    """The articles that some stretch resembles, each with the places that it resembles in `retrieved`."""
    nearest: dict[str, set[int]] = defaultdict(set)
    for opened in _opened(zim, stretches, _wanted(zim, stretches)).values():
        for path, (places, excess) in _best_first(opened):
            nearest[path].update(places[excess > 0].tolist())
    return [_with_retrieved(zim.article(path), nearest[path]) for path in sorted(nearest)]


def _wanted(zim: Zim, stretches: Sequence[list[str]]) -> dict[str, list[int]]:
    """The articles to open, and for which stretches."""
    if zim.indexed:
        searcher = Searcher(zim.search, zim.articles)
    else:
        vocabulary = {term for stretch in stretches for sentence in terms(stretch) for term in sentence}
        searcher = Searcher(ReadThrough(zim, vocabulary).search, zim.articles)
    wanted = defaultdict(list)
    for number, stretch in enumerate(track(stretches, f"Searching {zim.file.name}")):
        for path in searcher.articles_for(stretch):
            wanted[path].append(number)
    return wanted


def _opened(zim: Zim, stretches: Sequence[list[str]], wanted: dict[str, list[int]]) -> dict[int, list[Opened]]:
    """By stretch, the articles that resemble it. Each article is read once."""
    bags = [Bags.of(stretch) for stretch in stretches]
    opened = defaultdict(list)
    for path in track(sorted(wanted), "Reading articles"):
        text = zim.text(path)
        article = Bags.of([text[start:end] for start, end in sentences(text)])
        for number in wanted[path] if article.size else ():
            if (found := resemblance(bags[number], article)).excess.sum() >= _LEAST_EXCESS:
                opened[number].append(Opened(path, found))
    return opened


def _best_first(opened: list[Opened]) -> Iterator[Opened]:
    """Articles repeat each other. A further one is kept only for what the better ones leave unexplained."""
    explained = np.zeros(len(opened[0].resemblance.excess))
    for one in sorted(opened, key=lambda one: -one.resemblance.excess.sum()):
        if (one.resemblance.excess - explained).clip(0).sum() >= _LEAST_EXCESS:
            explained = np.maximum(explained, one.resemblance.excess)
            yield one


def _with_retrieved(article: Document, places: set[int]) -> Document:
    """The sentences at these places and those beside them, which a rewording may have changed beyond recognition."""
    spans = sentences(article.text)
    wanted = {place + step for place in places for step in (-1, 0, 1)}
    retrieved: tuple[Span, ...] = tuple(span for place, span in enumerate(spans) if place in wanted)
    return replace(article, retrieved=retrieved)
