"""Snowball stems, and the English words that carry grammar and little meaning."""

import threading
from collections.abc import Sequence
from functools import cache

import numpy as np

from ownwords.arrays import Flags, Hashes
from ownwords.text.words import Words

STOP_WORDS = frozenset(
    """
    a an the this that these those all any both each few more most other some such no own same
    i me my myself we our ours ourselves you your yours yourself yourselves he him his himself she her hers herself
    it its itself they them their theirs themselves what which who whom when where why how here there
    am is are was were be been being have has had having do does did doing can will would should
    and but if or nor because as until while than so then once again further not only too very just now
    of at by for with about against between into through during before after above below to from
    up down in out on off over under
    's 'd 'll 'm 're 've n't
    """.split()  # noqa: SIM905
)

_own = threading.local()  # a stemmer keeps state, so threads must not share one


def stems(words: Sequence[str], language: str = "en") -> list[str]:
    """The stem of each lower-case word. In a language that Snowball lacks, words stay as they are."""
    import Stemmer  # a check of words alone needs only the stop words

    stemmers = vars(_own)
    if language not in stemmers:
        try:
            stemmers[language] = Stemmer.Stemmer(language)
        except KeyError:
            stemmers[language] = None
    stemmer = stemmers[language]
    return list(stemmer.stemWords(words) if stemmer else words)


def is_stop_word(hashes: Hashes) -> Flags:
    stop = _stop_hashes()
    flags: Flags = stop.take(stop.searchsorted(hashes), mode="clip") == hashes
    return flags


@cache
def _stop_hashes() -> Hashes:
    return np.unique(Words.of([word for word in STOP_WORDS if word.isalpha()]).hashes)
