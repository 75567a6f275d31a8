"""Whether the sentences of a rewording say the same things, or only share a subject."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ownwords.linguistics.catalogue import ENTAILMENT
from ownwords.linguistics.cross_encoder import entailment
from ownwords.linguistics.encoding import Encoding
from ownwords.linguistics.models import at_hand
from ownwords.linguistics.wording import worded
from ownwords.match.corpus import Corpus
from ownwords.match.match import Match

_FLOOR = -6.0  # of a log probability; one added sentence must not outweigh the rest


def can_verify(encoding: Encoding) -> bool:
    """Whoever names an encoder may be offline, and is not sent to download another model."""
    return encoding.encoder is None or at_hand(ENTAILMENT)


def with_entailment(corpus: Corpus, matches: Sequence[Match], encoding: Encoding) -> list[Match]:
    """The same matches, verified: how far each sentence follows from its counterpart, on average."""
    results = entailment([_premises(corpus, match) for match in matches], encoding.cache, encoding.mapper)
    return [
        replace(
            match, method="verified", features={**match.features, "entailment": float(np.maximum(logs, _FLOOR).mean())}
        )
        for match, logs in zip(matches, results, strict=True)
    ]


def _premises(corpus: Corpus, match: Match) -> list[tuple[str, str]]:
    """Each sentence of either side, after its counterpart."""
    text_a, text_b = (corpus.documents[document].text for document in match.key)
    pairs = []
    for counterpart in match.counterparts:
        a, b = worded(text_a[slice(*counterpart.a)]), worded(text_b[slice(*counterpart.b)])
        pairs += [(b, a)] * counterpart.for_a + [(a, b)] * counterpart.for_b
    return pairs
