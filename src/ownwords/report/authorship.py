"""Authorship results as report.json and the page hold them. Only the page gets any text."""

from dataclasses import fields
from typing import Any

from ownwords.model.authorship import Authorship, Habit
from ownwords.model.findings import Findings

_FOR_THE_PAGE = {"earlier", "marks", "earlier_marks"}


def authorship_records(findings: Findings) -> list[dict[str, Any]]:
    return [_record(result, with_texts=False) for result in findings.authorship]


def authorship_data(findings: Findings) -> list[dict[str, Any]]:
    """With the texts of the queried essays and of the most doubtful others, and their students' earlier texts."""
    texts = {document.path: document.text for document in findings.documents}
    data = []
    for result in findings.authorship:
        to_read = bool(result.earlier) and (result.queried or result.verdict != "consistent")
        text = texts[result.file] if to_read else None
        data.append(_record(result, to_read) | {"queried": result.queried, "text": text})
    return data


def _record(result: Authorship, with_texts: bool) -> dict[str, Any]:
    def shown(value: Authorship | Habit) -> dict[str, Any]:
        names = [field.name for field in fields(value) if with_texts or field.name not in _FOR_THE_PAGE]
        return {name: getattr(value, name) for name in names}

    record = shown(result) | {"habits": [*map(shown, result.habits)]}
    if stretch := result.stretch:
        record["stretch"] = {"span": stretch.span, "words": stretch.words, "habits": [*map(shown, stretch.habits)]}
    return record
