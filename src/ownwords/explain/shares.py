"""How much of each submitted document is accounted for, and by what."""

from collections.abc import Sequence

import numpy as np

from ownwords.arrays import Flags, Ints
from ownwords.explain.listing import Listing
from ownwords.judge.evidence import Evidence
from ownwords.match.match import Key
from ownwords.model.findings import Share


def shares(evidence: Evidence, listing: Listing, own_words: Ints, in_common: Flags) -> dict[str, Share]:
    corpus, wording = evidence.corpus, evidence.words.wording

    def of_all(flags: Flags) -> list[float]:
        return list((corpus.totals(flags) / corpus.lengths.clip(1)).round(4).tolist())

    def of_own(keys: Sequence[Key]) -> list[float]:
        if not keys:
            return [0.0] * len(corpus.documents)
        inside = np.zeros(len(corpus.words), dtype=bool)
        parties = {corpus.parties(key) for key in keys}
        answers = [one for key, own in listing.answers.items() if corpus.parties(key) in parties for one in own]
        for stretch in (*answers, *(one for key in keys for one in listing.stretches[key] if not one.excuse)):
            inside[stretch.a.start : stretch.a.stop] = inside[stretch.b.start : stretch.b.stop] = True
        return list((corpus.totals(inside & ~wording.given) / own_words).round(4).tolist())

    columns = (
        corpus.lengths.tolist(),
        of_own(listing.leads),
        of_all(wording.assignment),
        of_all(in_common),
        of_own(listing.reused),
        of_own(listing.permitted),
    )
    rows = zip(corpus.documents[: corpus.submitted], *columns, strict=False)
    return {document.path: Share(*figures) for document, *figures in rows}
