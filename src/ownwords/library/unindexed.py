"""Search for a small file that has no full-text index of its own."""

from collections.abc import Collection, Sequence
from functools import reduce
from itertools import islice
from operator import and_

from ownwords.library.stretches import terms
from ownwords.library.zim import Hits, Zim
from ownwords.progress import track

MOST_ARTICLES = 20_000  # reading more would take many minutes


class ReadThrough:
    """Reads every article once, and remembers which hold each of the essays' words."""

    def __init__(self, zim: Zim, vocabulary: Collection[str]) -> None:
        self._paths = list(zim.paths())
        self._holders = dict.fromkeys(vocabulary, 0)  # a bit for each article
        for number, path in enumerate(track(self._paths, f"Reading {zim.file.name}")):
            for term in self._holders.keys() & terms([zim.text(path)])[0]:
                self._holders[term] |= 1 << number

    def search(self, query: Sequence[str], best: int) -> Hits:
        holders = reduce(and_, (self._holders[term] for term in query))
        found = (path for number, path in enumerate(self._paths) if holders >> number & 1)
        return Hits(holders.bit_count(), list(islice(found, min(best, holders.bit_count()))))
