"""WordNet 3.0's single words. Every function takes a word in any inflection and case."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from ownwords.linguistics.table import lines, look_up

Relation = Literal["synonym", "antonym", "hypernym", "hyponym"]

# The regular inflections that WordNet's own look-up undoes (morphy(7WN)).
_ENDINGS = {
    "noun": ("s>", "ses>s", "xes>x", "zes>z", "ches>ch", "shes>sh", "men>man", "ies>y"),
    "verb": ("s>", "ies>y", "es>e", "es>", "ed>e", "ed>", "ing>e", "ing>"),
    "adj": ("er>", "est>", "er>e", "est>e"),
}
_RULES = [(word_class, *rule.split(">")) for word_class, rules in _ENDINGS.items() for rule in rules]
_REMEMBERED = 100_000


class Entry(NamedTuple):
    lemma: str
    word_class: str  # "noun", "verb", "adj" or "adv"
    uses: int  # in WordNet's sense-tagged texts
    synsets: tuple[int, ...]  # commonest sense first


@lru_cache(_REMEMBERED)
def entries(word: str) -> tuple[Entry, ...]:
    """The dictionary entries that a word may be a form of, likeliest first."""
    word = word.lower()
    bases = [(word_class, word.removesuffix(old) + new) for word_class, old, new in _RULES if word.endswith(old)]
    bases += [(word_class, lemma) for word_class, lemma in look_up("wordnet-irregular", word)]
    found = {*_listed(word), *(entry for kind, lemma in bases for entry in _listed(lemma) if entry.word_class == kind)}
    return tuple(sorted(found, key=lambda entry: (-entry.uses, -len(entry.synsets), entry)))


def word_classes(word: str) -> tuple[str, ...]:
    """Of "noun", "verb", "adj" and "adv", those that the word can be, likeliest first."""
    return tuple(dict.fromkeys(entry.word_class for entry in entries(word)))


@lru_cache(_REMEMBERED)
def synsets(word: str) -> frozenset[int]:
    """Every sense of the word. Two words are synonyms if they share one."""
    return frozenset(synset for entry in entries(word) for synset in entry.synsets)


def lemma(word: str) -> str:
    """The likeliest dictionary form, without a tagger; a word that WordNet lacks stays as it is."""
    return found[0].lemma if (found := entries(word)) else word


def related(word: str, relation: Relation, word_class: str | None = None) -> list[str]:
    """Other dictionary forms that stand in this relation to a sense of the word, commonest sense first."""
    members, links = _graph()
    own = [entry for entry in entries(word) if word_class in (None, entry.word_class)]
    senses = [synset for entry in own for synset in entry.synsets]
    if relation != "synonym":
        senses = [other for synset in senses for other in links.get((relation, synset), ())]
    lemmas = {entry.lemma for entry in own}
    return list(dict.fromkeys(other for synset in senses for other in members.get(synset, ()) if other not in lemmas))


def _listed(lemma: str) -> list[Entry]:
    rows = look_up("wordnet-words", lemma)
    return [Entry(lemma, word_class, int(uses), tuple(map(int, senses.split()))) for word_class, uses, senses in rows]


@cache
def _graph() -> tuple[dict[int, list[str]], dict[tuple[str, int], list[int]]]:
    """Each synset's words, and its links to other synsets."""
    members, links = defaultdict(list), defaultdict(list)
    for line in lines("wordnet-words"):
        word, _, _, senses = line.split("\t")
        for synset in senses.split():
            members[int(synset)].append(word)
    for line in lines("wordnet-links"):
        relation, start, end = line.split("\t")
        links[relation, int(start)].append(int(end))
        if relation == "hypernym":
            links["hyponym", int(end)].append(int(start))
    return members, links
