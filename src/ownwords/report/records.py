"""report.json: all the findings, and none of the essays' text."""

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import Any

import orjson

from ownwords import __version__
from ownwords.model.document import Document
from ownwords.model.findings import Findings, Pair, Passage, Share
from ownwords.report.authorship import authorship_records

Record = dict[str, Any]


def report_json(findings: Findings) -> bytes:
    record = {
        "generator": f"ownwords {__version__}",
        "documents": [_document(document, findings.shares.get(document.path)) for document in findings.documents],
        "references": [_reference(document) for document in findings.references],
        **class_record(findings, pair_record),
        "authorship": authorship_records(findings),
    }
    return dumps(record, orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def class_record(findings: Findings, of_pair: Callable[[Pair], Record]) -> Record:
    """The part that report.json and the page share."""
    return {
        "cases": findings.cases,
        "groups": findings.groups,
        "pairs": [of_pair(pair) for pair in findings.pairs],
        "reuse": [of_pair(pair) for pair in findings.reuse],
        "collages": findings.collages,
        "common": findings.common,
        "histogram": findings.histogram,
        "compared": findings.compared,
        "searched": findings.searched,
        "not_searched": findings.not_searched,
        "notes": findings.notes,
    }


def dumps(record: Record, option: int = 0) -> bytes:
    try:
        return orjson.dumps(record, default=_plain, option=option)
    except orjson.JSONEncodeError:
        # A file name that is not valid Unicode holds lone surrogates, which only the standard library will write.
        return json.dumps(record, default=_plain, indent=2).encode()


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return list(value)
    return _fields(value) if is_dataclass(value) else value.item()  # a NumPy number


def _fields(value: Any) -> Record:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def _document(document: Document, share: Share | None) -> Record:
    return {
        "path": document.path,
        "student": document.student,
        "status": document.status,
        "reason": document.reason,
        "disguises": [{"kind": one.kind, "span": one.span, "how": one.how} for one in document.disguises],
        "submission": document.submission,
        "names": document.names,
        "user_ids": document.user_ids,
        "submitted": document.submitted,
        "properties": document.properties,
        "sha256": document.sha256,
        "words": share and share.words,
        **shared_parts(share),
        "assignment": share and share.assignment,
    }


def shared_parts(share: Share | None) -> dict[str, float | None]:
    """How much of a text is also somewhere else. The parts may overlap."""
    if share is None:
        return {"matched": None, "common": None, "reused": None, "partners": None}
    return {"matched": share.matched, "common": share.common, "reused": share.reused, "partners": share.partners}


def _reference(document: Document) -> Record:
    names = ("path", "role", "student", "label", "status", "reason", "submitted", "sha256")
    return {name: getattr(document, name) for name in names}


def pair_record(pair: Pair) -> Record:
    return _fields(pair) | {"passages": [passage_record(passage) for passage in pair.passages]}


def passage_record(passage: Passage) -> Record:
    return {
        "a": [*passage.a],
        "b": [*passage.b],
        "kind": passage.kind,
        "excused": passage.excused,
        "excuse": passage.excuse,
        "cited": passage.cited,
        "words": passage.words,
        "sentences": [[[*a], [*b]] for a, b in passage.sentences],
    }
