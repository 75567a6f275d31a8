"""Disguises made of characters, which work in any format: look-alike letters, and unseen ones inside words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ownwords.model.document import Disguise, DisguiseKind, Document, Span
from ownwords.text import narrow_spaces
from ownwords.text.fold import ascii_twins

NEAR = 200  # characters between doctored words of one passage
FEWEST = 5  # doctored words in a passage; fewer are slips of the keyboard or came with a paste
FEWEST_SCATTERED = 12  # in a whole text, however far apart
LONGEST_UNIT = 5  # characters, as in "kg m"

# Soft hyphens are left out, since text pasted from the web honestly has many.
ZERO_WIDTH = "\u034f\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef"
# Scripts such as Persian, Hindi and Thai need zero-width characters; these alphabets never do.
LETTER = "A-Za-zÀ-ÖØ-öø-ɏͰ-ԯḀ-ỿ"
UNUSUAL = "[^\x00-\u034e\u2010-\u2027€]"
INSIDE_WORD = f"(?<=[{LETTER}])[{ZERO_WIDTH}]+(?=[{LETTER}])"
LATIN_TWINS = frozenset("aceopxyABCEHKMOPTX")  # of Cyrillic letters


def find(text: str) -> list[Disguise]:
    """The passages of `text` that were doctored with look-alike letters, zero-width characters or hair spaces."""
    if text.isascii() or len(text.encode("latin-1", "ignore")) == len(text) or not re.search(UNUSUAL, text):
        return []
    broken = [(Span(*match.span()), "zero-width characters inside words") for match in re.finditer(INSIDE_WORD, text)]
    mixed = [
        (Span(*match.span()), how)
        for match in re.finditer(r"[^\W\d_]{2,}", text)
        if not match[0].isascii() and (how := _look_alikes(match[0]))
    ]
    return _passages("zero-width", _whole_words(text, broken)) + _passages("look-alikes", mixed) + _cut(text)


def _cut(text: str) -> list[Disguise]:
    """Passages with narrow spaces in many different words. A lab report honestly has them in a few units, often."""
    words = narrow_spaces.cut_words(text) if narrow_spaces.has_narrow(text) else []
    if len({word[0] for word in words if len(word[0]) > LONGEST_UNIT}) < FEWEST:
        return []
    return _passages("zero-width", [(Span(*word.span()), "hair spaces inside words") for word in words])


def _whole_words(text: str, hits: list[tuple[Span, str]]) -> list[tuple[Span, str]]:
    """The words that hold the hits, but for web addresses, where sites put such characters to allow a line break."""
    words: list[tuple[Span, str]] = []
    end = 0
    for span, how in hits:
        if span.start < end:
            continue
        start, end = span
        while start and not text[start - 1].isspace():
            start -= 1
        while end < len(text) and not text[end].isspace():
            end += 1
        if "/" not in text[start:end]:
            words.append((Span(start, end), how))
    return words


def _look_alikes(word: str) -> str:
    """Which foreign letters pass for the word's own, or "" where none do."""
    latin = {letter for letter in word if letter < "\u0370" or "Ḁ" <= letter <= "ỿ"}
    others = set(word) - latin
    if not others or latin <= {"i"}:  # Ukrainian is often typed with the Latin "i"
        return ""
    scripts = {_script(letter) for letter in others}
    if not others <= ascii_twins().keys():
        return "Latin letters" if scripts == {"Cyrillic"} and latin <= LATIN_TWINS else ""
    if scripts <= {"Greek", "Mathematical"} and "ο" not in others and not re.search("[a-z][^A-Za-z]+[a-z]", word):
        return ""  # science joins such letters to the ends of Latin ones, as in "TNFα" and "ρgh"
    return f"{min(scripts)} letters"


@cache
def _script(letter: str) -> str:
    return unicodedata.name(letter, "other").split()[0].capitalize()


def _passages(kind: DisguiseKind, words: list[tuple[Span, str]]) -> list[Disguise]:
    groups: list[list[tuple[Span, str]]] = []
    for word in words:
        if not groups or word[0].start - groups[-1][-1][0].end > NEAR:
            groups.append([])
        groups[-1].append(word)
    dense = [group for group in groups if len(group) >= FEWEST]
    scattered = len(words) - sum(map(len, dense)) >= FEWEST_SCATTERED
    return [
        Disguise(kind, Span(group[0][0].start, group[-1][0].end), how=group[0][1])
        for group in (groups if scattered else dense)
    ]


def without_template(documents: Sequence[Document], assignment: Sequence[Document]) -> list[Document]:
    """The documents, less the hidden text that is in the assignment's files or that most of the class holds."""
    if not any(document.disguises for document in documents):
        return list(documents)
    hidden = [disguise.hidden for document in assignment for disguise in document.disguises]
    given = _spaced(" ".join([*hidden, *(document.text for document in assignment)]))
    common = _common_lines(documents)

    def own(disguise: Disguise) -> Disguise | None:
        if disguise.kind != "hidden-text":
            return disguise
        lines = [
            line
            for line in disguise.hidden.splitlines()
            # A word or two of filler is in any assignment by chance, unless it is hidden there too.
            if not (_spaced(line) in common or (_spaced(line) in given and (len(line.split()) > 3 or line in hidden)))
        ]
        return replace(disguise, hidden="\n".join(lines)) if lines else None

    return [
        replace(document, disguises=tuple(filter(None, map(own, document.disguises))))
        if document.disguises
        else document
        for document in documents
    ]


def _spaced(text: str) -> str:
    return f" {' '.join(text.casefold().split())} "


def _common_lines(documents: Sequence[Document]) -> set[str]:
    """Lines hidden in more than half of the submissions, and in three at least: two may have shared a trick."""
    held: dict[str, set[str]] = {}
    for document in documents:
        if document.role == "submission" and document.status == "read":
            lines = held.setdefault(document.submission or document.path, set())
            lines.update(_spaced(line) for disguise in document.disguises for line in disguise.hidden.splitlines())
    holders = Counter(line for lines in held.values() for line in lines)
    return {line for line, count in holders.items() if count >= 3 and 2 * count > len(held)}
