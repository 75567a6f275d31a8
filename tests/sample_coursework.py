"""Findings beyond a pair of essays: a passage that several hold, a rewrite, a quiz and a thesis."""

import re
from itertools import pairwise

from classes import EXAMPLES, example, paragraphs
from sample_findings import FILLER, document, pair, passage, report, span

from ownwords.model.findings import Answers

PARAGRAPH = paragraphs(example("cleo-marsh"))[1]
OTHER_PARAGRAPH = paragraphs(example("cleo-marsh"))[2]
READING = (EXAMPLES / "sources" / "whose-streets.txt").read_text(encoding="utf-8")


def holder(name, *held, **fields):
    return document(name, "\n\n".join([f"The essay of number {sum(map(ord, name))}.", *held, FILLER[:189]]), **fields)


def chain(essays, text=PARAGRAPH):
    """Only enough leads to connect them, as where many hold one text."""
    return [pair(a, b, passage(a, b, text)) for a, b in pairwise(essays)]


def holding(*names, **fields):
    essays = [holder(name, PARAGRAPH) for name in names]
    return report(essays, pairs=chain(essays), **fields)


def sentences(one, text):
    return [span(one, sentence) for sentence in re.split(r"(?<=\.) ", text)]


def rewrite():
    """The third sentence of each side is left unpaired."""
    a, b = document("Fern Inkwell", example("fern-inkwell")), document("Ezra Pebble", example("ezra-pebble"))
    texts = [paragraphs(one.text)[2] for one in (a, b)]
    paired = list(zip(sentences(a, texts[0]), sentences(b, texts[1]), strict=False))
    del paired[2]
    found = passage(a, b, *texts, "heavy", sentences=tuple(paired), phrase="leaning on a cane over frozen stones")
    return report([a, b], pairs=[pair(a, b, found)])


QUIZ = {
    "What does a compiler do?": ("It turns source into machine code.", "It turns source into machine code.", 9),
    "What is a stack?": ("A pile of plates, last on frist off.", "A pile of plates, last on frist off.", 0),
    "What is a queue?": ("A line at the shop.", "First in, first out.", 3),
}


def quiz(names=("Ada Quill", "Bram Thistle"), questions=QUIZ):
    """Everyone after the first student answers as the second does."""
    sheets = {name: [] for name in names}
    for number, (question, (first, rest, _)) in enumerate(questions.items()):
        for name, sheet in sheets.items():
            text = first if name == names[0] else rest
            sheet.append(document(name, text, path=f"quiz.csv/{name}/{number}", submission=name, question=question))

    def row(a, b):
        places = [(one.path, span(one, one.text)) for one in (a, b)]
        return Answers(a.question, *places, a.text == b.text, questions[a.question][2] + len(names) - 2)

    def lead(ours, theirs):
        return pair(ours[1], theirs[1], passage(ours[1], theirs[1], ours[1].text), answers=[*map(row, ours, theirs)])

    documents = [answer for sheet in sheets.values() for answer in sheet]
    return report(documents, pairs=[lead(*two) for two in pairwise(sheets.values())])


def thesis():
    """A paragraph that a source and its mirror hold, a sentence from a third source, and a quotation."""
    air, short = paragraphs(READING)[3], "An independent cannot."
    quoted = "A street does not come to life merely because the cars have left it"
    text = f'{example("dov-lantern")}\n{air}\n\n{short} As one manager said, "{quoted}".'
    said = {"last_editor": "Kit Vane", "editing_minutes": "12", "tracked_authors": "Kit Vane; Dov Lantern"}
    work = document("Dov Lantern", text, properties=said, pages=(0, text.index(air) - 5))
    about = {"role": "source", "pages": (0, 200, READING.index(air) - 1), "properties": {"title": "Whose Streets?"}}
    gazette = document("gazette.pdf", READING, path="sources/gazette.pdf", **about)
    mirror = document("mirror.html", f"Menu\n{air}", path="sources/mirror.html", role="source")
    article = {"title": "Shop", "library": "Wikipedia", "date": "2020-03-31", "address": "https://example.org/Shop"}
    shop = document("Shop", OTHER_PARAGRAPH, path="w.zim/Shop", role="source", properties=article)
    lead = pair(work, gazette, passage(work, gazette, air), passage(work, gazette, quoted, excuse="quotation"))
    slight = [pair(work, one, passage(work, one, part), flagged=False) for one, part in ((shop, short), (mirror, air))]
    return report([work], references=[gazette, mirror, shop], pairs=[lead], borrowed=[lead, *slight])
