"""Compare two texts in depth."""

import os
from dataclasses import replace

from ownwords import intake
from ownwords.api.options import StrPath, encoding_for
from ownwords.errors import UsageError
from ownwords.explain.two import compared
from ownwords.judge.calibration import shipped
from ownwords.judge.evidence import Work
from ownwords.linguistics.encoder import Encoder
from ownwords.measures import measure, trained
from ownwords.model.document import Document
from ownwords.report.comparison import Comparison
from ownwords.run import gather


def compare(
    a: StrPath,
    b: StrPath,
    *,
    deep: bool = False,
    exact: bool = False,
    model: StrPath | Encoder | None = None,
    levels_model: StrPath | None = None,
    direction_model: StrPath | None = None,
) -> Comparison:
    """How `a` was derived from `b`, if at all. A `str` is text and a `Path` is a file."""
    one, other = _document(a, "A"), _document(b, "B")
    if one.path == other.path:
        one, other = replace(one, path=f"A/{one.path}"), replace(other, path=f"B/{other.path}")
    measures = measure(one.text, other.text, deep=deep)
    evidence = gather(Work([one], [replace(other, role="source")]), encoding_for(exact, model), shipped())
    result = compared(one, other, evidence, measures)
    if levels_model is not None:
        result.level = trained.load(levels_model).predict(one.text, other.text)
    if direction_model is not None:
        from ownwords.research.direction.trained import load

        result.opinion = str(load(direction_model).opinion(one.text, other.text))
    return Comparison.of(result)


def _document(given: StrPath, name: str) -> Document:
    if isinstance(given, str):
        return replace(intake.load({name: given})[0], text=given, status="read")
    if not isinstance(given, os.PathLike):
        raise UsageError(f"Give text {name} as a str, or as the Path of a file; not as {type(given).__name__}.")
    found = intake.load(given)
    if len(found) != 1:
        raise UsageError(f'{given} holds {len(found)} texts. Name one file, or use "ownwords check" for a class.')
    if found[0].status == "unreadable":
        raise UsageError(f"{given} cannot be read. {found[0].reason}")
    return found[0]
