"""What the evidence says of two texts alone."""

from dataclasses import replace

from ownwords.direction import a_is_source
from ownwords.explain.insertions import without_insertions
from ownwords.explain.kinds import kind_of
from ownwords.explain.pairs import PairWriter
from ownwords.explain.stretches import shown
from ownwords.judge.evidence import Evidence
from ownwords.judge.score import score
from ownwords.match.corpus import Corpus
from ownwords.match.match import Stretch
from ownwords.model.comparison import Compared, Level
from ownwords.model.document import Document

_KEY = (0, 1)
# Texts too short for a lead are still derived if this share of their trigrams is shared: van Halteren's threshold.
_OVERLAP = 0.1


def compared(a: Document, b: Document, evidence: Evidence, measures: dict[str, float]) -> Compared:
    """`evidence` has `b` as a source, so that quoting or citing it is excused. Direction is judged without that."""
    writer, matches = PairWriter(evidence), evidence.matches
    strength = score(matches, evidence.judge.calibration)
    stretches, derived = shown(matches, evidence.judge.worth), strength >= 0
    if not derived and writer.overlap.of(*_KEY) >= _OVERLAP and not any(match.excuse for match in matches):
        stretches = shown(matches, lambda match: 1.0 if match.method == "words" else evidence.judge.worth(match))
        derived = bool(stretches)
    pair = writer.pair(_KEY, without_insertions(evidence.corpus, stretches), strength, derived)
    if not derived:
        return Compared(a, b, "none", 0.5, pair, measures)
    probability, reasons = a_is_source(a.text, b.text, pair.passages)
    return Compared(a, b, _level(evidence.corpus, stretches), probability, replace(pair, direction=reasons), measures)


def _level(corpus: Corpus, stretches: list[Stretch]) -> Level:
    kind = kind_of(corpus, [stretch for stretch in stretches if not stretch.excuse])
    return "heavy" if kind == "translated" else "copy" if kind == "data" else kind
