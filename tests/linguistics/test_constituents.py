import pytest
from labelled import ESSAYS
from optional import need

from ownwords.errors import OwnwordsError
from ownwords.linguistics.constituents import tree
from ownwords.linguistics.parser import load_pipeline

spacy = need("spacy")


def test_a_sentence_has_penn_phrases_with_heads():
    [sentence] = load_pipeline()("He said that the man left.").sents
    found = tree(sentence)
    assert str(found) == (
        "(S (NP (PRP he)) (VP (VBD said) (SBAR (IN that) (S (NP (DT the) (NN man)) (VP (VBD left))))) (. .))"
    )
    assert [node.head for node in found.nodes() if node.label == "NP"] == ["he", "man"]


def test_the_leaves_are_the_words_without_white_space():
    for sentence in load_pipeline()("\n\n" + ESSAYS[0] + " \n ").sents:
        assert sorted(tree(sentence).words()) == sorted(token.lower_ for token in sentence if not token.is_space)


def test_a_very_long_list_does_not_exhaust_the_stack():
    size = 1500
    heads, roles = [0, *range(size - 1)], ["ROOT"] + ["conj"] * (size - 1)
    document = spacy.tokens.Doc(load_pipeline().vocab, ["tea"] * size, heads=heads, deps=roles, pos=["NOUN"] * size)
    assert len(tree(document[:]).words()) == size


def test_a_missing_pipeline_names_the_remedy():
    with pytest.raises(OwnwordsError, match="python -m spacy download xx_absent"):
        load_pipeline("xx_absent")
