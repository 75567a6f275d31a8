"""Chains over made-up neighbours, with no encoder."""

from types import SimpleNamespace

import numpy as np
import pytest

from ownwords.match.meaning.chains import chains
from ownwords.match.meaning.neighbours import Neighbours


class ThreeEssays(SimpleNamespace):
    """Of twenty sentences each."""

    def __len__(self):
        return 60


def found(*links, words=20):
    links = [(*link, 0.15)[:3] for link in sorted(links)]
    first, second, margins = map(np.array, zip(*links, strict=True))
    sentences = ThreeEssays(document=np.arange(60) // 20, lengths=np.full(60, words))
    return chains(sentences, Neighbours(first, second, margins, np.zeros(60), np.zeros(60)))


def test_points_in_one_order_are_a_chain():
    (chain,) = found((3, 25), (4, 26), (5, 27))
    assert (chain.a, chain.b, chain.score) == (range(3, 6), range(25, 28), pytest.approx(0.45))


def test_the_same_points_in_reverse_are_none():
    assert not found((3, 27), (4, 26), (5, 25))


def test_one_sentence_is_no_chain_however_alike():
    assert not found((3, 25, 0.9))


def test_skipped_and_split_sentences_cost_something():
    (straight,), (skipping,) = found((3, 25), (4, 26), (5, 27)), found((3, 25), (5, 26), (6, 27))
    (split,) = found((3, 25), (3, 26), (4, 27))
    assert split.score < skipping.score < straight.score


def test_a_chain_stays_within_two_documents():
    assert [chain.b for chain in found((3, 38), (4, 39), (5, 40), (6, 41))] == [range(38, 40), range(40, 42)]


def test_a_weak_link_at_the_end_is_left_off():
    (chain,) = found((3, 25), (4, 26), (5, 27, 0.01))
    assert chain.a == range(3, 5)


def test_short_sentences_earn_less():
    assert found((3, 25), (4, 26), words=7)[0].score == pytest.approx(found((3, 25), (4, 26))[0].score / 2)
