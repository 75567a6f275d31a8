"""Matching on words: index, align, cut out what is excused, and describe the rest."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ownwords import progress
from ownwords.match.corpus import Corpus
from ownwords.match.joining import joined
from ownwords.match.match import Key, Match, Stretch, touch
from ownwords.match.ngrams import PHRASE, Postings
from ownwords.match.structure import Structure
from ownwords.match.words.alignment import Alignment, align_words
from ownwords.match.words.cutting import cut
from ownwords.match.words.echoes import Echoes
from ownwords.match.words.edges import tidied
from ownwords.match.words.features import at_best, borrowing, word_features
from ownwords.match.words.readings import quotes_unknown_reading
from ownwords.match.words.seeds import LONGEST, Regions, Seeds, candidate_regions, rare_seeds, regions_between
from ownwords.match.words.shared import SharedWording
from ownwords.match.words.surprise import NgramCounts, Surprise

Alignments = dict[Key, list[Alignment]]


@dataclass(frozen=True, slots=True)
class WordSearch:
    corpus: Corpus
    structure: Structure
    wording: SharedWording
    surprise: Surprise
    unknown_reading: bool
    alignments: Alignments

    @staticmethod
    def of(corpus: Corpus) -> "WordSearch":
        progress.stage("Matching words")
        structure = Structure(corpus)
        # Each index needs much memory while it is built, so they are built in turn.
        phrases = Postings.of(corpus.words, PHRASE)
        rare, echoes = _by_trigrams(corpus)
        counts = NgramCounts.of(corpus)
        wording = SharedWording.of(corpus, structure, echoes, phrases)
        regions, dense = candidate_regions(corpus, rare, phrases, wording.given, wording.copied)
        unknown_reading = quotes_unknown_reading(corpus, structure, wording.unexplained)
        if not unknown_reading:  # with one, rewordings of it are to be expected
            wording = wording.with_rewordings(corpus, structure, dense)
        surprise = Surprise.of(counts, wording.copied)
        return WordSearch(corpus, structure, wording, surprise, unknown_reading, _aligned(corpus, surprise, regions))

    def rough_matches(self) -> list[Match]:
        """One for each pair, with all the bits that it could have. They spare `matches` the hopeless pairs."""
        found = []
        for key, alignments in self.alignments.items():
            given = self.wording.assignment if self.corpus.sources[key[1]] else self.wording.given
            bits = sum(max(0.0, one.earnings(~given[one.a] & ~given[one.b]).sum()) for one in alignments)
            length = sum(map(len, alignments))
            a, b = (range(part.start, part.stop) for part in map(self.corpus.extent, key))
            found.append(Match(a, b, key=key, method="words", features=at_best(bits, length)))
        return found

    def matches(self, keys: Iterable[Key], suspected: Sequence[Match] = ()) -> list[Match]:
        """Of these pairs, and of those in which something else is suspected. That is aligned too, seeds or none."""
        places = [(one.a.start, one.a.stop, one.b.start, one.b.stop) for one in suspected if len(one.a) <= LONGEST]
        more = _aligned(self.corpus, self.surprise, np.array(places, dtype=np.int64).reshape(-1, 4))
        found = []
        for key in progress.track(sorted({*keys, *(match.key for match in suspected)}), "Aligning passages"):
            found += self._of_pair(key, self.alignments.get(key, []) + more.get(key, []))
        return found

    def given_matches(self, keys: Sequence[Key]) -> dict[Key, list[Match]]:
        """The given text that these pairs share. It was no seed, but is shown."""
        regions = regions_between(self.corpus, np.array(keys, dtype=np.intp).reshape(-1, 2), self.wording.given)
        aligned = _aligned(self.corpus, self.surprise, regions)
        return {key: [match for match in self._of_pair(key, aligned[key]) if match.excuse] for key in aligned}

    def _of_pair(self, key: Key, alignments: Sequence[Alignment]) -> list[Match]:
        pieces = self._pieces(alignments)
        # What is excused is never weighed, so a chance likeness there must be dropped here.
        stretches = [one for one in joined(piece for piece, _ in pieces) if not one.excuse or one.likeness >= 0.5]
        borrowed = borrowing(self.corpus, self.wording, stretches) if stretches else 0.0
        matches = []
        for one in stretches:
            bits = sum(bits for piece, bits in pieces if touch(piece, one))
            features = {} if one.excuse else word_features(self.corpus, self.structure, one, bits, borrowed)
            matches.append(
                Match(one.a, one.b, one.matched, excuse=one.excuse, key=key, method="words", features=features)
            )
        return matches

    def _pieces(self, alignments: Sequence[Alignment]) -> list[tuple[Stretch, float]]:
        """Longest first, and no word of either side is used twice."""
        taken: set[int] = set()
        pieces: list[tuple[Stretch, float]] = []
        for found in sorted(alignments, key=lambda one: (-len(one), int(one.a[0]), int(one.b[0]))):
            # Checked before it grows too, or each piece of one long copy would grow into all of it.
            if 2 * len(taken.intersection(found.a.tolist())) >= len(found):
                continue
            alignment = tidied(self.corpus, found)
            a, b = alignment.a.tolist(), alignment.b.tolist()
            free = np.array([x not in taken and y not in taken for x, y in zip(a, b, strict=True)])
            if 2 * free.sum() > len(a):
                pieces += cut(self.corpus, self.structure, self.wording, alignment[free])
                taken.update(a, b)
        return pieces


def _by_trigrams(corpus: Corpus) -> tuple[Seeds, Echoes]:
    trigrams = Postings.of(corpus.words, 3)
    return rare_seeds(corpus, trigrams), Echoes.of(corpus, trigrams)


def _aligned(corpus: Corpus, surprise: Surprise, regions: Regions) -> Alignments:
    found = defaultdict(list)
    for alignment in align_words(corpus, surprise, regions):
        found[int(corpus.document_of[alignment.a[0]]), int(corpus.document_of[alignment.b[0]])].append(alignment)
    return dict(found)
