"""formats/ holds an archive of each format that has been released, made from examples/. Never make one again."""

import shutil
from pathlib import Path

import pytest
from archives import canvas, example, named

from ownwords import check
from ownwords.api import archive
from ownwords.archive.database import VERSION

FORMATS = Path(__file__).parent / "formats"


@pytest.fixture(params=range(1, VERSION + 1))
def store(request, tmp_path):
    return shutil.copytree(FORMATS / str(request.param), tmp_path / "archive")


@pytest.mark.parametrize("exact", [True, False])
def test_it_is_searched_and_knows_its_students(store, tmp_path, exact):
    work = [("thistlebram", 13, example("bram-thistle")), ("stoneezra", 12, example("ezra-pebble"))]
    report = check(canvas(tmp_path / "new", work), archive=store, exact=exact)
    assert [lead.source for lead in report.leads] == ["archive/Town 2025/export/quillada_11_9000_essay.txt"]
    assert [pair.b for pair in report.reuse] == ["archive/Town 2025/export/pebbleezra_12_9001_essay.txt"]


def test_it_can_be_changed(store):
    assert [(one.label, one.texts, one.exact) for one in archive.labels(store)] == [
        ("Town 2025", 2, 0),
        ("Town 2024", 1, 1),
    ]
    assert len(archive.remove(store, student="Ada Quill")) == 1
    assert archive.add(store, {"ada.txt": example("ada-quill")}, label="2026", exact=True).added == 1
    report = check({"bram.txt": example("bram-thistle")}, archive=store, exact=True)
    assert named(report.leads) == [("bram.txt", "archive/2026/ada.txt")]
