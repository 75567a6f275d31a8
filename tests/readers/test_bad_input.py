import random
import struct

import pytest
from binary_samples import compound_file, doc_from_runs
from sample_files import WORD_NAMESPACES, docx, docx_from_xml, odt_from_xml, pdf_from_pages, rtf, word_links, zipped

from ownwords.readers import is_archive, limits, read


def locked_pdf():
    keys = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<01><01>]"
    return pdf_from_pages([""]).replace(b"/Root 1 0 R", b"/Root 1 0 R" + keys.encode())


def with_stated_size(size):
    data = bytearray(zipped({"word/document.xml": b" " * 2**20}))
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, size)
    return bytes(data)


CASES = {
    "nothing.txt": (lambda: b"", "empty"),
    "blank.txt": (lambda: b" \r\n", "empty"),
    "half.docx": (lambda: docx("Some words.")[:400], "truncated"),
    "zeros.pdf": (lambda: bytes(5000), "damaged"),
    "binary.txt": (lambda: bytes(range(32)) * 9, "encoding"),
    "song.mp3": (lambda: b"ID3" + random.Random(0).randbytes(5000), "unsupported"),
    "class.rar": (lambda: b"Rar!\x1a\x07\x00", "RAR"),
    "essay.gdoc": (lambda: b'{"doc_id": "1"}', "link"),
    "essay.xml": (lambda: b'<?xml version="1.0"?><?mso-application progid="Word.Document"?><a/>', "unsupported"),
    "class.zip": (lambda: zipped({"a.txt": "Words."}), "zip of files"),
    "marks.xls": (lambda: compound_file({"Workbook": b""}), "spreadsheet"),
    "talk.pptx": (
        lambda: zipped({"[Content_Types].xml": "", "_rels/.rels": word_links(("1", "officeDocument", "ppt/a.xml"))}),
        "slide show",
    ),
    "locked.docx": (lambda: compound_file({"EncryptedPackage": b""}), "password"),
    "locked.doc": (lambda: doc_from_runs([("Words.\r", b"", b"")], flags=0x100), "password"),
    "locked.odt": (lambda: odt_from_xml("", parts={"META-INF/manifest.xml": "<encryption-data/>"}), "password"),
    "locked.pages": (lambda: zipped({".iwph": "hint", "Index/Document.iwa": ""}), "password"),
    "locked.pdf": (locked_pdf, "password"),
    "huge.docx": (lambda: with_stated_size(2**31), "100 MB unpacked"),
    "lying.docx": (lambda: with_stated_size(10), "damaged"),
    "tags.docx": (lambda: docx_from_xml("<w:p/>" * limits.MAX_ELEMENTS), "tags"),
    "parts.docx": (lambda: docx_from_xml("", dict.fromkeys(map(str, range(limits.MAX_PARTS)), "")), "parts"),
    "deep.docx": (lambda: docx_from_xml("<w:sdt>" * 999 + "</w:sdt>" * 999), "nesting"),
    "deep.rtf": (lambda: rtf("").replace(b"}}", b"}}" + b"{" * 999), "nesting"),
    "long.pdf": (lambda: pdf_from_pages([""] * (limits.MAX_PAGES + 1)), "pages"),
    "long.txt": (lambda: b"a" * (limits.MAX_CHARACTERS + 1), "characters"),
}


@pytest.mark.parametrize("name", CASES)
def test_the_reason_names_the_cause(name):
    build, cause = CASES[name]
    document = read(name, build())
    assert (document.status, document.text) == ("unreadable", "")
    assert cause in document.reason


def test_a_truncated_file_that_can_be_read_says_so():
    document = read("essay.rtf", rtf("The first part.\n\nThe second part.")[:-20])
    assert document.text.startswith("The first part.")
    assert "truncated" in document.reason


def test_an_entity_opens_no_other_file(tmp_path):
    (tmp_path / "marks.txt").write_text("private")
    xml = (
        f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "marks.txt").as_uri()}">]><w:document {WORD_NAMESPACES}>'
        "<w:body><w:p><w:r><w:t>Mine.&e;</w:t></w:r></w:p></w:body></w:document>"
    )
    assert read("essay.docx", zipped({"word/document.xml": xml})).text == "Mine."


@pytest.mark.parametrize(
    "names",
    [[], ["a.docx", "b.docx"], ["index.xml", "a.txt"], ["mimetypes.txt"], ["a.pages", "__MACOSX/._a.pages"]],
)
def test_a_zip_of_files_is_an_archive(names):
    assert is_archive(zipped(dict.fromkeys(names, "")))
