"""Which encoder reads which documents. A check and an archive choose alike."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Flags
from ownwords.linguistics.catalogue import ENGLISH, MULTILINGUAL
from ownwords.linguistics.encoder import Encoder, load_encoder
from ownwords.linguistics.word_vectors import own_model
from ownwords.model.document import Document
from ownwords.text.language import UNKNOWN, language_of

_STRAY = 0.02  # a smaller share of a class is not worth a second model


@dataclass(frozen=True, slots=True)
class Search:
    """One encoder's part of a check. Each array has an item for every document."""

    encoder: Encoder
    languages: list[str]
    included: Flags
    apart: Flags  # two of these are not compared here, but in another search
    unread: Flags  # included, though the encoder does not know their language

    @property
    def model(self) -> str | None:
        """Which of our own two encoders it is, if either."""
        return own_model(self.encoder)


def searches(documents: Sequence[Document], chosen: Encoder | None) -> list[Search]:
    """The English encoder sees rewording best, so English texts get it even beside other languages."""
    languages = _languages(documents)
    english = np.array(languages) == "en"
    everything = np.ones(len(documents), dtype=bool)
    nothing = ~everything
    if chosen is not None and own_model(chosen) != ENGLISH:
        return [Search(chosen, languages, everything, nothing, nothing)]
    if chosen is not None or not _needs_both(documents, ~english):
        return [Search(chosen or load_encoder(ENGLISH), languages, everything, nothing, ~english)]
    found = [Search(load_encoder(MULTILINGUAL), languages, everything, english, nothing)]
    submitted = np.array([document.role == "submission" for document in documents])
    if (english & submitted).any() and english.sum() > 1:
        found.append(Search(load_encoder(ENGLISH), languages, english, nothing, nothing))
    return found


def by_encoder(documents: Sequence[Document], chosen: Encoder | None) -> list[tuple[Encoder, list[int]]]:
    """For keeping vectors: each encoder with the indexes of the documents that it compares with their own kind."""
    found = searches(documents, chosen) if documents else []
    if len(found) == 1:
        return [(found[0].encoder, list(range(len(documents))))]
    return [(search.encoder, np.flatnonzero(search.included & ~search.apart).tolist()) for search in found]


def _needs_both(documents: Sequence[Document], foreign: Flags) -> bool:
    sources = np.array([document.role == "source" for document in documents])
    return bool((foreign & sources).any() or foreign.mean() >= _STRAY)


def _languages(documents: Sequence[Document]) -> list[str]:
    """A text too short to tell is taken to be in the commonest language."""
    told = [language_of(document.text) for document in documents]
    usual = Counter(sorted(code for code in told if code != UNKNOWN)).most_common(1) or [("en", 0)]
    return [usual[0][0] if code == UNKNOWN else code for code in told]
