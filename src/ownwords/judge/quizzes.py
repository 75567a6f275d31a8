"""A quiz's short answers are weighed together. Taken one by one, a recited definition would look like a copy."""

from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from ownwords.arrays import Flags
from ownwords.judge.judge import Parties
from ownwords.match.answers.search import PRINTED, PROSE, AnswerSearch
from ownwords.match.match import Match
from ownwords.match.meaning import MeaningSearch
from ownwords.match.ngrams import PASSAGE, PHRASE
from ownwords.match.words.alignment import Alignment
from ownwords.match.words.search import Alignments, WordSearch

if TYPE_CHECKING:
    from ownwords.linguistics.encoding import Encoding

_SEVERAL = 3  # answers


def beside_answers(
    words: WordSearch, encoding: "Encoding | None", answers: AnswerSearch | None
) -> tuple[WordSearch, MeaningSearch]:
    """The searches by words and by meaning, less what lies in two classmates' short answers."""
    if answers is None:
        return words, MeaningSearch.of(words, encoding)
    words = replace(words, alignments=_outside_answers(words.alignments, answers))
    meaning = MeaningSearch.of(words, encoding) if _has_prose(answers) else MeaningSearch(encoding)
    return words, replace(meaning, matches=[one for one in meaning.matches if not _in_answers(one, answers)])


def _outside_answers(alignments: Alignments, answers: AnswerSearch) -> Alignments:
    corpus, shifted = answers.corpus, _shifted(alignments, answers)
    kept = defaultdict(list)
    for key, found in alignments.items():
        for alignment in found:
            ours, theirs = answers.question_at[alignment.a], answers.question_at[alignment.b]
            counts = ((ours == PROSE) | (theirs == PROSE)) & (ours != PRINTED) & (theirs != PRINTED)
            if corpus.parties(key) in shifted:
                counts |= _across_questions(alignment, answers)
            if key[1] >= corpus.submitted or counts.all():
                kept[key].append(alignment)
            elif np.count_nonzero(counts) >= PHRASE:
                kept[key].append(alignment[counts])
    return dict(kept)


def _shifted(alignments: Alignments, answers: AnswerSearch) -> set[Parties]:
    """Those with several like answers under different questions: misnumbered, or from two versions of the quiz."""
    questions = defaultdict[Parties, set[int]](set)
    for key, found in alignments.items():
        for alignment in found:
            words = np.bincount(answers.question_at[alignment.a[_across_questions(alignment, answers)]])
            questions[answers.corpus.parties(key)].update(np.flatnonzero(words >= PHRASE).tolist())
    return {parties for parties, own in questions.items() if len(own) >= _SEVERAL}


def _across_questions(alignment: Alignment, answers: AnswerSearch) -> Flags:
    ours, theirs = answers.question_at[alignment.a], answers.question_at[alignment.b]
    flags: Flags = (ours >= 0) & (theirs >= 0) & (ours != theirs)
    return flags


def _has_prose(answers: AnswerSearch) -> bool:
    """Whether anything could be a rewording: of a source or archived work, or of a classmate's longer text."""
    corpus = answers.corpus
    prose = corpus.totals(answers.question_at == PROSE)[: corpus.submitted]
    writers = np.unique(corpus.owners[: corpus.submitted][prose >= PASSAGE])
    return corpus.compared > corpus.submitted or len(writers) > 1


def _in_answers(match: Match, answers: AnswerSearch) -> bool:
    sides = (answers.question_at[side.start : side.stop] for side in (match.a, match.b))
    return match.key[1] < answers.corpus.submitted and all(np.mean(side == PROSE) < 0.5 for side in sides)
