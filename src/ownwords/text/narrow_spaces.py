"""Hair spaces and thin spaces, which can cut a word unseen but can also stand for ordinary spaces."""

import re

NARROW = "\u2006\u2009\u200a\u202f\u205f"
JOINER = "\u2060"  # has no width, and is no part of a word's spelling

_HAIR = "\u200a"
_NO_WIDTH = "\xad\u200b-\u200d\u2060\ufeff"
_GAP = re.compile(f"[{NARROW}{_NO_WIDTH}]+")
_LONGEST_WORD, _LONGEST_MEAN = 40, 8  # letters; even Finnish words are shorter on average
_KNOWN_SHARE = 1 / 3  # about half of an essay's words are also elsewhere in it, and a sixth of its cut pieces


def has_narrow(text: str) -> bool:
    return any(space in text for space in NARROW)


def resolved(text: str) -> str:
    """The text with each narrow space made a `JOINER` inside a word, or an ordinary space. Offsets stay true."""
    if not has_narrow(text):
        return text
    joined = list(text.translate(dict.fromkeys(map(ord, NARROW), " ")))
    for word in cut_words(text):
        for gap in _GAP.finditer(text, *word.span()):
            joined[gap.start() : gap.end()] = JOINER * len(gap[0])
    return "".join(joined)


def cut_words(text: str) -> list[re.Match[str]]:
    """The words with narrow spaces inside. Hair spaces may cut the words while the wider ones stand between them."""
    return _cut_by(NARROW, text) or _cut_by(_HAIR, text)


def _cut_by(spaces: str, text: str) -> list[re.Match[str]]:
    """None, if those spaces seem to stand between words."""
    words = list(re.finditer(rf"[^\W_]++(?:[{spaces}{_NO_WIDTH}]++[^\W_]++)*+", text))
    if sum(len(_GAP.sub("", word[0])) for word in words) > _LONGEST_MEAN * len(words):
        return []
    whole = {word[0].casefold() for word in words if word[0].isalnum()}
    cut = [word for word in words if has_narrow(word[0]) and _could_be_one_word(_GAP.sub("", word[0]))]
    pieces = [piece for word in cut for piece in _GAP.split(word[0].casefold())]
    known = sum(len(piece) > 1 and piece in whole for piece in pieces)
    return cut if known < _KNOWN_SHARE * len(pieces) else []


def _could_be_one_word(letters: str) -> bool:
    """Typesetters put narrow spaces in "5 kg" and "Louis XIV"."""
    one_case = letters.isupper() or not any(map(str.isupper, letters[1:]))
    return letters.isalpha() and one_case and len(letters) <= _LONGEST_WORD
