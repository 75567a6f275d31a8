"""Which encoder reads which documents."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Flags
from ownwords.linguistics.encoder import ENGLISH, MULTILINGUAL, Encoder, load_encoder
from ownwords.model.document import Document
from ownwords.text.language import UNKNOWN, language_name, language_of

_STRAY = 0.02  # a smaller share of a class in other languages does not call for the large model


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
        if encoder is not None:
            name = getattr(encoder, "model", None)
            how = f"Reworded passages, with {f'the model {name}' if isinstance(name, str) else 'your own encoder'}."
            return Plan([Pass(encoder, languages, everything)], [how], [])
        submitted = np.array([document.role == "submission" for document in documents])
        sources = np.array([document.role == "source" for document in documents])
        stray = int(np.count_nonzero(~english))
        if english[sources].all() and stray < _STRAY * len(documents):
            missed = (
                [f"Rewording in, or translation from, {stray} text(s) in {_names(languages, 'en')}."] if stray else []
            )
            plan = [Pass(load_encoder(ENGLISH), ["en"] * len(documents), everything)]
            return Plan(plan, [f"Reworded passages in English, with the model {ENGLISH}."], missed)
        passes = [Pass(load_encoder(MULTILINGUAL), languages, everything, english)]
        searched = [f"Reworded and translated passages in {_names(languages)}, with the model {MULTILINGUAL}."]
        if (english & submitted).any() and english.sum() > 1:
            passes.append(Pass(load_encoder(ENGLISH), languages, english))
            searched.append(f"Reworded passages in English, with the model {ENGLISH}.")
        weaker = f"Single paragraphs rewritten out of order in {_names(languages, 'en')}; only English gets that look."
        return Plan(passes, searched, [weaker])


def _languages(documents: Sequence[Document]) -> list[str]:
    """A text too short to tell is taken to be in the commonest language."""
    told = [language_of(document.text) for document in documents]
    usual = Counter(sorted(code for code in told if code != UNKNOWN)).most_common(1) or [("en", 0)]
    return [usual[0][0] if code == UNKNOWN else code for code in told]


def _names(languages: Sequence[str], without: str = "") -> str:
    return ", ".join(sorted(map(language_name, set(languages) - {without})))
