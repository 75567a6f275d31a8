"""Slow work: in order within a course, and in another process, so that the page answers and a crash costs one job."""

import gc
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any, Literal, TypeVar, cast

from ownwords.app.courses import new_id
from ownwords.app.wording import explained, in_app_terms
from ownwords.errors import OwnwordsError
from ownwords.progress import Progress, reported

T = TypeVar("T")
Purpose = Literal["read", "check", "anonymise", "archive"]

_GLANCE = 0.1  # seconds between two reports of one stage, and between two looks at the Cancel button
_GRACE = 2  # seconds that a cancelled process has to finish saving
_CRASHED = "The work stopped suddenly, perhaps for lack of memory. Close other programs, and try again."


class Cancelled(BaseException):
    """Like KeyboardInterrupt, it passes through any `except Exception` on its way out."""


@dataclass(slots=True)
class Job:
    course: str
    assignment: str
    purpose: Purpose
    id: str = field(default_factory=new_id)
    stages: list[Progress] = field(default_factory=list)  # each as last reported
    notes: list[str] = field(default_factory=list)
    waiting: str | None = None  # the latest note, until the work moves on
    error: str | None = None
    finished: bool = False
    cancelled: bool = False

    def in_child(self, work: Callable[[], T]) -> T:
        """Run a function that can be pickled in a new process, and follow its progress."""
        if self.cancelled:
            raise Cancelled
        context = multiprocessing.get_context("spawn")
        news, child_news = context.Pipe(duplex=False)
        child_lifeline, lifeline = context.Pipe(duplex=False)
        process = context.Process(target=_child, args=(work, child_news, child_lifeline))
        with news, lifeline:
            with child_news, child_lifeline:
                process.start()
            try:
                return cast(T, self._follow(news, lifeline))
            finally:
                lifeline.close()
                process.join()

    def _follow(self, news: Connection, lifeline: Connection) -> object:
        with suppress(EOFError, OSError):
            while True:
                if self.cancelled:
                    lifeline.close()
                if not news.poll(_GLANCE):
                    continue
                match news.recv():
                    case "progress", progress:
                        self._note(progress)
                    case "error", message:
                        raise OwnwordsError(message)
                    case "result", result:
                        return result
        raise Cancelled if self.cancelled else OwnwordsError(_CRASHED)

    def _note(self, progress: Progress) -> None:
        if progress.doing.endswith("."):  # a sentence, and no stage
            self.waiting = in_app_terms(progress.doing)
            self.notes.append(self.waiting)
        else:
            self.waiting = None
            self.stages = [*(stage for stage in self.stages if stage.doing != progress.doing), progress]


class Jobs:
    def __init__(self) -> None:
        self._jobs: list[Job] = []
        self._queues: dict[str, ThreadPoolExecutor] = defaultdict(lambda: ThreadPoolExecutor(1))
        self._lock = threading.Lock()

    def start(self, job: Job, steps: Callable[[Job], None]) -> None:
        with self._lock:
            self._jobs.append(job)
            self._queues[job.course].submit(_run, job, steps)

    def of(self, course: str) -> list[Job]:
        with self._lock:
            return [job for job in self._jobs if job.course == course]

    def active(self, course: str) -> list[Job]:
        return [job for job in self.of(course) if not job.finished]

    def forget(self, chosen: Callable[[Job], bool]) -> None:
        """Drop finished jobs, with their messages."""
        with self._lock:
            self._jobs = [job for job in self._jobs if not (job.finished and chosen(job))]

    def stop(self) -> None:
        with self._lock:
            for job in self._jobs:
                job.cancelled = True
        for queue in list(self._queues.values()):
            queue.shutdown()


def _run(job: Job, steps: Callable[[Job], None]) -> None:
    try:
        with suppress(Cancelled):
            steps(job)
    except Exception as error:
        job.error = _account(error)
    job.finished = True


def _account(error: Exception) -> str:
    if not isinstance(error, OwnwordsError | OSError | MemoryError):
        traceback.print_exception(error)
    return explained(error)


def _child(work: Callable[[], Any], news: Connection, lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C the server cancels us
    gc.set_threshold(200_000)  # as in a command: a run makes many objects and few cycles
    cancelled = threading.Event()
    threading.Thread(target=_watch, args=(lifeline, cancelled), daemon=True).start()
    last_stage, last_time = "", 0.0

    def report(progress: Progress) -> None:
        nonlocal last_stage, last_time
        if cancelled.is_set():
            raise Cancelled
        if progress.doing != last_stage or time.monotonic() - last_time > _GLANCE:
            last_stage, last_time = progress.doing, time.monotonic()
            news.send(("progress", progress))

    with suppress(Cancelled, BrokenPipeError):
        try:
            with reported(report):
                news.send(("result", work()))
        except Exception as error:
            news.send(("error", _account(error)))
    os._exit(0)  # all is saved, and an ordinary exit would wait for threads that a cancel left at work


def _watch(lifeline: Connection, cancelled: threading.Event) -> None:
    """The line closes on a cancel, and when the server dies. A download never calls back, so it must be cut off."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    cancelled.set()
    time.sleep(_GRACE)
    os._exit(1)
