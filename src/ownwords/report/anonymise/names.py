"""The whole class's names, and where a text has one. A copier may leave the author's name in."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ownwords.linguistics.stems import STOP_WORDS
from ownwords.linguistics.wordnet import entries
from ownwords.model.document import Document
from ownwords.report.anonymise.lines import WORD, folded
from ownwords.report.anonymise.people import Person, joined, people, split_up, whole_text
from ownwords.report.anonymise.usage import RUN_ON, Usage

_WITHIN_NAME = re.compile(r"[ \xa0,.'’_-]{1,3}|\r?\n")
_SENTENCE_END = re.compile(r"(?:\A|(?<!\b[MD]r)(?<!\bMs)(?<!\bMrs)[.!?:\n])[\s\"“‘'(]*\Z")
_LONGEST_RUN_TOGETHER = 60

Word = re.Match[str]


class Names:
    """A word that was only guessed to be a name counts as one if the class has no other use for it."""

    def __init__(self, documents: Sequence[Document], signed: Sequence[Sequence[str]], usage: Usage) -> None:
        self._usage = usage
        capitalised = {word for one in documents for word in WORD.findall(whole_text(one)) if word[0].isupper()}
        self._unusual = {word for word in map(folded, capitalised) if not usage.is_ordinary(word)}
        everyone = {person for pair in zip(documents, signed, strict=True) for person in self._people(*pair)}
        everyone = {one for one in everyone if one.certain or not all(map(usage.is_ordinary, one.words))}
        self._certain = {word for person in everyone if person.certain for word in person.words}
        self._fellows: dict[str, set[str]] = defaultdict(set)  # a word of a name, and that name's other words
        for person in everyone:
            for word in person.words:
                self._fellows[word].update(other for other in person.words if other != word)
        logins = {login for person in everyone if person.certain for login in joined(person.words)}
        self._certain |= {login for login in logins if not entries(login)}
        self._words = self._certain | self._fellows.keys()
        run_on = [word for word in self._words if RUN_ON.fullmatch(word)]
        run_on = [word for word in run_on if word in self._certain or not usage.is_topic(word)]
        self._run_on = re.compile("|".join(sorted(run_on, key=lambda word: (-len(word), word))) or r"(?!)")

    def spans(self, text: str, writers: Sequence[str] = ()) -> Iterator[tuple[int, int]]:
        """In the text of `writers`, a capital is enough to make a name of their own."""
        own = {folded(word) for name in writers for word in WORD.findall(name) if len(word) > 2} & self._certain
        yield from (match.span() for match in self._run_on.finditer(text))
        yield from _in_full(text, writers)
        for run in self._runs(text):
            theirs = any(word[0][0].isupper() and folded(word[0]) in own for word in run)
            if theirs or self._is_whole_name(run) or _has_line_to_itself(run) or any(map(self._is_alone, run)):
                yield run[0].start(), run[-1].end()

    def _people(self, document: Document, signed: Sequence[str]) -> Iterator[Person]:
        """With the run-together names parted: by its owner's own words, or by a name that anyone wrote."""
        own = {folded(word) for place in signed for word in WORD.findall(place)}
        for word in WORD.finditer(whole_text(document)):
            if _is_capitalised_within_a_sentence(word) or not self._usage.is_ordinary(folded(word[0])):
                own.add(folded(word[0]))
        own -= STOP_WORDS - {"will"}
        for person in people(document, signed):
            yield person
            whole = [word for word in person.words if len(word) <= _LONGEST_RUN_TOGETHER and word not in own]
            for name in whole if len(person.words) == 1 or not person.certain else ():
                for pieces in () if entries(name) else {*split_up(name, own), *split_up(name, self._unusual)}:
                    yield Person(pieces, person.certain)

    def _name(self, word: str) -> str:
        """The word of a name that this is, or "". Dutch and German write "Adas" for "Ada's"."""
        name = folded(word)
        if name in self._words:
            return name
        stem = name.removesuffix("s")
        return stem if word[0].isupper() and len(stem) > 2 and stem in self._words and not entries(name) else ""

    def _runs(self, text: str) -> Iterator[list[Word]]:
        """Neighbouring words of one person's name."""
        names = {word: name for word in set(WORD.findall(text)) if (name := self._name(word))}
        run: list[Word] = []
        for word in WORD.finditer(text) if names else ():
            if word[0] not in names:
                continue
            near = run and _WITHIN_NAME.fullmatch(text, run[-1].end(), word.start())
            if run and not (near and names[word[0]] in self._fellows.get(names[run[-1][0]], ())):
                yield run
                run = []
            run.append(word)
        if run:
            yield run

    def _is_whole_name(self, run: list[Word]) -> bool:
        names = [self._name(word[0]) for word in run]
        told = all(word[0][0].isupper() for word in run) and self._certain.issuperset(names)
        return len(run) > 1 and (told or not all(map(self._usage.is_ordinary, names)))

    def _is_alone(self, word: Word) -> bool:
        """Will, Hope and Marsh are also words: the commoner the word, the more it takes to be a name."""
        name, capital, usage = self._name(word[0]), not word[0].islower(), self._usage
        if name not in self._certain:
            return capital and not usage.is_ordinary(name)
        if len(name) < 2:
            return False
        if not (usage.is_everyday(name) or usage.is_in_dictionary(name)):
            return True
        if re.match(r" [A-Z][a-z]", word.string[word.end() : word.end() + 3]):  # such as "White House"
            return False
        return _is_capitalised_within_a_sentence(word) if usage.is_everyday(name) else capital


def _in_full(text: str, writers: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Two words that together spell a writer's name, however ordinary they are: "jack white" for "whitejack"."""
    spelt = {"".join(map(folded, WORD.findall(name))) for name in writers}
    for first, second in pairwise(WORD.finditer(text)) if spelt else ():
        one, other = folded(first[0]), folded(second[0])
        if (one + other in spelt or other + one in spelt) and _WITHIN_NAME.fullmatch(text, first.end(), second.start()):
            yield first.start(), second.end()


def _is_capitalised_within_a_sentence(word: Word) -> bool:
    return not word[0].islower() and not _SENTENCE_END.search(word.string[max(0, word.start() - 12) : word.start()])


def _has_line_to_itself(run: list[Word]) -> bool:
    """But for "by" or a page number. The last word of a wrapped paragraph has a line to itself too, and a stop."""
    text, start, end = run[0].string, run[0].start(), run[-1].end()
    before, after = text[max(0, start - 40) : start].rpartition("\n")[2], text[end : end + 40].partition("\n")[0]
    alone = re.fullmatch(r"(?i)\W*(by\W+)?", before) and re.fullmatch(r"[^\w.,?!]*\d{0,3}\s*", after)
    return bool(alone)
