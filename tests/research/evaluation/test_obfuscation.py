from random import Random
from typing import get_args

import pytest

from ownwords.linguistics import wordnet
from ownwords.research.evaluation.obfuscation import (
    obfuscate,
    random_operations,
    semantic_variation,
    shuffle_within_word_classes,
)

TEXT = "The quick brown fox jumps over the lazy dog. A tired farmer carries heavy baskets to the distant village."
WORDS = TEXT.split()


def bare(words):
    return [word.strip(".").lower() for word in words]


def test_the_seed_decides_the_result():
    assert obfuscate(TEXT, 1) == obfuscate(TEXT, 1) != obfuscate(TEXT, 2)


def test_the_high_level_keeps_fewer_word_pairs():
    def kept(level):
        pairs = [" ".join(WORDS[place : place + 2]) for place in range(len(WORDS) - 1)]
        return sum(pair in obfuscate(TEXT, seed, level) for seed in range(20) for pair in pairs) / 20 / len(pairs)

    assert kept("high") < 0.5 < kept("low") < 1


@pytest.mark.parametrize("seed", range(5))
def test_random_operations_bring_in_no_new_word(seed):
    changed = random_operations(WORDS, 0.5, Random(seed))
    assert changed != WORDS
    assert set(changed) <= set(WORDS)


@pytest.mark.parametrize("seed", range(5))
def test_semantic_variation_replaces_words_by_their_relatives(seed):
    changed = bare(semantic_variation(WORDS, 0.5, Random(seed)))
    replaced = [(old, new) for old, new in zip(bare(WORDS), changed, strict=True) if old != new]
    assert replaced
    for old, new in replaced:
        assert any(new in wordnet.related(old, relation) for relation in get_args(wordnet.Relation))


@pytest.mark.parametrize("seed", range(5))
def test_shuffling_keeps_the_words_and_the_sequence_of_their_classes(seed):
    changed = bare(shuffle_within_word_classes(WORDS, 0.5, Random(seed)))
    assert changed != bare(WORDS)
    assert sorted(changed) == sorted(bare(WORDS))
    assert [wordnet.word_classes(word)[:1] for word in changed] == [wordnet.word_classes(w)[:1] for w in bare(WORDS)]


@pytest.mark.parametrize("text", ["", "the", "...", "1 2"])
def test_a_text_with_no_content_words_is_no_error(text):
    assert set(obfuscate(text, 0).split()) <= set(text.split())
