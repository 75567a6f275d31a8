"""Stretches as a teacher sees them: whole sentences, a kind, and whether a source was cited."""

import re
from collections.abc import Sequence

from ownwords.explain.kinds import kind_of
from ownwords.explain.sentence_pairs import sentence_pairs
from ownwords.judge.rewording import is_cited
from ownwords.match.corpus import Corpus
from ownwords.match.match import Key, Stretch
from ownwords.model.document import Span
from ownwords.model.findings import Passage
from ownwords.text.sentences import sentences

_AROUND = 600  # characters; more than a sentence
_CLOSING = re.compile(r"[.!?。！？]?[\"”’)]?")


def passages_of(corpus: Corpus, key: Key, stretches: Sequence[Stretch]) -> list[Passage]:
    """One pair's passages. Like its stretches, they are in order and never overlap in `a`."""
    text_a, text_b = (corpus.documents[document].text for document in key)
    next_starts = [*(corpus.span(stretch.a).start for stretch in stretches[1:]), len(text_a)]
    passages: list[Passage] = []
    for stretch, next_start in zip(stretches, next_starts, strict=False):
        kind = kind_of(corpus, [stretch])
        is_reworded = kind not in ("copy", "data") and not stretch.excuse
        widened = _whole_sentences if is_reworded else _closed
        a, b = widened(text_a, corpus.span(stretch.a)), widened(text_b, corpus.span(stretch.b))
        end = min(a.end, next_start)
        a = Span(max(a.start, min(passages[-1].a.end, end - 1)) if passages else a.start, end)
        cited = not stretch.excuse and is_cited(corpus, key, stretch)
        paired = sentence_pairs(text_a, a, text_b, b, stretch.counterparts) if is_reworded else ()
        passages.append(Passage(a, b, kind, len(stretch.a), stretch.excuse, cited, paired))
    return passages


def _closed(text: str, span: Span) -> Span:
    closing = _CLOSING.match(text, span.end)
    return Span(span.start, closing.end() if closing else span.end)


def _whole_sentences(text: str, span: Span) -> Span:
    """Out to the ends of its first and last sentence, where it covers half of them."""
    start, end = span
    for edge in span:
        at = max(0, edge - _AROUND)
        for first, last in sentences(text[at : edge + _AROUND]):
            first, last = first + at, last + at
            if first <= edge <= last and 2 * (min(last, span.end) - max(first, span.start)) >= last - first:
                start, end = min(start, first), max(end, last)
    return Span(start, end)
