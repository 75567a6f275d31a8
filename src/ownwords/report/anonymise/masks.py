"""Blacks out names in running text, character for character, so that every offset holds."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ownwords.linguistics.stems import STOP_WORDS
from ownwords.linguistics.wordnet import entries
from ownwords.model.document import Document
from ownwords.report.anonymise.people import EMAIL, WORD, Person, body, folded, labelled, numbers, people, whole_text

MASK = "█"  # not a letter, so two essays' masks are never shared wording

_EVERYDAY = 3  # students who write a word in lower case
_TOKEN = re.compile(r"(?<![^\W_])[^\W\d_]*\d[^\W_]*")
_ANY_STUDENT_NUMBER = re.compile(r"[A-Za-z]{1,3}\d{5,}[A-Za-z]?|\d{7,12}")
_WITHIN_NAME = re.compile(r"[ \xa0,.'’_-]{1,3}|\r?\n")
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]{2,5}")  # kana, Han and Hangul
_SENTENCE_END = re.compile(r"(?:\A|(?<!\b[MD]r)(?<!\bMs)(?<!\bMrs)[.!?\n])[\s\"“‘'(]*\Z")

Word = re.Match[str]


class Masker:
    """Knows the whole class's names, and hides each in every text: a copier may leave the author's name in."""

    def __init__(self, documents: Sequence[Document]) -> None:
        written = [document for document in documents if document.role != "source"]
        everyone = {person for document in written for person in people(document)}
        everyone |= _run_together(everyone, written)
        self.numbers = {number for document in written for number in numbers(document)}
        self.fellows: dict[str, set[str]] = defaultdict(set)  # a word of a name, and that name's other words
        for person in everyone:
            for word in person.words:
                self.fellows[word].update(other for other in person.words if other != word)
        lower, capital = _usage(written, set(self.fellows))
        certain = {word for person in everyone if person.certain for word in person.words}
        many = max(4, len({document.student for document in written}) / 10)
        self.topics = {word for word in self.fellows if word not in certain and capital[word] > many}
        self.everyday = {
            word for word in self.fellows if len(word) < 3 or word in STOP_WORDS or lower[word] >= _EVERYDAY
        }
        self.ordinary = {word for word in self.fellows if any(entry.uses for entry in entries(word))}
        self.logins = {login for person in everyone if person.certain for login in _joined(person.words)}
        self.logins -= {login for login in self.logins if entries(login)}
        unspaced = {word for word in {*self.fellows, *self.logins} - self.topics if _UNSPACED.fullmatch(word)}
        self.unspaced = re.compile("|".join(sorted(unspaced, key=lambda word: (-len(word), word))) or r"(?!)")

    def __call__(self, text: str) -> str:
        spans = [
            *(match.span() for match in EMAIL.finditer(text)),
            *(match.span("value") for match in labelled(text)),
            *(match.span() for match in self.unspaced.finditer(text)),
            *(match.span() for match in _TOKEN.finditer(text) if self._is_number(match[0])),
            *(span for run in self._runs(text) for span in self._names_in(run)),
        ]
        letters = list(text) if spans else []
        for start, end in spans:
            letters[start:end] = [letter if letter in "\r\n" else MASK for letter in text[start:end]]
        return "".join(letters) or text

    def _is_number(self, token: str) -> bool:
        return token.lower() in self.numbers or _ANY_STUDENT_NUMBER.fullmatch(token) is not None

    def _name(self, word: str) -> str:
        """The word of a name that this is, or "". Dutch and German write "Adas" for "Ada's"."""
        name = folded(word)
        if name in self.fellows or name in self.logins:
            return name
        stem = name.removesuffix("s")
        return stem if word[0].isupper() and len(stem) > 2 and stem in self.fellows and not entries(name) else ""

    def _runs(self, text: str) -> Iterator[list[Word]]:
        """Neighbouring words of one person's name."""
        names = {word: name for word in set(WORD.findall(text)) if (name := self._name(word))}
        run: list[Word] = []
        for word in WORD.finditer(text) if names else ():
            if word[0] not in names:
                continue
            joined = run and _WITHIN_NAME.fullmatch(text, run[-1].end(), word.start())
            if run and not (joined and names[word[0]] in self.fellows.get(names[run[-1][0]], ())):
                yield run
                run = []
            run.append(word)
        if run:
            yield run

    def _names_in(self, run: list[Word]) -> Iterator[tuple[int, int]]:
        names = {self._name(word[0]) for word in run}
        capitals = all(word[0][0].isupper() for word in run) and not names <= self.topics
        whole = len(run) > 1 and (capitals or not names <= self.everyday | self.topics | self.ordinary)
        if whole or _has_line_to_itself(run) or any(map(self._is_name_alone, run)):
            yield run[0].start(), run[-1].end()

    def _is_name_alone(self, word: Word) -> bool:
        """Will, Hope and Marsh are also words: the commoner the word, the more it takes to be a name."""
        name, capital = self._name(word[0]), word[0][0].isupper()
        if name in self.topics or len(name) < 2:
            return False
        if name in self.everyday:
            return capital and not _SENTENCE_END.search(word.string[max(0, word.start() - 12) : word.start()])
        return capital or name not in self.ordinary


def _has_line_to_itself(run: list[Word]) -> bool:
    text, start, end = run[0].string, run[0].start(), run[-1].end()
    before, after = text[max(0, start - 40) : start].rpartition("\n")[2], text[end : end + 40].partition("\n")[0]
    # The last word of a wrapped paragraph has a line to itself too, and a full stop.
    return re.fullmatch(r"(?i)\W*(by\W+)?", before) is not None and re.fullmatch(r"[^\w.,?!]*", after) is not None


def _usage(documents: Sequence[Document], names: set[str]) -> tuple[Counter[str], Counter[str]]:
    """How many students write each of `names` in lower case, and how many otherwise. Six Alis are not a topic."""
    uses = {
        (document.student, folded(word), word.islower())
        for document in documents
        for word in set(WORD.findall(body(document.text)))
        if folded(word) in names
    }
    return Counter(name for _, name, lower in uses if lower), Counter(name for _, name, lower in uses if not lower)


def _joined(words: Sequence[str]) -> set[str]:
    """How logins and Canvas's file names write a name: "quillada", "adaquill" and "aquill"."""
    if len(words) < 2:
        return set()
    forms = {"".join([*words[turn:], *words[:turn]]) for turn in range(len(words))} | {words[0][0] + words[-1]}
    return {form for form in forms if len(form) > 4 or not form.isascii()}


def _run_together(everyone: set[Person], documents: Sequence[Document]) -> set[Person]:
    """The people whom a file name gives as one word, and some text spells out."""
    known = {word for person in everyone for word in person.words}
    found = set()
    for document in documents:
        text = whole_text(document)
        for phrase in set(re.findall(r"\b[^\W\da-z_][^\W\d_]+(?: [^\W\da-z_][^\W\d_]+){1,5}", text)):
            words = tuple(map(folded, phrase.split()))
            for name in [*pairwise(words), *zip(words, words[1:], words[2:], strict=False)]:
                if _joined(name) & known:
                    found.add(Person(name, certain=False))
    return found
