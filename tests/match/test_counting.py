from collections import Counter

import numpy as np
import pytest

from ownwords.arrays import runs
from ownwords.match.ngrams import ngrams, ngrams_at
from ownwords.match.words.surprise import Tally


@pytest.mark.parametrize("kinds", [1, 5, 300, 2**32])
def test_a_tally_counts_as_a_counter_does(kinds):
    keys = np.random.default_rng(kinds).integers(kinds, size=200, dtype=np.uint32)
    everywhere, in_part = Counter(keys.tolist()), Counter(keys[:50].tolist())
    assert Tally.of_repeats(keys.copy()).count(keys).tolist() == [everywhere[key] for key in keys.tolist()]
    assert Tally.of(keys[:50]).count(keys).tolist() == [in_part[key] for key in keys.tolist()]


@pytest.mark.parametrize("n", [1, 3, 8])
def test_an_ngram_has_one_hash_wherever_the_blocks_end(n):
    hashes = np.random.default_rng(n).integers(2**64, size=70_000, dtype=np.uint64)
    whole = np.arange(len(hashes) - n + 1)
    assert np.array_equal(ngrams(hashes, n)[whole], ngrams_at(hashes, whole, n))


@pytest.mark.parametrize("size", [0, 1, 2, 50])
def test_runs_cover_the_flags_and_nothing_else(size):
    flags = np.random.default_rng(size).random(size) < 0.6
    starts, ends = runs(flags)
    assert [at for start, end in zip(starts, ends, strict=True) for at in range(start, end)] == [*np.flatnonzero(flags)]
    assert (starts[1:] > ends[:-1]).all()
