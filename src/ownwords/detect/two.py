"""Two texts alone, through the same aligner and judge as a class."""

from dataclasses import replace

from ownwords.detect.evidence import Evidence
from ownwords.direction import a_is_source
from ownwords.judge.kinds import kind_of
from ownwords.judge.passages import passages_of
from ownwords.judge.reasons import reason
from ownwords.linguistics.statements import Encoding
from ownwords.match.corpus import Corpus
from ownwords.match.match import carved, most_points
from ownwords.match.overlap import Overlap
from ownwords.model.comparison import Compared, Level
from ownwords.model.document import Document
from ownwords.model.findings import Pair

_KEY = (0, 1)
# Texts too short for a lead are still derived if this share of their trigrams is shared: van Halteren's threshold.
_OVERLAP = 0.1


def compare_documents(a: Document, b: Document, encoding: Encoding | None, measures: dict[str, float]) -> Compared:
    """`b` is weighed as a source, so that quoting or citing it is excused. Direction is judged without that."""
    corpus = Corpus.of([a], [replace(b, role="source")], [])
    evidence = Evidence.of(corpus, encoding, near_miss=0)
    bar, found = evidence.bar(_KEY), evidence.matches.get(_KEY, [])
    overlap = Overlap(corpus).of(*_KEY)
    shown = [match for match in found if match.excuse or bar.weigh(match) > 0]
    strength = bar.strength(found)
    derived = strength >= 0
    if not derived and overlap >= _OVERLAP and not any(match.excuse for match in found):
        shown, derived = found, bool(found)
    counted = [match for match in shown if not match.excuse]
    level: Level = "none"
    if derived:
        kind = kind_of(corpus, counted)
        level = "heavy" if kind == "translated" else "copy" if kind == "data" else kind
    passages = passages_of(corpus, carved(shown))
    words = [sum(len((match.a, match.b)[side]) for match in counted) for side in _KEY]
    shares = [min(1.0, words[side] / max(1, len(corpus.words.hashes[corpus.extent(side)]))) for side in _KEY]
    why = reason(passages, derived, None, most_points(counted)) if passages else "They share no passage."
    pair = Pair(a.path, b.path, derived, round(strength, 3), why, passages, overlap, words[0], shares[0], shares[1])
    probability, pair.direction = a_is_source(a.text, b.text, passages) if derived else (0.5, [])
    return Compared(a, b, level, probability, pair, measures)
