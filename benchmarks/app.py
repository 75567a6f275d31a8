"""The app beside the command: the time of a check, the page's answers meanwhile, and the memory for a large zip.

Usage: python benchmarks/app.py check ESSAYS [--assignment FILE] [--exact] [--rounds N]
       python benchmarks/app.py zip [--megabytes N]    (Linux only)
"""

import argparse
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from archives import prose
from running_app import COMMAND, App
from sample_files import docx

POLL = 0.25  # seconds, as on the page
STUDENTS = 100


def time_check(arguments):
    commands, checks, drops, answers = [], [], [], []
    for _ in range(arguments.rounds):  # in turns, and each with no cache
        with tempfile.TemporaryDirectory() as scratch:
            packed = Path(shutil.make_archive(f"{scratch}/class", "zip", arguments.essays))
            options = ["--exact"] * arguments.exact + ["--assignment", arguments.assignment] * bool(
                arguments.assignment
            )
            began = time.perf_counter()
            subprocess.run(
                [*COMMAND, "check", packed, "--out", f"{scratch}/out", *options], check=True, stdout=subprocess.DEVNULL
            )
            commands.append(time.perf_counter() - began)
            with App(Path(scratch, "courses")) as app:
                assignment = app.assignment(app.course(exact=arguments.exact))
                began = time.perf_counter()
                with packed.open("rb") as file:
                    app.add(assignment, {"class.zip": file})
                drops.append(time.perf_counter() - began)
                if arguments.assignment:
                    app.add(assignment, {arguments.assignment.name: arguments.assignment.read_bytes()}, "task")
                checks.append(until_the_report(app, assignment, answers))
    command, check, drop = map(statistics.median, (commands, checks, drops))
    print(f"Command: {command:.2f} s. Check in the app: {check:.2f} s, {check / command:.2f} times the command's.")
    print(f"Uploading and reading, before the check: {drop:.2f} s. Both: {(drop + check) / command:.2f} times.")
    print(
        f"Answers during it: median {1000 * statistics.median(answers):.0f} ms, slowest {1000 * max(answers):.0f} ms."
    )


def until_the_report(app, assignment, answers):
    done = threading.Event()

    def browse():
        while not done.is_set():
            asked = time.perf_counter()
            app.ask("GET", assignment)
            answers.append(time.perf_counter() - asked)
            done.wait(4 * POLL)

    began = time.perf_counter()
    app.ask("POST", f"{assignment}/check")
    (browser := threading.Thread(target=browse)).start()
    jobs = app.wait(assignment, lambda jobs: all(job["finished"] for job in jobs if job["purpose"] == "check"))
    taken = time.perf_counter() - began
    done.set()
    browser.join()
    assert not any(job["error"] for job in jobs), jobs
    return taken


def measure_zip(arguments):
    with tempfile.TemporaryDirectory() as scratch:
        packed = large_zip(Path(scratch, "class.zip"), arguments.megabytes)
        with App(Path(scratch, "courses")) as app, packed.open("rb") as file:
            assignment = app.assignment(app.course())
            peaks, done, idle = {}, threading.Event(), peak(app.process.pid)
            (watcher := threading.Thread(target=watch, args=(app.process.pid, peaks, done))).start()
            app.add(assignment, {"class.zip": file})
            done.set()
            watcher.join()
            read = sum(file["readable"] for file in app.ask("GET", assignment)["files"])
            server = peaks.pop(app.process.pid)
        print(f"A zip of {packed.stat().st_size / 1e6:.0f} MB: {read} of {STUDENTS} files read.")
        print(f"The server's peak: {server} MB, from {idle} MB. Its other processes': {sorted(peaks.values())} MB.")


def large_zip(path, megabytes):
    """Word files that are large as real ones are: from a picture that does not compress."""
    with zipfile.ZipFile(path, "w") as packed:
        for number in range(STUDENTS):
            (essay := path.with_name("essay.docx")).write_bytes(docx(prose(number, 60)))
            with zipfile.ZipFile(essay, "a") as parts:
                parts.writestr("word/media/photo.jpg", random.Random(number).randbytes(megabytes * 10**6 // STUDENTS))
            packed.write(essay, f"{number}.docx")
    return path


def watch(server, peaks, done):
    while not done.wait(0.02):
        pending = [server]
        while pending:
            with suppress(OSError, TypeError):  # it has just ended
                process = pending.pop()
                peaks[process] = peak(process)
                for children in Path(f"/proc/{process}/task").glob("*/children"):
                    pending += map(int, children.read_text().split())


def peak(process):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) * 1024 // 10**6


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    measures = parser.add_subparsers(required=True)
    timing = measures.add_parser("check")
    timing.add_argument("essays", type=Path)
    timing.add_argument("--assignment", type=Path)
    timing.add_argument("--exact", action="store_true")
    timing.add_argument("--rounds", type=int, default=3)
    timing.set_defaults(run=time_check)
    memory = measures.add_parser("zip")
    memory.add_argument("--megabytes", type=int, default=500)
    memory.set_defaults(run=measure_zip)
    arguments = parser.parse_args()
    arguments.run(arguments)
