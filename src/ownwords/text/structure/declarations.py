"""Declarations of originality, and statements on the tools that were used.

These are prose, so each sentence must earn its place by what it says. A heading, or a true declaration beside it,
excuses no other paragraph.
"""

import re
from collections import Counter
from itertools import groupby

from ownwords.model.document import Span
from ownwords.text.sentences import sentences
from ownwords.text.structure.layout import CLAUSE, LABEL, SENTENCE, merged, word_count, words_in
from ownwords.text.structure.vocabulary import count, holds, spaced

_IDEAS = (
    *("declaring", "denying", "integrity", "this-work", "a-work"),
    *("tool", "using", "editing", "first-person", "arguing"),
)
_ON_TOPIC = ("declaring", "this-work", "integrity", "editing")
_LONGEST_SENTENCE = 3 * SENTENCE  # words; rules are wordy, but more than this has only lost its full stops
_LONGEST = 400  # words; a statement fits on a page
_SIGNATURE = re.compile(r"[^:.]{1,25}:[^:]{0,40}$|.{0,40}[_.]{5}")
_LIST_MARK = re.compile(r"[^\w\s\"“‘'(]\s?|\(?\w[.)]\s")


def declarations(text: str, blocks: list[Span]) -> list[Span]:
    found: list[Span] = []
    headings: list[Span] = []  # such as "Declaration" and "I confirm that:", just before this block
    going = False  # whether the last block ended within a statement
    for block in blocks:
        words = text[block.start : block.end]
        size = word_count(words)
        if size <= _LONGEST and (stated := _stated(words, block.start, expected=going or bool(headings))):
            found += [*headings, *stated]
            headings, going = [], stated[-1].end == block.end
        elif going and size <= LABEL and (_SIGNATURE.match(words) or _is_pledge(words)):
            found.append(block)
        elif size <= CLAUSE and _is_heading(words):
            headings.append(block)
        else:
            headings, going = [], False
    return [span for span in merged(text, found) if words_in(text, span) <= _LONGEST]


def _is_heading(words: str) -> bool:
    return holds(spaced(words), "statement-heading", "declaring")


def _stated(block: str, offset: int, expected: bool) -> list[Span]:
    """The sentences of a block that belong to a statement."""
    label, colon, _ = block.partition(":")
    expected |= bool(colon) and word_count(label) <= CLAUSE and _is_heading(label)
    if not expected and not holds(spaced(block), "declaring", "this-work", "tool"):
        return []
    ideas = {Span(offset + start, offset + end): _ideas(block[start:end]) for start, end in sentences(block)}
    opening = [span for span, held in ideas.items() if _opens(held)]
    on_topic = [span for span, held in ideas.items() if _belongs(held)]
    phrases = sum(count(spaced(block), idea) for idea in _ON_TOPIC) + count(spaced(block), "tool")
    sparse = word_count(block) > phrases * (SENTENCE if opening else LABEL)
    if 2 * sum(end - start for start, end in on_topic) < len(block) or sparse:
        return opening  # an essay has such sentences too, but among others, and repeats one or two phrases
    together = sum(ideas.values(), Counter[str]())
    if not (
        opening or (len(on_topic) == len(ideas) and _is_statement(together)) or (expected and _continues(together))
    ):
        return []
    # No vocabulary has every clause, so one sentence in a row may say anything.
    others = [list(run) for known, run in groupby(ideas, on_topic.__contains__) if not known]
    lone = [run[0] for run in others if len(run) == 1]
    return sorted(on_topic + [s for s in lone if word_count(block[s.start - offset : s.end - offset]) <= SENTENCE])


def _ideas(sentence: str) -> Counter[str]:
    words = spaced(sentence)
    ideas = Counter({idea: count(words, idea) for idea in _IDEAS})
    is_essay = (ideas["arguing"] and not ideas["declaring"]) or word_count(sentence) > _LONGEST_SENTENCE
    return Counter() if is_essay else ideas


def _opens(ideas: Counter[str]) -> bool:
    """Enough for a sentence wherever it stands."""
    if ideas["tool"] and ideas["using"]:
        return bool(ideas["declaring"] or ideas["this-work"] or (ideas["editing"] and ideas["first-person"]))
    about = ideas["this-work"] + ideas["a-work"] + ideas["integrity"] + ideas["first-person"]
    return bool(ideas["declaring"] and ideas["integrity"] and about > 1)


def _is_statement(ideas: Counter[str]) -> bool:
    """Enough for a paragraph that keeps to the subject, though it never says "I declare"."""
    return bool(ideas["declaring"] or (ideas["this-work"] and ideas["denying"])) and ideas["integrity"] > 2


def _continues(ideas: Counter[str]) -> bool:
    """Enough for a paragraph under a heading, or after the first of a statement."""
    subject = ideas["integrity"] + ideas["tool"] + ideas["editing"]
    own_use = ideas["first-person"] and (ideas["tool"] or ideas["editing"] > 1)
    return bool(own_use or (subject and (ideas["declaring"] or ideas["this-work"]))) or ideas["integrity"] > 1


def _belongs(ideas: Counter[str]) -> bool:
    """Enough for a sentence beside one of those. To name a tool is not: every sentence of an essay on AI does."""
    own_use = ideas["tool"] and (ideas["using"] or ideas["first-person"])
    return bool(own_use) or any(ideas[idea] for idea in _ON_TOPIC)


def _is_pledge(words: str) -> bool:
    """One more item of a statement's list."""
    return bool(_LIST_MARK.match(words)) and holds(spaced(words), "first-person")
