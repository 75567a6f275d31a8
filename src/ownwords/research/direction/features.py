"""Features 1 to 25 of the thesis's section 7.3: traits of one English text that may show it to be a rewrite."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import numpy as np

from ownwords.arrays import Floats
from ownwords.errors import UsageError
from ownwords.linguistics.constituents import tree
from ownwords.linguistics.parser import load_pipeline
from ownwords.linguistics.stems import STOP_WORDS
from ownwords.measures.ngram_model import NgramModel
from ownwords.measures.parse import LONGEST
from ownwords.progress import track
from ownwords.research.direction.trees import Fragments, fragments
from ownwords.text.sentences import sentences

if TYPE_CHECKING:
    from spacy.tokens import Doc

ORDERS = (3, 5)
TREES = "trees"  # feature 26 as one number: the margin of an SVM with the tree kernel

_LEXICAL = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM")
_GRAMMATICAL = ("DET", "ADP", "AUX", "PRON", "CCONJ", "SCONJ", "INTJ")
_FINITE = {"VBD", "VBP", "VBZ", "MD"}
_TOKEN = re.compile(r"\w+(?:['-]\w+)*|\S")

FUNCTION_WORDS = files(__package__).joinpath("function_words.txt").read_text(encoding="utf-8").split("\n", 1)[1].split()

SIMPLIFICATION = (
    "word-length",
    "sentence-length",
    "information-load",
    "lexical-variety",
    "lexical-richness",
    "verbless-sentences",
    "simple-sentences",
    "complex-sentences",
)
MORPHOLOGICAL = (
    *("nouns", "prepositions", "pronouns", "stop-words", "finite-verbs", "cohesion"),
    *(f'"{word}"' for word in FUNCTION_WORDS),
    "function-words",
)
_OF_MODELS = tuple(
    f"{name}-{order}" for order in ORDERS for name in ("log-probability", "perplexity", "perplexity-without-ends")
)
STATISTICAL = ("sentences", "words", "characters", *_OF_MODELS)
SETS: dict[str, tuple[str, ...]] = {
    "all": SIMPLIFICATION + MORPHOLOGICAL + STATISTICAL,
    "pre-selected": (
        *("sentence-length", "information-load", "verbless-sentences", "finite-verbs", "cohesion", "characters"),
        *_OF_MODELS,
    ),
    "simplification": SIMPLIFICATION,
    "morphological": MORPHOLOGICAL,
    "statistical": STATISTICAL,
    TREES: (TREES,),
}


@dataclass(frozen=True)
class Background:
    """The 3- and 5-gram models of what original writing is like."""

    models: list[NgramModel]

    @staticmethod
    def fit(texts: Iterable[str]) -> "Background":
        tokenised = [sentence for text in texts for sentence in _tokenised(text)]
        if not tokenised:
            raise UsageError("The background corpus has no text. Give original writing of the kind to be judged.")
        return Background([NgramModel.fit(tokenised, order) for order in ORDERS])

    def features(self, text: str) -> dict[str, float]:
        tokenised = _tokenised(text)
        return dict(zip(_OF_MODELS, (v for model in self.models for v in model.score(tokenised)[:3]), strict=True))

    def to_data(self) -> list[dict[str, Any]]:
        return [model.to_data() for model in self.models]

    @staticmethod
    def from_data(data: Sequence[Mapping[str, Any]]) -> "Background":
        return Background([NgramModel.from_data(model) for model in data])


@dataclass(frozen=True)
class Profile:
    values: dict[str, float]  # features 1 to 25, by name
    fragments: Fragments  # feature 26

    def with_trees(self, margin: float) -> "Profile":
        return Profile(self.values | {TREES: margin}, self.fragments)


def profiles(texts: Sequence[str], background: Background) -> list[Profile]:
    """Needs the "deep" extra."""
    if any(len(text) > LONGEST for text in texts):
        raise UsageError(f"A text is too long to parse. Give passages of at most {LONGEST:,} characters.")
    parses = load_pipeline().pipe((" ".join(text.split()) for text in texts), batch_size=16, disable=["ner"])
    return [
        Profile(_of_parse(parse) | background.features(parse.text), fragments(map(tree, parse.sents)))
        for parse in track(parses, "Parsing", len(texts))
    ]


def matrix(texts: Sequence[Profile], names: Sequence[str]) -> Floats:
    return np.array([[text.values[name] for name in names] for text in texts], dtype=float)


def _of_parse(parse: "Doc") -> dict[str, float]:
    words = [token for token in parse if not token.is_punct]
    classes = Counter(word.pos_ for word in words)
    finite = [sum(token.tag_ in _FINITE for token in sentence) for sentence in parse.sents]
    lexical = sum(classes[name] for name in _LEXICAL)
    # The lists hold contractions whole, which the parser splits.
    written = Counter(token for sentence in _tokenised(parse.text) for token in sentence)
    per_word = {
        "word-length": sum(map(len, words)),
        "information-load": lexical,
        "lexical-variety": len({word.lower_ for word in words}),
        "lexical-richness": len({word.lemma_.lower() for word in words}),
        "nouns": classes["NOUN"] + classes["PROPN"],
        "prepositions": classes["ADP"],
        "pronouns": classes["PRON"],
        "stop-words": sum(count for word, count in written.items() if word in STOP_WORDS),
        "finite-verbs": sum(finite),
        **{f'"{word}"': written[word] for word in FUNCTION_WORDS},
        "function-words": sum(written[word] for word in FUNCTION_WORDS),
    }
    per_sentence = {
        "sentence-length": len(words),
        "verbless-sentences": finite.count(0),
        "simple-sentences": finite.count(1),
        "complex-sentences": sum(verbs > 1 for verbs in finite),
    }
    return {
        **{name: count / max(len(words), 1) for name, count in per_word.items()},
        **{name: count / max(len(finite), 1) for name, count in per_sentence.items()},
        "cohesion": sum(classes[name] for name in _GRAMMATICAL) / max(lexical, 1),
        "sentences": len(finite),
        "words": len(words),
        "characters": len(parse.text),
    }


def _tokenised(text: str) -> list[list[str]]:
    lower = (text[start:end].lower().replace("’", "'") for start, end in sentences(text))
    return [tokens for sentence in lower if (tokens := _TOKEN.findall(sentence))]
