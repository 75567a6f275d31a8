"""Word alignment, scored as METEOR 1.3 scores it for ranking English (4.3.10; Denkowski and Lavie 2011)."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import accumulate, pairwise

import numpy as np

from ownwords.arrays import Floats
from ownwords.linguistics import wordnet
from ownwords.linguistics.stems import STOP_WORDS, stems
from ownwords.measures.sets import windows
from ownwords.measures.text import View

WEIGHTS = {"exact": 1.0, "stem": 0.6, "synonym": 0.8, "paraphrase": 0.6}
ALPHA, BETA, GAMMA, DELTA = 0.85, 0.2, 0.6, 0.75
_RUNS = (4, 2)  # exact runs are linked longest first, which keeps the fragments few
_FEWEST_TAKEN = 4  # tokens; fewer are shared by chance
_ENCODER, _PARAPHRASE = "sentence-transformers/all-MiniLM-L6-v2", 0.6  # a cosine has a meaning for one model only

Matches = Iterable[tuple[str, str]]
_vectors: dict[str, Floats] = {}


class Alignment:
    """Links between tokens, one to one. It begins with the runs that two texts share.

    Greedy where METEOR searches a beam: each token takes the free match nearest to where the last link leads.
    """

    def __init__(self, a: View, b: View) -> None:
        self.a, self.b = a.tokens, b.tokens
        self.links: dict[int, int] = {}
        self.stages: dict[int, str] = {}
        self._taken: set[int] = set()
        for length in _RUNS:
            self._link("exact", windows(self.a, length), _places(self.b, length))

    def link_words(self, stage: str, matches: Callable[[list[str], list[str]], Matches]) -> None:
        """Go on with the words that are still free, given which of them match."""
        free = defaultdict(list)
        for j, token in enumerate(self.b):
            if j not in self._taken:
                free[token].append(j)
        places: dict[Hashable, list[int]] = {}
        for ours, theirs in matches(sorted({word for i, word in enumerate(self.a) if i not in self.links}), list(free)):
            places[ours] = sorted(places.get(ours, []) + free[theirs])
        self._link(stage, self.a, places)

    def score(self) -> float:
        if not self.links:
            return 0.0
        a, b = ([DELTA if _is_content(token) else 1 - DELTA for token in text] for text in (self.a, self.b))
        precision = sum(WEIGHTS[stage] * a[i] for i, stage in self.stages.items()) / sum(a)
        recall = sum(WEIGHTS[stage] * b[self.links[i]] for i, stage in self.stages.items()) / sum(b)
        fragments = sum(self.links.get(i - 1) != j - 1 for i, j in self.links.items())
        whole = fragments == 1 and len(self.links) == len(a) == len(b)
        penalty: float = 0 if whole else GAMMA * (fragments / len(self.links)) ** BETA
        return (1 - penalty) * precision * recall / (ALPHA * precision + (1 - ALPHA) * recall)

    def _link(self, stage: str, keys: Iterable[Hashable], places: Mapping[Hashable, list[int]]) -> None:
        shift, links = 0, self.links
        for i, key in enumerate(keys):
            if key in places and i not in links:
                self._grow(i, self._nearest_free(places[key], i + shift), stage)
            if i in links:
                shift = links[i] - i

    def _nearest_free(self, places: list[int], expected: int) -> int | None:
        after = bisect_left(places, expected)
        before = after - 1
        while after < len(places) and places[after] in self._taken:
            after += 1
        while before >= 0 and places[before] in self._taken:
            before -= 1
        del places[before + 1 : after]  # or a text that repeats itself would have them all passed again and again
        neighbours = places[max(0, before) : before + 2]
        return min(reversed(neighbours), key=lambda place: abs(place - expected), default=None)

    def _grow(self, i: int, j: int | None, stage: str) -> None:
        """Link two tokens, and the equal ones that follow them."""
        while j is not None and i not in self.links and j not in self._taken:
            self.links[i], self.stages[i] = j, stage
            self._taken.add(j)
            i, j, stage = i + 1, j + 1, "exact"
            if i == len(self.a) or j == len(self.b) or self.a[i] != self.b[j]:
                return


def align(a: View, b: View, *, paraphrases: bool = False) -> Alignment:
    """By exact words, stems, synonyms and, in place of METEOR's table of paraphrases, word vectors."""
    found = Alignment(a, b)
    found.link_words("exact", lambda ours, theirs: ((word, word) for word in set(ours).intersection(theirs)))
    found.link_words("stem", _sharing(lambda word: stems([word])))
    found.link_words("synonym", _sharing(lambda word: wordnet.synsets(word) if _is_content(word) else ()))
    if paraphrases:
        found.link_words("paraphrase", _near_in_meaning)
    return found


def rewording(a: View, b: View) -> float:
    """The share of new tokens in those sentences of `a` that are mostly made of runs from `b`; 1 if there are none.

    It tells how much was changed, however little was taken: sentences of the writer's own do not count.
    """
    links = Alignment(a, b).links
    taken = length = 0
    for start, end in pairwise(accumulate(map(len, a.sentences), initial=0)):
        linked = sum(map(links.__contains__, range(start, end)))
        if linked >= max(_FEWEST_TAKEN, (end - start) / 2):
            taken, length = taken + linked, length + end - start
    return 1 - taken / max(1, length)


def _is_content(token: str) -> bool:
    return token[0].isalnum() and token.lower() not in STOP_WORDS


def _places(tokens: list[str], length: int) -> dict[Hashable, list[int]]:
    places: dict[Hashable, list[int]] = {}
    for place, run in enumerate(windows(tokens, length)):
        places.setdefault(run, []).append(place)
    return places


def _sharing(keys: Callable[[str], Iterable[Hashable]]) -> Callable[[list[str], list[str]], Matches]:
    def matches(ours: list[str], theirs: list[str]) -> Matches:
        holders = defaultdict(list)
        own_keys = {word: keys(word) for word in ours}
        wanted = set().union(*own_keys.values())
        for word in theirs:
            for key in wanted.intersection(keys(word)):
                holders[key].append(word)
        return {(word, other) for word in ours for key in own_keys[word] if key in holders for other in holders[key]}

    return matches


def _near_in_meaning(ours: list[str], theirs: list[str]) -> Matches:
    from ownwords.linguistics.encoder import load_encoder

    ours, theirs = (list(filter(_is_content, words)) for words in (ours, theirs))
    if not (ours and theirs):
        return []
    if new := [word for word in ours + theirs if word not in _vectors]:
        _vectors.update(zip(new, load_encoder(_ENCODER).encode(new), strict=True))
    cosines = np.array([_vectors[word] for word in ours]) @ np.array([_vectors[word] for word in theirs]).T
    return [(ours[row], theirs[column]) for row, column in np.argwhere(cosines > _PARAPHRASE).tolist()]
