"""The sample texts as mappings of names to texts, and what tests ask of a report."""

import json
from pathlib import Path

from ownwords.match.corpus import Corpus
from ownwords.model.document import Document

TEXTS = Path(__file__).parent / "texts"
EXAMPLES = Path(__file__).parents[1] / "examples"


def texts(folder):
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted((TEXTS / folder).glob("*.txt"))}


def polished(count=30):
    return dict(list(texts("polished").items())[:count])


def short_answers():
    rows = map(json.loads, (TEXTS / "short-answers.jsonl").read_text(encoding="utf-8").splitlines())
    return {row["name"]: row["answer"] for row in rows}


def example(name):
    return (EXAMPLES / "essays" / f"{name}.txt").read_text(encoding="utf-8")


def paragraphs(text):
    return [paragraph.strip() for paragraph in text.split("\n\n") if paragraph.strip()]


def longest_paragraph(text):
    return max(paragraphs(text), key=len)


def inserted(text, addition):
    first, *rest = paragraphs(text)
    return "\n\n".join([first, addition, *rest])


def leads(report):
    return {frozenset((lead.a, lead.b)) for lead in report.leads}


def only(*pairs):
    return set(map(frozenset, pairs))


def excerpts(report, pair, path, excuse=None):
    """The text in `path` of the pair's passages with this excuse."""
    text = next(document.text for document in report.documents + report.references if document.path == path)
    spans = [passage.a if pair.a == path else passage.b for passage in pair.passages if passage.excuse == excuse]
    return [text[start:end] for start, end in spans]


def pair_of(report, one, other):
    return next(pair for pair in report.pairs if {pair.a, pair.b} == {one, other})


def corpus_of(*submitted, assignment=()):
    documents = [Document(f"{at}", text, submission=f"{at}") for at, text in enumerate(submitted)]
    return Corpus.of(documents, [], [Document("task", text, role="source") for text in assignment])
