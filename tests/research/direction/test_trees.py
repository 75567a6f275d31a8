from math import prod, sqrt
from random import Random

import pytest

from ownwords.linguistics.constituents import Tree
from ownwords.research.direction.trees import DECAY, fragments, kernel


def production(node):
    return node.label, [child.label for child in node.children] or node.head


def delta(one, other):
    """Collins and Duffy's recursion, which counts fragments of every size."""
    if production(one) != production(other):
        return 0
    return DECAY * prod(1 + delta(*children) for children in zip(one.children, other.children, strict=True))


def by_recursion(first, second):
    return sum(delta(x, y) for one in first for other in second for x in one.nodes() for y in other.nodes())


def random_tree(random, depth=3):
    if not depth or random.random() < 0.3:
        return Tree(random.choice(["NN", "VB"]), random.choice(["cat", "run"]))
    return Tree(random.choice("SP"), "", tuple(random_tree(random, depth - 1) for _ in range(random.randint(1, 2))))


@pytest.mark.parametrize("seed", range(20))
def test_with_no_limit_on_size_it_is_the_subset_tree_kernel(seed):
    random = Random(seed)
    a, b = ([random_tree(random) for _ in range(3)] for _ in range(2))
    expected = by_recursion(a, b) / sqrt(by_recursion(a, a) * by_recursion(b, b))
    assert kernel(fragments(a, most=99), fragments(b, most=99)) == pytest.approx(expected)


def test_the_fragments_of_a_small_phrase():
    phrase = Tree("NP", "cat", (Tree("DT", "the"), Tree("NN", "cat")))
    small = {"(DT 'the')", "(NN 'cat')", "(NP DT NN)", "(NP (DT 'the') NN)", "(NP DT (NN 'cat'))"}
    assert set(fragments([phrase], most=2)) == small
    assert set(fragments([phrase])) == {*small, "(NP (DT 'the') (NN 'cat'))"}


def test_a_long_list_and_an_empty_text():
    assert len(fragments([Tree("NP", "", tuple(Tree("NN", str(number)) for number in range(1000)))])) == 1001
    assert fragments([]) == {}
