"""Why a pair is listed, in plain sentences."""

from collections.abc import Sequence

import numpy as np

from ownwords.arrays import ranges
from ownwords.match.corpus import Corpus
from ownwords.match.match import Match
from ownwords.match.surprise import Surprise
from ownwords.model.findings import Passage

_HOW = {
    "copy": "are the same, or very nearly",
    "light": "are the same sentences with some words changed",
    "heavy": "make the same points in other words",
    "translated": "read as a translation",
}
_WHY = {
    "assignment": "the assignment's text",
    "common": "wording common to the class",
    "quotation": "marked as quoted",
    "references": "references",
    "cited": "a paraphrase that cites its source",
    "reading": "taken from a supplied source",
    "partners": "what partners may share",
    "table": "a table",
    "formula": "a formula",
    "code": "code or a program's output",
    "address": "a web address",
    "caption": "a caption",
    "front-matter": "a cover sheet, contents page or declaration",
}
_FEWEST_WORDS, _ENOUGH_WORDS = 2000, 8000  # in little text nearly every word is rare, so only long ones say anything
_FEWEST_POINTS = 3
_MOST_RARE = 8


def reason(passages: Sequence[Passage], lead: bool, usual: int | None, points: int) -> str:
    """`usual` is the most words that any pair without a lead shares, if it is known. `points` are in one order."""
    counted = [passage for passage in passages if not passage.excused]
    if not counted:
        excuses = sorted({_WHY[passage.excuse] for passage in passages if passage.excuse})
        return f"What they share is {' or '.join(excuses)}."
    parts = []
    for kind, how in _HOW.items():
        if chosen := [passage for passage in counted if passage.kind == kind]:
            where = "one passage" if len(chosen) == 1 else f"{len(chosen)} passages"
            parts.append(f"{sum(passage.words for passage in chosen):,} words in {where} {how}")
    sentence = ", and ".join(parts)
    if points >= _FEWEST_POINTS and any(passage.kind in ("heavy", "translated") for passage in counted):
        sentence += f", with {points} sentences in the same order"
    if not lead:
        return f"{sentence}; that is too little to rule out chance."
    if usual is not None and 2 * usual < sum(passage.words for passage in counted):
        sentence += (
            f"; no pair without a lead shares more than {usual} words"
            if usual
            else "; pairs without a lead share no passage"
        )
    cited = " The source is cited, but its words are not marked as a quotation."
    return f"{sentence}.{cited if any(passage.cited for passage in counted) else ''}"


def rare_words(corpus: Corpus, surprise: Surprise, matches: Sequence[Match]) -> list[str]:
    """Words and mistakes in both sides' passages that nobody uses outside a copied stretch; longest first."""
    counted = [match for match in matches if not match.excuse]
    if not counted or len(corpus.words) < _FEWEST_WORDS:
        return []
    edges = np.array([(match.a.start, match.a.stop, match.b.start, match.b.stop) for match in counted])
    a, b = ranges(edges[:, 0], edges[:, 1]), ranges(edges[:, 2], edges[:, 3])
    _, in_a, in_b = np.intersect1d(corpus.words.hashes[a], corpus.words.hashes[b], return_indices=True)
    a, b = a[in_a], b[in_b]
    shortest = 3 if len(corpus.words) >= _ENOUGH_WORDS else 9
    words = {word.lower() for word in corpus.written(b[surprise.others(1, a, b) == 0]) if len(word) >= shortest}
    return sorted(words, key=lambda word: (-len(word), word))[:_MOST_RARE]
