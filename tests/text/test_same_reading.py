"""Text that reads the same is the same, and only what is done to fool a checker is a disguise."""

import re
from random import Random
from unicodedata import normalize

import pytest
from same_reading import ENGLISH, KOREAN, PAIRS, cut

from ownwords.text import disguises
from ownwords.text.fold import plain, spelling
from ownwords.text.words import Words


def spelt(text):
    words = Words.of([text])
    return words.hashes.tolist(), [spelling(text[a:b]) for a, b in zip(words.starts, words.ends, strict=True)]


@pytest.mark.parametrize("kind", PAIRS)
def test_the_words_are_the_same(kind):
    usual, other = PAIRS[kind]
    assert usual != other
    assert spelt(other) == spelt(usual)


@pytest.mark.parametrize("kind", sorted(PAIRS.keys() - {"Korean spacing", "Persian keyboard"}))
def test_the_encoder_is_given_the_same_text(kind):
    usual, other = PAIRS[kind]
    assert plain(other) == usual


@pytest.mark.parametrize("kind", PAIRS)
def test_only_spaces_inside_words_are_a_disguise(kind):
    found = [disguise.how for disguise in disguises.find(PAIRS[kind][1])]
    assert found == ["hair spaces inside words"] * (kind.startswith("hair spaces") or kind == "thin spaces")


@pytest.mark.parametrize("seed", range(10))
def test_hair_spaces_anywhere_inside_words_change_nothing(seed):
    chance = Random(seed)
    doctored = re.sub(r"(?<=\w)(?=\w)", lambda _: "\u200a" * chance.choice([0, 0, 0, 1, 2]), ENGLISH)
    assert spelt(doctored) == spelt(ENGLISH)


def test_a_typesetters_thin_spaces_are_spaces_and_no_disguise():
    text = "Louis_XIV paid 10_000 livres_—_for 5_kg_; see J._R. Okafor on mol_dm, kg_m and N_s. " * 20
    assert disguises.find(text.replace("_", "\u2009")) == []
    assert spelt("Louis\u2009XIV had 5\u2009kg") == spelt("Louis XIV had 5 kg")


def test_one_text_is_read_alike_whatever_lies_beside_it():
    texts = [cut(ENGLISH, "\u200a"), ENGLISH.replace(" ", "\u200a"), "\u1161 \u3099"]
    assert Words.of(texts).hashes.tolist() == [value for text in texts for value in spelt(text)[0]]


@pytest.mark.parametrize("seed", range(10))
def test_korean_has_the_same_words_however_it_is_spaced(seed):
    chance = Random(seed)
    text = f"{KOREAN} 3월 5일에 새 X 표시가 붙었다."
    gaps = ["", "", " ", "\xa0", "\u3000", "\r\n"]
    respaced = "".join(letter + chance.choice(gaps) for letter in text.replace(" ", ""))
    assert spelt(normalize(chance.choice(["NFC", "NFD"]), respaced)) == spelt(text)


def test_a_korean_phrase_counts_for_about_as_many_words_as_it_has():
    assert 0.8 < len(Words.of([KOREAN])) / len(KOREAN.split()) < 1.2
