"""Which sentences of a reworded passage belong side by side."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process, utils

from ownwords.match.match import Counterpart
from ownwords.model.document import Span
from ownwords.text.sentences import sentences

_ALIKE = 55  # percent of their characters; unrelated sentences reach about 45
_MOST = 400  # sentences on each side

SentencePair = tuple[Span, Span]


def sentence_pairs(
    text_a: str, a: Span, text_b: str, b: Span, counterparts: Sequence[Counterpart]
) -> tuple[SentencePair, ...]:
    """Those that are each other's nearest: in their words where those are alike, or else in meaning."""
    by_meaning = [(_cut(one.a, a), _cut(one.b, b)) for one in counterparts if one.for_a and one.for_b]
    pairs: list[SentencePair] = []
    for pair in [*_by_words(text_a, a, text_b, b), *by_meaning]:
        is_free = not any(_overlap(pair[0], one) or _overlap(pair[1], other) for one, other in pairs)
        if is_free and all(span.start < span.end for span in pair):
            pairs.append(pair)
    return tuple(sorted(pairs))


def _by_words(text_a: str, a: Span, text_b: str, b: Span) -> list[SentencePair]:
    ours, theirs = _sentences(text_a, a), _sentences(text_b, b)
    if not (ours and theirs):
        return []
    wordings = [text_a[slice(*span)] for span in ours], [text_b[slice(*span)] for span in theirs]
    likeness = process.cdist(*wordings, scorer=fuzz.ratio, processor=utils.default_process)
    nearest_ours = likeness.argmax(axis=0)
    return [
        (ours[row], theirs[column])
        for row, column in enumerate(likeness.argmax(axis=1).tolist())
        if nearest_ours[column] == row and likeness[row, column] >= _ALIKE
    ]


def _sentences(text: str, span: Span) -> list[Span]:
    return [Span(span.start + start, span.start + end) for start, end in sentences(text[slice(*span)])[:_MOST]]


def _cut(sentence: Span, passage: Span) -> Span:
    return Span(max(sentence.start, passage.start), min(sentence.end, passage.end))


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end
