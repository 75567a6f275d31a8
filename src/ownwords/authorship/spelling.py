"""Which words are unusual or misspelt, going by what the rest of the class writes."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rapidfuzz.distance import OSA
from rapidfuzz.process import cdist

from ownwords.authorship.word_classes import listed_classes
from ownwords.text.fold import spelling

_USUAL = 3  # students who write a word one way, for each who writes it another
_SHORTEST = 5  # letters; shorter words are too often one slip from another word
_FEWEST_STUDENTS = 5
_DOUBLED = re.compile(r"(.)\1")


@dataclass(frozen=True, slots=True)
class Vocabulary:
    writers: Counter[str]  # how many students use each word, in lower case
    misspelt: set[str]
    unaccented: set[str]
    shows_usage: bool  # there are enough students to say what is unusual

    @staticmethod
    def of(students: Collection[set[str]], language: str) -> "Vocabulary":
        """From the words of each student."""
        writers = Counter(word for words in students for word in words)
        enough = len(students) >= _FEWEST_STUDENTS
        return Vocabulary(writers, _misspelt(writers, language), _unaccented(writers), enough)

    def is_unusual(self, word: str) -> bool:
        return self.writers[word] == 1 and word not in self.misspelt and word not in self.unaccented


def slips(rare: Iterable[str], usual: Iterable[str]) -> list[tuple[str, str]]:
    """Each rare word with each usual word that is one slip from it. It needs no dictionary."""
    # A different first or last letter is more often another word, or an inflection.
    alike: dict[str, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for side, words in enumerate((rare, usual)):
        for word in words:
            if len(word) >= _SHORTEST and word.isalpha():
                alike[word[0] + word[-1]][side].append(word)
    return [
        (odd[row], right[column])
        for odd, right in alike.values()
        if odd and right
        for row, column in zip(*(cdist(odd, right, scorer=OSA.distance, score_cutoff=1) == 1).nonzero(), strict=True)
    ]


def _misspelt(writers: Counter[str], language: str) -> set[str]:
    """A teacher will read these, so each must also be no word of the dictionary, or a slip that seldom makes one."""
    if language == "en":
        rare = [word for word, count in writers.items() if count < _USUAL]
        near = [(word, meant) for word, meant in slips(rare, writers) if writers[meant] >= writers[word]]
        unlisted = [(word, meant) for word, meant in near if not listed_classes(word)]
        return {word for word, meant in unlisted if writers[meant] >= _USUAL or listed_classes(meant)}
    rare = [word for word, count in writers.items() if count == 1]
    usual = [word for word, count in writers.items() if count >= _USUAL]
    return {
        word
        for word, meant in slips(rare, usual)
        if sorted(word) == sorted(meant) or _DOUBLED.sub(r"\1", word) == _DOUBLED.sub(r"\1", meant)
    }


def _unaccented(writers: Counter[str]) -> set[str]:
    bare = {word: spelling(word) for word in writers if not word.isascii()}
    return {
        form
        for word, form in bare.items()
        if form != word and len(form) > 2 and 0 < _USUAL * writers[form] <= writers[word]
    }
