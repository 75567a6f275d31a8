import gzip
import zipfile
from io import BytesIO

import pytest
from binary_samples import message, pages, pages_from_objects, stretches
from sample_files import zipped

from ownwords.readers import is_archive, read

OLD = """<document xmlns="http://developer.apple.com/namespaces/sl" xmlns:a="a">
<section-prototypes><p>Sample</p></section-prototypes><headers><p>Page</p></headers>
<p>We <span>walked</span><tab/>home.</p><ct a:s="Cell"/></document>"""


def test_reads_what_a_marker_sees():
    data = pages_from_objects(
        (2, 2001, message((1, 0), (3, b"We ran walked."), (22, stretches((3, 9), (7, None))))),
        (3, 2001, message((1, 1), (3, b"Header"))),
        (4, 2001, message((1, 2), (3, b"Footnote"))),
        (5, 2001, message((3, b"Boxed"))),
        (6, 6005, message((1, 1), (3, message((1, 1), (3, b"Cell"))))),
    )
    assert read("a", data).text.split("\n\n") == ["We walked.", "Footnote", "Boxed", "Cell"]


def test_a_folder_that_was_zipped():
    archive = zipfile.ZipFile(BytesIO(pages("Hi"))).read("Index/Document.iwa")
    data = zipped({"Essay.pages/Index.zip": zipped({"Index/Document.iwa": archive}), "__MACOSX/._Essay.pages": ""})
    assert not is_archive(data)
    assert read("Essay.pages.zip", data).text == "Hi"


@pytest.mark.parametrize("index", [{"index.xml": OLD}, {"index.xml.gz": gzip.compress(OLD.encode())}])
def test_before_2013(index):
    assert read("a", zipped({**index, "buildVersionHistory.plist": ""})).text == "We walked\thome.\n\nCell"
