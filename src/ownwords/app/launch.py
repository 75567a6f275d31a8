"""Starting and stopping: one server for a folder, on loopback, with its page opened in the browser."""

import os
import re
import socket
import sys
import threading
import time
import webbrowser
from pathlib import Path

import uvicorn
from filelock import FileLock, Timeout

from ownwords.app import disk, server
from ownwords.app.courses import COURSE_FILE
from ownwords.app.desk import Desk
from ownwords.app.guards import HOST, Pass
from ownwords.errors import OwnwordsError, UsageError

_PATIENCE = 100  # tenths of a second that a second start waits for the first


def serve(named: str | None, port: int, open_browser: bool) -> None:
    """Returns when the teacher quits. If the folder is already being served, shows that server's page instead."""
    folder = _folder(named)
    private = folder / ".ownwords"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    private.mkdir(mode=0o700, exist_ok=True)
    door = private / "open.html"
    lock = FileLock(private / "lock")
    for _ in range(_PATIENCE):
        try:
            lock.acquire(blocking=False)
        except Timeout:
            if address := _running_at(door):
                _show(address, door, open_browser, "ownwords is already running")
                return None
            time.sleep(0.1)
            continue
        try:
            door.unlink(missing_ok=True)
            return _run(folder, door, port, open_browser)
        finally:
            door.unlink(missing_ok=True)
            lock.release()
    raise OwnwordsError(f"Another ownwords is using {folder}, and does not answer. Close it, and start again.")


def _folder(named: str | None) -> Path:
    # Not in Documents, which Windows and macOS often copy to a cloud.
    folder = (Path.home() / "ownwords courses" if named is None else Path(named).expanduser()).resolve()
    if folder.name == "report.html" and folder.is_file():
        folder = folder.parent
    if folder.is_file():
        raise UsageError(f"{folder} is a file. Name a folder for your courses, or the folder of a report.")
    for course in (folder, *folder.parents):
        if (course / COURSE_FILE).is_file() and (course / "assignments").is_dir():
            return course.parent  # one lock guards all of a course
    return folder


def _run(folder: Path, door: Path, port: int, open_browser: bool) -> None:
    os.environ["PYTHONSAFEPATH"] = "1"  # keeps the current folder, perhaps a student's, off each job's import path
    desk = Desk(folder)
    with _listen(port) as listener:
        admission = Pass(listener.getsockname()[1])

        def stop() -> None:
            running.should_exit = True

        app = server.application(desk, admission, stop)
        options = uvicorn.Config(
            app, loop="asyncio", http="h11", ws="none", lifespan="off", log_level="error", timeout_graceful_shutdown=2
        )
        running = uvicorn.Server(options)
        disk.write(door, f'<!doctype html><meta http-equiv="refresh" content="0;url={admission.address}">'.encode())
        _show(admission.address, door, open_browser, "ownwords is running")
        print(f"It keeps its work in {folder}. Leave this window open while you use it.", flush=True)
        try:
            running.run([listener])
        finally:
            desk.jobs.stop()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except (OSError, OverflowError) as error:
        raise OwnwordsError(f"Port {port} cannot be used ({error}). Leave out --port to take a free one.") from error


def _running_at(door: Path) -> str | None:
    try:
        found = re.search(r'url=([^"]+)', door.read_text(encoding="utf-8"))
    except OSError:
        return None
    return found[1] if found else None


def _show(address: str, door: Path, open_browser: bool, status: str) -> None:
    print(f"{status} at {address}", flush=True)
    if open_browser:
        # On Linux every user can read a browser's command line, so the secret goes in a file.
        target = door.as_uri() if sys.platform == "linux" else address
        # Some browsers do not return until they are closed.
        opener = threading.Thread(target=webbrowser.open, args=(target,), daemon=True)
        opener.start()
        opener.join(1)
