"""Words and punctuation marks, with their case kept, as numbers in one vocabulary."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, count, groupby, repeat

import numpy as np

from ownwords.arrays import Flags, Ints

_FREQUENT = 5  # occurrences (van Halteren, 3.2)
_SENTENCE_ENDS = frozenset(".!?।؟۔։።")


@dataclass(frozen=True, slots=True)
class Tokens:
    """Every token of some texts, in order. The arrays below `rows` have one entry for each form."""

    texts: Sequence[str]
    forms: list[str]
    ids: Ints  # each token's form
    rows: Ints  # each token's text
    is_word: Flags
    lower: Ints  # one number for all the forms that differ only in case
    uses: Ints  # how often the form occurs, in any case
    holders: Ints  # in how many texts
    rank: Ints  # 0 for the form that most texts hold

    @staticmethod
    def of(texts: Sequence[str]) -> "Tokens":
        found = _split(texts)
        numbers = dict(zip(dict.fromkeys(chain.from_iterable(found)), count()))
        forms, ids = list(numbers), np.fromiter(map(numbers.get, chain.from_iterable(found)), dtype=np.intp)
        rows = np.repeat(np.arange(len(texts)), [len(tokens) for tokens in found])
        lower = numbered(form.lower() for form in forms)
        held = np.zeros((len(texts), len(forms)), dtype=bool)
        held[rows, lower[ids]] = True
        uses, holders = np.bincount(lower[ids], minlength=len(forms)), held.sum(axis=0)
        rank = np.argsort(np.lexsort((-uses, -holders)))
        is_word = np.array([_in_words(form[0]) for form in forms], dtype=bool)
        return Tokens(texts, forms, ids, rows, is_word, lower, uses[lower], holders[lower], rank[lower])

    def of_pieces(self, pieces: Sequence[str]) -> "Tokens":
        """Pieces of these texts, in the same vocabulary. A token that a cut has changed is left out."""
        found, numbers = _split(pieces), dict(zip(self.forms, count()))
        ids = np.fromiter(map(numbers.get, chain.from_iterable(found), repeat(-1)), dtype=np.intp)
        rows = np.repeat(np.arange(len(pieces)), [len(tokens) for tokens in found])
        return replace(self, texts=pieces, ids=ids[ids >= 0], rows=rows[ids >= 0])

    @property
    def frequent(self) -> Flags:
        return self.uses >= _FREQUENT

    def as_(self, labels: Iterable[Hashable]) -> Ints:
        """Each token as a number, given a label for each form."""
        return numbered(labels)[self.ids]

    def frequent_or_pattern(self) -> Ints:
        """van Halteren's view of a token: itself if frequent, and otherwise its pattern."""
        frequent = self.frequent.tolist()
        return self.as_(form if keep else pattern(form) for form, keep in zip(self.forms, frequent, strict=True))

    def sentence_lengths(self) -> tuple[Ints, Ints]:
        """The text of each sentence, and its length in words. Line ends play no part."""
        stops = np.array([form in _SENTENCE_ENDS for form in self.forms])[self.ids]
        stops[:-1] |= self.rows[:-1] != self.rows[1:]
        stops[-1] = True
        lengths = np.diff(np.cumsum(self.is_word[self.ids])[stops], prepend=0)
        return self.rows[stops][lengths > 0], lengths[lengths > 0]


def _split(texts: Sequence[str]) -> list[list[str]]:
    # \w would split words at the vowel signs of Hindi, Arabic and many other scripts.
    marks = re.escape("".join(sorted(c for c in set().union(*texts, "'-") if not _in_words(c))))
    pattern = re.compile(rf"[^ {marks}]+(?:['-][^ {marks}]+)*|\S")
    return [pattern.findall(text) for text in texts]


def numbered(labels: Iterable[Hashable]) -> Ints:
    """The same number for equal labels, counting up in order of first appearance."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(label, len(numbers)) for label in labels], dtype=np.intp)


def pattern(token: str) -> str:
    """A rare token's size and character types: "Uefa-cup" is #L#6+/CL-L and "waarmaken" is #L#6+/L/ken."""
    types = "L" if token.isalpha() and token.islower() else "".join(kind for kind, _ in groupby(map(kind_of, token)))
    return f"#L#{'6+' if len(token) >= 6 else len(token)}/{types}" + (f"/{token[-3:]}" if types == "L" else "")


@cache
def kind_of(character: str) -> str:
    """C for a capital, D for a digit, L for any other letter. A mark stands for itself."""
    return "C" if character.isupper() else "D" if character.isdigit() else "L" if _in_words(character) else character


def _in_words(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN"
