"""One check, from documents to findings: gather the evidence, decide once, and explain."""

from typing import TYPE_CHECKING

from ownwords.explain.findings import explained
from ownwords.judge.calibration import Calibration, shipped
from ownwords.judge.evidence import Evidence, Work
from ownwords.judge.judge import Judge
from ownwords.judge.partners import allowing_partners
from ownwords.judge.quizzes import beside_answers
from ownwords.judge.rewording import excused
from ownwords.judge.setting import Setting
from ownwords.judge.shortlist import shortlisted, verified
from ownwords.match.answers.search import AnswerSearch
from ownwords.match.data.search import data_matches
from ownwords.match.words.search import WordSearch
from ownwords.model.findings import Findings

if TYPE_CHECKING:
    from ownwords.linguistics.encoding import Encoding


def run(work: Work, encoding: "Encoding | None" = None) -> Findings:
    """With no `encoding`, only words are matched."""
    evidence = gather(work, encoding, shipped())
    scores = evidence.judge.scores(evidence.matches)
    return explained(evidence, scores)


def gather(work: Work, encoding: "Encoding | None", calibration: Calibration) -> Evidence:
    corpus = work.corpus()
    answers = AnswerSearch.of(corpus, work.partners)
    words, meaning = beside_answers(WordSearch.of(corpus), encoding, answers)
    judge = Judge(Setting(words, work.archive_words, work.library_words), calibration)
    matches = shortlisted(words, meaning, judge)
    matches = allowing_partners(corpus, matches, work.partners)
    matches = verified(corpus, matches, meaning, judge)
    matches = excused(corpus, matches, meaning, judge)
    matches += answers.matches if answers else []
    matches += data_matches(corpus, [*work.teams, *work.partners], answers)
    return Evidence(work, words, meaning, judge, matches, answers)
