"""Read files in other processes, so that a reader that crashes or hangs costs one file.

These are plain subprocesses. `multiprocessing` would run the user's script again, or need fork.
"""

import contextlib
import hashlib
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from queue import LifoQueue

from ownwords.errors import OwnwordsError
from ownwords.intake import limits
from ownwords.model.document import Document
from ownwords.readers import ocr

File = tuple[str, bytes]

# -P keeps the current folder, which may hold a student's `random.py`, off the import path.
COMMAND = [sys.executable, "-P", "-m", "ownwords.intake.worker"]
_ADVICE = "Open it, save it again as .docx or .pdf, and check that copy."


def read_shard(files: Sequence[File]) -> list[Document]:
    """The shard function, for a scheduler that already runs one task on each core."""
    return list(read_isolated(files, 1))


def read_isolated(files: Sequence[File], processes: int) -> Generator[Document, None, None]:
    """The documents, in order. Closing the generator, or an interrupt, ends the processes at once."""
    workers = [_Worker() for _ in range(processes)]
    idle: LifoQueue[_Worker] = LifoQueue()
    for worker in workers:
        idle.put(worker)

    def read(file: File) -> Document:
        worker = idle.get()
        try:
            return worker.read(*file)
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(processes)
    try:
        yield from threads.map(read, files)
    finally:
        for worker in workers:
            worker.retire()
        threads.shutdown(cancel_futures=True)
        for worker in workers:
            worker.stop()


class _Worker:
    """One process, started when first needed and again after it dies."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._with_ocr = ocr.installed()
        self._retired = False
        self._lock = threading.Lock()

    def read(self, path: str, data: bytes) -> Document:
        process = self._process or self._start()
        assert process.stdin and process.stdout
        seconds = limits.reading_seconds(len(data), self._with_ocr)
        began = time.monotonic()
        try:
            pickle.dump((path, data, seconds), process.stdin)
            process.stdin.flush()
            reply: Document | str = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.stop()
            late = time.monotonic() - began >= seconds
            cause = f"was still being read after {seconds:.0f} seconds" if late else "crashed its reader"
            reason = f"It {cause}, and may be damaged. {_ADVICE}"
            return Document(path, status="unreadable", reason=reason, sha256=hashlib.sha256(data).hexdigest())
        if isinstance(reply, str):
            raise OwnwordsError(f"A library that reads {path} could not be loaded ({reply}). Install ownwords again.")
        return reply

    def retire(self) -> None:
        """End the process from any thread, for good."""
        with self._lock:
            self._retired = True
            if self._process:
                self._process.kill()

    def stop(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            with contextlib.suppress(OSError), process:  # closes the pipes and waits
                process.kill()

    def _start(self) -> subprocess.Popen[bytes]:
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(_import_path())}
        with self._lock:
            if self._retired:
                raise OwnwordsError("Reading was interrupted.")
            process = self._process = subprocess.Popen(
                COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
            )
        assert process.stdout
        if not process.stdout.read(1):
            self.stop()
            raise OwnwordsError(f"Could not start a process to read files. To see why, run: {' '.join(COMMAND)}")
        return process


def _import_path() -> list[str]:
    """Where this process finds modules, less the current folder unless the package itself is there."""
    home = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    return [*(folder for folder in sys.path if os.path.abspath(folder) != os.getcwd()), home]
