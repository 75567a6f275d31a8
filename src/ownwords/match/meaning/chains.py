"""Runs of sentences that make the same points in the same order: Smith-Waterman over the near neighbours only."""

from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Floats, Ints
from ownwords.match.meaning.neighbours import Neighbours
from ownwords.match.meaning.sentences import Sentences

# In units of cosine.
_MOST = 0.2  # for one link, since one stock sentence is no chain
_SKIP = 0.035  # for each sentence passed over
_FAINT = 0.08  # honest pairs have weaker chains by the thousand
_FIRM = 0.3  # of a chain's mean link; a weaker link at either end is chance
_FULL_WORDS = 14  # a shorter sentence earns less
# Sentences from one link to the next, in each text. With a step of 0, one sentence was split in two.
_STEPS = [(da, db) for da in range(5) for db in range(5) if (da and db and abs(da - db) < 3) or da + db == 1]


@dataclass(frozen=True, slots=True)
class Chain:
    links: list[tuple[int, int]]  # a sentence of each text
    score: float

    @property
    def a(self) -> range:
        return range(self.links[0][0], self.links[-1][0] + 1)

    @property
    def b(self) -> range:
        return range(self.links[0][1], self.links[-1][1] + 1)


def chains(sentences: Sentences, neighbours: Neighbours) -> list[Chain]:
    """Those with two sentences or more on each side, best first."""
    fullness = np.minimum(sentences.lengths / _FULL_WORDS, 1)
    gains = np.minimum(neighbours.margins(neighbours.runner_up), _MOST)
    gains *= np.sqrt(fullness[neighbours.first] * fullness[neighbours.second])
    a, b, gains = neighbours.first[gains > 0], neighbours.second[gains > 0], gains[gains > 0]

    scores, previous = gains.tolist(), [-1] * len(a)
    for link, earlier, added in sorted(_steps(sentences, a, b, gains)):
        if scores[earlier] + added > scores[link]:
            scores[link], previous[link] = scores[earlier] + added, earlier
    links = list(zip(a.tolist(), b.tolist(), strict=True))
    found = [Chain([links[link] for link in path], score) for path, score in _paths(gains.tolist(), scores, previous)]
    return sorted((one for one in found if min(len(one.a), len(one.b)) > 1), key=lambda one: -one.score)


def _steps(sentences: Sentences, a: Ints, b: Ints, gains: Floats) -> list[tuple[int, int, float]]:
    """Each way to reach a link from an earlier one: the two links, and what the step adds."""
    keys, document = a * len(sentences) + b, sentences.document
    steps: list[tuple[int, int, float]] = []
    for da, db in _STEPS:
        before = keys.searchsorted(keys - da * len(sentences) - db)
        is_step = (a[before] == a - da) & (b[before] == b - db)
        is_step &= (document[a[before]] == document[a]) & (document[b[before]] == document[b])
        added = gains - _SKIP * (da + db - 2) if da and db else gains / 2
        steps += zip(np.flatnonzero(is_step).tolist(), before[is_step].tolist(), added[is_step].tolist(), strict=True)
    return steps


def _paths(gains: list[float], scores: list[float], previous: list[int]) -> list[tuple[list[int], float]]:
    """Traced from the best end backwards. A branch off a better chain keeps only what it adds."""
    found, used = [], set()
    for end in sorted((link for link, score in enumerate(scores) if score >= _FAINT), key=lambda link: -scores[link]):
        path, link = [], end
        while link >= 0 and link not in used:
            path.append(link)
            link = previous[link]
        used.update(path)
        score = scores[end] - (scores[link] if link >= 0 else 0)
        if path and score >= _FAINT:
            firm = [at for at, link in enumerate(path) if gains[link] >= _FIRM * score / len(path)]
            found.append((path[firm[0] : firm[-1] + 1][::-1], score))
    return found
