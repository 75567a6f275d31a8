"""Names and numbers that stand close to prose: on a line between paragraphs, or run into one."""

import re
from collections.abc import Iterator, Sequence

from ownwords.linguistics.wordnet import entries
from ownwords.model.document import Span
from ownwords.report.anonymise import numbers
from ownwords.report.anonymise.lines import WORD, Line, folded
from ownwords.report.anonymise.usage import Usage

_PARTICLES = {"al", "bin", "da", "de", "del", "den", "der", "di", "du", "el", "la", "le", "ten", "van", "von"}
_MOST_WORDS = 4
_COLUMN = 3  # numbers above one another that are data
_NOTE_OR_ROW = re.compile(r'^\d{1,2}\.? [^\d]|[“"]|\bpp?\. ?\d|\t.*\t')
_STOP = re.compile(r"[,;:!?–—~(]|(?<!\b[A-Z])\.(?=\s)|\s-|\b(?:by|from)\b")
_CAPITALS_AND_NUMBERS = re.compile(r"(?:(?:[^\W\da-z_]\S*|\S*\d\S*) +){3,}")
_CAPITALISED = r"[A-ZÀ-ÖØ-Þ](?:[^\W\d_]|[-'’](?=[A-Z]))++"
_FULL_NAME = re.compile(rf"(?<=[\s(]){_CAPITALISED}(?: (?:(?:{'|'.join(sorted(_PARTICLES))}) )*{_CAPITALISED})+")


def name_words(text: str) -> list[str]:
    """The words that a name would write with capitals."""
    return [word for word in WORD.findall(text) if word not in _PARTICLES]


def is_one(every: Sequence[Line], at: int, usage: Usage) -> bool:
    """Whether a line in the middle of the work is such as a page header, or a letter's end before its postscript."""
    text, before = every[at].text, every[max(0, at - 1)]
    if len(name_words(text)) > _MOST_WORDS + 2 or _NOTE_OR_ROW.search(text):
        return False
    if numbers.identifiers(text):
        neighbours = [line for line in every[max(0, at - 2) : at + 3] if not line.wordy]
        return sum(bool(numbers.identifiers(line.text)) for line in neighbours) < _COLUMN
    signed = name_words(text.rpartition(",")[2])
    capitals = bool(signed) and all(word[0].isupper() for word in signed)
    closing = ("," in text and not text.endswith(".")) or (before.text.endswith(",") and not before.prose)
    unknown = any(word[0].isupper() and _is_unknown(word, usage) for word in name_words(text))
    return (capitals and closing) or (unknown and (capitals or re.search(r"\b\d{1,2}\b", text) is not None))


def at_the_start(line: Line, usage: Usage) -> Iterator[Span]:
    """As in "Ada Quill 20418317 The town should"."""
    if heading := _CAPITALS_AND_NUMBERS.match(line.text):
        yield from unusual_words(line._replace(text=heading[0]), usage)


def at_the_end(line: Line, usage: Usage) -> Iterator[Span]:
    """The last few words after a stop or a comma, for as long as they could be a name or a number."""
    end = len(line.text.rstrip(" .!)"))
    for stop in reversed(list(_STOP.finditer(line.text, 0, end))):
        tail = line.text[stop.end() : end].lstrip()
        if not _could_sign(tail, stopped=end < len(line.text), usage=usage):
            return
        if re.search(r"\w", tail):
            yield Span(line.start + end - len(tail), line.start + end)
        end = stop.start()


def in_a_sentence(sentence: Line, usage: Usage) -> Iterator[Span]:
    """Whatever has the shape of a full name or a student number, unless it is what the class writes about."""
    found = numbers.identifiers(sentence.text)
    for name in _FULL_NAME.finditer(sentence.text):
        if not all(usage.is_topic(word) or usage.is_cited(word) for word in map(folded, name_words(name[0]))):
            found.append(name)
    return (Span(sentence.start + match.start(), sentence.start + match.end()) for match in found)


def unusual_words(line: Line, usage: Usage) -> Iterator[Span]:
    words = [word for word in WORD.finditer(line.text) if word[0][0].isupper()]
    found = [word for word in words if not usage.is_ordinary(folded(word[0]))] + numbers.identifiers(line.text)
    return (Span(line.start + match.start(), line.start + match.end()) for match in found)


def _could_sign(tail: str, stopped: bool, usage: Usage) -> bool:
    words = name_words(tail)
    if len(words) > _MOST_WORDS:
        return False
    in_lower_case = words and _is_unknown(words[-1], usage) and not any(map(usage.is_everyday, map(folded, words)))
    if numbers.identifiers(tail) or (in_lower_case and not stopped):
        return True
    ordinary = [word for word in words if usage.is_ordinary(folded(word))]
    ends_a_sentence = stopped and len(ordinary) == len(words) < 2  # as in "Tallahassee, Florida."
    return all(word[0].isupper() for word in ordinary) and not ends_a_sentence


def _is_unknown(word: str, usage: Usage) -> bool:
    return not (usage.is_ordinary(folded(word)) or entries(folded(word)))
