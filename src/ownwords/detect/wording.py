"""Matching on words: index, candidates, alignment, excuses."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from ownwords.match.corpus import Corpus
from ownwords.match.edges import tidied
from ownwords.match.excuse import Excuses, earnings
from ownwords.match.given import PHRASE, Wording
from ownwords.match.match import Key, Match, Matches, joined
from ownwords.match.ngrams import Postings
from ownwords.match.outside import draws_on_unknown_reading
from ownwords.match.seeds import LONGEST, Regions, candidate_regions, rare_seeds, regions_between
from ownwords.match.surprise import Counts, Surprise
from ownwords.match.words import Alignment, align_words
from ownwords.schedule import on_threads

_NEAR = 60  # pairs, from which the near misses come


@dataclass(frozen=True, slots=True)
class WordSearch:
    corpus: Corpus
    wording: Wording
    surprise: Surprise
    excuses: Excuses
    regions: Regions
    unknown_reading: bool

    @staticmethod
    def of(corpus: Corpus) -> "WordSearch":
        trigrams, phrases = on_threads(lambda n: Postings.of(corpus.words, n), (3, PHRASE))
        # NumPy's share of the work goes on beside the search for quotations, which holds the interpreter.
        with ThreadPoolExecutor(1) as beside:
            rare, counts = beside.submit(rare_seeds, corpus, trigrams), beside.submit(Counts.of, corpus)
            wording = Wording.of(corpus, trigrams, phrases)
            regions, dense = candidate_regions(corpus, rare.result(), phrases, wording.given, wording.copied)
        excuses = Excuses(corpus, wording)
        if not (unknown_reading := draws_on_unknown_reading(excuses)):  # with one, rewordings of it are to be expected
            wording = excuses.wording = wording.with_rewordings(corpus, dense)
        return WordSearch(corpus, wording, Surprise.of(counts.result(), wording), excuses, regions, unknown_reading)

    def alignments(self, regions: Regions) -> dict[Key, list[Alignment]]:
        found = defaultdict(list)
        for alignment in align_words(self.corpus, self.surprise, regions):
            first, second = self.corpus.document_of[[alignment.a[0], alignment.b[0]]].tolist()
            found[first, second].append(alignment)
        return found

    def promising(self, least: float, enough: float, suspected: Matches) -> dict[Key, list[Alignment]]:
        """The alignments of the suspected pairs, those that may have `enough` bits, and the best down to `least`."""
        places = [(m.a.start, m.a.stop, m.b.start, m.b.stop) for found in suspected.values() for m in found]
        short = [place for place in places if place[1] - place[0] <= LONGEST]
        regions = np.concatenate([self.regions, np.array(short, dtype=np.int64).reshape(-1, 4)])
        aligned, found = self.alignments(regions), {}
        own = {True: ~self.wording.assignment, False: ~self.wording.given}  # against a source, and against the rest
        for key, alignments in aligned.items():
            counts = own[bool(self.corpus.sources[key[1]])]
            found[key] = sum(max(0.0, earnings(one, counts[one.a] & counts[one.b]).sum()) for one in alignments)
        near = set(sorted((key for key in found if least <= found[key] < enough), key=lambda key: -found[key])[:_NEAR])
        return {key: aligned[key] for key in aligned if found[key] >= enough or key in near or key in suspected}

    def excused(self, keys: Sequence[Key]) -> dict[Key, list[Alignment]]:
        """The given text that these pairs share. It was no seed, but is shown."""
        pairs = np.array(keys, dtype=np.intp).reshape(-1, 2)
        return self.alignments(regions_between(self.corpus, pairs, self.wording.given))

    def matches(self, alignments: Sequence[Alignment]) -> list[Match]:
        """One pair's matches, in which no word of either side is used twice."""
        taken: set[int] = set()
        matches: list[Match] = []
        for found in sorted(alignments, key=lambda one: (-len(one), int(one.a[0]), int(one.b[0]))):
            # Checked before it grows too, or each piece of one long copy would grow into all of it.
            if 2 * len(taken.intersection(found.a.tolist())) >= len(found):
                continue
            alignment = tidied(self.corpus, found)
            a, b = alignment.a.tolist(), alignment.b.tolist()
            free = np.array([x not in taken and y not in taken for x, y in zip(a, b, strict=True)])
            if 2 * free.sum() > len(a):
                matches += self.excuses.cut(alignment[free])
                taken.update(a, b)
        return joined(matches)
