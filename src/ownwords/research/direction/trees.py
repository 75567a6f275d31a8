"""Feature 26: the subset-tree kernel (formula 4.18), written out as counts of tree fragments.

The kernel of two texts is the dot product of their counts. A linear SVM on the counts is therefore the kernel's SVM,
but it takes time in proportion to the texts, not their square, and its weights can be saved.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import hypot

from ownwords.linguistics.constituents import Tree

Fragments = dict[str, float]  # by their bracketed form

DECAY = 0.4  # for each production in a fragment; SVM-light-TK's default
MOST_PRODUCTIONS = 3  # larger fragments are numberless, and two texts rarely share one
MOST_BRANCHES = 12  # a longer list of children counts whole, without their insides


def fragments(trees: Iterable[Tree], most: int = MOST_PRODUCTIONS) -> Fragments:
    """The fragments of all of a text's sentences together, weighted, and scaled to length 1."""
    counts = Counter(found for tree in trees for node in tree.nodes() for found in _rooted_at(node, most))
    weighted = {fragment: count * DECAY ** (size / 2) for (fragment, size), count in counts.items()}
    length = hypot(*weighted.values())
    return {fragment: value / length for fragment, value in weighted.items()}


def kernel(one: Mapping[str, float], other: Mapping[str, float]) -> float:
    """Of two texts' fragments, from 0 to 1; or of a text's fragments and an SVM's weights."""
    return sum(value * other.get(fragment, 0.0) for fragment, value in one.items())


def _rooted_at(node: Tree, most: int) -> list[tuple[str, int]]:
    """Each fragment and its number of productions. A fragment takes all of a node's children or none."""
    if not node.children:
        return [(f"({node.label} '{node.head}')", 1)]
    if most == 1 or len(node.children) > MOST_BRANCHES:
        return [(f"({node.label} {' '.join(child.label for child in node.children)})", 1)]
    begun = [(f"({node.label}", 1)]
    for child in node.children:
        ways = [(child.label, 0), *_rooted_at(child, most - 1)]
        begun = [(f"{start} {way}", size + more) for start, size in begun for way, more in ways if size + more <= most]
    return [(f"{start})", size) for start, size in begun]
