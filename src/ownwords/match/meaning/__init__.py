"""Matching on meaning. Its modules load the models' libraries, and so are imported only when a check needs them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ownwords.match.corpus import Corpus
from ownwords.match.match import Key, Match, Stretch
from ownwords.match.words.search import WordSearch
from ownwords.model.findings import Excuse

if TYPE_CHECKING:
    from ownwords.linguistics.encoding import Encoding
    from ownwords.match.meaning.sentences import Sentences


@dataclass(frozen=True, slots=True)
class MeaningSearch:
    encoding: "Encoding | None" = None
    passes: "list[Sentences]" = field(default_factory=list)  # one for each encoder
    matches: list[Match] = field(default_factory=list)
    verifies: bool = False  # whether the entailment model may be used

    @staticmethod
    def of(words: WordSearch, encoding: "Encoding | None") -> "MeaningSearch":
        if encoding is None:
            return MeaningSearch()
        from ownwords.match.meaning.entailment import can_verify
        from ownwords.match.meaning.search import encoded_sentences, rewordings

        passes = encoded_sentences(words, encoding)
        matches = [match for sentences in passes for match in rewordings(sentences, encoding)]
        return MeaningSearch(encoding, passes, matches, can_verify(encoding))

    def with_entailment(self, corpus: Corpus, matches: Sequence[Match]) -> list[Match]:
        from ownwords.match.meaning.entailment import with_entailment

        return with_entailment(corpus, matches, self.encoding) if self.encoding else []

    def explained_by(self, key: Key, stretch: Stretch) -> Excuse | None:
        """Whether the assignment or a source explains why two passages are alike."""
        return next(filter(None, (sentences.explained_by(key, stretch) for sentences in self.passes)), None)
