"""Declarations of originality, and statements on the tools that were used.

These are prose, so each sentence must earn its place by what it says. A heading, or a true declaration beside it,
excuses no other paragraph.
"""

import re

from ownwords.model.document import Span
from ownwords.text.sentences import sentences
from ownwords.text.structure.layout import merged, word_count
from ownwords.text.structure.vocabulary import holds, spaced

_IDEAS = ("declaring", "the-work", "integrity", "tool", "using", "editing", "first-person")
_HEADING = 8  # words
_LONGEST_BLOCK = 2000  # characters
_MOST_WORDS = 350  # of one statement
_SIGNATURE = re.compile(r"[^:.]{1,25}:[^:]{0,40}$|.{0,40}[_.]{5}")


def declarations(text: str, blocks: list[Span]) -> list[Span]:
    whole = spaced(text)
    if not holds("declaring", whole) and not holds("tool", whole) and not holds("statement-heading", whole):
        return []
    found: list[Span] = []
    heading: Span | None = None
    going = False  # whether the last block was part of a statement
    for block in blocks:
        words = text[block.start : block.end]
        short = len(words) < 100 and word_count(words) <= _HEADING
        stated = _stated(text, block, headed=heading is not None, going=going)
        if stated:
            found += [heading, *stated] if heading else stated
        elif going and short and _SIGNATURE.match(words):
            found.append(block)
            continue
        heading = block if not stated and short and holds("statement-heading", spaced(words)) else None
        going = bool(stated) and stated[-1].end == block.end
    return [span for span in merged(text, found) if word_count(text[span.start : span.end]) <= _MOST_WORDS]


def _stated(text: str, block: Span, headed: bool, going: bool) -> list[Span]:
    """The sentences of a block that belong to a statement."""
    words = text[block.start : block.end]
    if len(words) > _LONGEST_BLOCK:
        return []
    if not (headed or going or holds("declaring", spaced(words)) or holds("tool", spaced(words))):
        return []
    spans = [Span(block.start + start, block.start + end) for start, end in sentences(words)]
    ideas = [{idea for idea in _IDEAS if holds(idea, spaced(text[start:end]))} for start, end in spans]
    if not going and not any(_opens(held, headed) for held in ideas):
        return []
    stated = [span for span, held in zip(spans, ideas, strict=True) if _continues(held)]
    # An essay on cheating or on AI has such sentences too, but among others.
    return stated if 2 * len(stated) >= len(spans) else []


def _opens(ideas: set[str], headed: bool) -> bool:
    if "declaring" in ideas and (ideas >= {"the-work", "integrity"} or ideas >= {"tool", "using"}):
        return True
    if ideas >= {"tool", "using"} and ("the-work" in ideas or ideas >= {"editing", "first-person"}):
        return True
    return headed and _continues(ideas) and bool(ideas & {"declaring", "the-work", "using"})


def _continues(ideas: set[str]) -> bool:
    return len(ideas) >= 2 and ideas != {"using", "first-person"}
