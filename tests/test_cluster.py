"""A real scheduler and two worker processes, on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from functools import partial

import pytest
from archives import EXAMPLES, essays, example, prose
from optional import need
from sample_files import docx
from trees import write

from ownwords import OwnwordsError, UsageError, check, cluster
from ownwords.api import archive
from ownwords.archive import shards
from ownwords.schedule import on_threads

distributed = need("distributed")
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def running(*words, **options):
    process = subprocess.Popen(
        [sys.executable, "-m", *map(str, words), *LOOPBACK], stderr=subprocess.DEVNULL, **options
    )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def worker(address):
    return running("distributed.cli.dask_worker", address, "--nthreads", 1, "--no-nanny")


@contextmanager
def started(folder):
    file = folder / "scheduler.json"
    with running("distributed.cli.dask_scheduler", "--port", 0, "--scheduler-file", file) as process:
        while not (file.exists() and file.read_text().endswith("}")):
            assert process.poll() is None
            time.sleep(0.1)
        yield process, json.loads(file.read_text())["address"]


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    with started(tmp_path_factory.mktemp("cluster")) as (_, address):
        yield address


@pytest.fixture
def workers(scheduler):
    with ExitStack() as stack, distributed.Client(scheduler, set_as_default=False) as client:
        processes = [stack.enter_context(worker(scheduler)) for _ in range(2)]
        client.wait_for_workers(2, timeout=120)
        yield processes


def test_the_report_is_the_same_though_a_worker_is_killed(scheduler, workers, tmp_path, monkeypatch):
    old = {name: example(name) for name in ("ada-quill", "dov-lantern", "ezra-pebble")}
    for label, work in (("2024", old), ("2025", essays(2025, 2))):
        archive.add(tmp_path / "there", work, label=label, scheduler=scheduler)
        archive.add(tmp_path / "here", work, label=label)
    new = {file.name: file.read_bytes() for file in EXAMPLES.iterdir() if file.stem not in old}
    folder = write(tmp_path / "essays", new | {"typed.docx": docx(prose((2025, 1)))})
    check(folder, archive=tmp_path / "here", out=tmp_path / "alone")

    sent, submit = [], distributed.Client.submit

    def watched(client, task, **options):
        future, work = submit(client, task, **options), task.args[1]
        sent.append(getattr(work, "func", work).__name__)
        if sent.count("_encode_shard") == 1 and not any(one.poll() for one in workers):
            process_ids = client.run(os.getpid)
            while not (busy := [address for address, keys in client.processing().items() if future.key in keys]):
                assert not future.done()
            [victim] = [one for one in workers if one.pid == process_ids[busy[0]]]
            victim.kill()
            victim.wait()
        return future

    monkeypatch.setattr(distributed.Client, "submit", watched)
    report = check(folder, archive=tmp_path / "there", out=tmp_path / "shared", scheduler=scheduler)
    assert {"read_shard", "_encode_shard", "_search_file"} <= set(sent)
    assert sum(one.poll() is None for one in workers) == 1
    assert len(report.leads) >= 3
    assert (tmp_path / "shared" / "report.json").read_bytes() == (tmp_path / "alone" / "report.json").read_bytes()


def test_results_keep_their_order_and_failures_their_message(scheduler, workers, monkeypatch):
    with cluster.connected(scheduler) as mapper:
        assert list(mapper(len, [[(len, "x")] * size for size in range(30)])) == list(range(30))
        assert list(mapper(len, [])) == []
        with pytest.raises(UsageError, match="no archive"):
            list(mapper(archive.labels, ["absent"]))
        with pytest.raises(OwnwordsError, match="one version"):
            list(mapper(partial(cluster._run, "0.0.0", len), ["x"]))


def test_a_worker_that_cannot_see_the_archive_is_sent_the_index(tmp_path):
    archive.add(tmp_path / "archive", essays(2025), exact=True)
    [file] = (tmp_path / "archive").glob("*.words")

    def elsewhere(work, items):
        return on_threads(work, [tmp_path / "absent" if isinstance(item, type(file)) else item for item in items])

    with archive.database.reading(tmp_path / "archive") as opened:
        assert list(shards.searched(opened, shards.listed(opened), "words", bytes, elsewhere)) == [file.read_bytes()]


def test_a_scheduler_without_workers_is_not_waited_on_for_ever(scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "_WORKERLESS_SECONDS", 1)
    with cluster.connected(scheduler) as mapper, pytest.raises(OwnwordsError, match="no workers"):
        list(mapper(len, ["x"]))


def test_a_wrong_address_gives_a_message(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 1)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # held, and not listening
        with pytest.raises(OwnwordsError, match="No scheduler answers"):
            check(essays(2026), exact=True, scheduler=f"tcp://127.0.0.1:{ours.getsockname()[1]}")
    for address in ("", "tcp://127.0.0.1:port", "pigeon://127.0.0.1:1"):
        with pytest.raises(UsageError, match="address"):
            check(essays(2026), exact=True, scheduler=address)


LOSING_THE_SCHEDULER = """
import os, signal, sys, time
from ownwords import OwnwordsError, cluster

address, scheduler, moment = sys.argv[1], int(sys.argv[2]), sys.argv[3]
cluster._CONNECT_SECONDS = 1

def lose(_=None):
    os.kill(scheduler, getattr(signal, "SIGKILL", signal.SIGTERM))
    time.sleep(0 if moment == "just before a job" else 3)

try:
    with cluster.connected(address) as mapper:
        if moment == "in a job":
            list(mapper(lose, [1]))
        lose()
        list(mapper(len, ["x"]))
except OwnwordsError as error:
    sys.exit(str(error))
"""


@pytest.mark.parametrize("moment", ["in a job", "just before a job", "long before a job"])
def test_a_lost_scheduler_gives_one_line(tmp_path, moment):
    with started(tmp_path) as (process, address), ExitStack() as stack:
        if moment == "in a job":
            stack.enter_context(worker(address))
        command = [sys.executable, "-c", LOSING_THE_SCHEDULER, address, str(process.pid), moment]
        said = subprocess.run(command, capture_output=True, text=True, timeout=100, check=False).stderr
    assert said == f"The scheduler at {address} was lost. Start it again, or run without --scheduler.\n"
