"""Is this prose? One test for every kind of part, blind to capitals, headings and formatting.

Prose is words held together by function words. Tables, formulas and code are numbers, symbols and loose words. Each
token weighs for one or the other, and the best division of a text is that of a two-state Viterbi search.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from ownwords.model.document import Span
from ownwords.text.structure.layout import CLAUSE, FULL_STOP, LABEL, UNSPACED, between, ends_sentence

TokenKind = Literal["function", "word", "repeat", "letter", "number", "symbol", "mark"]

# Roughly the log odds of prose, against tables and code.
WEIGHTS: dict[TokenKind, float] = {
    "function": 1.7,
    "word": 0.2,
    "repeat": -0.6,
    "letter": -1.2,
    "number": -2.0,
    "symbol": -2.5,
    "mark": 0.0,
}
_CELL_END = -0.7  # a tab, or a line that ends in the middle of a sentence
_CHANGE_AT_EDGE, _CHANGE_IN_SENTENCE = 2.0, 5.5  # the cost of passing from prose to something else, or back
_WORD_OF_PROSE = 0.85  # what an average word of prose weighs

_THAI_AND_KIN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_TOKEN = re.compile(rf"[{UNSPACED}]{{1,2}}|[{_THAI_AND_KIN}]{{1,8}}|[^\s|{UNSPACED}{_THAI_AND_KIN}]+")
_PUNCTUATION = "\"'`´“”„‘’‚«»‹›()[].,;:!?¿¡…-–—*_•·，。、；：！？（）「」『』《》،؛؟।"
_SYMBOL = re.compile(
    r"[=+<>{}\\^~#$@%±×÷_\u2190-\u23ff\u2500-\u266f]|\w[(\[]|\w\*\w|[;,]\w+[;,]\w|^[ACGTU]{8}|\w\w\.[a-z]|\b[a-z]\.\w\w"
)
_SEPARATOR = re.compile(r"[\n\t|]|   ")
_RULE = re.compile(r"[-.*_=·…]{4}|[)\]];")
# Where grammar is not in words of its own: Chinese particles, hiragana, Korean endings, Arabic affixes, and Thai.
_GRAMMAR = re.compile(
    "[的了是在和有我他她这這那不也就都而与與为為以对對们們把被从從但或会會能要\u3041-\u3096]"
    f"|.[은는이가을를의에서로다고며면과와도게지]$|[{_THAI_AND_KIN}]{{8}}"
    "|^(?:[وبفك]ال|لل|و[يت])..|..(?:ها|هم|نا)$"
)
_FRAGMENT = (CLAUSE + LABEL) // 2  # words; a cell that is no sentence may say a little more
_RECENT = 6  # tokens
_SHORT = 3  # letters; without a list for the language, words this short are taken for function words


class Token(NamedTuple):
    start: int
    end: int
    kind: TokenKind


class Stretch(NamedTuple):
    span: Span
    words: float  # how many average words of prose it weighs
    fragments: int  # the lines or cells that start afresh in it, if it ends no sentence; otherwise 0

    def exceeds(self, allowed: int) -> bool:
        """Labels are no prose, however many stand together. A paragraph cut into cells runs on, and has full stops."""
        return self.words > (self.fragments * max(allowed, _FRAGMENT) if self.fragments else allowed)


class Prose:
    """Tells the prose in one text."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def language(self) -> str | None:
        """The language whose function words the text uses most, if it uses enough of any."""
        step = len(self.text) // 8 + 1
        sample = " ".join(self.text[at : at + min(step, 400)] for at in range(0, len(self.text), step))
        words = {word for word in unicodedata.normalize("NFC", sample).lower().split() if len(word) > 1}
        lists = _function_words()
        if 5 * len(words & lists["en"]) > len(words):
            return "en"
        language, hits = Counter({code: len(words & known) for code, known in lists.items()}).most_common(1)[0]
        return language if 25 * hits >= len(words) else None

    def tokens(self, span: Span) -> list[Token]:
        found: list[Token] = []
        recent: list[str] = []
        for token in _TOKEN.finditer(self.text, *span):
            kind = token_kind(token[0], self.language)
            if kind == "word" and token[0] in recent[-_RECENT:]:
                kind = "repeat"
            recent.append(token[0])
            found.append(Token(token.start(), token.end(), kind))
        return found

    def stretches(self, span: Span) -> list[Stretch]:
        """The prose within a span."""
        tokens = self.tokens(span)
        weights, costs = [WEIGHTS[token.kind] for token in tokens], [0.0] * len(tokens)
        afresh = [False] * len(tokens)
        for index, (before, token) in enumerate(pairwise(tokens), start=1):
            gap = self.text[before.end : token.start]
            ended = not self.text[before.end - 1].isalnum() and ends_sentence(self.text, before.end)
            parted = gap != " " and _SEPARATOR.search(gap) is not None
            costs[index] = _CHANGE_AT_EDGE if ended or parted else _CHANGE_IN_SENTENCE
            if parted and not ended:
                weights[index - 1] += _CELL_END
                first_letter = self.text[token.start]
                opens = first_letter.isupper() or first_letter.isdigit()
                afresh[index] = opens and not self.text[before.start].isupper()
        found = []
        for first, last in reversed(list(_best_runs(weights, costs))):
            run = Span(tokens[first].start, tokens[last - 1].end)
            fragments = 0 if FULL_STOP.search(self.text, *run) else 1 + sum(afresh[first + 1 : last])
            found.append(Stretch(run, sum(weights[first:last]) / _WORD_OF_PROSE, fragments))
        return found

    def cut_from(self, span: Span, allowed: int) -> list[Span]:
        """The span without any prose longer than the number of words that a part of its kind may hold."""
        return between(self.text, span, [found.span for found in self.stretches(span) if found.exceeds(allowed)])

    def function_share(self, span: Span) -> float:
        kinds = [token.kind for token in self.tokens(span)]
        return kinds.count("function") / max(1, len(kinds))


@lru_cache(maxsize=1 << 16)
def token_kind(token: str, language: str | None) -> TokenKind:
    if _RULE.search(token):
        return "symbol"
    bare = unicodedata.normalize("NFC", token.strip(_PUNCTUATION))
    word = bare.lower()
    if not word:
        return "mark"
    if _SYMBOL.search(bare):
        return "number" if word[0].isdigit() else "symbol"
    if any(character.isdigit() for character in word):
        return "number"
    initial = len(word) == 1 and token.endswith(".")
    stem = re.split("['’]", word)[0]
    lists = _function_words()
    listed = stem in lists["en"] or (stem in lists[language] if language else 1 < len(word) <= _SHORT)
    if (listed and not initial) or _GRAMMAR.search(word):
        return "function"
    return "letter" if len(word) == 1 and word < "\u0590" else "word"


def _best_runs(weights: list[float], costs: list[float]) -> Iterator[tuple[int, int]]:
    """The runs, last first, whose weights less the costs at their edges have the greatest sum."""
    leads = []  # by how much the best division that ends in prose beats the best that does not
    lead = 0.0
    for weight, cost in zip(weights, costs, strict=True):
        lead = min(cost, max(-cost, lead)) + weight
        leads.append(lead)
    end = len(weights) if lead >= 0 else None
    for index in range(len(weights) - 1, 0, -1):
        if end is not None and leads[index - 1] < -costs[index]:
            yield index, end
            end = None
        elif end is None and leads[index - 1] > costs[index]:
            end = index
    if end:
        yield 0, end


@cache
def _function_words() -> dict[str, frozenset[str]]:
    lines = Path(__file__).with_name("function_words.txt").read_text(encoding="utf-8").splitlines()
    return {code: frozenset(words) for code, *words in map(str.split, lines) if code != "#"}
