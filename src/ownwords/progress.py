"""Progress bars on standard error: on inside `shown()`, as the command runs, and silent otherwise."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_shown = ContextVar("shown", default=False)
_LAYOUT = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"


@contextmanager
def shown() -> Iterator[None]:
    token = _shown.set(True)
    try:
        yield
    finally:
        _shown.reset(token)


def track(items: Iterable[T], doing: str, total: int | None = None) -> Iterable[T]:
    """The same items, counted by a bar while they are consumed."""
    if not (_shown.get() and sys.stderr.isatty()):
        return items
    from tqdm import tqdm

    return tqdm(items, desc=doing, total=total, leave=False, bar_format=_LAYOUT)


def say(message: str) -> None:
    """Explain a wait, or warn, in one line."""
    if _shown.get():
        print(message, file=sys.stderr)
