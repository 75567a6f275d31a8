"""What to call a passage. Its kind and `compare`'s level both come from here, and neither decides a lead."""

from collections.abc import Sequence

import numpy as np

from ownwords.match.changes import Changes, word_changes
from ownwords.match.corpus import Corpus
from ownwords.match.match import Match, Stretch
from ownwords.model.findings import Kind

# Shares of the words. The first two were chosen on Clough and Stevenson's short answers.
COPY, LIGHT = 0.94, 0.8
_MOSTLY = 0.7


def kind_of(corpus: Corpus, stretches: Sequence[Stretch]) -> Kind:
    """A copy keeps the words, a light rewording keeps the sentences' build, and a heavy one keeps neither."""
    if all(isinstance(stretch, Match) and stretch.method == "data" for stretch in stretches):
        return "data"
    if all(stretch.translated for stretch in stretches):
        return "translated"
    if all(stretch.likeness >= COPY for stretch in stretches):
        return "copy"
    changes = [_changes(corpus, stretch) for stretch in stretches]
    total = Changes(*np.sum(changes, axis=0))
    if total.same >= _MOSTLY * total.words and total.same >= COPY * (total.same + total.edited):
        return "copy"
    return "light" if sum(one.kept * one.words for one in changes) >= LIGHT * total.words else "heavy"


def _changes(corpus: Corpus, stretch: Stretch) -> Changes:
    """Typos are no changes."""
    words = min(len(stretch.a), len(stretch.b))
    return Changes(words, words, 0, words) if stretch.likeness >= COPY else word_changes(corpus, stretch)
