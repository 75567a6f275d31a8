"""What the two texts of a pair show about which of them the passages come from."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import tanh
from typing import Literal, NamedTuple

from ownwords.arrays import distinct
from ownwords.direction import mistakes
from ownwords.direction.fit import Background, grams
from ownwords.direction.mistakes import Mistake, Spellings
from ownwords.direction.sides import MOST_OWN, Side, evenly_spaced
from ownwords.direction.vocabulary import Likelihoods, Vocabulary

ORDINARY = 1.0  # up to this standing, a passage fits a text no better than it fits many a classmate's

# What the classmates can show. Each has its own fitted values, so that a source is as seldom named by luck in all.
Company = Literal["no class", "small class", "class", "class on other subjects"]
_SMALL_CLASS = 14
_KINDRED = 1.6  # a kinship above which two texts share a subject that classmates lack
_LONG_WORD = re.compile(r"\w{5,}")


def skeleton(text: str) -> str:
    """Its little words and punctuation, which say more of the writer than of the subject (after Stamatatos, 2017)."""
    return _LONG_WORD.sub("*", text)


class Classmates:
    """The prose of other essays of the class."""

    def __init__(self, texts: Sequence[str]) -> None:
        texts = [evenly_spaced(text[: 2 * MOST_OWN])[:MOST_OWN] for text in texts]
        self.wording = Background(texts)
        self.style = Background([skeleton(text) for text in texts])
        self.vocabulary = Vocabulary(texts)
        self.spellings = Spellings(" ".join(texts)) if self.wording.enough else None


class Fit(NamedTuple):
    """Of the favoured version."""

    gap: float  # it fits its own text this much better than it fits the other
    standing: float  # it fits its own text this much better than classmates'; 0 with too few
    other_standing: float  # and the other text this much better


@dataclass(frozen=True, slots=True)
class Evidence:
    """The case for `favoured` as the source. Nothing in it says which version is longer or more correct."""

    favoured: Side
    other: Side
    wording: Fit
    style: Fit  # of the skeletons
    words: Likelihoods
    share_in_class: float  # of the passage's runs of words, those that classmates in no lead have too
    nearby_gap: float  # the gap between the sentences just around the two versions
    other_gap: float  # the other version's; below 0, it too fits the favoured text better
    mistakes: list[Mistake]
    company: Company

    @property
    def values(self) -> tuple[float, ...]:
        wording, style, words = self.wording, self.style, self.words
        always = wording.gap, style.gap, self.nearby_gap, float(bool(self.mistakes))
        if self.company in ("no class", "class on other subjects"):
            # Beside other subjects any passage stands out, so only the margin over the other text counts.
            margins = wording.standing - wording.other_standing, style.standing - style.other_standing
            return *always, *margins, words.own - words.other
        return *always, wording.standing, wording.other_standing, style.standing, style.other_standing, *words


class Scales(NamedTuple):
    """A logistic model over `Evidence.values`, and the chance from which a source is named."""

    weights: list[float]
    intercept: float
    threshold: float

    def chance(self, values: Sequence[float]) -> float:
        """That the favoured text is the source, rather than the other or neither."""
        odds = self.intercept + sum(weight * value for weight, value in zip(self.weights, values, strict=True))
        return (1 + tanh(odds / 2)) / 2


@cache
def fitted(company: Company) -> Scales:
    """`benchmarks/direction.py --refit` writes these."""
    data = json.loads(files(__package__).joinpath("scales.json").read_text(encoding="utf-8"))
    return Scales(**data[company])


def weigh(a: Side, b: Side, classmates: Classmates) -> Evidence:
    """Both sides must have text of their own."""
    background = classmates.wording
    gap, other_gap = _gap(background, a.shared, a.own, b.own), _gap(background, b.shared, b.own, a.own)
    if gap < other_gap:
        a, b, gap, other_gap = b, a, other_gap, gap
    skeletons = skeleton(a.shared), skeleton(a.own), skeleton(b.own)
    return Evidence(
        favoured=a,
        other=b,
        wording=Fit(gap, *_standings(background, a.shared, a.own, b.own)),
        style=Fit(_gap(classmates.style, *skeletons), *_standings(classmates.style, *skeletons)),
        words=classmates.vocabulary.likelihoods(a.shared, a.own, b.own),
        share_in_class=classmates.vocabulary.share_in_class(a.shared),
        nearby_gap=_gap(background, a.shared, a.nearby, b.nearby),
        other_gap=other_gap,
        mistakes=mistakes.inherited(a, b, classmates.spellings),
        company=_company(classmates, a.own, b.own),
    )


def _gap(background: Background, passage: str, own: str, other: str) -> float:
    return background.gap(distinct(grams(passage)), grams(own), grams(other))


def _standings(background: Background, passage: str, own: str, other: str) -> list[float]:
    return background.standings(distinct(grams(passage)), grams(own), grams(other))


def _company(classmates: Classmates, one: str, other: str) -> Company:
    if not classmates.wording.enough:
        return "no class"
    if classmates.vocabulary.kinship(one, other) > _KINDRED:
        return "class on other subjects"
    return "class" if classmates.wording.size >= _SMALL_CLASS else "small class"
