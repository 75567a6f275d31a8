"""Declarations of originality, and statements on the tools that were used.

These are prose, so each sentence must earn its place by what it says. A heading, or a true declaration beside it,
excuses no other paragraph.
"""

import re
from collections import Counter

from ownwords.model.document import Span
from ownwords.text.sentences import sentences
from ownwords.text.structure.layout import merged, word_count
from ownwords.text.structure.vocabulary import count, holds, spaced

_IDEAS = ("declaring", "this-work", "a-work", "integrity", "tool", "using", "editing", "first-person", "arguing")
_HEADING, _ITEM, _LONGEST_SENTENCE = 10, 25, 75  # words
_LONGEST_BLOCK = 2000  # characters
_MOST_WORDS = 400  # of one statement
_SIGNATURE = re.compile(r"[^:.]{1,25}:[^:]{0,40}$|.{0,40}[_.]{5}")
_LIST_MARK = re.compile(r"[^\w\s\"“‘'(]\s?|\(?\w[.)]\s")


def declarations(text: str, blocks: list[Span]) -> list[Span]:
    whole = spaced(text)
    if not any(holds(name, whole) for name in ("declaring", "tool", "statement-heading")):
        return []
    found: list[Span] = []
    headings: list[Span] = []  # such as "Declaration" and "I confirm that:", just before this block
    going = False  # whether the last block ended within a statement
    for block in blocks:
        words = text[block.start : block.end]
        short = len(words) < 100 and word_count(words) <= _HEADING
        if stated := _stated(text, block, expected=going or bool(headings)):
            found += [*headings, *stated]
            headings, going = [], stated[-1].end == block.end
        elif going and ((short and _SIGNATURE.match(words)) or _is_pledge(words)):
            found.append(block)
        elif short and (holds("statement-heading", spaced(words)) or holds("declaring", spaced(words))):
            headings.append(block)
        else:
            headings, going = [], False
    return [span for span in merged(text, found) if word_count(text[span.start : span.end]) <= _MOST_WORDS]


def _stated(text: str, block: Span, expected: bool) -> list[Span]:
    """The sentences of a block that belong to a statement."""
    words = text[block.start : block.end]
    if len(words) > _LONGEST_BLOCK:
        return []
    if not expected and not any(holds(name, spaced(words)) for name in ("declaring", "tool")):
        return []
    label, colon, _ = words.partition(":")
    expected |= bool(colon) and word_count(label) <= _HEADING // 2 and holds("statement-heading", spaced(label))
    ideas = {Span(block.start + start, block.start + end): _ideas(words[start:end]) for start, end in sentences(words)}
    opening = [span for span, held in ideas.items() if _opens(held)]
    if not opening and not (expected and any(map(_continues, ideas.values()))):
        return []
    stated = [span for span, held in ideas.items() if _belongs(held)]
    # An essay has such sentences too, but among others.
    return stated if 5 * sum(end - start for start, end in stated) >= 3 * len(words) else opening


def _ideas(sentence: str) -> Counter[str]:
    words = spaced(sentence)
    ideas = Counter({idea: count(idea, words) for idea in _IDEAS})
    is_essay = (ideas["arguing"] and not ideas["declaring"]) or word_count(sentence) > _LONGEST_SENTENCE
    return Counter() if is_essay else ideas


def _opens(ideas: Counter[str]) -> bool:
    """Enough for a sentence wherever it stands."""
    if ideas["tool"] and ideas["using"]:
        return bool(ideas["declaring"] or ideas["this-work"] or (ideas["editing"] and ideas["first-person"]))
    about = ideas["this-work"] + ideas["a-work"] + ideas["integrity"] + ideas["first-person"]
    return bool(ideas["declaring"] and ideas["integrity"] and about > 1)


def _continues(ideas: Counter[str]) -> bool:
    """Enough for a paragraph under a heading, or after the first of a statement."""
    subject = ideas["integrity"] + ideas["tool"] + ideas["editing"]
    writer = ideas["declaring"] + ideas["this-work"] + ideas["first-person"]
    return bool(subject and writer) or ideas["integrity"] > 1


def _belongs(ideas: Counter[str]) -> bool:
    """Enough for a sentence beside one of those. To name a tool is not: every sentence of an essay on AI does."""
    own_use = ideas["tool"] and (ideas["using"] or ideas["first-person"])
    return bool(own_use) or any(ideas[idea] for idea in ("declaring", "this-work", "integrity", "editing"))


def _is_pledge(words: str) -> bool:
    """One more item of a statement's list."""
    return bool(_LIST_MARK.match(words)) and word_count(words) <= _ITEM and bool(_ideas(words)["first-person"])
