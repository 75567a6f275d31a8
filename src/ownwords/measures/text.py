"""A text, and the views of it that the thesis's kinds of preprocessing give (4.2.1 and 4.2.2)."""

import re
from collections.abc import Callable, Hashable, Iterable
from functools import cache, cached_property, lru_cache
from typing import Any, TypeVar

from ownwords.linguistics import wordnet
from ownwords.linguistics.stems import STOP_WORDS, stems
from ownwords.measures.parse import Parse, parse
from ownwords.text.fold import plain
from ownwords.text.sentences import sentences

T = TypeVar("T")

_TOKEN = re.compile(r"\d+(?:[.,]\d+)+|\w+(?=n't\b)|n't\b|(?<=\w)'(?:s|d|m|ll|re|ve)\b|\w+|\S", re.IGNORECASE)
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")

# What each step makes of one token, in the order that they are applied. An empty token is dropped.
WORD_STEPS: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "no-punctuation": lambda token: token if any(map(str.isalnum, token)) else "",
    "no-stop-words": lambda token: "" if token.lower() in STOP_WORDS else token,
    "lemmas": lambda token: token if token.lower() in STOP_WORDS else wordnet.lemma(token),
    "stems": lambda token: stems([token.lower()])[0],
    "numbers": lambda token: "[NUM]" if _NUMBER.fullmatch(token) else token,
}
DEEP_STEPS = ("tags", "chunks")
STEPS = ("sentences", *WORD_STEPS, *DEEP_STEPS)


class Text:
    """Keeps whatever is worked out about a text, so that it is cheap to compare with many others."""

    def __init__(self, text: str) -> None:
        self.analysis = Analysis(plain(text).translate(_STRAIGHT))
        self._views: dict[frozenset[str], View] = {}

    def view(self, steps: Iterable[str] = ()) -> "View":
        key = frozenset(steps)
        if key not in self._views:
            self._views[key] = View(self.analysis, key)
        return self._views[key]

    def drop_views(self) -> None:
        """Free most of the memory, keeping the sentences and the parse, which are slow to work out."""
        self._views.clear()


class Analysis:
    """What a text's views share."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def sentences(self) -> list[list[str]]:
        return [_TOKEN.findall(self.text, start, end) for start, end in sentences(self.text)]

    @cached_property
    def parse(self) -> Parse:
        return parse(self.text)


class View:
    """A text after some steps."""

    def __init__(self, analysis: Analysis, steps: frozenset[str]) -> None:
        self.analysis, self.steps = analysis, steps
        self.form = _former(steps)
        self._derived: dict[Hashable, Any] = {}

    @cached_property
    def sentences(self) -> list[list[str]]:
        if "chunks" in self.steps:
            found = [[label for label, _ in sentence] for sentence in self.analysis.parse.chunks]
        elif "tags" in self.steps:
            tagged = self.analysis.parse.tagged
            found = [[f"{form}/{tag}" for word, tag in sentence if (form := self.form(word))] for sentence in tagged]
        else:
            found = [self.forms(sentence) for sentence in self.analysis.sentences]
        return [sentence for sentence in found if sentence]

    @cached_property
    def tokens(self) -> list[str]:
        return [token for sentence in self.sentences for token in sentence]

    @property
    def stretches(self) -> list[list[str]]:
        """What an n-gram may not reach beyond."""
        return self.sentences if "sentences" in self.steps else [self.tokens]

    def forms(self, words: Iterable[str]) -> list[str]:
        return list(filter(None, map(self.form, words)))

    def derived(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """`work(view, *arguments)`, computed once."""
        key = work, arguments
        if key not in self._derived:
            self._derived[key] = work(self, *arguments)
        result: T = self._derived[key]
        return result


@cache
def _former(steps: frozenset[str]) -> Callable[[str], str]:
    chosen = [step for name, step in WORD_STEPS.items() if name in steps]

    @lru_cache(100_000)
    def form(token: str) -> str:
        for step in chosen:
            token = step(token)
        return token

    return form
