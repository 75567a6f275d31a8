"""Matching on meaning: chains of statements, a close look at a shortlist, and what a supplied reading explains."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ownwords.arrays import Flags
from ownwords.judge.bar import Bar
from ownwords.judge.meaning import FAINT_CHAIN, Look, chain_worth, look_worth
from ownwords.linguistics.languages import Pass
from ownwords.linguistics.statements import Encoding
from ownwords.linguistics.word_vectors import has_word_vectors
from ownwords.match.chains import Chain, chains
from ownwords.match.excuse import Excuses
from ownwords.match.looks import Seen, close_looks
from ownwords.match.match import Key, Match, Matches, shared
from ownwords.match.neighbours import Neighbours
from ownwords.match.pool import Pool
from ownwords.model.document import Role

_WEAKEST_CHAIN, _STRONGEST_CHAIN = 0.1, 0.6  # as a look's evidence
_SAMPLE = 50  # statements of a long passage
_ALONE = 0.1  # blocks of one class seldom stand further than this from their rivals
_BETWEEN_STUDENTS = 0.75  # of a chain's score, where the close look can tell a rewrite from a shared subject
_EXPLAINED = 0.05  # two statements this much more like each other than like the reading still come from the reading


@dataclass(frozen=True, slots=True)
class MeaningSearch:
    """One encoder's pass over the corpus."""

    pool: Pool
    languages: list[str]
    chains: dict[Key, list[Chain]]
    looked: bool
    seen: list[Seen]

    @staticmethod
    def of(excuses: Excuses, encoding: Encoding, plan: Pass) -> "MeaningSearch":
        pool = Pool.of(excuses.corpus, encoding, plan)
        neighbours, usable = Neighbours.of(pool, plan.apart), _usable(pool, excuses)
        found = defaultdict(list)
        for chain in chains(pool, neighbours, usable, FAINT_CHAIN):
            found[_key(pool, chain)].append(chain)
        close = has_word_vectors(plan.encoder) and len(neighbours.first) > 0
        return MeaningSearch(
            pool, plan.languages, found, close, list(close_looks(pool, neighbours, usable, encoding)) if close else []
        )

    def against(self, documents: Flags) -> "MeaningSearch":
        """Only what was found in these documents."""
        found = {key: group for key, group in self.chains.items() if documents[key[1]]}
        return replace(self, chains=found, seen=[one for one in self.seen if documents[_key(self.pool, one)[1]]])

    def looks(self) -> Iterator[tuple[Key, Seen, Look]]:
        for seen in self.seen:
            key = _key(self.pool, seen)
            through = [c.score for c in self.chains.get(key, []) if min(shared(c.a, seen.a), shared(c.b, seen.b)) > 0]
            chain = min(max([_WEAKEST_CHAIN, *through]), _STRONGEST_CHAIN)
            yield key, seen, Look(seen.substitutes, seen.margins, seen.paired, max(0.0, seen.alone - _ALONE), chain)

    def matches(self, bars: dict[Role, Bar]) -> Matches:
        documents, found = self.pool.corpus.documents, defaultdict(list)
        for key, group in self.chains.items():
            trust = _BETWEEN_STUDENTS if self.looked and not self.pool.corpus.sources[key[1]] else 1.0
            for chain in group:
                order = chain_worth(chain.score * trust, bars[documents[key[1]].role]) if chain.links > 1 else 0.0
                found[key].append(replace(self._match(key, chain), order=order, points=chain.links))
        for key, seen, look in self.looks():
            if (worth := look_worth(look, bars[documents[key[1]].role])) is not None:
                found[key].append(replace(self._match(key, seen), substitutes=worth, block=True))
        return found

    def explained(self, key: Key, match: Match) -> Match:
        """Excused, if both sides are as near to the assignment or to a source as they are to each other."""
        pool, corpus = self.pool, self.pool.corpus
        supplied = (pool.document >= corpus.compared) | (corpus.sources[pool.document] & ~corpus.sources[key[1]])
        a, b = (pool.vectors[pool.statements(side)] for side in (match.a, match.b))
        a = a[:: len(a) // _SAMPLE + 1]
        if not (len(a) and len(b) and supplied.any()):
            return match
        rows, between = np.flatnonzero(supplied), a @ b.T
        readings = pool.vectors[rows[0] : len(pool)]
        through = np.minimum(a @ readings.T, b[between.argmax(axis=1)] @ readings.T)[:, rows - rows[0]]
        if np.average(between.max(axis=1) - through.max(axis=1), weights=between.max(axis=1).clip(0.01)) > _EXPLAINED:
            return match
        best = pool.document[rows[through.max(axis=0).argmax()]]
        return replace(match, excuse="assignment" if best >= corpus.compared else "reading")

    def _match(self, key: Key, found: Chain | Seen) -> Match:
        translated = self.languages[key[0]] != self.languages[key[1]]
        return Match(self.pool.positions(found.a), self.pool.positions(found.b), translated=translated)


def _key(pool: Pool, found: Chain | Seen) -> Key:
    return int(pool.document[found.a.start]), int(pool.document[found.b.start])


def _usable(pool: Pool, excuses: Excuses) -> Flags:
    """Statements that are mostly the writer's own. Quoting is an excuse only for words that match the quoted ones."""
    corpus = pool.corpus
    excuses.read(range(corpus.compared))
    usable: Flags = (pool.share(excuses.wording.given | excuses.references) < 0.5) | corpus.sources[pool.document]
    return usable & (pool.ends > pool.starts)
