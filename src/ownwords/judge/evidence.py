"""All that one check finds, before anything is decided."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ownwords.judge.judge import Judge
from ownwords.match.answers.search import AnswerSearch
from ownwords.match.corpus import Corpus
from ownwords.match.match import Match
from ownwords.match.meaning import MeaningSearch
from ownwords.match.words.search import WordSearch
from ownwords.model.document import Document

Teams = Collection[frozenset[str]]  # pairs of submissions


@dataclass(frozen=True, slots=True)
class Work:
    """What one check compares, and what is known of it."""

    documents: Sequence[Document]
    references: Sequence[Document] = ()  # sources, and what an archive or a library offered
    assignment: Sequence[Document] = ()
    teams: Teams = ()  # may share everything
    own_work: Teams = ()  # a submission, and an archived one by the same student
    later: Collection[str] = ()  # archived texts that may be younger than the class
    archive_words: int = 0
    library_words: int = 0
    partners: Teams = ()  # may share data and method

    def corpus(self) -> Corpus:
        submitted, references = (
            [one for one in side if one.status == "read"] for side in (self.documents, self.references)
        )
        return Corpus.of(submitted, references, self.assignment)


@dataclass(frozen=True, slots=True)
class Evidence:
    work: Work
    words: WordSearch
    meaning: MeaningSearch
    judge: Judge
    matches: list[Match]
    answers: AnswerSearch | None = None

    @property
    def corpus(self) -> Corpus:
        return self.words.corpus
