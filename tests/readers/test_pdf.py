import textwrap

import pytest
from sample_files import pdf_from_pages, pdf_line

from ownwords.readers import read

FIRST = (
    "The owner has not raised the price of soup since I was nine, although the rent, the gas and the onions all went "
    "up, and her rival across Station Square closed for good in the spring of the year that the Number 12 bus stopped."
)
SECOND = (
    "Drivers argue about football with retired dentists while pupils finish their homework under the coat rack, and "
    "nobody is ever asked to leave before the chairs go up on the tables at six."
)
PICTURE = "q 612 0 0 792 0 0 cm /Im1 Do Q "


def column(lines, x=72, y=700, step=14, **options):
    return [pdf_line(line, x, y - step * row, **options) for row, line in enumerate(lines)]


def page(text, **options):
    return "".join(column(textwrap.wrap(text, 60), **options))


def read_pages(*pages, **options):
    return read("essay.pdf", pdf_from_pages(pages, **options))


@pytest.mark.parametrize("drawn", ["in order", "right first", "row by row"])
def test_columns_are_read_in_order(drawn):
    left, right = column(textwrap.wrap(FIRST, 36)), column(textwrap.wrap(SECOND, 36), x=320)
    rows = [line for row in range(9) for line in left[row : row + 1] + right[row : row + 1]]
    lines = {"in order": left + right, "right first": right + left, "row by row": rows}[drawn]
    assert read_pages("".join(lines)).text == f"{FIRST}\n\n{SECOND}"


@pytest.mark.parametrize("turn", ["0 1 -1 0 612 0", "-1 0 0 -1 612 792", "0 -1 1 0 0 792"])
def test_turned_text(turn):
    assert read_pages(f"{turn} cm {page(FIRST, y=500)}{page(SECOND, y=400)}").text == f"{FIRST}\n\n{SECOND}"


def test_a_sentence_runs_on_past_footnotes_and_running_text():
    lines = textwrap.wrap(FIRST.replace("nine,", "nine,1"), 60)
    one, two = ("".join(column(part, y=700)) for part in (lines[:2], lines[2:]))
    running = [pdf_line(f"Okafor, History {n}", 72, 750) + pdf_line(f"- {n} -", 300, 40) for n in (1, 2)]
    note = pdf_line("1 That was in 2011.", 72, 90, size=8)
    assert read_pages(running[0] + one + note, running[1] + two).text == f"{FIRST}\n\n1 That was in 2011."


def test_a_header_on_one_page_breaks_no_sentence():
    lines = textwrap.wrap(FIRST, 60)
    second = pdf_line("Soup and the town", 72, 755) + "".join(column(lines[2:]))
    assert read_pages("".join(column(lines[:2])), second).text == f"{FIRST}\n\nSoup and the town"


def test_a_last_line_that_ends_in_a_number_is_no_page_number():
    lines = ["It is all there for anyone who cares to read, in", "Source 2."]
    assert read_pages("".join(column(lines, y=120, step=28))).text == " ".join(lines)


def test_double_spaced_paragraphs_are_told_by_their_first_line():
    lines = [line for text in (FIRST, SECOND) for line in textwrap.wrap(text, 60, initial_indent=" " * 6)]
    drawn = [pdf_line(line.strip(), 108 if line[0] == " " else 72, 700 - 28 * row) for row, line in enumerate(lines)]
    document = read_pages("".join(drawn))
    assert (document.text, document.block_quotes) == (f"{FIRST}\n\n{SECOND}", ())


def test_hyphenation_is_undone_but_the_writers_hyphens_stay():
    lines = [
        "A run-off on an inter-",
        "national and well-",
        "known Anglo-Saxon run-",
        "off, in pre-",
        "and post-war days.",
    ]
    expected = "A run-off on an international and well-known Anglo-Saxon run-off, in pre- and post-war days."
    assert read_pages("".join(column(lines))).text == expected


def test_a_word_processor_is_not_taken_to_split_words():
    data = pdf_from_pages(["".join(column(["It is one of the toss-", "up states."]))])
    data = data.replace(b"xref\n0", b"99 0 obj\n<</Producer(Microsoft Word)>>\nendobj\nxref\n0")
    assert read("a", data.replace(b"/Root", b"/Info 99 0 R/Root")).text == "It is one of the toss-up states."


@pytest.mark.parametrize(
    ("content", "how"),
    [
        (pdf_line("ferret marzipan", 72, 500, setting="0.97 g"), "white text"),
        (pdf_line("ferret marzipan", 72, 500, setting="3 Tr"), "invisible text"),
        (pdf_line("ferret marzipan", 72, 500, setting="/Clear gs"), "invisible text"),
        (pdf_line("ferret marzipan", 72, 500, size=1), "tiny text"),
        (pdf_line("ferret marzipan", 720, 5000, setting=".1 0 0 .1 0 0 Tm"), "tiny text"),
        (pdf_line("ferret marzipan", 72, -50), "text off the page"),
        (pdf_line("ferret marzipan", 72, 500) + "1 g 60 490 200 30 re f", "covered text"),
        ("60 490 200 30 re f " + pdf_line("ferret marzipan", 72, 500), "text in the background's colour"),
    ],
)
def test_ways_to_hide(content, how):
    document = read_pages(page(FIRST) + content)
    assert document.text == FIRST
    assert [(found.hidden, found.how) for found in document.disguises] == [("ferret marzipan", how)]


@pytest.mark.parametrize(
    "content",
    [
        "0 0 .4 rg 0 600 612 150 re f " + page(FIRST, setting="1 g"),
        PICTURE + page(FIRST, setting="1 g"),
        PICTURE + page(FIRST, setting="3 Tr"),
        page(FIRST) + PICTURE,
        page(FIRST) + "/Clear gs 0 0 612 792 re f",
    ],
    ids=["dark banner", "white on a picture", "OCR layer", "OCR layer under its scan", "clear shape"],
)
def test_what_a_marker_sees_is_no_disguise(content):
    document = read_pages(content)
    assert (document.text, document.disguises, document.reason) == (FIRST, (), None)


def test_a_background_picture_excuses_no_hidden_text():
    document = read_pages(PICTURE + page(FIRST) + page(SECOND, y=500, setting="3 Tr"))
    assert (document.text, document.disguises[0].hidden) == (FIRST, SECOND)


def test_answers_typed_onto_the_page_are_read_but_comments_are_not():
    notes = [
        "/Subtype/FreeText/Contents(In a\\rbox.)",
        "/Subtype/Widget/FT/Tx/V(In a field.)",
        "/Subtype/Widget/FT/Btn/V/Off",
        "/Subtype/Text/Contents(A comment.)",
        "/Subtype/FreeText/F 2/Contents(Not shown.)",
    ]
    entries = "/Annots[" + "".join(f"<</Rect[9 9 99 99]{note}>>" for note in notes) + "]"
    assert read_pages(page(FIRST), page_entries=entries).text == f"{FIRST}\n\nIn a\nbox.\n\nIn a field."


def test_ligatures():
    data = pdf_from_pages([pdf_line("A Bne day", 72, 700)])
    names = b"/Encoding<</Differences[66/fi]>>"
    assert read("a", data.replace(b"/Encoding/WinAnsiEncoding", names)).text == "A fine day"


def test_accents_that_are_drawn_apart_go_on_their_letters():
    # As pdflatex does it: draw the accent, step back, draw the letter. A capital's accent is raised.
    small = "BT /F1 10 Tf 72 700 Td [(f\xa8) 600 (ur fran\xb8) 600 (cais, don\xb4t)] TJ ET "
    capital = pdf_line("\xa8", 72, 688.5) + pdf_line("Uber alles", 72, 686)
    assert read_pages(small + capital).text == "für français, don´t Über alles"


def test_a_printers_line_off_the_page_is_no_disguise():
    document = read_pages(page(FIRST) + pdf_line("soup-final.indd 45 12/03/2019 10:22", 72, -20))
    assert (document.text, document.disguises) == (FIRST, ())
