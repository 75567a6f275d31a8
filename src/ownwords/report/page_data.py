"""The findings as the page's scripts take them."""

from ownwords import __version__
from ownwords.explain.phrases import phrases_of
from ownwords.model.document import Document
from ownwords.model.findings import Findings, Pair, Share
from ownwords.report.authorship import authorship_data
from ownwords.report.excerpts import Excerpt, excerpts
from ownwords.report.identity import digests, first_format_ids
from ownwords.report.outcome import borrowers, is_permitted, outcome, reading
from ownwords.report.records import Record, class_record, pair_record, shared_parts

DATA_FORMAT = 2

# Up to this many files, each has its digests in the page, so that a decision whose case has gone is still opened.
_ALL_IDENTIFIED = 5_000
_OF_A_SOURCE = ("title", "library", "date", "address")


def page_data(findings: Findings) -> Record:
    documents = {document.path: document for document in (*findings.documents, *findings.references)}
    texts = excerpts(findings, documents)
    parties = _party_numbers(findings, documents)
    shares = findings.shares
    judged = {result.file for result in findings.authorship}
    matched = {
        path for path, share in shares.items() if share.matched or share.common or share.reused or share.partners
    }
    detailed = [
        one for path, one in documents.items() if path in texts or path in judged or path in matched or _is_unusual(one)
    ]
    shown = {documents[path].party for path in texts}
    identified = [one for one in documents.values() if len(documents) <= _ALL_IDENTIFIED or one.party in shown]
    return {
        "format": DATA_FORMAT,
        "version": __version__,
        "outcome": outcome(findings)._asdict() | {"reading": reading(findings)},
        # Everyone has a short row, for the search; only those with something to show have details.
        "rows": [
            _row(one, parties[path], shares.get(path)) for path, one in documents.items() if one.role == "submission"
        ],
        "details": [
            _details(one, texts.get(one.path, []))
            | {"partyNumber": parties[one.path], "shares": shared_parts(shares.get(one.path))}
            for one in detailed
        ],
        "identities": _identities(identified, parties, findings.anonymised),
        **class_record(findings, _with_phrases),
        "common_phrases": _common_phrases(findings, documents),
        "borrowed": [pair_record(pair) for pair in findings.borrowed],
        "borrowers": borrowers(findings),
        "authorship": authorship_data(findings),
    }


def _row(document: Document, party: int, share: Share | None) -> tuple[object, ...]:
    row = document.path, document.student, party, share and share.words, share and share.assignment
    return (*row, document.question, document.column) if document.question else row


def _party_numbers(findings: Findings, documents: dict[str, Document]) -> dict[str, int]:
    """A run on writing style alone has a student's new and known work as separate submissions."""
    by_name = bool(findings.authorship) and not findings.shares
    numbers: dict[str, int] = {}
    return {
        path: numbers.setdefault((by_name and one.student) or one.party, len(numbers))
        for path, one in documents.items()
    }


def _is_unusual(document: Document) -> bool:
    is_group = len(document.names) > 1
    return document.role != "submission" or document.status != "read" or is_group or bool(document.reason)


def _details(document: Document, text: list[Excerpt]) -> Record:
    names = ["path", "student", "role", "label", "status", "reason", "submitted", "sha256", "question", "pages"]
    # Archived work shows nothing but its matches, and a saved web page's hidden menus are no disguise.
    if document.role == "submission":
        names += ["disguises", "properties", "names"]
    record = {name: getattr(document, name) for name in names}
    if document.role == "source":
        record["properties"] = {name: value for name, value in document.properties.items() if name in _OF_A_SOURCE}
    return record | {"excerpts": text, "length": len(document.text)}


def _identities(documents: list[Document], parties: dict[str, int], anonymised: bool) -> Record:
    older = first_format_ids(documents)
    return {
        one.path: known | {"party": parties[one.path], "first_format": older[one.path]}
        for one, known in zip(documents, digests(documents, anonymised), strict=True)
    }


def _common_phrases(findings: Findings, documents: dict[str, Document]) -> list[str]:
    texts = [documents[passage.path].text[slice(*passage.span)] for passage in findings.common]
    return phrases_of(texts, documents)


def _with_phrases(pair: Pair) -> Record:
    """A phrase is a student's text, which report.json never holds."""
    record: Record = pair_record(pair) | {"permitted": is_permitted(pair)}
    for passage, shown in zip(pair.passages, record["passages"], strict=True):
        shown["phrase"] = passage.phrase
    return record
