"""What a run tells its caller while it works, and how the caller stops it."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    doing: str  # a stage, such as "Matching words", or a sentence that explains a wait
    done: int = 0
    total: int | None = None  # None where the stage has no steps to count


Callback = Callable[[Progress], object]

_shown = ContextVar("shown", default=False)
_callback: ContextVar[Callback] = ContextVar("callback", default=lambda progress: None)
_LAYOUT = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"


@contextmanager
def shown() -> Iterator[None]:
    """Draw bars and print messages on standard error, as the command does."""
    token = _shown.set(True)
    try:
        yield
    finally:
        _shown.reset(token)


@contextmanager
def reported(callback: Callback | None) -> Iterator[None]:
    """Call back on this thread at every step. Whatever the callback raises cancels the run."""
    token = _callback.set(callback or _callback.get())
    try:
        yield
    finally:
        _callback.reset(token)


def stage(doing: str) -> None:
    _callback.get()(Progress(doing))


def track(items: Iterable[T], doing: str, total: int | None = None) -> Iterator[T]:
    """The same items, counted while they are consumed."""
    callback = _callback.get()
    if total is None and isinstance(items, Sized):
        total = len(items)
    if _shown.get() and sys.stderr.isatty():
        from tqdm import tqdm

        items = tqdm(items, desc=doing, total=total, leave=False, bar_format=_LAYOUT)
    callback(Progress(doing, 0, total))
    for done, item in enumerate(items, start=1):
        callback(Progress(doing, done, total))
        yield item


def say(message: str) -> None:
    """Explain a wait, or warn, in one line."""
    stage(message)
    if _shown.get():
        print(message, file=sys.stderr)
