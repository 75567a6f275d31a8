"""One check, from documents to findings."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from ownwords.detect import links
from ownwords.detect.common import common_passages
from ownwords.detect.evidence import Evidence
from ownwords.detect.pairs import Listing, Teams
from ownwords.direction import with_sources
from ownwords.explain.cases import cases
from ownwords.match.corpus import Corpus
from ownwords.model.document import Document
from ownwords.model.findings import Findings

if TYPE_CHECKING:
    from ownwords.linguistics.statements import Encoding

_TOO_SHORT = 20  # words


def detect(
    documents: list[Document],
    references: Sequence[Document] = (),
    assignment: Sequence[Document] = (),
    teams: Teams = (),
    encoding: "Encoding | None" = None,
    own_work: Teams = (),
    archive_words: int = 0,
    later: Collection[str] = (),
) -> Findings:
    """`own_work` pairs a submission with an archived one by the same student. `archive_words` is the archive's size."""
    corpus = Corpus.of(_read(documents), _read(references), assignment)
    evidence = Evidence.of(corpus, encoding, archive_words)
    listing = Listing(evidence, teams, own_work)
    by_path = {document.path: document for document in corpus.documents[: corpus.compared]}
    pairs = with_sources(listing.pairs(), by_path, later)
    findings = Findings(documents, list(references), pairs, listing.reuse(), shares=listing.shares())
    findings.searched, findings.not_searched = evidence.searched, evidence.not_searched
    findings.compared = corpus.class_size + corpus.compared - corpus.submitted + archive_words > 1
    findings.cases = cases(findings.leads, by_path)
    findings.groups = links.groups(findings.leads, by_path)
    findings.collages = links.collages(findings.leads, by_path)
    findings.common = common_passages(evidence.words.excuses)
    findings.histogram = listing.overlap.histogram()
    for path, share in findings.shares.items():
        if share.words < _TOO_SHORT and not by_path[path].reason:
            by_path[path].reason = f"Too short to judge: {share.words} word{'s' * (share.words != 1)}."
    return findings


def _read(documents: Sequence[Document]) -> list[Document]:
    return [document for document in documents if document.status == "read"]
