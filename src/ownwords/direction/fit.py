"""How well a passage's wording fits an essay, measured on runs of bytes so that any language will do."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ownwords.arrays import Floats, Ints, distinct

MOST_CLASSMATES = 64  # one bit each
LEAST_CLASSMATES = 8  # fewer say too little about how well a stranger's essay fits

_BITS = 20
_RUNS = (3, 6)  # bytes of UTF-8: three and six Latin letters, or one and two Chinese characters
_MIX = np.uint64(0x9E3779B97F4A7C15)


@lru_cache(maxsize=32)  # a lead asks for each of its texts several times
def grams(text: str) -> Ints:
    """The hash of each run of bytes, sorted, with repeats."""
    data = text.encode("utf-8", "replace")
    windows = np.ndarray(len(data), dtype="<u8", buffer=data + bytes(8), strides=(1,))
    hashes = np.concatenate([(windows & np.uint64((1 << 8 * run) - 1)) for run in _RUNS])
    hashes *= _MIX
    hashes >>= np.uint64(64 - _BITS)
    return np.sort(hashes.astype(np.int32))


def _count(wanted: Ints, within: Ints) -> Ints:
    return within.searchsorted(wanted, "right") - within.searchsorted(wanted)


class Background:
    """Other essays of the class, which show what wording is common and how well a stranger's essay fits."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.size = len(texts)
        self._holders = np.zeros(1 << _BITS, dtype="<u8")
        self._sizes = np.zeros(len(texts))
        for place, text in enumerate(texts):
            own = grams(text)
            self._holders[own] |= np.uint64(1 << place)
            self._sizes[place] = len(own)
        self._chances = self._chance_of_holding(self._sizes) if self.enough else np.empty(0)

    @property
    def enough(self) -> bool:
        return self.size >= LEAST_CLASSMATES

    def gap(self, passage: Ints, first: Ints, second: Ints) -> float:
        """How much more of the passage recurs in the first essay than their lengths explain, in standard units."""
        if not (len(first) and len(second)):
            return 0.0
        in_first = _count(passage, first)
        uses = in_first + _count(passage, second)
        used = uses > 0
        uses = uses[used]
        weights = np.log((self.size + 2) / (np.bitwise_count(self._holders[passage[used]]) + 1.0))
        expected = len(first) / (len(first) + len(second))
        variance = expected * (1 - expected) * (weights @ (weights / uses))
        return float(weights @ (in_first[used] / uses - expected) / np.sqrt(variance)) if variance else 0.0

    def seam(self, one: str, other: str) -> float:
        """How much more each half of two texts is like its own other half than like the other text."""
        gaps = []
        for text, rival in ((one, grams(other)), (other, grams(one))):
            first, second = grams(text[: len(text) // 2]), grams(text[len(text) // 2 :])
            gaps += [self.gap(distinct(first), second, rival), self.gap(distinct(second), first, rival)]
        return sum(gaps) / len(gaps)

    def standings(self, passage: Ints, *essays: Ints) -> list[float]:
        """How much better the passage fits each essay than it fits the classmates', in their standard deviations."""
        if not self.enough:
            return [0.0] * len(essays)
        masks = self._holders[passage]
        in_class = np.unpackbits(masks.view(np.uint8), bitorder="little").reshape(-1, 64)[:, : self.size]
        in_essays = np.array([essay.take(essay.searchsorted(passage), mode="clip") == passage for essay in essays])
        holders = np.bitwise_count(masks) + in_essays.any(axis=0)
        weights = np.log((self.size + 3) / (holders + 1.0))
        found = np.concatenate([weights @ in_class, in_essays @ weights])
        # Grams with equally many holders have the same chance of being in an essay of a given size.
        chances = np.hstack([self._chances, self._chance_of_holding(np.array([len(essay) for essay in essays]))])
        expected = np.bincount(holders, weights, len(chances)) @ chances
        variance = np.bincount(holders, weights**2, len(chances)) @ (chances * (1 - chances))
        scores = (found - expected) / np.sqrt(variance + 1e-9)
        strangers, wanted = scores[: self.size], scores[self.size :]
        spread = max(strangers.std(ddof=1), 1.0)  # chance alone gives 1
        return list(map(float, (wanted - strangers.mean()) / spread))

    def _chance_of_holding(self, sizes: Floats) -> Floats:
        """By number of holders, then by essay."""
        essays = self.size + 1
        lacking = 1 - np.arange(essays + 1) / (essays + 1)
        chances: Floats = 1 - lacking[:, None] ** (sizes / self._sizes.mean())
        return chances
