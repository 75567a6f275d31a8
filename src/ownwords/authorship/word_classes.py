"""The word classes that an English token can have, whatever its context (van Halteren, 3.2)."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ownwords.authorship.tokens import kind_of, pattern
from ownwords.linguistics.wordnet import word_classes

_MOST = 3
# WordNet has only the open classes. A word under two headings is likelier to be the first.
_CLOSED = {
    "article": "a an the",
    "pronoun": """i me you he him she it we us they them mine yours hers ours theirs myself yourself himself herself
        itself ourselves yourselves themselves oneself who whom whoever what which whatever someone somebody something
        anyone anybody anything everyone everybody everything nobody nothing none""",
    "possessive": "my your his her its our their whose",
    "determiner": """this that these those each every either neither some any no all both few many much several such
        another more most less enough what which""",
    "preposition": """about above across after against along among around as at before behind below beneath beside
        besides between beyond by despite down during except for from in inside into like near of off on onto out
        outside over past per since through throughout till to toward towards under unlike until up upon via with
        within without""",
    "coordinator": "and but or nor yet so",
    "subordinator": """after although as because before if since than that though unless until when whenever where
        whereas wherever whether while how why""",
    "auxiliary": "am is are was were be been being have has had having do does did",
    "modal": "can cannot could may might must ought shall should will would",
    "infinitive": "to",
    "negation": "not never",
    "existential": "there",
    "numeral": "one two three four five six seven eight nine ten hundred thousand million",
}
_CLOSED_WORDS = {name: frozenset(words.split()) for name, words in _CLOSED.items()}


def likely_classes(forms: Sequence[str]) -> list[tuple[str, ...]]:
    """Up to three for each form, likeliest first. An unknown word gets those of known words with its pattern."""
    found = [listed_classes(form.lower()) for form in forms]
    by_pattern: dict[str, Counter[str]] = defaultdict(Counter)
    for form, classes in zip(forms, found, strict=True):
        by_pattern[pattern(form)].update(classes[:1])
    return [
        classes or tuple(name for name, _ in by_pattern[pattern(form)].most_common(_MOST))
        for form, classes in zip(forms, found, strict=True)
    ]


def listed_classes(word: str) -> tuple[str, ...]:
    """Nothing, for a word in neither the lists nor WordNet."""
    if (kind := kind_of(word[0])) not in "CL":
        return ("numeral",) if kind == "D" else ("mark",)
    stem, apostrophe, ending = word.partition("'")
    if apostrophe:
        return (*listed_classes(stem)[:1], apostrophe + ending)
    closed = [name for name, words in _CLOSED_WORDS.items() if word in words]
    # WordNet also lists most little words as abbreviations, such as "in" for indium.
    return (*closed, *(name for name in word_classes(word) if not (closed and name == "noun")))[:_MOST]
