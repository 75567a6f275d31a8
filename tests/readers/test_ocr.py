import io

import pytest
from optional import need
from sample_files import docx_from_xml, pdf, pdf_from_pages, pdf_line, word_links, word_run

from ownwords.readers import ocr, read

TYPED = pdf_line("A typed page.", 72, 700)
SCANNED = "q 612 0 0 792 0 0 cm /Im1 Do Q "


def picture(words):
    image = need("PIL.Image").new("L", (520, 90), "white")
    need("PIL.ImageDraw").Draw(image).text((20, 25), words, font_size=36)
    return image


def saved(image, kind="PNG", **options):
    image.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def docx_with(image, points):
    extent = f'<wp:extent cx="{12700 * points}" cy="{3000 * points}"/>'
    body = f'<w:p>{word_run("Typed.")}<w:r><w:drawing>{extent}<a:blip r:embed="i"/></w:drawing></w:r></w:p>'
    return docx_from_xml(body, {"word/_rels/document.xml.rels": word_links(("i", "image", "i")), "word/i": image})


@pytest.fixture
def without_ocr(monkeypatch):
    monkeypatch.setattr(ocr, "installed", lambda: False)


@pytest.mark.parametrize("data", [pdf_from_pages([SCANNED] * 2), b"\x89PNG\r\n"], ids=["pdf", "png"])
def test_a_scan_is_named(without_ocr, data):
    document = read("essay", data)
    assert document.status == "unreadable"
    assert document.reason == f"It is a scan or picture with no text layer. {ocr.INSTALL}"


def test_scanned_pages_among_typed_ones_are_named(without_ocr):
    stamped = SCANNED + pdf_line("Scanned with a phone", 72, 400)
    document = read("essay", pdf_from_pages([TYPED, SCANNED, "", stamped]))
    assert document.text.startswith("A typed page.")
    assert document.reason.startswith("Pages 2, 4 are scans")


def test_a_pasted_picture_is_named_but_not_a_logo(without_ocr):
    assert "picture was not checked" in read("essay", docx_with(b"", 400)).reason
    assert "picture was not checked" in read("a", pdf_from_pages([TYPED + "400 0 0 90 72 500 cm /Im1 Do"])).reason
    assert read("essay", docx_with(b"", 60)).reason is None
    assert read("essay", pdf("Typed.")).reason is None


def test_pictures_are_read_with_the_extra():
    need("rapidocr")
    image = picture("Soup for the town")
    document = read("essay", docx_with(saved(image), 400))
    assert (document.text, document.reason) == ("Typed.\n\nSoup for the town", None)
    document = read("essay", pdf_from_pages([TYPED + "260 0 0 45 72 500 cm /Im1 Do"], image))
    assert (document.text, document.reason) == ("A typed page.\n\nSoup for the town", None)


def test_every_page_of_a_tiff_is_read():
    need("rapidocr")
    data = saved(picture("Soup for all."), "TIFF", save_all=True, append_images=[picture("Bread as well.")])
    assert read("essay", data).text.split() == ["Soup", "for", "all.", "Bread", "as", "well."]


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_scan_may_be_any_way_up(angle):
    need("rapidocr")
    assert read("essay", saved(picture("Soup for the town").rotate(angle, expand=True))).text == "Soup for the town"


def test_a_picture_that_cannot_be_opened_is_named():
    need("rapidocr")
    assert "picture was not checked" in read("essay", docx_with(b"not a picture", 400)).reason
