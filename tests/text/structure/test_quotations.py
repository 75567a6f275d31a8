import pytest
from classes import texts
from parts import AFTER, BEFORE

from ownwords.model.document import Document
from ownwords.text.structure import parts, quotations
from ownwords.text.structure.citing import citations

MARKS = """" "|“ ”|„ “|„ ”|” ”|« »|» «|» »|‹ ›|› ‹|‘ ’|' '|‚ ‘|’ ’
「 」|『 』|《 》|〈 〉|﴿ ﴾|﴾ ﴿|`` ''|` '|,, "|,, ''|'' ''|<< >>|“ \""""


def quoted(text):
    text = f"{text}\n\n{BEFORE}\n\n{AFTER}"
    return [text[start:end].strip() for start, end in quotations(Document("essay", text))]


@pytest.mark.parametrize("marks", MARKS.replace("\n", "|").split("|"))
def test_quotation_marks(marks):
    quotation = "the town's market isn't for sale".join(marks.split())
    assert quoted(f"It's true that she wrote {quotation} in the mayor's book, and {quotation}.") == [quotation] * 2


@pytest.mark.parametrize(
    "quotation",
    [
        "“they called it “progress” and went home”",
        '"they called it "progress" and went home"',
        "‘they called it ‘progress’ and went home’",
        "«ils ont dit « progrès » et sont partis»",
        "« ils sont partis avant l'aube »",
        "„sie nannten es ‚Fortschritt‘ und gingen“",
        "'the farmers' fields were under water'",
        '"a mark typed after the space "',
        '" spaces on both sides "',
        '"...and so it ended."',
        "“[t]he fields were under water”",
    ],
)
def test_nested_and_loosely_typed(quotation):
    assert (
        quoted(f"She wrote {quotation}and left." if quotation.endswith('e "') else f"So: {quotation} she wrote.")[0]
        == quotation
    )


def test_marks_without_spaces_around_them():
    assert quoted('他说"河水一夜之间淹没了整条街"，又说‘没有人再回来’。') == [
        '"河水一夜之间淹没了整条街"',
        "‘没有人再回来’",
    ]


def test_apostrophes_and_an_unclosed_mark_quote_nothing():
    assert quoted("The students' essays weren't 'round yet.\n\nA 12\" ruler \"lay there.\n\nIt didn't move.") == []


def test_a_garbled_apostrophe_opens_nothing():
    assert quoted("It didn‚Äôt move. Nobody could find the process' cause.") == []


def test_a_stray_mark_spoils_no_later_quotation():
    assert quoted('She said "never again.\n\nThen he said "we shall see" and left.') == ['"we shall see"']


@pytest.mark.parametrize("end", ["", "'"])
def test_a_citation_closes_a_quotation(end):
    assert quoted(f'She writes, "nobody built there again{end} (Vale, 2019).') == [f'"nobody built there again{end}']
    assert quoted(f'She writes, "nobody built there again{end}. The town emptied (Vale, 2019).') == []


def test_arabic_marks_as_typed():
    assert quoted('قال " جرف المد الشارع "، ثم سكت وقال " لم يبق أحد ".') == ['" جرف المد الشارع "', '" لم يبق أحد "']
    assert quoted("قال: {جرف المد الشارع}") == ["{جرف المد الشارع}"]


def test_an_indent_marks_a_block_unless_it_is_the_layout():
    assert quoted("She writes at some length:\n\n    A set-off passage.") == ["A set-off passage."]
    assert quoted("\tFirst paragraph.\n\n\tSecond paragraph.\n\n\tThird paragraph.") == []


@pytest.mark.parametrize(
    ("lead_in", "ending", "is_quoted"),
    [
        ("Vale (2019) describes the night:", "", True),
        ("One witness describes the night:", " (Vale, 2019, p. 4)", True),
        ("One witness describes the night:", " (44)", True),
        ("One witness describes the night:", "¹²", True),
        ("One witness describes the night:", " [4, p. 44]", True),
        ("One witness describes the night:", "\n\n(Vale, 2019)", True),
        ("One witness describes the night:", "\n\nBy morning only the chapel stood. (p. 45)", True),
        ("There were two reasons for it:", "\n\nThe railway took the rest. (Vale, 2019)", False),
        ("One witness describes the night:", "", False),
        ("Introduction:", " (Vale, 2019, p. 4)", False),
        ("One witness describes the night.", " (Vale, 2019, p. 4)", False),
    ],
)
def test_a_block_without_an_indent_must_be_introduced_and_cited(lead_in, ending, is_quoted):
    block = f"The tide took the lower street in a single night, and nobody ever built there again.{ending}"
    assert quoted(f"{lead_in}\n\n{block}") == [block] * is_quoted


def test_introduced_verse():
    verse = "The gulls came in before the rain,\n\nAnd settled on the chapel wall;\n\nWe never saw their like again."
    assert quoted(f"The ballad opens with an omen:\n\n{verse}") == [verse]


def test_verse_without_capitals():
    verse = "海鸥飞来雨未至，\n静立教堂旧墙头。\n此后年年潮水退，\n无人再见白帆舟。"
    assert quoted(f"诗人在开头这样写道：\n\n{verse}") == [verse]


def test_marks_round_a_whole_essay_credit_nobody():
    assert quotations(Document("essay", f"“{BEFORE} {AFTER}”")) == []


@pytest.mark.parametrize(
    "cite",
    [
        *["(Vale, 2019, p. 4)", "(Vale 23)", "Vale (2019)", "[3]", "[2, 5-7]", "(Vale & Orr, n.d.)", "(████, 2019)"],
        *["(vgl. Öhler 2019: 4)", "(Ветлугин, 2012, с. 4)", "（周明远，2019）", "(الزهراني، 2016)", r"\citep[4]{vale}"],
        "(see Vale et al., 2019; Orr & Pike, 2004; van Dessel, 2011, p. 3)",
    ],
)
def test_citations(cite):
    text = f"this is so, as {cite} has it (or so I think)."
    assert [text[start:end] for start, end in citations(text)] == [cite]


@pytest.mark.parametrize("number", range(1, 7))
def test_reference_lists_in_each_style(number):
    text = texts("university")[f"essay-{number}"]
    spans = [part.span for part in parts(Document("essay", text)) if part.kind == "references"]
    ((start, end),) = [span for span in spans if "\n" in text[span.start : span.end]]
    assert end == len(text.rstrip())
    assert 0.6 < start / len(text) < 0.9
