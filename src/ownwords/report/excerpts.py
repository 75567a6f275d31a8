"""How much of each text the page holds: what some view shows, and no more."""

from collections import defaultdict

from ownwords.model.document import Document, Span
from ownwords.model.findings import Findings
from ownwords.report.outcome import is_permitted

Excerpt = tuple[int, str]  # where it starts in the whole text, and what it says

_SHORT = 8_000  # characters; a text up to this long is simply shown whole
_CONTEXT = 500  # characters kept on each side of a passage in a longer one
_MOST_HOLDERS = 200  # whose texts are shown for a passage that many hold; a prompt can be in ten thousand


def excerpts(findings: Findings, documents: dict[str, Document]) -> dict[str, list[Excerpt]]:
    """By path, for each document that some view shows."""
    in_question = _in_question(findings)
    shown: dict[str, list[Span]] = {path: [] for path in sorted(in_question)} | _shown(findings)
    return {path: _cut(documents[path], spans, path in in_question) for path, spans in shown.items()}


def _in_question(findings: Findings) -> set[str]:
    """The files of each student who has a similarity report to show, which holds them whole."""
    pairs = [*findings.leads, *findings.reuse, *filter(is_permitted, findings.pairs)]
    paths = {path for pair in pairs for path in (pair.a, pair.b)}
    paths.update(holder.path for case in findings.cases for holder in case.holders)
    paths.update(pair.a for pair in findings.borrowed)
    for passage in findings.common:
        most_first = sorted(passage.holders, key=lambda path: -findings.shares[path].common)
        paths.update(most_first[:_MOST_HOLDERS])
    if all(one.party == findings.documents[0].party for one in findings.documents):
        paths.update(findings.shares)
    parties = {one.party for one in findings.documents if one.path in paths}
    return {one.path for one in findings.documents if one.party in parties and one.status == "read"}


def _shown(findings: Findings) -> dict[str, list[Span]]:
    spans: dict[str, list[Span]] = defaultdict(list)
    for pair in (*findings.pairs, *findings.reuse):
        spans[pair.a] += [passage.a for passage in pair.passages]
        spans[pair.b] += [passage.b for passage in pair.passages]
        for path, span in (answer for row in pair.answers for answer in (row.a, row.b)):
            spans[path].append(span)
    for case in findings.cases:
        for holder in case.holders:
            spans[holder.path] += holder.spans
    for passage in findings.common:
        spans[passage.path].append(passage.span)
    for document in findings.documents:
        if document.disguises:
            spans[document.path] += [disguise.span for disguise in document.disguises]
    return spans


def _cut(document: Document, spans: list[Span], in_question: bool) -> list[Excerpt]:
    text = document.text
    if document.role == "archive":
        return _around(text, spans, 0)
    if len(text) <= _SHORT or in_question:
        return [(0, text)]
    return _around(text, spans, _CONTEXT)


def _around(text: str, spans: list[Span], context: int) -> list[Excerpt]:
    windows: list[list[int]] = []
    for start, end in sorted(spans):
        if windows and start - context <= windows[-1][1]:
            windows[-1][1] = max(windows[-1][1], end + context)
        else:
            windows.append([max(0, start - context), end + context])
    return [(start, text[start:end]) for start, end in windows]
