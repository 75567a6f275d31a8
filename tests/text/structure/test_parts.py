import random
from collections import Counter

import pytest
from classes import longest_paragraph, texts
from parts import AFTER, BEFORE, DRESSES, SAMPLES, in_essay, kinds

from ownwords.model.document import Document, Formatted, Span
from ownwords.text.structure import parts

EACH = [pytest.param(kind, sample, id=f"{kind}-{name}") for kind in SAMPLES for name, sample in SAMPLES[kind].items()]
DISPLAYS = {"table", "code", "formula", "caption"}  # a program's output is often a table as well


@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["lf", "crlf"])
@pytest.mark.parametrize(("kind", "sample"), EACH)
def test_each_sample_is_known_and_the_prose_around_it_is_left(kind, sample, line_end):
    text, sample = (piece.replace("\n", line_end) for piece in (in_essay(sample), sample))
    found = Counter(kinds(text, sample))
    assert found[None] <= 0.1 * found.total()
    assert found.most_common(1)[0][0] in (DISPLAYS if kind in DISPLAYS else {kind})
    assert set(kinds(text, BEFORE) + kinds(text, AFTER)) == {None}


@pytest.mark.parametrize(
    "cover",
    [
        "Eastmere College\nDepartment of History\nHIS204 Ports and People\nTutor: Dr Ilse Varga\nWord count: 1,980",
        "Universität Talheim\n\nSeminar: Stadt und Fluss\n\nDozentin: Dr. Runa Belz\n\nMatrikelnummer: 440172",
        "Námskeið: Saga hafna\nKennari: Ilse Varga\nNemandi: Ada Quill\nSkiladagur: 4. maí 2024",
        "THE LOST HARBOUR\n\nA thesis presented to the Faculty of Arts of Eastmere College.\n\nSupervisor: Dr Varga",
        "COVER SHEET\nPlease fill in this form and attach it to the front of your work.\nName:\tAda\nTutor:\tDr Varga",
        "Name: Ada Quill Student ID: 440172 Course: HIS204 Ports and People Tutor: Dr Ilse Varga",
        "青石大学\n\n历史学院\n\n姓名：周小雨\n\n学号：20240117",
    ],
)
def test_a_cover_sheet(cover):
    text = f"{cover}\n\n{BEFORE}"
    assert set(kinds(text, cover)) == {"front-matter"}
    assert set(kinds(text, BEFORE)) == {None}


def test_a_running_head():
    head = "Ada Quill - 440172 - Ports and People - Second Year - Final Essay"
    assert set(kinds(in_essay(head), head)) == {"front-matter"}


@pytest.mark.parametrize("sentence", ["I read {} last winter.", "My favourite is {}, oddly.", "{} tells the story."])
def test_a_long_title(sentence):
    title = "A True Account of the Great Flood upon the Eastern Marshes, with Remarks on the Repair of Its Banks"
    assert set(kinds(in_essay(sentence.format(title)), title)) == {"references"}


PARAGRAPHS = {
    "english": f"{AFTER} {BEFORE}".replace("the town", "the place"),
    "dutch": longest_paragraph(next(iter(texts("dutch").values()))),
    "finnish": "Satama oli koko kaupungin olemassaolon syy, ja kun se alkoi täyttyä mudalla, kaupunki alkoi tyhjentyä. "
    "Aluksi kukaan ei huomannut mitään, koska pienet veneet pääsivät yhä kulkemaan kuten ennenkin. Nykyään paikalla on "
    "vain leveä vihreä niitty, jonka reunaa pitkin kulkee vanha kivimuuri. Vierailijat kysyvät usein, miksi joku on "
    "rakentanut sellaisen muurin niin kauas vedestä, mutta harva heistä uskoo vastausta.",
}


@pytest.mark.parametrize("dress", DRESSES)
@pytest.mark.parametrize("language", PARAGRAPHS)
def test_a_dressed_paragraph_is_still_prose(language, dress):
    paragraph = PARAGRAPHS[language]
    dressed = DRESSES[dress](paragraph)
    text = f"{dressed}\n\n{paragraph.swapcase()}"
    assert kinds(text, dressed).count(None) >= 0.9 * len(paragraph.split())


@pytest.mark.parametrize("dress", ["one cell", "code fence", "caption", "reference", "footnote", "declaration"])
@pytest.mark.parametrize("language", ["chinese", "japanese"])
def test_so_is_one_without_spaces(language, dress):
    paragraph = longest_paragraph(next(iter(texts(language).values())))
    found = kinds(DRESSES[dress](paragraph), paragraph)
    assert found.count(None) >= 0.8 * len(found)


@pytest.mark.parametrize("setting", ["table", "footnote", "code", "formula", "caption", "contents", "heading"])
def test_formatting_hides_no_prose(setting):
    text = in_essay(PARAGRAPHS["english"])
    assert parts(Document("essay", text, formatting=(Formatted(Span(0, len(text)), setting),))) == []


@pytest.mark.parametrize("setting", ["table", "code", "formula", "caption"])
def test_formatting_names_what_shape_cannot(setting):
    piece = "mean height per plot"
    text = in_essay(piece)
    span = Span(text.index(piece), text.index(piece) + len(piece))
    assert set(kinds(text, piece, formatting=(Formatted(span, setting),))) == {setting}


@pytest.mark.parametrize(
    "prose",
    [
        "In 1998, 12 of the 40 boats were sold, and by 2004 only 9 were left to share a catch of 310 tonnes.",
        "Table 2 shows that the plants in the shade grew more slowly than the others.",
        "Vale, A. and her colleagues went back to the harbour in 2019 and found that nothing had changed.",
        "Many students have used ChatGPT to cheat. Schools should teach them why that is wrong. A ban will not work.",
        "I think this project should be our own work, because we learn more that way.",
        "I used to think that AI could never write a poem, but this essay will argue that it can.",
        "The use of AI will change the work of doctors. AI was used to read scans last year. ChatGPT passed an exam.",
        "In der Arbeit wird KI oft eingesetzt. KI schreibt Briefe und prüft Rechnungen.",
        "In Alder v. Finch County, 412 U.S. 77 (1973), the Court held that the board had no such power.",
        "The catch was 83 percent herring, 9 percent cod, 6 percent plaice, and 2 percent crab, which nobody wanted.",
        "This essay looks at plagiarism. Students who copy sources without citation face penalties for misconduct.",
        "Notes\n\nIn 1788 the harbour master wrote to London to ask for money to dredge the channel",
        "Source: The letter shows that the harbour master was afraid of losing his post, so that he is a poor witness.",
        "1.\tPour the acid into the flask and place it on the cross\n2.\tStart the clock as soon as it is in",
        "Declaration\n\nA river is a source of food for the people who live on its banks, and always has been. "
        "It is also a source of danger to them whenever the snow melts too quickly in the hills above the town.",
        "There are three reasons for this:\n\nCheaper to run\n\nEasier to mend in winter\n\nBetter for the river",
        "The gulls came in before the rain,\nAnd settled on the chapel wall;\nWe counted them, and counted twice.",
        "1. A stack gives back the last item first\n2. A queue gives back the oldest item\n3. Both can use an array",
        "The war ended at last (which nobody in Paris had expected in 1917 or for a long time after).",
    ],
)
def test_prose_that_resembles_a_part(prose):
    assert set(kinds(in_essay(prose), prose)) == {None}


@pytest.mark.parametrize("row", ["{0}\t{1}\t{0}", "plot {0} {1} {0}", "{0},{1},{0}", "{1}"])
def test_a_long_table_is_known_whole_and_hides_no_prose_within_it(row):
    rows = "\n".join(row.format(number, number / 8) for number in range(1000, 2000))
    text = f"{rows}\n{BEFORE}\n{rows}"
    assert set(kinds(text, rows)) == {"table"}
    assert set(kinds(text, BEFORE)) == {None}


def test_a_wide_cell_of_a_pdf_is_no_quotation():
    for before, kind in [("No Text\n\n1", None), ("One witness tells it like this:", "quotation")]:
        text = in_essay(f"{before}\n\n{PARAGRAPHS['dutch']}")
        block = Span(at := text.index(PARAGRAPHS["dutch"]), at + len(PARAGRAPHS["dutch"]))
        assert set(kinds(text, PARAGRAPHS["dutch"], block_quotes=(block,), pages=(0,))) == {kind}


def test_any_mixture_gives_spans_within_the_text():
    chance = random.Random(13)
    samples = [sample for kind in SAMPLES.values() for sample in kind.values()] + [BEFORE, "\n\n", "\r", "²", "٣ "]
    for _ in range(150):
        pieces = [
            sample[chance.randrange(len(sample)) :][: chance.randrange(300)] for sample in chance.sample(samples, 6)
        ]
        text = chance.choice(["", " ", "\n"]).join(pieces)
        assert all(0 <= start < end <= len(text) for (start, end), _ in parts(Document("essay", text)))
