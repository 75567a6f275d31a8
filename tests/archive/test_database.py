"""Real processes that are killed, run out of room, or meet each other."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from archives import essays, example, files, prose
from optional import need
from trees import write

from ownwords import UsageError, check
from ownwords.api import archive
from ownwords.archive import database, shards

# Runs a command, and ends it before its nth action on the database or the folder, or lets no file pass n bytes.
STOPPED = """import itertools, os, resource, signal, sys
import ownwords.api.archive
from ownwords.cli import main
how, n, steps = sys.argv[1], int(sys.argv[2]), itertools.count()
def step(frame, event, function):
    name = event == "c_call" and function.__name__
    changing = name == "execute" and frame.f_code.co_name in ("writing", "insert", "erase", "save")
    if (changing or name in ("fsync", "unlink")) and next(steps) == n:
        os.kill(os.getpid(), signal.SIGKILL)
if how == "killed":
    sys.setprofile(step)
else:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (n, n))
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN if how == "full" else signal.SIG_DFL)
sys.exit(main(sys.argv[3:]))"""
STOPS = {
    "killed": lambda: count(5, 5),
    "killed in a write": lambda: count(5000, 38_000),
    "full": lambda: count(0, 38_000),
}
PROBE = {f"{year}.txt": prose((year, 1))[:900] + prose(year) for year in (2024, 2025, 2026)}


@pytest.fixture
def store(tmp_path):
    for year in (2024, 2025):
        archive.add(tmp_path / "archive", essays(year), label=str(year), exact=True)
    return tmp_path / "archive"


def state(store):
    """The labels, which must be the ones that a check finds."""
    labels = {one.label for one in archive.labels(store)}
    assert {lead.a[:4] for lead in check(PROBE, archive=store, exact=True).leads} == labels
    return labels


def started(*words):
    command = [sys.executable, "-m", "ownwords", *map(str, words)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.mark.parametrize("how", STOPS)
@pytest.mark.parametrize(("action", "after"), [("add", {"2024", "2025", "2026"}), ("remove", {"2025"})])
def test_a_stopped_change_leaves_the_archive_as_before_or_as_after(store, tmp_path, how, action, after):
    need("resource")
    new = write(tmp_path / "new", essays(2026, 2) | {"long.txt": prose("long", 400)})
    words = [new, "--label", "2026", "--exact"] if action == "add" else ["--label", "2024"]
    for tries, stop in enumerate(STOPS[how]()):
        copy = shutil.copytree(store, tmp_path / f"copy-{stop}")
        command = [sys.executable, "-B", "-c", STOPPED, how, str(stop), "archive", action, copy, *words]
        ended = subprocess.run(command, capture_output=True, text=True)
        if not ended.returncode:
            assert tries > 1
            break
        assert ended.returncode == {"killed": -signal.SIGKILL, "full": 1}.get(how, -signal.SIGXFSZ)
        assert how != "full" or "disk has room" in ended.stderr
        assert state(copy) == {"2024", "2025"}
        assert how != "full" or files(copy).keys() <= files(store).keys()  # no index of work that was not added
        archive.add(copy, essays(2026), label="2026", exact=True)
        assert state(copy) == {"2024", "2025", "2026"}
        assert len(files(copy)) == 4  # nothing is left of the stopped run
    assert state(copy) == after


def test_an_old_archive_that_is_killed_while_it_is_converted_loses_nothing(tmp_path):
    need("resource")
    for stop in count(0, 2):
        copy = shutil.copytree(Path(__file__).parent / "formats" / "1", tmp_path / f"copy-{stop}")
        command = [sys.executable, "-B", "-c", STOPPED, "killed", str(stop), "archive", "rebuild", copy, "--exact"]
        ended = subprocess.run(command, capture_output=True)
        assert len(check({"bram.txt": example("bram-thistle")}, archive=copy, exact=True).leads) == 1
        archive.rebuild(copy, exact=True)
        assert len(files(copy)) == 4
        if ended.returncode != -signal.SIGKILL:
            break
    assert (ended.returncode, stop > 8) == (0, True)


def test_an_interrupted_first_add_leaves_no_archive(tmp_path):
    with pytest.raises(KeyboardInterrupt), database.writing(tmp_path / "new", create=True):
        raise KeyboardInterrupt
    with pytest.raises(UsageError, match="no archive"):
        archive.labels(tmp_path / "new")
    assert archive.add(tmp_path / "new", essays(2025), exact=True).added == 6


def test_a_failed_add_leaves_no_index_behind(store, monkeypatch):
    def interrupted(opened):
        assert len(list(store.glob("*.words"))) == 3
        raise KeyboardInterrupt

    before = files(store)
    monkeypatch.setattr(shards, "settle", interrupted)
    with pytest.raises(KeyboardInterrupt):
        archive.add(store, essays(2026), exact=True)
    assert files(store) == before


def test_sqlite_is_given_a_path_since_it_refuses_the_uri_of_a_network_drive(tmp_path, monkeypatch):
    def connect(address, real=sqlite3.connect, **options):
        if str(address).startswith("file:"):  # a share's URI names its server
            address = address.replace("file://", "file://server")
        return real(address, **options)

    monkeypatch.setattr(sqlite3, "connect", connect)
    assert archive.add(tmp_path / "year #1 100%", essays(2025), exact=True).added == 6


def test_writers_at_once_each_add_their_work_once(tmp_path):
    folders = [write(tmp_path / str(year), essays(year, 40)) for year in (2024, 2025, 2025, 2026)]
    writers = [started("archive", "add", tmp_path / "new", one, "--label", one.name, "--exact") for one in folders]
    assert [(writer.communicate()[1].count("ownwords:"), writer.returncode) for writer in writers] == [(0, 0)] * 4
    assert state(tmp_path / "new") == {"2024", "2025", "2026"}
    assert [one.texts for one in archive.labels(tmp_path / "new")] == [40] * 3


def test_a_reader_waits_for_a_writer(store, tmp_path):
    with database.writing(store) as opened:
        opened.sql.execute("UPDATE documents SET label = 'renamed'")
        reader = started(
            "check", write(tmp_path / "new", PROBE), "--archive", store, "--exact", "--out", tmp_path / "o"
        )
        assert "Waiting" in reader.stderr.readline()
    assert reader.communicate()[0].count("[renamed]") == 2


def test_a_writer_waits_for_a_reader(store):
    with database.reading(store):
        before = set(store.iterdir())
        writer = started("archive", "remove", store, "--label", "2024")
        assert "Waiting" in writer.stderr.readline()
        assert set(store.iterdir()) == before
    writer.communicate()
    assert state(store) == {"2025"}
