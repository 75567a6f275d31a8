"""Two passages side by side: where a rewording begins and ends, and its features."""

from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Floats, Ints
from ownwords.match.meaning.paragraphs import Blocks
from ownwords.match.meaning.sentences import Sentences
from ownwords.match.meaning.substitutes import Substitutes, per_root

REACH = 3  # sentences on each side of a block that a rewording may take in
_FEWEST, MOST = 3, 12  # sentences; two honest ones can say the same
# These steer the search for the edges, and count for nothing in a score.
MARGINS, _BREAK, _UNEVEN = 0.4, 0.02, 0.05
_LOW, _HIGH, _BONUS = -0.2, 0.15, 0.1  # of a margin: many fair matches say more than one perfect one


@dataclass(frozen=True, slots=True)
class CloseLook:
    sentences: Sentences
    blocks: Blocks
    usual: Floats  # per sentence, as `Neighbours` has it
    substitutes: Substitutes

    def refined(self, block_a: range, block_b: range) -> tuple[range, range] | None:
        """The two passages in and around these blocks that are most alike. A rewriter need not keep to paragraphs."""
        a, b = (self.sentences.widened(block, REACH) for block in (block_a, block_b))
        if min(len(a), len(b)) < _FEWEST:
            return None
        (starts_a, ends_a), (starts_b, ends_b) = _passages_in(a), _passages_in(b)
        inside_a, inside_b = _inside(a, starts_a, ends_a), _inside(b, starts_b, ends_b)
        bounds, words = self.substitutes.words.bounds, self.sentences.lengths

        # Each array has a row for every passage in `a`, and a column for every passage in `b`.
        sizes_a, sizes_b = bounds[ends_a] - bounds[starts_a], bounds[ends_b] - bounds[starts_b]
        likeness = inside_a @ self._swap_gains(a, b) @ inside_b.T * per_root(sizes_a[:, None], sizes_b)
        earned = _earned(self._margins(a, b))
        likeness += MARGINS * (_best_of(earned, inside_a, inside_b) + _best_of(earned.T, inside_b, inside_a).T)
        breaks = self.blocks.breaks.astype(np.float32)
        likeness += _BREAK * np.add.outer(breaks[starts_a] + breaks[ends_a], breaks[starts_b] + breaks[ends_b])
        likeness -= _UNEVEN * np.abs(np.subtract.outer(np.log1p(inside_a @ words[a]), np.log1p(inside_b @ words[b])))
        row, column = np.unravel_index(likeness.argmax(), likeness.shape)
        return range(starts_a[row], ends_a[row]), range(starts_b[column], ends_b[column])

    def features(self, a: range, b: range) -> dict[str, float]:
        margins, cells = self._margins(a, b), self.sentences.vectors[a] @ self.sentences.vectors[b].T
        earned = _earned(margins)
        nearest_in_b, nearest_in_a = margins.argmax(axis=1), margins.argmax(axis=0)
        forward = [np.mean(np.diff(nearest) >= 0) for nearest in (nearest_in_b, nearest_in_a)]
        features = {
            "substitutes": self.substitutes.scores(a, [b])[0],
            "margins": earned.max(axis=1).sum() / len(a) ** 0.5 + earned.max(axis=0).sum() / len(b) ** 0.5,
            # How near these sentences are to everybody's: high for points that the whole class makes.
            "usual": (self.usual[a].mean() + self.usual[b].mean()) / 2,
            # On a shared subject every sentence is like every other. In a rewrite, each is like one.
            "contrast": (cells.max(axis=1).mean() + cells.max(axis=0).mean()) / 2 - cells.mean(),
            "paired": np.count_nonzero(nearest_in_a[nearest_in_b] == np.arange(len(a))) / max(len(a), len(b)),
            "in_order": np.mean(forward),
            "length": np.log1p(min(self.sentences.lengths[a].sum(), self.sentences.lengths[b].sum())),
        }
        return {name: float(value) for name, value in features.items()}

    def _margins(self, a: range, b: range) -> Floats:
        """How far each two sentences stand out from their usual neighbours. Borrowed sentences never do."""
        vectors, own = self.sentences.vectors, self.sentences.own
        margins = vectors[a] @ vectors[b].T - np.add.outer(self.usual[a], self.usual[b]) / 2
        return np.where(np.outer(own[a], own[b]), margins, -1)

    def _swap_gains(self, a: range, b: range) -> Floats:
        """For each two sentences, the gain of the swaps between them."""
        gains, bounds = np.zeros((len(a), len(b))), self.substitutes.words.bounds
        swaps = self.substitutes.swaps(a, [b])
        rows, columns = (bounds.searchsorted(words, "right") - 1 for words in (swaps.ours, swaps.theirs))
        np.add.at(gains, (rows - a.start, columns - b.start), swaps.gain)
        return gains


def _passages_in(window: range) -> tuple[Ints, Ints]:
    edges = np.arange(window.start, window.stop + 1)
    lengths = edges - edges[:, None]
    starts, ends = np.nonzero((lengths >= _FEWEST) & (lengths <= MOST))
    return edges[starts], edges[ends]


def _inside(window: range, starts: Ints, ends: Ints) -> Floats:
    """For each passage and each sentence of the window, 1 if it holds it."""
    at = np.arange(window.start, window.stop)
    return np.asarray((starts[:, None] <= at) & (at < ends[:, None]), dtype=np.float32)


def _earned(margins: Floats) -> Floats:
    earned: Floats = margins.clip(_LOW, _HIGH) + _BONUS
    return earned


def _best_of(earned: Floats, ours: Floats, theirs: Floats) -> Floats:
    """For each two passages, what our sentences earn by their best matches in theirs."""
    best = np.where(theirs[None] > 0, earned[:, None], -np.inf).max(axis=2)
    totals: Floats = ours @ best / np.sqrt(ours.sum(axis=1, keepdims=True))
    return totals
