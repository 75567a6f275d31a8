"""The archived work that takes part in a check, and what it adds to the findings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ownwords.archive.meaning import Known, knowing
from ownwords.archive.styles import add_styles
from ownwords.judge.evidence import Work
from ownwords.linguistics.encoding import Encoding
from ownwords.model.document import Document
from ownwords.model.findings import Findings


class Archived(NamedTuple):
    document: Document
    compared: bool  # it may be the source of a passage
    writers: list[str]  # the class's submissions by the same student
    known: bool  # it shows a student's style
    later: bool  # it may be younger than the class


@dataclass(slots=True)
class Earlier:
    work: list[Archived]
    words: int  # in the whole archive
    handouts: list[Document]  # to be treated as the assignment's text
    vectors: Known
    searched: list[str] = field(default_factory=list)
    not_searched: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def references(self) -> list[Document]:
        return [one.document for one in self.work if one.compared]

    def joined_to(self, work: Work) -> Work:
        return replace(
            work,
            references=[*work.references, *self.references],
            own_work={frozenset((writer, one.document.submission)) for one in self.work for writer in one.writers},
            later={one.document.path for one in self.work if one.later},
            archive_words=self.words,
        )

    def knowing(self, encoding: Encoding | None) -> Encoding | None:
        return encoding and knowing(encoding, self.vectors)

    def renamed(self, documents: Sequence[Document], submissions: Mapping[str, str]) -> "Earlier":
        """With these documents in place of its own, and the class's submissions under new keys."""
        work = [
            one._replace(document=document, writers=[submissions[writer] for writer in one.writers])
            for one, document in zip(self.work, documents, strict=True)
        ]
        return replace(self, work=work)

    def complete(self, findings: Findings, assignment: Sequence[Document]) -> None:
        """Add authorship and what was searched, and drop the archived work that nothing names."""
        named = {pair.b for pair in (*findings.pairs, *findings.reuse)}
        findings.references = [one for one in findings.references if one.role != "archive" or one.path in named]
        add_styles(findings, self.work, assignment)
        findings.searched += self.searched
        findings.not_searched += self.not_searched
        findings.notes += self.notes
