"""Ways of writing that a teacher can point at. None of them is a subject word, so a new topic alone shows in none."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ownwords.authorship import finders, little_words
from ownwords.authorship.finders import Finder
from ownwords.authorship.languages import main_language
from ownwords.authorship.prose import BLANK, Sample, Trait
from ownwords.authorship.spelling import Vocabulary

LONG_SENTENCES = Trait("long sentences (30 words or more)", "Sentences")
SHORT_SENTENCES = Trait("short sentences (up to 10 words)", "Sentences")

_COMMA = r"[,،](?!\d)"
_MARKS = {
    "commas": _COMMA,
    "semicolons": "[;؛]",
    "colons": r":(?![\d/])",
    "brackets": r"\(",
    "dashes": r"[—-](?:(?<=—)|-+|(?<=\S\s-)(?=\s))",
    "short phrases in quotation marks (apart from titles)": rf'"(?<!\w")(?![A-Z])\w[^"{BLANK}]{{0,40}}"',
    "ellipses (…)": r"\.\.\.+|…",
    "spaces before a punctuation mark": r"\s(?<=\w\s)\s*[,.?!:;](?![.\w])",
    "slashes between words": r"/(?<=[^\W\d]/)(?=[^\W\d])",
}
_MISSING_SPACE = r"[,.](?<=[^\W\d]{2}.)(?:(?<=,)[^\W\d]{2,}|[A-Z][a-z]+\b)"
_CONTRACTION = r"(?i)(?:\w+(?:n't|'(?:m|re|ve|ll|d))|(?:it|that|there|here|what|who|he|she|let)'s)\b"
_NO_APOSTROPHE = (
    r"(?i)(?:(?:do|does|did|is|are|was|were|have|has|could|would|should)nt|thats|theyre|youre|i(?-i:m|ve))\b"
)
_WRONG_ARTICLE = r"(?:a\s+(?!on[ce]|eu|and\b|or\b|i[sn]\b)[aeio]|an\s+[bcdfgjklmnpqrstvwy])[a-z]+"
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


def with_traits(samples: Sequence[Sample]) -> list[Sample]:
    """Copies, with the same traits marked in each. What counts as unusual or misspelt depends on them all."""
    language = main_language(samples)
    texts = list(finders.prose_of(samples, language))
    students: dict[str, set[str]] = defaultdict(set)
    for sample, prose in zip(samples, texts, strict=True):
        students[sample.student].update(prose.places)
    traits = _traits(language, Vocabulary.of(students.values(), language))
    return [
        replace(sample, sentences=prose.sentences, marks={trait: find(prose) for trait, find in traits.items()})
        for sample, prose in zip(samples, texts, strict=True)
    ]


def _traits(language: str, vocabulary: Vocabulary) -> dict[Trait, Finder]:
    kinds = {
        "Sentences": _sentences(language),
        "Vocabulary": _vocabulary(language, vocabulary),
        "Mistakes": _mistakes(language, vocabulary),
        "Punctuation": _punctuation(language),
    }
    traits = {Trait(name, kind): find for kind, named in kinds.items() for name, find in named}
    for sides in _CONVENTIONS if language == "en" else ():
        for (name, pattern), (rival, _) in (sides, sides[::-1]):
            traits[Trait(name, "Spelling", rival)] = _words_like(pattern, vocabulary)
    return traits


def _sentences(language: str) -> Iterator[tuple[str, Finder]]:
    yield LONG_SENTENCES.name, finders.sentences_where(lambda sentence: sentence.words >= 30)
    yield SHORT_SENTENCES.name, finders.sentences_where(lambda sentence: sentence.whole and 2 <= sentence.words <= 10)
    yield "sentences with three commas or more", finders.sentences_with(_COMMA, times=3)
    yield (
        "sentences with a comma after their first one to three words",
        finders.openings(r"[\w']+(?:\s+[\w']+){0,2}[,،]"),
    )
    yield "questions", finders.sentences_ending("?؟")
    yield "exclamations", finders.sentences_ending("!")
    if words := little_words.LISTS.get(language):
        yield (
            f"sentences that begin with {_either(words.openers)}",
            finders.openings(little_words.pattern(words.openers)),
        )
        yield f"clauses with {_either(words.clauses)}", _phrases(words.clauses)


def _vocabulary(language: str, vocabulary: Vocabulary) -> Iterator[tuple[str, Finder]]:
    spelt_out = [word for word in vocabulary.writers if word.isalpha()]
    long = [word for word in spelt_out if len(word) >= 9]
    yield "long words (9 letters or more, apart from names and recurring terms)", finders.common_words(long)
    if vocabulary.shows_usage:
        rare = filter(vocabulary.is_unusual, spelt_out)
        yield "words that are rare in this class (apart from names and recurring terms)", finders.common_words(rare)
    if words := little_words.LISTS.get(language):
        yield f"formal linking words such as {_either(words.links[:2])}", _phrases(words.links)
        yield f"intensifiers such as {_either(words.boosters[:2])}", _phrases(words.boosters)
    if language == "en":
        yield "contractions such as “don't”", _words_like(_CONTRACTION, vocabulary)


def _mistakes(language: str, vocabulary: Vocabulary) -> Iterator[tuple[str, Finder]]:
    yield "likely misspellings", finders.common_words(vocabulary.misspelt, recurring=True)
    yield "likely missing accents", finders.at_words(vocabulary.unaccented, r"\w+")
    yield "missing spaces after a comma or full stop", finders.matches(_MISSING_SPACE)
    if language == "en":
        yield "uses of a small “i” for “I”", finders.at_words(["i", "i'm", "i've"], r"(?<!\S)i(?=\s+[a-z]|'[a-z])")
        yield "missing apostrophes, as in “dont”", _words_like(_NO_APOSTROPHE, vocabulary)
        yield "mix-ups of “a” and “an”", finders.at_words(["a", "an"], _WRONG_ARTICLE)


def _punctuation(language: str) -> Iterator[tuple[str, Finder]]:
    yield from ((name, finders.matches(pattern)) for name, pattern in _MARKS.items())
    if words := little_words.LISTS.get(language):
        joiners = words.openers[:2]
        yield f"commas before {_either(joiners)}", finders.matches(rf",\s+{little_words.pattern(joiners)}")


def _phrases(phrases: Sequence[str]) -> Finder:
    return finders.at_words([phrase.split()[0] for phrase in phrases], little_words.pattern(phrases))


def _words_like(pattern: str, vocabulary: Vocabulary) -> Finder:
    return finders.at_words(filter(re.compile(pattern).match, vocabulary.writers), pattern)


def _either(words: Sequence[str]) -> str:
    quoted = [f"“{word}”" for word in words]
    return f"{', '.join(quoted[:-1])} or {quoted[-1]}"
