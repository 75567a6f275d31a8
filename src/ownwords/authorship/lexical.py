"""van Halteren's lexical features (3.2), one kind at a time."""

from collections.abc import Iterator
from itertools import product

from ownwords.authorship.counts import Features, combined, ngrams
from ownwords.authorship.tokens import Tokens
from ownwords.authorship.word_classes import likely_classes

_BRACKET = 10  # words


def lexical_features(tokens: Tokens, language: str) -> Iterator[Features]:
    """Every 1-, 2- and 3-gram of tokens and word classes, in any mix, and the lengths of sentences."""
    streams = [tokens.frequent_or_pattern()]
    if language == "en":
        streams.append(tokens.as_(zip(tokens.frequent.tolist(), likely_classes(tokens.forms), strict=True)))
    for size in (1, 2, 3):
        for mix in product(streams, repeat=size):
            yield ngrams(tokens.rows, mix)
    rows, lengths = tokens.sentence_lengths()
    yield rows, combined([lengths])
    yield rows, combined([lengths // _BRACKET])
