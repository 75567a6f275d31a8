import pytest
from sample_files import WORD_NAMESPACES, docx, docx_from_xml, html, word_links, zipped
from sample_files import word_run as run

from ownwords.readers import read

WHITE = '<w:color w:val="FFFFFF"/>'
DARK = '<w:shd w:val="clear" w:fill="1F3864"/>'
STYLES = f"""<w:styles {WORD_NAMESPACES}>
<w:style w:styleId="Pale"><w:basedOn w:val="Paler"/><w:rPr><w:color w:val="FAFAFA"/></w:rPr></w:style>
<w:style w:styleId="Paler"><w:basedOn w:val="Pale"/></w:style>
<w:style w:styleId="a3"><w:name w:val="Quote"/></w:style>
<w:style w:type="table" w:styleId="Banded"><w:tblStylePr><w:tcPr>{DARK}</w:tcPr></w:tblStylePr></w:style>
</w:styles>"""


def p(content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def table(*cells, cell="", whole=""):
    row = "".join(f"<w:tc><w:tcPr>{cell}</w:tcPr>{content}</w:tc>" for content in cells)
    return f"<w:tbl><w:tblPr>{whole}</w:tblPr><w:tr>{row}</w:tr></w:tbl>"


def read_body(body, parts=None):
    return read("essay.docx", docx_from_xml(body, {"word/styles.xml": STYLES, **(parts or {})}))


def test_changes_are_accepted_and_field_codes_left_out():
    body = p(
        f"{run('We ')}<w:del><w:r><w:delText>ran </w:delText></w:r></w:del><w:ins>{run('walked ')}</w:ins>"
        f"<w:moveFrom>{run('far ')}</w:moveFrom>",
        "<w:rPr><w:del/></w:rPr>",
    ) + p(f"<w:r><w:instrText>CITATION 12</w:instrText></w:r>{run('home (Li, 2020).')}")
    body += f"<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>{p(run('Gone'))}</w:tc></w:tr></w:tbl>"
    document = read_body(body)
    assert (document.text, document.disguises) == ("We walked home (Li, 2020).", ())


def test_notes_and_text_boxes_follow_their_paragraph_once():
    box = f"<w:drawing><w:txbxContent>{p(run('Boxed.'))}</w:txbxContent></w:drawing>"
    both = f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
    first = f'{run("We walked")}<w:r><w:footnoteReference w:id="2"/>{both}</w:r>{run(" home.")}'
    notes = f'<w:footnotes {WORD_NAMESPACES}><w:footnote w:id="2">{p(run("Slowly."))}</w:footnote></w:footnotes>'
    document = read_body(p(first) + table(p(run("One")), p(run("Two"))), {"word/footnotes.xml": notes})
    assert document.text.split("\n\n") == ["We walked home.", "Slowly.", "Boxed.", "One\tTwo"]


@pytest.mark.parametrize(
    ("properties", "how"),
    [
        ("<w:vanish/>", "text marked as hidden"),
        ('<w:sz w:val="2"/>', "tiny text"),
        ('<w:w w:val="1"/>', "tiny text"),
        ('<w:rStyle w:val="Pale"/>', "white text"),
        ('<w:color w:val="000000"/><w:highlight w:val="black"/>', "text in the background's colour"),
        (
            '<textFill xmlns="http://schemas.microsoft.com/office/word/2010/wordml"><noFill/></textFill>',
            "invisible text",
        ),
    ],
)
def test_ways_to_hide(properties, how):
    document = read_body(p(run("We walked ") + run("ferret ", properties) + run("home.")))
    assert document.text == "We walked home."
    assert [(found.hidden, found.how) for found in document.disguises] == [("ferret", how)]


def test_a_vanished_space_splits_no_word_and_a_tiny_one_joins_none():
    body = p(run("wal") + run(" ", "<w:vanish/>") + run("ked") + run(" ", '<w:sz w:val="2"/>') + run("home"))
    assert read_body(body).text == "walked home"


@pytest.mark.parametrize(
    "body",
    [
        table(p(run("Heading", WHITE)), cell=DARK),
        table(p(run("Heading", WHITE)), whole='<w:tblStyle w:val="Banded"/>'),
        p(run("Heading", WHITE), DARK),
        p(run("Heading", WHITE + '<w:highlight w:val="darkBlue"/>')),
        p(run("Heading", '<w:vanish w:val="0"/>')),
        p(run("Heading")) + p(run("Top of Form", "<w:vanish/>")),
        p(run("H"), '<w:framePr w:dropCap="drop"/>') + p(run("eading")),
        p(run("Heading"), f"<w:rPr>{WHITE}<w:vanish/></w:rPr>"),
        p('<w:r><w:drawing><wp:anchor behindDoc="1"/></w:drawing></w:r>') + p(run("Heading", WHITE)),
    ],
)
def test_what_a_marker_sees_is_no_disguise(body):
    document = read_body(body)
    assert (document.text, document.disguises) == ("Heading", ())


def test_a_quotation_style_counts_and_a_list_does_not():
    listed = p(run("An item."), '<w:numPr/><w:ind w:left="720"/>')
    hanging = p(run("Li, 2020."), '<w:ind w:left="720" w:hanging="720"/>')
    document = read_body(p(run("My own words.")) + listed + hanging + p(run("Theirs."), '<w:pStyle w:val="a3"/>'))
    assert [document.text[start:end] for start, end in document.block_quotes] == ["Theirs."]


def test_strict_documents_with_another_main_part():
    strict = "http://purl.oclc.org/ooxml/wordprocessingml/main"
    xml = f'<w:document xmlns:w="{strict}"><w:body>{p(run("Hi"))}</w:body></w:document>'
    links = word_links(("1", "officeDocument", "/word/other.xml"))
    assert read("a", zipped({"[Content_Types].xml": "", "_rels/.rels": links, "word/other.xml": xml})).text == "Hi"


@pytest.mark.parametrize("build", [docx, html])
def test_an_embedded_document_is_read(build):
    parts = {"word/_rels/document.xml.rels": word_links(("c", "aFChunk", "inner")), "word/inner": build("Inside.")}
    assert read_body('<w:altChunk r:id="c"/>', parts).text == "Inside."


def test_properties():
    assert read("a", docx("Hi", author="Ada")).properties == {"author": "Ada", "created": "2026-03-02T09:00:00Z"}
