"""Builders of documents in each format, from text in which a blank line ends a paragraph.

In the text, `[[...]]` is set in white, and a paragraph that starts with `> ` is indented as a block quotation.
"""

import io
import re
import struct
import textwrap
import zipfile
import zlib
from html import escape

WORD_NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"'
)
ODF_NAMESPACES = (
    "".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0" ' for n in ["office", "text", "style", "table"])
    + 'xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0" '
    'xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0" '
    'xmlns:svg="urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0" xmlns:xlink="http://www.w3.org/1999/xlink"'
)
LINK_TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def paragraphs(text):
    """Each paragraph as (whether it is quoted, [(piece, whether it is white)])."""
    for paragraph in filter(str.strip, re.split(r"\n\s*\n", text.strip())):
        pieces = re.split(r"\[\[(.*?)]]", paragraph.removeprefix("> ").replace("\n", " "))
        yield paragraph.startswith("> "), [(piece, index % 2 == 1) for index, piece in enumerate(pieces) if piece]


def zipped(files):
    """A zip of {name: text or bytes}, the same on every call."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            method = zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()


def txt(text):
    return text.encode()


def word_run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def docx(text, author=None, created="2026-03-02T09:00:00Z"):
    body = ""
    for quoted, pieces in paragraphs(text):
        runs = "".join(word_run(piece, '<w:color w:val="FFFFFF"/>' * white) for piece, white in pieces)
        body += "<w:p>" + '<w:pPr><w:ind w:left="720"/></w:pPr>' * quoted + runs + "</w:p>"
    if author is None:
        return docx_from_xml(body)
    core = (
        '<coreProperties xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/">'
        f"<dc:creator>{escape(author)}</dc:creator><dcterms:created>{created}</dcterms:created></coreProperties>"
    )
    return docx_from_xml(body, {"docProps/core.xml": core})


def word_links(*links):
    """A part that lists links, each as (id, type, target)."""
    items = "".join(f'<Relationship Id="{id}" Type="{LINK_TYPES}/{kind}" Target="{to}"/>' for id, kind, to in links)
    return (
        f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{items}</Relationships>'
    )


def docx_from_xml(body, parts=None):
    types = (
        '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Default Extension="xml" '
        'ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>'
    )
    return zipped(
        {
            "[Content_Types].xml": types,
            "_rels/.rels": word_links(("rId1", "officeDocument", "word/document.xml")),
            "word/document.xml": f"<w:document {WORD_NAMESPACES}><w:body>{body}</w:body></w:document>",
            **(parts or {}),
        }
    )


def odt(text):
    body = ""
    for quoted, pieces in paragraphs(text):
        spans = "".join(f'<text:span text:style-name="T{white:d}">{escape(p)}</text:span>' for p, white in pieces)
        body += f'<text:p text:style-name="P{quoted:d}">{spans}</text:p>'
    styles = (
        '<style:style style:name="T1" style:family="text"><style:text-properties fo:color="#ffffff"/></style:style>'
        '<style:style style:name="P1" style:family="paragraph">'
        '<style:paragraph-properties fo:margin-left="0.5in"/></style:style>'
    )
    return odt_from_xml(body, styles)


def odt_from_xml(body, styles="", parts=None):
    content = (
        f"<office:document-content {ODF_NAMESPACES}><office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:text>{body}</office:text></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content, **(parts or {})})


def rtf(text):
    def escaped(piece):
        units = struct.iter_unpack("<h", re.sub(r"[\\{}]", r"\\\g<0>", piece).encode("utf-16-le"))
        return "".join(chr(unit) if 0 <= unit < 128 else rf"\u{unit}?" for (unit,) in units)

    body = ""
    for quoted, pieces in paragraphs(text):
        groups = "".join(rf"{{\cf{white:d} {escaped(piece)}}}" for piece, white in pieces)
        body += rf"\pard\li{720 * quoted} {groups}\par" + "\n"
    return (r"{\rtf1\ansi{\fonttbl{\f0 Arial;}}{\colortbl;\red255\green255\blue255;}" + body + "}").encode()


def html(text):
    body = ""
    for quoted, pieces in paragraphs(text):
        spans = "".join(f'<span style="color:#fff">{escape(p)}</span>' if white else escape(p) for p, white in pieces)
        body += f"<blockquote><p>{spans}</p></blockquote>\n" if quoted else f"<p>{spans}</p>\n"
    return f'<!DOCTYPE html>\n<html><head><meta charset="utf-8"></head><body>\n{body}</body></html>'.encode()


def pdf_string(text):
    return "(" + re.sub(r"[\\()]", r"\\\g<0>", text) + ")"


def pdf_line(text, x, y, size=10, setting=""):
    """Page content for one line of Courier, whose letters are 0.6 of its size wide."""
    return f"q BT /F1 {size} Tf {setting} {x} {y} Td {pdf_string(text)} Tj ET Q\n"


def pdf(text):
    """Pages of wrapped Courier. Characters that Windows-1252 lacks become question marks."""
    pages, y = [""], 720
    for quoted, pieces in paragraphs(text):
        marked = "".join(f"\1{piece}\2" if white else piece for piece, white in pieces)
        colour = "0"
        for line in textwrap.wrap(marked, 72 if quoted else 78, break_on_hyphens=False):
            if y < 72:
                pages, y = [*pages, ""], 720
            pages[-1] += f"BT /F1 10 Tf {108 if quoted else 72} {y} Td "
            for piece in re.split("([\1\2])", line):
                if piece in ("\1", "\2"):
                    colour = "1" if piece == "\1" else "0"
                elif piece:
                    pages[-1] += f"{colour} g {pdf_string(piece)} Tj "
            pages[-1] += "ET\n"
            y -= 14
        y -= 10
    return pdf_from_pages(pages)


def pdf_from_pages(contents, image=None, page_entries=""):
    """A PDF of Letter pages from their content streams, which may draw `image` (from Pillow) as /Im1."""

    def stream(data, entries=""):
        data = zlib.compress(data)
        return f"<<{entries}/Filter/FlateDecode/Length {len(data)}>>\nstream\n".encode() + data + b"\nendstream"

    width, height, pixels = (*image.size, image.convert("L").tobytes()) if image else (1, 1, b"\x80")
    kids = " ".join(f"{5 + 2 * index} 0 R" for index in range(len(contents)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(contents)}/Kids[{kids}]>>".encode(),
        b"<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>",
        stream(pixels, f"/Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceGray/BitsPerComponent 8"),
    ]
    resources = "/Resources<</Font<</F1 3 0 R>>/XObject<</Im1 4 0 R>>/ExtGState<</Clear<</ca 0>>>>>>"
    for content in contents:
        page = f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]{resources}/Contents {len(objects) + 2} 0 R"
        objects += [f"{page}{page_entries}>>".encode(), stream(content.encode("cp1252", "replace"))]
    data, table = b"%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    return data + f"{table}trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(data)}\n%%EOF\n".encode()


BUILDERS = {"txt": txt, "docx": docx, "odt": odt, "rtf": rtf, "html": html, "pdf": pdf}
