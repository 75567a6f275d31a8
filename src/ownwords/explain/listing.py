"""Which pairs of documents are leads, near misses, permitted, or a student's own earlier work."""

from collections.abc import Mapping
from dataclasses import dataclass

from ownwords.explain.answers import like_answers
from ownwords.explain.insertions import without_insertions
from ownwords.explain.stretches import beneath, carved, shown
from ownwords.judge.evidence import Evidence
from ownwords.judge.judge import Parties
from ownwords.judge.score import score
from ownwords.match.match import Key, Match, Stretch, by_key

_NEAR_MISSES = 30


@dataclass(frozen=True, slots=True)
class Listing:
    """Each list is in order, strongest first."""

    matches: Mapping[Key, list[Match]]
    stretches: Mapping[Key, list[Stretch]]
    answers: Mapping[Key, list[Stretch]]  # of a quiz; in a table, most lie outside the pair that is listed
    scores: Mapping[Key, float]  # that of the two submissions, over all their documents
    leads: list[Key]
    permitted: list[Key]  # leads, but for the teacher's leave
    reused: list[Key]
    near_misses: list[Key]

    @staticmethod
    def of(evidence: Evidence, scores: Mapping[Parties, float]) -> "Listing":
        corpus, judge, work = evidence.corpus, evidence.judge, evidence.work
        matches = by_key(evidence.matches)
        answers = like_answers(evidence)
        stretches = {
            key: found for key, own in matches.items() if (found := _shown(evidence, own, answers.get(key, [])))
        }
        strengths = {key: scores[corpus.parties(key)] for key in stretches}
        ranked = sorted(stretches, key=lambda key: (-strengths[key], -score(matches[key], judge.calibration), key))

        leads: list[Key] = []
        permitted: list[Key] = []
        reused: list[Key] = []
        near_misses = []
        for key in ranked:
            submissions = frozenset(corpus.documents[document].submission for document in key)
            is_own = submissions in work.own_work
            if strengths[key] < 0:
                near_misses += [] if is_own else [key]
            elif any(not stretch.excuse for stretch in stretches[key]):
                (reused if is_own else permitted if submissions in work.teams else leads).append(key)
        return Listing(matches, stretches, answers, strengths, leads, permitted, reused, near_misses[:_NEAR_MISSES])


def _shown(evidence: Evidence, matches: list[Match], answers: list[Stretch]) -> list[Stretch]:
    """Answers and tables are shown whole, and joined to nothing."""
    judge = evidence.judge
    whole = [*answers, *(match for match in matches if match.method == "data" and judge.worth(match) > 0)]
    prose = shown([match for match in matches if match.method not in ("answers", "data")], judge.worth)
    return beneath(carved(whole), without_insertions(evidence.corpus, prose))
