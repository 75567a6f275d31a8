"""Ways to find where a text shows a trait: by pattern, by word and by sentence."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from ownwords.authorship.prose import BLANK, UNSEEN, Sample, Sentence, straightened
from ownwords.model.document import Span
from ownwords.text.fold import plain
from ownwords.text.sentences import sentences
from ownwords.text.words import Words

_RECURRING = 3  # uses in one text, from which a word is taken for one of its subjects
_STOP = re.compile(rf"""[.!?।؟۔։።]["'){UNSEEN}]*$""")
_WORD = re.compile(r"\w\S*")
# The splitter misses some ends: after a stray bracket or a word that can be an abbreviation, or where no space follows.
_NO_ABBREVIATION = r"(?<![A-Z][a-z]{2}\.)(?<![A-Z][a-z]{3}\.)(?<!\b(?:vs|cf|al)\.)"
_MISSED_END = re.compile(rf"[.?!](?<=[a-zà-ÿ]{{2}}.){_NO_ABBREVIATION}\s*(?=[A-ZÀ-Ý][a-zà-ÿ'\s])")
_PARAGRAPH_END = re.compile(r"\n\s*\n|\r\s*\r")


@dataclass(frozen=True, slots=True)
class Prose:
    """A sample as a reader sees it. Every span is a place in its document."""

    text: str
    places: dict[str, list[tuple[int, int]]]  # of each word, in lower case
    sentences: list[Sentence]


Finder = Callable[[Prose], list[Span]]


def prose_of(samples: Sequence[Sample], language: str) -> Iterator[Prose]:
    lower = cache(lambda word: plain(word).lower().rstrip("'"))
    words = Words.of([sample.own for sample in samples])
    for sample, (first, last) in zip(samples, pairwise(words.bounds), strict=True):
        text, places = sample.own, defaultdict(list)
        for start, end in zip(words.starts[first:last].tolist(), words.ends[first:last].tolist(), strict=True):
            places[lower(text[start:end])].append((start, end))
        yield Prose(text, dict(places), list(_sentences(sample, language)))


def _sentences(sample: Sample, language: str) -> Iterator[Sentence]:
    """Cut in the document's own text, as a quotation may hold the full stop. A heading is no sentence."""
    text = straightened(sample.document.text)
    start, done = None, 0
    for piece in _pieces(text, language):
        # The splitter cuts a very long sentence into pieces.
        if start is None or _PARAGRAPH_END.search(text, done, piece.start):
            start = piece.start
        done = piece.end
        if _STOP.search(text, max(start, done - 4), done):
            own = sample.own[start:done]
            if words := len(_WORD.findall(own)):
                yield Sentence(Span(start, done), words, whole=BLANK not in own)
            start = None


def _pieces(text: str, language: str) -> Iterator[Span]:
    for start, end in sentences(text, language):
        for missed in _MISSED_END.finditer(text, start, end):
            yield Span(start, missed.start() + 1)
            start = missed.end()
        yield Span(start, end)


def matches(pattern: str) -> Finder:
    return lambda prose: [Span(*match.span()) for match in re.finditer(pattern, prose.text)]


def at_words(words: Iterable[str], pattern: str) -> Finder:
    """Matches that begin at one of these words, which is much quicker than a search."""
    chosen, compiled = set(words), re.compile(pattern)

    def find(prose: Prose) -> list[Span]:
        starts = sorted(start for word in prose.places.keys() & chosen for start, _ in prose.places[word])
        return [Span(*match.span()) for start in starts if (match := compiled.match(prose.text, start))]

    return find


def common_words(words: Iterable[str], recurring: bool = False) -> Finder:
    """Not where they have a capital, as names do. Words that recur go with the subject, and count only if asked for."""
    chosen = set(words)

    def find(prose: Prose) -> list[Span]:
        found = [prose.places[word] for word in prose.places.keys() & chosen]
        places = sorted(place for uses in found if recurring or len(uses) < _RECURRING for place in uses)
        return [Span(start, end) for start, end in places if not prose.text[start].isupper()]

    return find


def sentences_where(test: Callable[[Sentence], bool]) -> Finder:
    return lambda prose: [one.span for one in prose.sentences if test(one)]


def sentences_ending(marks: str) -> Finder:
    return lambda prose: [
        span for span, *_ in prose.sentences if prose.text[span.start : span.end].rstrip(")").endswith(tuple(marks))
    ]


def sentences_with(pattern: str, times: int) -> Finder:
    compiled = re.compile(pattern)
    return lambda prose: [one.span for one in prose.sentences if len(compiled.findall(prose.text, *one.span)) >= times]


def openings(pattern: str) -> Finder:
    compiled = re.compile(pattern)
    return lambda prose: [
        Span(*match.span()) for one in prose.sentences if (match := compiled.match(prose.text, *one.span))
    ]
