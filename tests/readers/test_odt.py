import pytest
from sample_files import ODF_NAMESPACES, odt_from_xml

from ownwords.readers import read


def style(name, kind, attributes):
    return f'<style:style style:name="{name}"><style:{kind}-properties {attributes}/></style:style>'


def test_reads_what_a_marker_sees():
    body = """<text:tracked-changes><text:p>ran</text:p></text:tracked-changes>
    <text:p>We<text:s/>walked<text:note><text:note-citation>1</text:note-citation>
    <text:note-body><text:p>Slowly.</text:p></text:note-body></text:note><office:annotation><text:p>Why?</text:p>
    </office:annotation><draw:frame><svg:title>Frame 1</svg:title><draw:text-box><text:p>Boxed.</text:p></draw:text-box>
    </draw:frame>
    home.</text:p>"""
    assert read("a", odt_from_xml(body)).text == "We walked home.\n\nSlowly.\n\nBoxed."


@pytest.mark.parametrize(
    ("attributes", "hidden"),
    [
        ('text:display="none"', True),
        ('fo:font-size="1pt"', True),
        ('fo:color="#000000" draw:opacity="0%"', True),
        ('fo:color="#ffffff" fo:background-color="#000080"', False),
        ('style:use-window-font-color="true" draw:opacity="0%"', False),  # LibreOffice's own default
    ],
)
def test_hidden_text(attributes, hidden):
    body = '<text:p>We walked <text:span text:style-name="T">slowly </text:span>home.</text:p>'
    document = read("a", odt_from_xml(body, style("T", "text", attributes)))
    assert (document.text, len(document.disguises)) == (
        ("We walked home.", 1) if hidden else ("We walked slowly home.", 0)
    )


def test_white_on_a_dark_cell():
    styles = style("C", "table-cell", 'fo:background-color="#202020"') + style("P", "text", 'fo:color="#ffffff"')
    body = '<table:table-cell table:style-name="C"><text:p text:style-name="P">Heading</text:p></table:table-cell>'
    assert read("a", odt_from_xml(body, styles)).text == "Heading"


def test_a_flat_document():
    body = "<office:body><office:text><text:p>Hi</text:p></office:text></office:body>"
    assert read("a.fodt", f"<office:document {ODF_NAMESPACES}>{body}</office:document>".encode()).text == "Hi"
