"""Which words of each essay are not the writer's own choice: the assignment's, the class's, or a source's."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ownwords.arrays import Flags, Ints, changes, long_runs, ranges
from ownwords.match.corpus import Corpus
from ownwords.match.ngrams import PASSAGE, PHRASE, Postings, covered
from ownwords.match.structure import Structure
from ownwords.match.words.echoes import Echoes
from ownwords.match.words.readings import pieces_of_one_text
from ownwords.match.words.seeds import Regions

MANY = 4  # submissions; fewer than this cannot be "most of the class"
_CROWD = 25  # submissions; so many with one passage were handed it, however large the class
_SEVERAL = 3  # holders; two can have a phrase from each other
_NEARLY_ALL = 0.9


@dataclass(frozen=True)
class SharedWording:
    """One flag per word of the corpus."""

    assignment: Flags
    sourced: Flags  # also in a supplied source
    repeated: Flags  # in a phrase that another document holds
    copied: Flags  # in a long unquoted stretch of such phrases, or in a phrase of a source
    widespread: Flags  # most of the class, or a crowd, holds it
    pieces: Flags  # one of the overlapping pieces of a text that nobody supplied
    common: Flags  # either of those two, or it turns up independently across the class

    @staticmethod
    def of(corpus: Corpus, structure: Structure, echoes: Echoes, phrases: Postings) -> "SharedWording":
        size, at = len(corpus.words), phrases.positions
        assignment, sourced = echoes

        documents = corpus.document_of[at]
        in_class = (phrases.first | changes(corpus.owners[documents])) & (documents < corpus.submitted)
        is_holder = in_class | (corpus.archived[documents] & changes(documents))
        holders = phrases.count(is_holder)
        repeated = covered(at[phrases.count(phrases.first | changes(documents)) > 1], PHRASE, size)
        copied = _whole_passages(corpus, repeated)
        for document in np.flatnonzero(np.bincount(documents[copied[at] & (holders >= _SEVERAL)])).tolist():
            copied[corpus.extent(document)] &= ~structure.quotations_in(document)

        # A reading turns up in fragments and between quotation marks. A copied passage only turns up whole.
        independent = phrases.count(is_holder & ~copied[at])
        in_fragments = covered(at[(independent >= _SEVERAL) & (_SEVERAL * independent >= holders)], PHRASE, size)
        widespread = _widespread(corpus, phrases, in_class, assignment, unexplained=independent < _SEVERAL)
        copied[widespread | assignment] = False
        pieces = pieces_of_one_text(corpus, copied & ~sourced)
        copied[pieces] = False
        if corpus.sources.any():
            copied |= long_runs(sourced & ~assignment, 0, PHRASE)
        common = in_fragments | widespread | pieces
        return SharedWording(assignment, sourced, repeated, copied, widespread, pieces, common)

    def with_rewordings(self, corpus: Corpus, structure: Structure, regions: Regions) -> "SharedWording":
        """Long regions that two share in small pieces count as copied too, or rewordings would excuse each other."""
        dense = np.zeros(len(corpus.words), dtype=bool)
        for start, end in regions.reshape(-1, 2).tolist():
            dense[start:end] = ~self.copied[start:end]
        for document in np.flatnonzero(corpus.totals(dense)).tolist():
            dense[corpus.extent(document)] &= ~structure.quotations_in(document)
        at = np.flatnonzero(dense)
        at = at[~(self.widespread[at] | self.pieces[at] | self.assignment[at])]
        copied, common = self.copied.copy(), self.common.copy()
        copied[at], common[at] = True, False
        return replace(self, copied=copied, common=common)

    @property
    def unexplained(self) -> Flags:
        """Shared phrases that nothing supplied explains, and that are not widespread."""
        flags = self.repeated.copy()
        for explained in (self.assignment, self.sourced, self.widespread):
            flags[explained] = False
        return flags

    @property
    def fragments(self) -> Flags:
        """Shared phrases that are no whole passage, and that nothing supplied explains."""
        return self.unexplained & ~self.copied

    @cached_property
    def given(self) -> Flags:
        return self.assignment | self.common if self.assignment.any() else self.common


def _whole_passages(corpus: Corpus, repeated: Flags) -> Flags:
    """Long stretches of repeated phrases, through the gaps that a typo makes; and short answers of little else."""
    whole = long_runs(repeated, PHRASE + 2, PASSAGE)
    short = (corpus.lengths < PASSAGE) & (corpus.totals(repeated) >= _NEARLY_ALL * corpus.lengths)
    whole[ranges(corpus.words.bounds[:-1][short], corpus.words.bounds[1:][short])] = True
    return whole


def _widespread(corpus: Corpus, phrases: Postings, is_holder: Flags, assignment: Flags, unexplained: Flags) -> Flags:
    """Wording that most of the class, or a crowd, holds beside words of their own. Essays all alike stay suspect."""
    at, size = phrases.positions, len(corpus.words)

    def held_by_many(holders: Ints, among: int) -> Flags:
        most, crowd = (holders >= MANY) & (2 * holders > among), unexplained & (holders >= _CROWD)
        return covered(at[most | crowd], PHRASE, size)

    majority = held_by_many(phrases.count(is_holder), corpus.class_size)
    if not majority.any():
        return majority
    # An essay with hardly a word of its own is no witness that the rest was handed out.
    own = corpus.lengths - corpus.totals(majority | assignment)
    is_witness = (own >= PASSAGE // 2) | (own > (1 - _NEARLY_ALL) * (corpus.lengths - corpus.totals(assignment)))
    witnesses = len(np.unique(corpus.owners[: corpus.submitted][is_witness[: corpus.submitted]]))
    return held_by_many(phrases.count(is_holder & is_witness[corpus.document_of[at]]), witnesses) & majority
