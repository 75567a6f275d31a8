"""A text's lines and words, and which lines are prose."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from ownwords.text.fold import spelling

# `\w` leaves out accents typed on their own, the vowel signs of Indian scripts and Thai, and zero-width characters.
_MARKS = "".join(chr(point) for point in range(0xAD, 0x2070) if unicodedata.category(chr(point)) in ("Mn", "Mc", "Cf"))
WORD = re.compile(rf"[^\W\d_](?:[^\W\d_]|[{_MARKS}\ufeff])*")
UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")  # Thai, Lao, kana and Han

_SENTENCE_END = re.compile(r"(?<!\b[A-Z])(?<!\b[MD]r)(?<!\bMs)(?<!\bMrs)[.!۔।][\"”’')]*(?:\s|$)|[。！]")
_FINISHED = re.compile(r"[.!?۔।。！？][\"”’')]*\s*$")
_WORDY, _SENTENCE, _PARAGRAPH = 4, 6, 20  # words without a capital

folded = lru_cache(maxsize=1 << 18)(spelling)


class Line(NamedTuple):
    start: int
    text: str
    wordy: bool  # more than a name, a date or a heading
    prose: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def lines(text: str) -> list[Line]:
    """Those that are not blank."""
    found: list[Line] = []
    for match in re.finditer(r"\S[^\r\n\f]*", text):
        line = match[0].rstrip()
        small = sum(not word[0].isupper() for word in WORD.findall(line)) + len(UNSPACED.findall(line)) // 3
        prose = small >= _PARAGRAPH or (small >= _SENTENCE and _SENTENCE_END.search(line) is not None)
        prose = prose or (bool(found) and _continues(found[-1], text[found[-1].end : match.start()], line))
        found.append(Line(match.start(), line, prose or small >= _WORDY, prose))
    return found


def _continues(last: Line, gap: str, line: str) -> bool:
    """In a wrapped paragraph, the last line may be a single word."""
    unfinished = last.prose and gap.count("\n") < 2 and not _FINISHED.search(last.text[-10:])
    return unfinished and (line[0].islower() or _FINISHED.search(line[-10:]) is not None)
