"""Phrase-structure trees with Penn Treebank labels, projected from spaCy's dependencies."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

_PHRASES = {"NOUN": "NP", "PROPN": "NP", "PRON": "NP", "NUM": "NP", "ADJ": "ADJP", "ADV": "ADVP", "ADP": "PP"}
# Alone in one of these roles, a word is no phrase of its own.
_BARE = {"det", "predet", "poss", "amod", "compound", "nummod", "case", "aux", "auxpass", "neg", "prt", "cc", "mark"}
_SUBJECTS = {"nsubj", "nsubjpass", "csubj", "csubjpass", "expl"}
_SUBORDINATE = {"advcl", "ccomp", "relcl", "csubj", "csubjpass"}


class Tree(NamedTuple):
    """A phrase or, with no children, a word under its tag."""

    label: str
    head: str  # the word that the phrase is built around, in lower case
    children: tuple["Tree", ...] = ()

    def nodes(self) -> Iterator["Tree"]:
        """This tree and every tree inside it, parents first, left to right."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children))

    def words(self) -> list[str]:
        return [node.head for node in self.nodes() if not node.children]

    def __str__(self) -> str:
        return f"({self.label} {' '.join(map(str, self.children)) or self.head})"


def tree(sentence: "Span") -> Tree:
    """The tree of one of a parsed document's `sents`. White space is left out."""
    heads_first = [sentence.root]
    for token in heads_first:  # a loop, as a list of a thousand items parses a thousand levels deep
        heads_first.extend(token.children)
    built: dict[int, list[Tree]] = {}
    for token in reversed(heads_first):
        built[token.i] = _project(token, built)
    top = built[sentence.root.i]
    return top[0] if len(top) == 1 else Tree("FRAG", sentence.root.lower_, tuple(top))


def _project(token: "Token", built: dict[int, list[Tree]]) -> list[Tree]:
    """What a word and its dependants add to their parent: one tree, unless the word is white space."""
    if token.is_space:
        return [node for child in token.children for node in built[child.i]]
    word = Tree(token.tag_, token.lower_)
    left = [(child.dep_, node) for child in token.lefts for node in built[child.i]]
    right = [(child.dep_, node) for child in token.rights for node in built[child.i]]
    if not left and not right and (token.dep_ in _BARE or token.pos_ not in {*_PHRASES, "VERB", "AUX"}):
        return [word]
    if token.pos_ in ("VERB", "AUX"):
        return [_clause(word, token.dep_, left, right)]
    label = "PP" if token.tag_ == "IN" else _PHRASES.get(token.pos_, "X")
    return [Tree(label, word.head, (*(node for _, node in left), word, *(node for _, node in right)))]


def _clause(verb: Tree, role: str, left: list[tuple[str, Tree]], right: list[tuple[str, Tree]]) -> Tree:
    """A verb phrase; with a subject, a sentence around it; with a word such as "that" first, an SBAR around that."""
    before, after = [node for _, node in left], [node for _, node in right]
    start = max((place + 1 for place, (dependency, _) in enumerate(left) if dependency in _SUBJECTS), default=0)
    stop = len(right)
    while role == "ROOT" and stop and right[stop - 1][0] == "punct":
        stop -= 1
    phrase = Tree("VP", verb.head, (*before[start:], verb, *after[:stop]))
    if not start and role != "ROOT":
        return phrase
    parts = (*before[:start], phrase, *after[stop:])
    opens = start > 0 and (left[0][0] == "mark" or [*parts[0].nodes()][-1].label.startswith("W"))
    if role in _SUBORDINATE and opens:
        return Tree("SBAR", verb.head, (parts[0], Tree("S", verb.head, parts[1:])))
    return Tree("S", verb.head, parts)
