import numpy as np
import pytest

from ownwords.match.meaning.neighbours import nearest


@pytest.mark.parametrize("size", [3, 40, 1500])
def test_agrees_with_a_full_sort(size):
    random = np.random.default_rng(size)
    vectors, owners = (random.normal(size=(size, 16)) / 20).astype(np.float32), np.arange(size) // 2
    others, similarity = nearest(vectors, owners, np.arange(size), np.arange(size))
    cells = np.where(owners[:, None] == owners, -2, vectors @ vectors.T)
    expected = -np.sort(-cells)[:, : similarity.shape[1]]
    assert np.allclose(similarity[:, :size], expected, atol=1e-6)
    assert np.allclose(
        np.take_along_axis(cells, others, axis=1)[similarity > -1], similarity[similarity > -1], atol=1e-6
    )
