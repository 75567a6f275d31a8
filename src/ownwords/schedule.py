"""Who runs a shard function. Results come back in order, and never depend on who ran it."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Protocol, TypeVar

Shard = TypeVar("Shard")
Result = TypeVar("Result")

_AHEAD = 4  # shards for each core; results that wait to be taken hold memory


class Mapper(Protocol):
    """Like the built-in `map`. The function and the shards may be sent to another process."""

    def __call__(self, work: Callable[[Shard], Result], shards: Sequence[Shard], /) -> Iterator[Result]: ...


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_threads(work: Callable[[Shard], Result], shards: Sequence[Shard], /) -> Iterator[Result]:
    """For work that releases the interpreter's lock, as NumPy and onnxruntime do."""
    if len(shards) < 2:
        yield from map(work, shards)
        return
    pool = ThreadPoolExecutor(cores())
    try:
        sent = (pool.submit(work, shard) for shard in shards)
        running = deque(islice(sent, _AHEAD * cores()))
        while running:
            yield running.popleft().result()
            running.extend(islice(sent, 1))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def on_threads_in_shards(work: Callable[[Shard], Result], items: Sequence[Shard], size: int = 64) -> list[Result]:
    """For many small pieces of work."""
    shards = [items[at : at + size] for at in range(0, len(items), size)]
    return [result for part in on_threads(lambda shard: list(map(work, shard)), shards) for result in part]
