import pytest
from labelled import pan_xml

from ownwords.errors import UsageError
from ownwords.research.evaluation.corpus import Example
from ownwords.research.evaluation.pan import read_detections, read_pan

CASE = (6, 5, "source1.txt", 4, 6, "low")


@pytest.fixture
def corpus(tmp_path):
    files = {
        "susp/a.txt": "Café\r\ntaken here",
        "susp/a.xml": pan_xml("a.txt", CASE, (0, 4, "source1", 0, 3, "none"), (0, 4, "", 0, 0, "none")),
        "susp/clean.txt": "Nothing taken",
        "susp/clean.xml": pan_xml("clean.txt"),
        "src/source1.txt": "The origin",
        "src/source2.txt": "Never used",
        "src/source2.xml": pan_xml("source2.txt"),
        "src/._source1.xml": "\0litter",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content.encode())
    return tmp_path


def test_passages_are_cut_by_characters(corpus):
    assert read_pan(corpus).passages().pairs == [Example("Café", "The", "copy"), Example("taken", "origin", "light")]


def test_documents_include_those_without_a_case(corpus):
    found = read_pan(corpus).documents()
    assert found.pairs == [Example("Café\r\ntaken here", "The origin", "copy")]
    assert found.suspicious == ["Café\r\ntaken here", "Nothing taken"]
    assert found.sources == ["Never used", "The origin"]


def test_detections_and_cases_are_never_mixed(corpus):
    (corpus / "found.xml").write_text(pan_xml("clean.txt", CASE, name="detected-plagiarism"))
    assert [case.a for case in read_detections(corpus)] == ["clean.txt"]
    assert {case.a for case in read_pan(corpus).cases} == {"a.txt"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("susp/a.xml", "<document>", "not well-formed"),
        ("susp/a.xml", pan_xml("a.txt"), "no XML file with"),
        ("susp/a.xml", pan_xml("gone.txt", CASE), "gone.txt, which is not there"),
        ("susp/a.xml", pan_xml("a.txt", (-1, *CASE[1:])), "line 2: give"),
        ("susp/a.xml", pan_xml("a.txt", (60, *CASE[1:])), "characters, not bytes"),
        ("src/a.txt", "Another", "two different files called a.txt"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named(corpus, name, content, message):
    (corpus / name).write_text(content)
    with pytest.raises(UsageError, match=message):
        read_pan(corpus)
