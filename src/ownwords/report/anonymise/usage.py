"""Which words the class uses as words. Whatever it does not may be a name."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ownwords.linguistics.stems import STOP_WORDS
from ownwords.linguistics.wordnet import entries
from ownwords.model.document import Document
from ownwords.report.anonymise.lines import WORD, folded, lines
from ownwords.text import structure

RUN_ON = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]{2,5}")  # a name that needs no space after it
_SEVERAL = 3
_COMMON = 20  # uses in WordNet's texts, as of "hope" but not "grace"


class Usage:
    """Counted in running text, so that six headers with "Ali" make no topic of it. Words are given folded."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self._writers: Counter[str] = Counter()
        self._in_lower_case: Counter[str] = Counter()
        self._repeated: set[str] = set()
        self._lines: Counter[str] = Counter()
        self._prose: list[str] = []
        by_student = defaultdict(list)
        for document in documents:
            by_student[document.student].append(document.text)
        for texts in by_student.values():
            self._add(texts)
        self._many = max(_SEVERAL, len(by_student) / 50)
        self._cited = {word for document in documents for word in _cited(document)}

    def _add(self, texts: list[str]) -> None:
        # A student's drafts repeat their lines, and a page header repeats itself.
        theirs = {line.text: line.wordy for text in texts for line in lines(text)}
        self._lines.update(theirs.keys())
        self._prose.append(prose := "\n".join(line for line, wordy in theirs.items() if wordy))
        written = WORD.findall(prose)
        uses = Counter(map(folded, written))
        self._writers.update(uses.keys())
        self._repeated.update(word for word, count in uses.items() if count > _SEVERAL)
        self._in_lower_case.update({folded(word) for word in set(written) if not word[0].isupper()})

    def is_everyday(self, word: str) -> bool:
        """Such as "will": only a capital in the middle of a sentence makes a name of it."""
        enough = 1 if any(entry.uses > _COMMON for entry in entries(word)) else self._many
        return len(word) < 3 or word in STOP_WORDS or self._in_lower_case[word] >= enough

    def is_in_dictionary(self, word: str) -> bool:
        """Such as "marsh" or "Florida". WordNet also lists many names, but has seldom met them in its texts."""
        found = entries(word)
        return any(entry.uses for entry in found) or (bool(found) and word in self._in_lower_case)

    def is_topic(self, word: str) -> bool:
        """Many students write about it, or one does at length."""
        if RUN_ON.fullmatch(word):
            uses = [count for prose in self._prose if (count := prose.count(word))]
            return len(uses) >= self._many or max(uses, default=0) > _SEVERAL
        return self._writers[word] >= self._many or word in self._repeated

    def is_cited(self, word: str) -> bool:
        return word in self._cited

    def is_ordinary(self, word: str) -> bool:
        short = len(word) < 3 and not RUN_ON.fullmatch(word)
        return short or word in STOP_WORDS or self.is_cited(word) or self.is_topic(word) or self.is_in_dictionary(word)

    def is_common_line(self, line: str) -> bool:
        """Such as a question, or "Dear Principal,"."""
        return self._lines[line] >= self._many and all(self.is_ordinary(folded(word)) for word in WORD.findall(line))


def _cited(document: Document) -> Iterator[str]:
    """The words of its citations and references. A page header among them has neither a stop nor brackets."""
    for (start, end), kind in structure.parts(document):
        for line in document.text[start:end].splitlines() if kind == "references" else ():
            if re.search(r"\(.*\d|\..*\b(?:1[5-9]|20)\d\d\b", line):
                yield from (folded(word) for word in WORD.findall(line) if word[0].isupper())
