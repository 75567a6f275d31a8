"""Which articles to open for a stretch of an essay. A query finds only articles that hold every one of its terms."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import log2

from ownwords.library.stretches import terms
from ownwords.library.zim import Hits

Search = Callable[[Sequence[str], int], Hits]

_MOST_TERMS = 10  # of a sentence, the rarest
_PARTS = 3
_KEYWORDS = 5
_BEST = 5  # hits of a query
_OPENED = 6  # articles for a stretch


class Searcher:
    def __init__(self, search: Search, articles: int) -> None:
        self._search, self._articles = cache(search), articles

    def articles_for(self, stretch: Sequence[str]) -> list[str]:
        """The paths of those that the stretch's queries agree on most."""
        sentences = [[term for term in sentence if self._bits(term)] for sentence in terms(stretch)]
        queries = [query for sentence in sentences for query in self._queries(sentence)]
        votes = self._votes([*queries, self._keywords(sentences)])
        return sorted(votes, key=votes.__getitem__, reverse=True)[:_OPENED]

    def _queries(self, sentence: list[str]) -> list[list[str]]:
        """A typo or a swapped word spoils the whole sentence's query, but only one of its parts."""
        rarest = sorted(dict.fromkeys(sentence), key=self._bits, reverse=True)[:_MOST_TERMS]
        if self._hits(rarest).best:
            return [rarest]
        return self._parts([term for term in dict.fromkeys(sentence) if term in rarest])

    def _parts(self, sentence: list[str]) -> list[list[str]]:
        """Runs of terms, each just long enough to single out an article."""
        parts: list[list[str]] = [[]]
        for term in sentence:
            parts[-1].append(term)
            if sum(map(self._bits, parts[-1])) >= log2(self._articles) and len(parts[-1]) > 1:
                parts.append([])
        return [part for part in parts if len(part) > 1][:_PARTS]

    def _keywords(self, sentences: list[list[str]]) -> list[str]:
        """What the stretch is about, which a thorough rewording keeps."""
        uses = Counter(term for sentence in sentences for term in dict.fromkeys(sentence))
        repeated = [term for term, count in uses.items() if count > 1]
        return sorted(repeated, key=lambda term: uses[term] * self._bits(term), reverse=True)[:_KEYWORDS]

    def _votes(self, queries: Iterable[list[str]]) -> dict[str, float]:
        """A hit counts for more the rarer the terms are, and the fewer the other hits."""
        votes: dict[str, float] = defaultdict(float)
        for query in queries:
            hits, bits = self._hits(query), sum(map(self._bits, query))
            for rank, path in enumerate(hits.best, start=1):
                votes[path] += bits / (rank * hits.holders) ** 0.5
        return votes

    def _hits(self, query: list[str]) -> Hits:
        return self._search(tuple(sorted(query)), _BEST) if query else Hits(0, [])

    def _bits(self, term: str) -> float:
        """How rare it is in the library. 0 if no article holds it, as with most typos."""
        count = self._search((term,), 0).holders
        return log2((max(count, self._articles) + 1) / count) if count else 0.0
