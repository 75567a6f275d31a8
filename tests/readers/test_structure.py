"""Tables, notes, pages and the like, as the file has them."""

import random
import textwrap

import binary_samples
import pytest
from sample_files import WORD_NAMESPACES, docx_from_xml, odt_from_xml, pdf_from_pages, pdf_line, word_run

from ownwords.readers import read

ROWS = [["", "Mass (g)", "Time (s)"], ["Trial 1", "4.2", "11.0"], ["Trial 2", "", "9.5"]]
TABLE = "\tMass (g)\tTime (s)\nTrial 1\t4.2\t11.0\nTrial 2\t\t9.5"
PROSE = (
    "The owner has not raised the price of soup since I was nine, although the rent, the gas and the onions all went "
    "up, and her rival across Station Square closed for good in the spring of the year that the last bus stopped."
)
QUOTED = (
    "A town needs one room where nobody is asked why they have come, and where the cheapest thing on the menu buys "
    "a whole afternoon by the window. (Okafor, 2019, p. 14)"
)


def set_as(document, setting):
    return [document.text[slice(*one.span)] for one in document.formatting if one.setting == setting]


def word(text, style=""):
    return "<w:p>" + f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' * bool(style) + word_run(text) + "</w:p>"


def word_notes(text):
    note = f'<w:footnote w:id="2">{word(text)}</w:footnote>'
    return {"word/footnotes.xml": f"<w:footnotes {WORD_NAMESPACES}>{note}</w:footnotes>"}


WORD_MARK = '<w:r><w:footnoteReference w:id="2"/></w:r>'


def with_table(kind, rows):
    def table(whole, row, cell):
        return whole.format("".join(row.format("".join(map(cell.format, cells))) for cells in rows))

    if kind == "docx":
        cells = table("<w:tbl>{}</w:tbl>", "<w:tr>{}</w:tr>", f"<w:tc>{word('{}')}</w:tc>")
        return docx_from_xml(word("Before") + cells + word("After"))
    if kind == "odt":
        cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
        cells = table("<table:table>{}</table:table>", "<table:table-row>{}</table:table-row>", cell)
        return odt_from_xml(f"<text:p>Before</text:p>{cells}<text:p>After</text:p>")
    if kind == "html":
        return table("<p>Before</p><table>{}</table><p>After</p>", "<tr>{}</tr>", "<td>{}</td>").encode()
    if kind == "rtf":
        return table(r"{{\rtf1 Before\par{}\pard After}}", r"\trowd\intbl {}\row", r"{}\cell ").encode()
    inside, row_end = b"\x16\x24\x01", ("\x07", b"", b"\x17\x24\x01")
    cells = [run for row in rows for run in [*((f"{cell}\x07", b"", inside) for cell in row), row_end]]
    return binary_samples.doc_from_runs([("Before\r", b"", b""), *cells, ("After\r", b"", b"")])


with_tables = pytest.mark.parametrize("kind", ["docx", "odt", "html", "rtf", "doc"])


@with_tables
def test_a_table_has_a_line_for_each_row_and_a_tab_for_each_column(kind):
    document = read("report", with_table(kind, ROWS))
    assert document.text == f"Before\n\n{TABLE}\n\nAfter"
    assert set_as(document, "table") == [TABLE.lstrip()]


@with_tables
def test_prose_that_a_table_lays_out_keeps_its_paragraphs(kind):
    document = read("report", with_table(kind, [["Answer", PROSE], ["Mark", "7"]]))
    assert document.text == f"Before\n\nAnswer\n\n{PROSE}\n\nMark\t7\n\nAfter"


@with_tables
def test_any_table_can_be_read_back_from_the_text(kind):
    chance = random.Random(kind)
    for _ in range(20):
        rows = [[*chance.choices(["", "7", "a b"], k=chance.randrange(4)), "9.5"] for _ in range(chance.randint(1, 4))]
        lines = read("report", with_table(kind, rows)).text.split("\n")[2:-2]
        assert [line.split("\t") for line in lines] == rows


def test_a_merged_cell_keeps_the_columns_after_it_and_a_note_breaks_no_row():
    wide = f'<w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr><w:p>{word_run("Both")}{WORD_MARK}</w:p></w:tc>'
    data = docx_from_xml(f"<w:tbl><w:tr>{wide}<w:tc>{word('Third')}</w:tc></w:tr></w:tbl>", word_notes("Dry."))
    assert read("a", data).text == "Both\t\tThird\n\nDry."


NOTED = {
    "a.docx": docx_from_xml(
        f"<w:p>{word_run('We walked.')}{WORD_MARK}{word_run(' Then we ran.')}</w:p>", word_notes("Okafor, 14.")
    ),
    "a.odt": odt_from_xml(
        "<text:p>We walked.<text:note><text:note-citation>1</text:note-citation><text:note-body>"
        "<text:p>Okafor, 14.</text:p></text:note-body></text:note> Then we ran.</text:p>"
    ),
    "a.rtf": rb"{\rtf1 We walked.\chftn{\*\footnote\chftn Okafor, 14.} Then we ran.\par}",
    "a.doc": binary_samples.doc_from_runs([("We walked.\2 Then we ran.\r", b"", b"")], "\2 Okafor, 14.\r"),
    "pandoc.html": b'<p>We walked.<a href="#fn1"><sup>1</sup></a> Then we ran.<ol><li id="fn1"><p>Okafor, 14.</ol>',
    "word.html": b'<p>We walked.<a href="#n1" name="r1">[1]</a> Then we ran.'
    b'<p><a href="#r1" name="n1">[1]</a> Okafor, 14.',
    "a.md": b"We walked.[^o] Then we ran.\n\n[^o]: Okafor, 14.\n",
    "a.pdf": pdf_from_pages([pdf_line("We walked.1 Then we ran.", 72, 700) + pdf_line("1 Okafor, 14.", 72, 90, 8)]),
}


@pytest.mark.parametrize("name", NOTED)
def test_a_footnote_is_tied_to_its_mark(name):
    document = read(name, NOTED[name])
    mark, note = document.formatting
    assert (mark.setting, note.setting) == ("note-mark", "footnote")
    assert mark.note == note.note != ""
    assert document.text[: mark.span.start] == "We walked."
    assert document.text[mark.span.end :].startswith(" Then")
    assert document.text[slice(*note.span)].endswith("Okafor, 14.")


STYLED = {
    "a.docx": docx_from_xml(
        word("Soup 1", "TOC1") + word("Soup", "Heading1") + word("x = 1", "SourceCode") + word("Figure 1", "Caption")
    ),
    "a.odt": odt_from_xml(
        "<text:table-of-content><text:p>Soup 1</text:p></text:table-of-content><text:h>Soup</text:h>"
        '<text:p text:style-name="Preformatted_20_Text">x = 1</text:p>'
        '<text:p text:style-name="Caption">Figure 1</text:p>'
    ),
    "a.html": b"<nav>Soup 1</nav><h2>Soup</h2><pre><code>x = 1</code></pre><figcaption>Figure 1</figcaption>",
    "a.rtf": rb"{\rtf1{\stylesheet{\s1\b toc 1;}{\s2\b heading 1;}{\s3\b HTML Preformatted;}{\s4\b caption;}}"
    rb"\s1 Soup 1\par\s2 Soup\par\s3 x = 1\par\s4 Figure 1\par}",
}


@pytest.mark.parametrize("name", STYLED)
def test_styles_say_what_a_paragraph_is(name):
    document = read(name, STYLED[name])
    found = [(one.setting, document.text[slice(*one.span)]) for one in document.formatting]
    assert found == [("contents", "Soup 1"), ("heading", "Soup"), ("code", "x = 1"), ("caption", "Figure 1")]


def test_a_formula_keeps_its_place_after_hidden_text():
    math = '<m:oMath xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"><m:t>E=mc</m:t></m:oMath>'
    runs = word_run("  So ") + word_run("marzipan ferret ", "<w:vanish/>") + math + word_run(" holds.")
    assert set_as(read("a", docx_from_xml(f"<w:p>{runs}</w:p>")), "formula") == ["E=mc"]
    assert set_as(read("a.html", b"<p>So <math><mi>E</mi><mo>=</mo><mi>mc</mi></math> holds."), "formula") == ["E=mc"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_markdown(line_end):
    code, table = "```py\n# no heading\n```", "| a | b |\n|---|--:|\n| 1 | 2 |"
    text = f"# Soup\n\nIt was $3 or $4, so $x^2$ and `y`.\n\n{code}\n\n{table}\n\n    Indented prose."
    document = read("a.md", text.replace("\n", line_end).encode())
    found = [(one.setting, document.text[slice(*one.span)].replace("\r", "")) for one in document.formatting]
    assert found == [("heading", "# Soup"), ("formula", "$x^2$"), ("code", "`y`"), ("code", code), ("table", table)]


PAGED = {
    "docx": docx_from_xml(f"<w:p>{word_run('One ')}<w:r><w:lastRenderedPageBreak/></w:r>{word_run('two')}</w:p>"),
    "odt": b'<office:document xmlns:office="o" xmlns:text="t"><office:body><office:text text:use-soft-page-breaks='
    b'"true"><text:p>One <text:soft-page-break/>two</text:p></office:text></office:body></office:document>',
    "pdf": pdf_from_pages([pdf_line("One", 72, 400), pdf_line("two", 72, 500)]),
}


@pytest.mark.parametrize("kind", PAGED)
def test_a_page_may_begin_inside_a_paragraph(kind):
    document = read("a", PAGED[kind])
    assert (document.text, document.pages) == ("One two", (0, 4))


def test_a_blank_page_counts_and_a_file_that_was_never_laid_out_has_no_pages():
    assert read("a", pdf_from_pages([pdf_line("One", 72, 400), "", pdf_line("two", 72, 500)])).pages[2] == 4
    assert read("a", docx_from_xml(word("One"))).pages == ()


def double_spaced(*paragraphs):
    """From (text, the indent of its first line, that of the others, that on the right), in letters."""
    lines = [
        line
        for text, first, left, right in paragraphs
        for line in textwrap.wrap(text, 76 - right, initial_indent=" " * first, subsequent_indent=" " * left)
    ]
    drawn = [
        pdf_line(one.strip(), 72 + 6 * (len(one) - len(one.lstrip())), 700 - 28 * row) for row, one in enumerate(lines)
    ]
    return read("a.pdf", pdf_from_pages(["".join(drawn)]))


@pytest.mark.parametrize("after", [0, 6], ids=["the paragraph goes on", "a new paragraph"])
@pytest.mark.parametrize("right", [0, 6])
@pytest.mark.parametrize("lead_in", ["Okafor says:", "As Okafor puts it,"])
@pytest.mark.parametrize("quoted", [QUOTED, QUOTED.lower()], ids=["a new sentence", "the sentence goes on"])
def test_a_block_quotation_with_no_space_around_it(after, right, lead_in, quoted):
    document = double_spaced((f"{PROSE} {lead_in}", 6, 0, 0), (quoted, 6, 6, right), (PROSE, after, 0, 0))
    assert [document.text[slice(*span)] for span in document.block_quotes] == [quoted]


def test_a_quotation_that_fills_most_of_its_page():
    lines = textwrap.wrap(f"{PROSE} {PROSE} Okafor says:", 70)
    first = "".join(pdf_line(line, 72, 600 - 14 * row) for row, line in enumerate(lines))
    lines = textwrap.wrap(f"{QUOTED} {QUOTED}", 64)
    second = "".join(pdf_line(line, 108, 600 - 14 * row) for row, line in enumerate(lines))
    document = read("a", pdf_from_pages([first, second + pdf_line("That is all there is to say of it.", 72, 480)]))
    assert [document.text[slice(*span)] for span in document.block_quotes] == [f"{QUOTED} {QUOTED}"]


def test_a_table_in_a_pdf_but_not_a_list():
    def drawn(rows, step):
        cells = [(cell, column, row) for row, cells in enumerate(rows) for column, cell in enumerate(cells) if cell]
        return read("a", pdf_from_pages(["".join(pdf_line(c, 72 + step * x, 600 - 14 * y) for c, x, y in cells)]))

    assert drawn(ROWS, 100).text == TABLE
    assert drawn([[f"{number}.", "Soup of the day."] for number in range(1, 6)], 30).formatting == ()


def test_like_footnotes_on_several_pages_are_no_footer():
    pages = [pdf_line(f"We walked.{n} We ran.", 72, 400) + pdf_line(f"{n} Ibid., {n}4.", 72, 90, 8) for n in (1, 2)]
    assert set_as(read("a", pdf_from_pages(pages)), "footnote") == ["1 Ibid., 14.", "2 Ibid., 24."]


def test_a_hanging_indent_is_no_quotation():
    entry = f"Okafor, D. (2019). Soup and the town, a history of one room and its tables. {PROSE}"
    assert double_spaced((PROSE, 6, 0, 0), ("References", 0, 0, 0), (entry, 0, 6, 0)).block_quotes == ()
    assert double_spaced((PROSE, 6, 0, 0), (PROSE, 6, 0, 0), (PROSE, 0, 6, 0), (QUOTED, 0, 6, 0)).block_quotes == ()


ABOUT = {
    "docx": docx_from_xml(
        f'<w:p><w:ins w:author="Cleo">{word_run("Soup")}</w:ins><w:del w:author="Bram"/></w:p>',
        {
            "docProps/core.xml": "<p><title>On soup</title><lastModifiedBy>Bram</lastModifiedBy></p>",
            "docProps/app.xml": "<Properties><TotalTime>95</TotalTime></Properties>",
        },
    ),
    "odt": odt_from_xml(
        "<text:tracked-changes><office:change-info><creator>Cleo</creator></office:change-info><office:change-info>"
        "<creator>Bram</creator></office:change-info></text:tracked-changes><text:p>Soup</text:p>",
        parts={
            "meta.xml": "<d><meta><title>On soup</title><creator>Bram</creator>"
            "<editing-duration>PT1H35M12S</editing-duration></meta></d>"
        },
    ),
    "rtf": rb"{\rtf1{\*\revtbl{Unknown;}{Cleo;}{Bram;}}{\info{\title On soup}{\operator Bram}{\edmins95}}Soup}",
}


@pytest.mark.parametrize("kind", ABOUT)
def test_what_a_file_says_of_itself(kind):
    document = read("a", ABOUT[kind])
    about = {"title": "On soup", "last_editor": "Bram", "editing_minutes": "95", "tracked_authors": "Bram; Cleo"}
    assert (document.text, document.properties) == ("Soup", about)
