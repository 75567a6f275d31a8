"""Whether a class draws on a reading that nobody supplied. Two students can then share wording without meeting."""

import numpy as np

from ownwords.match.excuse import Excuses
from ownwords.match.given import PHRASE
from ownwords.match.ngrams import ngrams_at, whole

_MOST_WORDS = 1_500_000  # a larger class has used all of any reading often enough for it to be common wording
_FEWEST_PHRASES, _PHRASES = 8, 0.55  # and this many more for each student; one much-quoted prompt is no reading
_SHARE = 0.15  # of the class


def draws_on_unknown_reading(excuses: Excuses) -> bool:
    """True if classmates share much wording that some of them mark as quoted."""
    corpus, wording = excuses.corpus, excuses.wording
    size = int(corpus.words.bounds[corpus.submitted])
    if size > _MOST_WORDS or corpus.class_size < 3:
        return False
    excuses.read_quotations(range(corpus.submitted))
    at = np.flatnonzero(
        (whole(corpus.words, PHRASE) & ~wording.assignment & ~wording.sourced & ~wording.widespread)[:size]
    )
    phrases, marked = ngrams_at(corpus.words.hashes, at, PHRASE), excuses.quoted[at] & excuses.quoted[at + PHRASE - 1]
    held = np.isin(phrases, phrases[marked])
    holders: dict[int, set[int]] = {}
    for phrase, owner in zip(phrases[held].tolist(), corpus.owners[corpus.document_of[at[held]]].tolist(), strict=True):
        holders.setdefault(phrase, set()).add(owner)
    shared = [owners for owners in holders.values() if len(owners) > 1]
    if len(shared) < _FEWEST_PHRASES + _PHRASES * corpus.class_size:
        return False
    return len(set().union(*shared)) >= max(3, _SHARE * corpus.class_size)
