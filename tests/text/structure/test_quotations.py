import pytest
from classes import texts

from ownwords.model.document import Document
from ownwords.text.structure import parts, quotations
from ownwords.text.structure.citing import citations


def quoted(text):
    return [text[start:end].strip() for start, end in quotations(Document("essay", text))]


@pytest.mark.parametrize("marks", ['""', "“”", "„“", "«»", "‘’", "''", "「」"])
def test_quotation_marks(marks):
    quotation = f"{marks[0]}the town's market isn't for sale{marks[1]}"
    assert quoted(f"It's true that she wrote {quotation} in the mayor's book.") == [quotation]


def test_apostrophes_and_an_unclosed_mark_quote_nothing():
    assert quoted("The students' essays weren't 'round yet.\n\nA 12\" ruler \"lay there.\n\nIt didn't move.") == []


def test_an_indent_marks_a_block_unless_it_is_the_layout():
    assert quoted("She writes at some length:\n\n    A set-off passage.\n\nI agree with it.\n\nSo do others.") == [
        "A set-off passage."
    ]
    assert quoted("\tFirst paragraph.\n\n\tSecond paragraph.\n\n\tThird paragraph.") == []


@pytest.mark.parametrize(
    "cite", ["(Vale, 2019, p. 4)", "(Vale 23)", "Vale (2019)", "[3]", "(Vale & Orr, n.d.)", "(████, 2019)"]
)
def test_citations(cite):
    text = f"this is so, as {cite} has it (or so I think)."
    assert [text[start:end] for start, end in citations(text)] == [cite]


@pytest.mark.parametrize("number", range(1, 7))
def test_reference_lists_in_each_style(number):
    text = texts("university")[f"essay-{number}"]
    ((start, end),) = reference_lists(text)
    assert end == len(text.rstrip())
    assert 0.6 < start / len(text) < 0.9


def test_prose_under_the_heading_is_no_reference_list():
    prose = (
        "In 2019 the town closed its centre to cars, and most of the shops that had feared it did better than before."
    )
    assert reference_lists(f"My essay.\n\nReferences\n\n{prose}") == []


def reference_lists(text):
    spans = [part.span for part in parts(Document("essay", text)) if part.kind == "references"]
    return [span for span in spans if "\n" in text[span.start : span.end]]
