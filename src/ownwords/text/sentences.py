"""Sentences as offsets."""

import re

import sentencex

from ownwords.model.document import Span

_LONGEST = 500  # characters; a longer run without a full stop is cut, or an encoder would read only its start
_LINE_END = re.compile(r"\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNSEEN = re.compile('[\n"“”„]')  # the splitter never splits a quotation, and one stray mark would join many sentences
_CUTS = (re.compile(r"[;:]\s*"), re.compile(r"[,，、]\s*"), re.compile(r"\s+"))


def sentences(text: str, language: str = "en") -> list[Span]:
    """Each sentence, without the white space around it. Line ends and wrapping make no difference."""
    even = _LINE_END.sub(lambda end: "\n".rjust(len(end[0])), text)
    found: list[Span] = []
    for paragraph in re.finditer(r"\S(?:[^\n]+|\n(?![^\S\n]*\n))*", even):
        flat, at = _UNSEEN.sub(" ", paragraph[0]), paragraph.start()
        for sentence in sentencex.get_sentence_boundaries(language, flat):
            start, end = sentence["start_index"], sentence["end_index"]
            while start < end:
                cut = _cut(flat, start, end)
                piece = flat[start:cut]
                if piece.strip():
                    found.append(Span(at + cut - len(piece.lstrip()), at + start + len(piece.rstrip())))
                start = cut
    return found


def _cut(text: str, start: int, end: int) -> int:
    if end - start <= _LONGEST:
        return end
    for pattern in _CUTS:
        if pause := pattern.search(text, start + _LONGEST // 3, start + _LONGEST * 3 // 4):
            return pause.end()
    return start + _LONGEST // 2
