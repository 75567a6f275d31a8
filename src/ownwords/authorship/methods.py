"""The ways of scoring a cohort, and the values fitted for each."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any, NamedTuple

from ownwords.arrays import Floats
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.contrast import Contrast, combine, contrast
from ownwords.authorship.counts import Counts
from ownwords.authorship.languages import main_language
from ownwords.authorship.prose import Sample
from ownwords.authorship.stretches import stretches
from ownwords.errors import UsageError
from ownwords.model.document import Span
from ownwords.text.language import language_name

if TYPE_CHECKING:
    from ownwords.authorship.syntactic import Constituents

CONTRAST, PROFILING = METHODS = ("contrast", "van-halteren")
PIPELINE = "en_core_web_sm"


class Assessment(NamedTuple):
    scores: Floats
    stretches: dict[Sample, Span]


@dataclass(frozen=True, slots=True)
class Method:
    name: str = CONTRAST
    pipeline: str | None = None  # the spaCy pipeline that adds syntax

    def __post_init__(self) -> None:
        if self.name not in METHODS:
            raise UsageError(f'There is no method "{self.name}". Choose {" or ".join(METHODS)}.')
        if self.pipeline is not None:
            from ownwords.linguistics.parser import load_pipeline

            load_pipeline(self.pipeline)  # so that an absent one is reported before any work is done

    @property
    def description(self) -> str:
        syntax = f", with syntax from {self.pipeline}" if self.pipeline else ""
        return f"Essays unlike their student's earlier writing, by the {self.name} method{syntax}."

    def scores(self, cohort: Cohort) -> Floats:
        """Each text's score for each profile. No known text is scored against itself."""
        if self.name == PROFILING:
            return _profiled(cohort, self._parsed(cohort))
        return combine(self._contrast(cohort).parts, fitted()[CONTRAST]["weights"], cohort)

    def assess(self, cohort: Cohort) -> Assessment:
        """The scores, and any stretches by another hand. van Halteren's method looks for none."""
        if self.name == PROFILING:
            return Assessment(self.scores(cohort), {})
        found, values = self._contrast(cohort), fitted()[CONTRAST]
        return Assessment(
            combine(found.parts, values["weights"], cohort), stretches(cohort, found, values["stretches"])
        )

    def _contrast(self, cohort: Cohort) -> Contrast:
        syntax = self._parsed(cohort)
        return contrast(cohort, Counts.of(syntax.features(marked=False), len(cohort)) if syntax else None)

    def _parsed(self, cohort: Cohort) -> "Constituents | None":
        if self.pipeline is None:
            return None
        from ownwords.authorship.syntactic import parse
        from ownwords.linguistics.parser import load_pipeline

        pipeline, language = load_pipeline(self.pipeline), main_language(cohort.samples)
        if pipeline.lang == language:
            return parse([sample.text for sample in cohort.samples], pipeline)
        for sample in cohort.samples:
            if sample.new:
                sample.notes.append(
                    f"Syntax was not compared, as {self.pipeline} does not parse {language_name(language)}. "
                    "Name a spaCy pipeline that does with --pipeline."
                )
        return None


DEFAULT = Method()


@cache
def fitted() -> dict[str, Any]:
    """Refitted by benchmarks/fit_authorship.py."""
    values: dict[str, Any] = json.loads(files(__package__).joinpath("fitted.json").read_bytes())
    return values


def _profiled(cohort: Cohort, syntax: "Constituents | None") -> Floats:
    from ownwords.authorship.lexical import lexical_features
    from ownwords.authorship.profiling import LEXICAL, SYNTACTIC, profile_scores

    scores = profile_scores(lexical_features(cohort.tokens, main_language(cohort.samples)), cohort, LEXICAL)
    if syntax is None:
        return scores
    return (scores + profile_scores(syntax.features(marked=True), cohort, SYNTACTIC)) / 2
