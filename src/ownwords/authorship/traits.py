"""Ways of writing that a teacher can point at. None of them is a subject word, so a new topic alone shows in none."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ownwords.authorship import little_words
from ownwords.authorship.languages import main_language
from ownwords.authorship.prose import BLANK, Sample, Trait
from ownwords.authorship.spelling import Vocabulary
from ownwords.model.document import Span
from ownwords.text.fold import plain
from ownwords.text.sentences import sentences
from ownwords.text.words import Words

LONG_SENTENCES, SHORT_SENTENCES = "sentences of 30 words or more", "sentences of 10 words or fewer"

_LONG_SENTENCE, _SHORT_SENTENCE, _LONG_WORD = 30, 10, 9
_RECURRING = 3  # uses in one text, from which a word is taken for one of its subjects
_STOP = re.compile(r"""[.!?।؟۔։።]["')]*$""")


class Word(NamedTuple):
    span: Span
    form: str


class Sentence(NamedTuple):
    span: Span
    words: int


@dataclass(frozen=True, slots=True)
class Prose:
    """A sample as a reader sees it. Every span is a place in its document."""

    text: str
    words: list[Word]
    passing: list[Word]  # without names and the words that recur, which go with the subject
    sentences: list[Sentence]  # those that are whole: no heading, and nothing blanked out

    @staticmethod
    def of(sample: Sample, language: str) -> "Prose":
        text, found = sample.own, Words.of([sample.own])
        spans = map(Span, found.starts.tolist(), found.ends.tolist())
        words = [Word(span, plain(text[span.start : span.end])) for span in spans]
        whole = [
            Sentence(span, len(sentence.split()))
            for span in sentences(text, language)
            if BLANK not in (sentence := text[span.start : span.end]) and _STOP.search(sentence)
        ]
        uses = Counter(word.form.lower() for word in words)
        passing = [word for word in words if word.form.isalpha() and 0 < uses[word.form] < _RECURRING]
        return Prose(text, words, passing, whole)


Finder = Callable[[Prose], list[Span]]


def mark_traits(samples: Sequence[Sample]) -> None:
    """Find the same traits in each. What counts as unusual or misspelt depends on them all."""
    language = main_language(samples)
    texts = [Prose.of(sample, language) for sample in samples]
    students: dict[str, set[str]] = defaultdict(set)
    for sample, prose in zip(samples, texts, strict=True):
        students[sample.student] |= {word.form.lower() for word in prose.words}
    finders = _finders(language, Vocabulary.of(students.values(), language))
    for sample, prose in zip(samples, texts, strict=True):
        sample.marks = {trait: find(prose) for trait, find in finders.items()}


def _finders(language: str, vocabulary: Vocabulary) -> dict[Trait, Finder]:
    kinds = {
        "Sentences": _sentences(language),
        "Vocabulary": _vocabulary(language, vocabulary),
        "Mistakes": _mistakes(language, vocabulary),
        "Punctuation": _punctuation(language),
    }
    finders = {Trait(name, kind): find for kind, named in kinds.items() for name, find in named}
    for sides in _CONVENTIONS if language == "en" else ():
        for (name, pattern), (rival, _) in (sides, sides[::-1]):
            finders[Trait(name, "Spelling", rival)] = _matches(pattern)
    return finders


def _sentences(language: str) -> Iterator[tuple[str, Finder]]:
    yield LONG_SENTENCES, lambda prose: [one.span for one in prose.sentences if one.words >= _LONG_SENTENCE]
    yield SHORT_SENTENCES, lambda prose: [one.span for one in prose.sentences if 2 < one.words <= _SHORT_SENTENCE]
    yield "sentences with three commas or more", _sentences_with(r"(?s)(?:.*?[,،]\s){3}")
    yield "sentences that open with a short phrase and a comma", _openings(r"\w+(?:\s+\w+){0,2}[,،]")
    yield "questions", _sentences_with(r"(?s).*[?؟]")
    yield "exclamations", _sentences_with(r"(?s).*!")
    if words := little_words.LISTS.get(language):
        yield f"sentences that begin with {_either(words.openers)}", _openings(little_words.pattern(words.openers))
        yield f"clauses with {_either(words.clauses)}", _matches(little_words.pattern(words.clauses))


def _vocabulary(language: str, vocabulary: Vocabulary) -> Iterator[tuple[str, Finder]]:
    yield "long words (nine letters or more, names and recurring terms aside)", _words(lambda w: len(w) >= _LONG_WORD)
    if vocabulary.shows_usage:
        yield "words that no other student uses (names and recurring terms aside)", _words(vocabulary.is_unusual)
    if words := little_words.LISTS.get(language):
        yield f"formal linking words such as {_either(words.links[:2])}", _matches(little_words.pattern(words.links))
        yield f"intensifiers such as {_either(words.boosters[:2])}", _matches(little_words.pattern(words.boosters))
    if language == "en":
        yield "contractions such as “don't”", _matches(_CONTRACTION)


def _mistakes(language: str, vocabulary: Vocabulary) -> Iterator[tuple[str, Finder]]:
    yield "likely misspellings", lambda prose: [one.span for one in prose.words if one.form in vocabulary.misspelt]
    yield (
        "likely missing accents",
        lambda prose: [one.span for one in prose.words if one.form.lower() in vocabulary.unaccented],
    )
    yield "missing spaces after a comma or full stop", _matches(r"\b[^\W\d]{2,}+(?:,[^\W\d]{2,}|\.[A-Z][a-z]+\b)")
    if language == "en":
        yield from ((name, _matches(pattern)) for name, pattern in _ENGLISH_MISTAKES.items())


def _punctuation(language: str) -> Iterator[tuple[str, Finder]]:
    yield from ((name, _matches(pattern)) for name, pattern in _MARKS.items())
    if words := little_words.LISTS.get(language):
        joiners = words.openers[:2]
        yield f"commas before {_either(joiners)}", _matches(rf",\s+{little_words.pattern(joiners)}")


_MARKS = {
    "commas": r"[,،](?!\d)",
    "semicolons": "[;؛]",
    "colons": r":(?![\d/])",
    "asides in brackets": rf"\([^(){BLANK}]*\)",
    "dashes": r"—|--+|(?<=\S )-(?=\s)",
    "quotation marks around a word or two": rf'(?<!\w)"\w[^"{BLANK}]{{0,40}}"',
    "ellipses": r"\.\.\.+|…",
    "spaces before a punctuation mark": r"\b\w++\s+[,.?!:;](?![.\w])",
    "slashes between words": r"(?<=[^\W\d])/(?=[^\W\d])",
}
_CONTRACTION = r"(?i)\b(?:\w+(?:n't|'(?:m|re|ve|ll|d))|(?:it|that|there|what|he|she|let)'s)\b"
_ENGLISH_MISTAKES = {
    "uses of a small “i” for “I”": r"(?<!\S)i(?=\s+[a-z]|'[a-z])",
    "missing apostrophes, as in “dont”": r"(?i)\b(?:(?:do|does|did|is|are|was|were|have|has|could|would|should)nt"
    r"|thats|theyre|youre|(?-i:[Ii]m|[Ii]ve))\b",
    "mix-ups of “a” and “an”": r"\b(?:a\s+(?!on[ce]|eu|and\b|or\b|i[sn]\b)[aeio]|an\s+[bcdfgjklmnpqrstvwy])[a-z]+",
}
_OUR = "(?:behavi|col|fav|flav|harb|hon|hum|lab|neighb|rum)"
_ISE = "(?:apolog|categor|character|civil|critic|emphas|general|legal|minim|modern|organ|real|recogn|summar|symbol)"
_CONVENTIONS = [
    (
        ("British spellings", rf"\b(?:{_OUR}our(?:s|ed|ite|able|hood)?|(?:cent|theat)res?|travell(?:ed|ing))\b"),
        ("American spellings", rf"\b(?:{_OUR}or(?:s|ed|ite|able|hood)?|(?:cent|theat)ers?|travel(?:ed|ing))\b"),
    ),
    (
        ("spellings with -ise", rf"\b{_ISE}is(?:e[sd]?|ing|ations?)\b"),
        ("spellings with -ize", rf"\b{_ISE}iz(?:e[sd]?|ing|ations?)\b"),
    ),
]


def _matches(pattern: str) -> Finder:
    return lambda prose: [Span(*match.span()) for match in re.finditer(pattern, prose.text)]


def _words(test: Callable[[str], bool]) -> Finder:
    return lambda prose: [word.span for word in prose.passing if test(word.form)]


def _sentences_with(pattern: str) -> Finder:
    compiled = re.compile(pattern)
    return lambda prose: [one.span for one in prose.sentences if compiled.match(prose.text, *one.span)]


def _openings(pattern: str) -> Finder:
    compiled = re.compile(pattern)
    return lambda prose: [
        Span(*match.span()) for one in prose.sentences if (match := compiled.match(prose.text, *one.span))
    ]


def _either(words: Sequence[str]) -> str:
    quoted = [f"“{word}”" for word in words]
    return f"{', '.join(quoted[:-1])} or {quoted[-1]}"
