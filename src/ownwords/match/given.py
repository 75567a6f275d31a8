"""Which words of each essay are not the writer's own choice: the assignment's, the class's, or a source's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ownwords.arrays import Flags, Ints, changes, ranges, runs
from ownwords.match.corpus import Corpus
from ownwords.match.ngrams import Postings, covered
from ownwords.match.seeds import Regions
from ownwords.model.document import Document, Span
from ownwords.text.structure import quotations

PHRASE = 8  # words; a run this long is seldom shared by chance
PASSAGE = 30  # words; a shared stretch this long is more than an echo of the prompt
_ECHO = 4  # words; the shortest run that is taken for the assignment's or a source's
_WHOLE = 0.9  # of a short answer
_MANY = 4  # submissions; fewer than this cannot be "most of the class"
_CROWD = 25  # submissions; so many with one passage were handed it, however large the class
_OWN_WORDS = 15  # with fewer words of its own, an essay is no witness that the rest was handed out


@dataclass(frozen=True, slots=True)
class Wording:
    """One flag per word of the corpus."""

    assignment: Flags
    common: Flags  # turns up independently across the class, or most of the class holds it
    widespread: Flags  # the part of `common` that most of the class, or a crowd, holds
    sourced: Flags  # also in a supplied source
    copied: Flags  # in a long unquoted stretch that another document holds too, or in a phrase of a source

    @staticmethod
    def of(corpus: Corpus, trigrams: Postings, phrases: Postings) -> "Wording":
        size = len(corpus.words)
        assignment = _echoes(corpus, trigrams, np.arange(len(corpus.documents)) >= corpus.compared)
        sourced = _echoes(corpus, trigrams, corpus.sources)
        at, documents = phrases.positions, corpus.document_of[phrases.positions]
        holder = (phrases.first | changes(corpus.owners[documents])) & (documents < corpus.submitted)
        holder |= (documents >= corpus.submitted) & corpus.archived[documents] & changes(documents)
        holders = phrases.count(holder)

        # A reading turns up in fragments and between quotation marks. A copied passage only turns up whole.
        repeated = covered(at[phrases.count(phrases.first | changes(documents)) > 1], PHRASE, size)
        copied = _stretches(repeated, 10, PASSAGE)
        lengths = np.diff(corpus.words.bounds)
        for document in np.flatnonzero((lengths < PASSAGE) & (corpus.totals(repeated) >= _WHOLE * lengths)).tolist():
            copied[corpus.extent(document)] = True
        for document in np.flatnonzero(np.bincount(documents[copied[at] & (holders > 2)])).tolist():
            for part in quoted(corpus, document):
                copied[part] = False
        independent = phrases.count(holder & ~copied[at])
        common = covered(at[(independent >= 3) & (3 * independent >= holders)], PHRASE, size)

        widespread = _widespread(
            corpus, phrases, holder & (documents < corpus.submitted), assignment, unexplained=independent < 3
        )
        copied = copied & ~widespread & ~assignment
        if corpus.sources.any():
            copied |= _stretches(sourced & ~assignment, 0, PHRASE)
        return Wording(assignment, common | widespread, widespread, sourced, copied)

    def with_rewordings(self, corpus: Corpus, regions: Regions) -> "Wording":
        """Long regions that two share in small pieces count as copied too, or rewordings would excuse each other."""
        dense = np.zeros(len(corpus.words), dtype=bool)
        for start, end in regions.reshape(-1, 2).tolist():
            dense[start:end] = ~self.copied[start:end]
        for document in np.flatnonzero(corpus.totals(dense)).tolist():
            for part in quoted(corpus, document):
                dense[part] = False
        dense &= ~self.widespread & ~self.assignment
        return replace(self, copied=self.copied | dense, common=self.common & ~dense)

    @property
    def given(self) -> Flags:
        return self.assignment | self.common


def quoted(corpus: Corpus, document: int) -> list[slice]:
    """The positions that a document marks as quoted."""
    spans = quotations(corpus.documents[document])
    return corpus.within(document, spans) if spans else []


def assignment_spans(texts: Sequence[str], assignment: Sequence[str]) -> list[list[Span]]:
    """Where each text repeats the assignment."""
    if not assignment:
        return [[] for _ in texts]
    corpus = Corpus.of([], [Document("", text) for text in texts], [Document("", text) for text in assignment])
    flags = _echoes(corpus, Postings.of(corpus.words, 3), np.arange(len(corpus.documents)) >= len(texts))
    return [
        [corpus.span(extent.start + start, extent.start + end) for start, end in zip(*runs(flags[extent]), strict=True)]
        for extent in map(corpus.extent, range(len(texts)))
    ]


def _echoes(corpus: Corpus, trigrams: Postings, originals: Flags) -> Flags:
    """Words in runs of trigrams that the flagged documents hold."""
    size = len(corpus.words)
    if not originals.any():
        return np.zeros(size, dtype=bool)
    held = np.zeros(size, dtype=bool)
    held[trigrams.positions[trigrams.count(originals[corpus.document_of[trigrams.positions]]) > 0]] = True
    starts, ends = runs(held)
    long = ends - starts + 2 >= _ECHO
    return _stretches(covered(ranges(starts[long], ends[long]), 3, size), 1, _ECHO)  # through one typo


def _stretches(flags: Flags, gap: int, length: int) -> Flags:
    """Runs of flags joined across short gaps, and kept if they are long enough."""
    starts, ends = runs(flags)
    if not len(starts):
        return flags
    apart = starts[1:] - ends[:-1] > gap
    starts, ends = starts[np.append(True, apart)], ends[np.append(apart, True)]
    kept = np.zeros(len(flags), dtype=bool)
    kept[ranges(starts[ends - starts >= length], ends[ends - starts >= length])] = True
    return kept


def _widespread(corpus: Corpus, phrases: Postings, holder: Flags, assignment: Flags, unexplained: Flags) -> Flags:
    """Wording that most of the class, or a crowd, holds beside words of their own. Essays all alike stay suspect."""
    at, size = phrases.positions, len(corpus.words)

    def many(holders: Ints, among: int) -> Flags:
        most, crowd = (holders >= _MANY) & (2 * holders > among), unexplained & (holders >= _CROWD)
        return covered(at[most | crowd], PHRASE, size)

    majority = many(phrases.count(holder), corpus.class_size)
    if not majority.any():
        return majority
    lengths = np.diff(corpus.words.bounds)
    own = lengths - corpus.totals(majority | assignment)
    witness = (own >= _OWN_WORDS) | (10 * own > lengths - corpus.totals(assignment))
    witnesses = len(np.unique(corpus.owners[: corpus.submitted][witness[: corpus.submitted]]))
    return many(phrases.count(holder & witness[corpus.document_of[at]]), witnesses) & majority
