"""What a check looked for, and what it did not, in plain sentences."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ownwords.judge.evidence import Evidence
from ownwords.linguistics.catalogue import ENGLISH, ENTAILMENT, MULTILINGUAL
from ownwords.text.language import language_name

if TYPE_CHECKING:
    from ownwords.linguistics.languages import Search


def searched(evidence: Evidence) -> Iterator[str]:
    yield "Copied passages, also through typos, disguised letters and small changes."
    if evidence.answers:
        yield "Like answers to a quiz, question by question, against how the class answered."
    yield "The same measurements in two students' tables, also if transposed or rounded."
    for search in _searches(evidence):
        if search.model == ENGLISH:
            models = f"models {ENGLISH} and {ENTAILMENT}" if evidence.meaning.verifies else f"model {ENGLISH}"
            yield f"Reworded passages in English, with the {models}."
        elif search.model == MULTILINGUAL:
            yield f"Reworded and translated passages in {_names(search.languages)}, with the model {MULTILINGUAL}."
        elif isinstance(name := getattr(search.encoder, "model", None), str):
            yield f"Reworded passages, with the model {Path(name).name}."
        else:
            yield "Reworded passages, with your own encoder."


def not_searched(evidence: Evidence) -> Iterator[str]:
    if evidence.words.unknown_reading:
        yield (
            "A reading that the class quotes but that was not supplied. Short matches between students may come from "
            "it, so they are listed as near misses. Add it as the assignment or as a source."
        )
    if evidence.meaning.encoding is None:
        yield "Heavily reworded and translated passages, since only words were matched."
    elif evidence.answers:
        yield "A classmate's short answer put wholly in other words, which cannot be told from a right answer."
    if skipped := max((sentences.skipped for sentences in evidence.meaning.passes), default=0):
        yield f"Heavy rewording of those {skipped:,} words of the sources that share few words with any essay."
    for search in _searches(evidence):
        if unread := [language for language, flag in zip(search.languages, search.unread, strict=True) if flag]:
            yield f"Rewording in, or translation from, {_names(unread)} ({len(unread)} of the texts)."
        if search.model is None:
            yield "A single paragraph rewritten with its points reordered, which only the built-in models can find."
        if search.model == ENGLISH and not evidence.meaning.verifies:
            yield f"Rewordings that only the model {ENTAILMENT} can confirm. It is not downloaded for a chosen encoder."
    yield "The internet, and any text that was not given to this check."
    yield "Whether a machine wrote a text."


def _searches(evidence: Evidence) -> "list[Search]":
    return [sentences.search for sentences in evidence.meaning.passes]


def _names(languages: Iterable[str]) -> str:
    return ", ".join(sorted(map(language_name, set(languages))))
