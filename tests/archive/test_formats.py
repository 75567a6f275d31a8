"""formats/ holds an archive of each format that has been released, made from examples/. Never make one again.

`1-unfolded` is of format 1 too. Its texts, from `same_reading`, were indexed by a release that cut them otherwise.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from archives import canvas, example, files, named
from same_reading import PAIRS

from ownwords import check
from ownwords.api import archive
from ownwords.archive.database import FILE, VERSION
from ownwords.text.words import Words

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


def test_a_check_leaves_it_as_it_is_and_any_change_converts_it(store):
    before = files(store)
    check({"bram.txt": example("bram-thistle")}, archive=store)
    assert files(store) == before
    archive.remove(store, student="Ezra Pebble")
    with closing(sqlite3.connect(store / FILE)) as sql:
        assert sql.execute("PRAGMA user_version").fetchone() == (VERSION,)
    after = files(store)
    assert not any(b"pebbleezra" in content or b"Upper Dimble" in content for content in after.values())
    assert not [name for name in before.keys() & after.keys() if name.startswith("1-")]  # the indexes of his shard
    archive.rebuild(store, exact=True)
    assert files(store).keys() == after.keys()


def test_it_is_searched_where_it_cannot_be_written(store, tmp_path):
    (tmp_path / "bram.txt").write_text(example("bram-thistle"), encoding="utf-8")
    for path in (*store.iterdir(), store):
        path.chmod(path.stat().st_mode & 0o500)
    # Root may write anywhere, unless it gives up that privilege.
    is_root = sys.platform == "linux" and os.geteuid() == 0
    ownwords = ["setpriv", "--bounding-set", "-dac_override", "--inh-caps", "-all"] * is_root + [
        sys.executable,
        "-m",
        "ownwords",
    ]
    search = ["check", tmp_path / "bram.txt", "--archive", store, "--exact", "--out", tmp_path / "out"]
    assert b"Town 2025" in subprocess.run([*ownwords, *search], capture_output=True, check=True).stdout
    refused = subprocess.run([*ownwords, "archive", "rebuild", store, "--exact"], capture_output=True)
    assert b"is as it was" in refused.stderr
    store.chmod(0o700)


@pytest.mark.parametrize("converted", [False, True])
def test_an_old_archive_finds_text_that_reads_the_same(tmp_path, converted):
    store = shutil.copytree(FORMATS / "1-unfolded", tmp_path / "archive")
    kinds = sorted(document.path.removesuffix(".txt") for document in archive.contents(store))
    if converted:
        archive.rebuild(store, exact=True)
        assert archive.labels(store)[0].words == len(Words.of([PAIRS[kind][0] for kind in kinds]))
    report = check({f"new {kind}.txt": PAIRS[kind][0] for kind in kinds}, archive=store, exact=True)
    assert len(kinds) == 4
    assert named(report.leads) == [(f"new {kind}.txt", f"archive/2025/{kind}.txt") for kind in kinds]
