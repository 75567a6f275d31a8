import textwrap
from random import Random

import pytest
from classes import paragraphs, polished

from ownwords.text.sentences import sentences


def split(text):
    return [" ".join(text[start:end].split()) for start, end in sentences(text)]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_wrapping_and_line_ends_make_no_difference(ending):
    text = polished()["01"]
    wrapped = "\n\n".join(textwrap.fill(one, 60, break_on_hyphens=False) for one in paragraphs(text))
    assert split(wrapped.replace("\n", ending)) == split(text)


def test_a_stray_quotation_mark_joins_nothing():
    assert len(split('He said "wait. Then he left. Nobody saw "it again.')) == 3


@pytest.mark.parametrize("seed", range(10))
def test_sentences_are_in_order_and_bounded_and_miss_no_word(seed):
    random = Random(seed)
    text = "".join(random.choices(["word ", "Next ", ". ", "😀", "\n", ", ", "好。"], [200, 9, 2, 2, 3, 2, 1], k=2000))
    spans = sentences(text)
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert max(end - start for start, end in spans) <= 500
    assert sum(text.count("word", *span) for span in spans) == text.count("word")
