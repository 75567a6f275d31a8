"""Which encoder reads which documents."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ownwords.arrays import Flags
from ownwords.linguistics.encoder import ENGLISH, MULTILINGUAL, Encoder, OnnxEncoder, load_encoder
from ownwords.linguistics.word_vectors import has_word_vectors
from ownwords.model.document import Document
from ownwords.text.language import UNKNOWN, language_name, language_of

_STRAY = 0.02  # a smaller share of a class in other languages does not call for the large model
_IN_ENGLISH = f"Reworded passages in English, with the model {ENGLISH}."
_NO_CLOSE_LOOK = "A single paragraph rewritten with its points reordered, which only the English model can find."


@dataclass(frozen=True, slots=True)
class Pass:
    encoder: Encoder
    languages: list[str]  # of every document
    included: Flags
    apart: Flags | None = None  # documents that another pass compares with each other


@dataclass(frozen=True, slots=True)
class Plan:
    passes: list[Pass]
    searched: list[str]
    not_searched: list[str]

    @staticmethod
    def of(documents: Sequence[Document], encoder: Encoder | None) -> "Plan":
        """The English encoder sees rewording best, so English texts get it even beside other languages."""
        languages = _languages(documents)
        english, everything = np.array(languages) == "en", np.ones(len(documents), dtype=bool)
        if encoder is not None and not has_word_vectors(encoder):
            name = f"the model {Path(encoder.model).name}" if isinstance(encoder, OnnxEncoder) else "your own encoder"
            return Plan([Pass(encoder, languages, everything)], [f"Reworded passages, with {name}."], [_NO_CLOSE_LOOK])
        roles, stray = np.array([document.role for document in documents]), int(np.count_nonzero(~english))
        others = _names(languages, without="en")
        if encoder is not None or (english[roles == "source"].all() and stray < _STRAY * len(documents)):
            missed = f"Rewording in, or translation from, {others} ({stray} of the texts)."
            only = Pass(encoder or load_encoder(ENGLISH), ["en"] * len(documents), everything)
            return Plan([only], [_IN_ENGLISH], [missed] if stray else [])
        passes = [Pass(load_encoder(MULTILINGUAL), languages, everything, english)]
        searched = [f"Reworded and translated passages in {_names(languages)}, with the model {MULTILINGUAL}."]
        if english[roles == "submission"].any() and english.sum() > 1:
            passes.append(Pass(load_encoder(ENGLISH), languages, english))
            searched.append(_IN_ENGLISH)
        return Plan(passes, searched, [f"In {others}: {_NO_CLOSE_LOOK[0].lower()}{_NO_CLOSE_LOOK[1:]}"])


def _languages(documents: Sequence[Document]) -> list[str]:
    """A text too short to tell is taken to be in the commonest language."""
    told = [language_of(document.text) for document in documents]
    usual = Counter(sorted(code for code in told if code != UNKNOWN)).most_common(1) or [("en", 0)]
    return [usual[0][0] if code == UNKNOWN else code for code in told]


def _names(languages: Sequence[str], without: str = "") -> str:
    return ", ".join(sorted(map(language_name, set(languages) - {without})))
