"""van Halteren's constituent n-grams (3.2), one kind at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from ownwords.arrays import Ints, pairs_within
from ownwords.authorship.counts import Features, combined
from ownwords.authorship.tokens import numbered
from ownwords.errors import UsageError
from ownwords.linguistics.constituents import Tree, tree
from ownwords.progress import track
from ownwords.text.sentences import sentences

if TYPE_CHECKING:
    from spacy.language import Language


@dataclass(frozen=True, slots=True)
class Constituents:
    """Every node of some texts' trees. Children of one node are adjacent, and in order."""

    rows: Ints  # each node's text
    parents: Ints  # -1 at the top of a tree
    depths: Ints
    labels: Ints
    headed: Ints  # the label with its head word

    @staticmethod
    def of(texts: Iterable[Iterable[Tree]]) -> "Constituents":
        nodes = [(top, row, -1, 0) for row, trees in enumerate(texts) for top in trees]
        for number, (node, row, _, depth) in enumerate(nodes):
            nodes.extend((child, row, number, depth + 1) for child in node.children)
        rows, parents, depths = np.array([place for _, *place in nodes]).T
        # In one numbering, so that no label is taken for another with its head word.
        both = numbered([*(node.label for node, *_ in nodes), *((node.label, node.head) for node, *_ in nodes)])
        return Constituents(rows, parents, depths, *np.split(both, 2))

    def features(self, marked: bool) -> Iterator[Features]:
        """A phrase alone, with one child, and with two in order; each label with and without its head word.

        If `marked`, each also comes with the rewrite's depth, its length, and both.
        """
        children = np.flatnonzero(self.parents >= 0)
        phrases, starts, sizes = np.unique(self.parents[children], return_index=True, return_counts=True)
        first, second = (children[side] for side in pairs_within(starts, starts + sizes))
        lengths = np.bincount(self.parents[children], minlength=len(self.rows))
        markings = [[], [self.depths], [lengths], [self.depths, lengths]] if marked else [[]]
        for nodes in ([phrases], [self.parents[children], children], [self.parents[first], first, second]):
            for forms, marks in product(product((self.labels, self.headed), repeat=len(nodes)), markings):
                parts = [form[node] for form, node in zip(forms, nodes, strict=True)]
                yield self.rows[nodes[0]], combined([*parts, *(mark[nodes[0]] for mark in marks)])


def parse(texts: Sequence[str], pipeline: "Language") -> Constituents:
    return Constituents.of(_trees(text, pipeline) for text in track(texts, "Parsing"))


def _trees(text: str, pipeline: "Language") -> Iterator[Tree]:
    for parsed in pipeline.pipe(text[start:end] for start, end in sentences(text, pipeline.lang or "en")):
        if not parsed.has_annotation("DEP"):
            raise UsageError("That spaCy pipeline has no parser. Name one that has, such as en_core_web_sm.")
        yield from map(tree, parsed.sents)
