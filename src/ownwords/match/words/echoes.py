"""Where texts repeat the assignment or a source."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ownwords.arrays import Flags, long_runs, ranges, runs
from ownwords.match.corpus import Corpus
from ownwords.match.ngrams import Postings, covered
from ownwords.model.document import Document, Span

_ECHO = 4  # words; a trigram recurs by chance


class Echoes(NamedTuple):
    """One flag per word of the corpus."""

    assignment: Flags
    sourced: Flags

    @staticmethod
    def of(corpus: Corpus, trigrams: Postings) -> "Echoes":
        is_assignment = np.arange(len(corpus.documents)) >= corpus.compared
        return Echoes(_echoes(corpus, trigrams, is_assignment), _echoes(corpus, trigrams, corpus.sources))


def _echoes(corpus: Corpus, trigrams: Postings, originals: Flags) -> Flags:
    """Words in runs of trigrams that the flagged documents hold."""
    size = len(corpus.words)
    held = np.zeros(size, dtype=bool)
    if not originals.any():
        return held
    held[trigrams.positions[trigrams.count(originals[corpus.document_of[trigrams.positions]]) > 0]] = True
    starts, ends = runs(held)
    long = ends - starts + 2 >= _ECHO
    return long_runs(covered(ranges(starts[long], ends[long]), 3, size), 1, _ECHO)  # through one typo


def assignment_spans(texts: Sequence[str], assignment: Sequence[str]) -> list[list[Span]]:
    """Where each text repeats the assignment."""
    if not assignment:
        return [[] for _ in texts]
    corpus = Corpus.of([], [Document("", text) for text in texts], [Document("", text) for text in assignment])
    flags = Echoes.of(corpus, Postings.of(corpus.words, 3)).assignment
    return [[corpus.span(run) for run in corpus.runs_in(document, flags)] for document in range(len(texts))]
