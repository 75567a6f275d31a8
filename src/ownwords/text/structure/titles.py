"""Titles of works, and names of bodies, that are long enough to pass for a copied passage."""

import re

from ownwords.model.document import Span
from ownwords.text.structure.citing import CAPITAL
from ownwords.text.structure.layout import (
    between,
    ends_sentence,
)
from ownwords.text.structure.prose import Prose

_TITLE = re.compile(rf"[{CAPITAL}](?<![\w'’█-].)[\w'’-]*+(?:[,:;]? (?:[a-z]{{1,7}} ){{0,3}}[{CAPITAL}][\w'’-]*+){{5,}}")
_TITLE_WORDS = range(12, 41)  # fewer could make no lead; more are a paragraph


def titles(blocks: list[Span], prose: Prose) -> list[Span]:
    """A long run of capitalised words within an ordinary sentence. A paragraph in Title Case is no title."""
    text = prose.text
    found = []
    for block in blocks:
        runs = [
            piece for run in _TITLE.finditer(text, *block) for piece in _split_at_small_words(Span(*run.span()), prose)
        ]
        if runs and not _is_in_title_case(text, block, runs):
            found += [run for run in runs if _is_title(run, block, prose)]
    return found


def _is_in_title_case(text: str, block: Span, runs: list[Span]) -> bool:
    others = [word for start, end in between(text, block, runs) for word in text[start:end].split() if len(word) > 3]
    in_runs = sum(len(text[start:end].split()) for start, end in runs)
    return in_runs >= 2 * _TITLE_WORDS.stop or 2 * sum(word[0].islower() for word in others) <= len(others)


def _split_at_small_words(run: Span, prose: Prose) -> list[Span]:
    """The only small words in a title are function words."""
    text = prose.text
    others = [
        Span(start, end) for start, end, kind in prose.tokens(run) if kind != "function" and text[start].islower()
    ]
    return between(text, run, others)


def _is_title(run: Span, block: Span, prose: Prose) -> bool:
    text = prose.text
    words = text[run.start : run.end].split()
    if len(words) not in _TITLE_WORDS or not any(word.islower() for word in words):
        return False
    before, after = text[max(block.start, run.start - 30) : run.start], text[run.end : min(block.end, run.end + 30)]
    led = not ends_sentence(before, len(before)) and any(word.islower() for word in before.split()[-2:])
    followed = re.match(r",? (?:\(\d+\),? )?[a-z]+ [a-z]", after) is not None
    return (led or followed) and prose.language not in ("de", "lb")  # these capitalise every noun
