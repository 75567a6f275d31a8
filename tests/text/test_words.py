import re
from random import Random

import pytest

from ownwords.text.fold import fold, plain, spelling
from ownwords.text.words import Words


def hashes(text):
    return Words.of([text]).hashes.tolist()


@pytest.mark.parametrize(
    "variant",
    [
        "DON'T FIND THE CAFÉ",
        "don’t ﬁnd the cafe\u0301",
        "dоn't fіnd thе саfé",
        "do\u200bn't fi\u00adnd the ca\u2060fé!",
        "ｄｏｎｔ find, the\r\ncafe",
    ],
)
def test_words_that_look_alike_are_alike(variant):
    assert hashes(variant) == hashes("don't find the café")


def test_case_folds_alike_in_cyrillic():
    assert hashes("Новый Год Был Там") == hashes("новый год был там")


def test_unspaced_scripts_go_by_characters():
    words = Words.of(["学校abcです"])
    assert list(zip(words.starts, words.ends, strict=True)) == [(0, 1), (1, 2), (2, 5), (5, 6), (6, 7)]


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_a_plain_tokeniser(seed):
    random = Random(seed)
    texts = [
        "".join(random.choices("abAB \u0640\u064eبé\u0301\u200b'ßﬁ😀\n.5оक्\ud800", k=random.randrange(60)))
        for _ in range(8)
    ]
    words, seen = Words.of(texts), {}
    for at, text in enumerate(texts):
        part = slice(*words.bounds[at : at + 2])
        found = [spelling(text[start:end]) for start, end in zip(words.starts[part], words.ends[part], strict=True)]
        assert found == re.findall("[^ ]+", "".join(map(fold, text)))
        for word, value in zip(found, words.hashes[part].tolist(), strict=True):
            assert seen.setdefault(word, value) == value
    assert len(set(seen.values())) == len(seen)


def test_texts_across_shards_hash_as_they_do_alone():
    texts = ["one two three " * 30_000, "", "two one"]
    words = Words.of(texts)
    assert words.bounds.tolist() == [0, 90_000, 90_000, 90_002]
    assert words.hashes[-2:].tolist() == hashes("two one")


def test_plain_undoes_disguises_but_not_russian():
    assert plain("Thе саt s\u200bat on а mat") == "The cat sat on a mat"
    assert plain("Оса и сова сели на сор") == "Оса и сова сели на сор"


def test_many_texts_of_very_short_words_read_as_each_does_alone():
    texts = [f"{number} a b 字母 " * 3000 for number in range(20)]
    together, alone = Words.of(texts), [Words.of([text]) for text in texts]
    assert together.hashes.tolist() == [word for one in alone for word in one.hashes.tolist()]
    assert together.ends.tolist() == [end for one in alone for end in one.ends.tolist()]
    assert together.bounds.tolist() == [15_000 * number for number in range(21)]
