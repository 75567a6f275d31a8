"""How much of each submitted document is accounted for, and by what."""

from collections.abc import Sequence

import numpy as np

from ownwords.arrays import Flags
from ownwords.explain.listing import Listing
from ownwords.judge.evidence import Evidence
from ownwords.match.match import Key
from ownwords.model.findings import Share


def shares(evidence: Evidence, listing: Listing, in_common: Flags) -> dict[str, Share]:
    corpus, wording = evidence.corpus, evidence.words.wording

    def of_all(flags: Flags) -> list[float]:
        return list((corpus.totals(flags) / corpus.lengths.clip(1)).round(4).tolist())

    def of_own(keys: Sequence[Key]) -> list[float]:
        if not keys:
            return [0.0] * corpus.submitted
        inside, own = np.zeros(len(corpus.words), dtype=bool), ~wording.given
        parties = {corpus.parties(key) for key in keys}
        answers = [one for key, like in listing.answers.items() if corpus.parties(key) in parties for one in like]
        counted = [(key, one) for key in keys for one in listing.stretches[key] if not one.excuse]
        for stretch in (*answers, *(one for _, one in counted)):
            inside[stretch.a.start : stretch.a.stop] = inside[stretch.b.start : stretch.b.stop] = True
        # What is taken from a source counts, however many classmates have it too.
        for taken in (slice(one.a.start, one.a.stop) for key, one in counted if corpus.sources[key[1]]):
            own[taken] = ~wording.assignment[taken]
        return list((corpus.totals(inside & own) / corpus.totals(own).clip(1)).round(4).tolist())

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
