"""Run shard functions on a dask.distributed cluster."""

import logging
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from ownwords import __version__, progress
from ownwords.errors import OwnwordsError, UsageError, require
from ownwords.schedule import Mapper, Result, Shard

_CONNECT_SECONDS = 10
_WORKERLESS_SECONDS = 120  # time enough for a lost worker to be started again
_LOGGERS = ("distributed", "distributed.client", "tornado.application")
_AHEAD = 4  # shards sent for each of the cluster's threads; the rest wait here, not in the scheduler's memory


@contextmanager
def connected(address: str) -> Iterator[Mapper]:
    distributed = require("distributed", "cluster", "use --scheduler")
    if not address.strip():  # Dask would start a cluster of its own, or take one from its configuration
        raise UsageError("The scheduler's address is empty. Give one such as tcp://HOST:8786.")
    import dask

    with dask.config.set({"distributed.admin.large-graph-warning-threshold": "4GB"}), _without_logs():
        try:
            client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except ValueError as error:
            raise UsageError(f'"{address}" is no scheduler\'s address ({error}). Write tcp://HOST:8786.') from error
        except (OSError, TypeError) as error:
            raise OwnwordsError(
                f"No scheduler answers at {address} ({error}). Check the address, and that `dask scheduler` is running."
            ) from error
        with client:
            yield _Cluster(client, address)


@contextmanager
def _without_logs() -> Iterator[None]:
    """Dask logs tracebacks of the failures that we put in one line."""
    loggers = [logging.getLogger(name) for name in _LOGGERS]
    levels = [logger.level for logger in loggers]
    for logger in loggers:
        logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)


@dataclass(frozen=True, slots=True)
class _Cluster:
    """Dask runs a lost worker's shards again on another."""

    client: Any
    address: str

    def __call__(self, work: Callable[[Shard], Result], shards: Sequence[Shard], /) -> Iterator[Result]:
        from concurrent.futures import CancelledError

        from distributed import KilledWorker
        from distributed.comm.core import CommClosedError

        try:
            # Inside a partial, Dask does not search a shard's lists and tuples for tasks of its own.
            sent = (self.client.submit(partial(_run, __version__, work, shard), pure=False) for shard in shards)
            running = deque(islice(sent, _AHEAD * self._threads()))
            while running:
                yield self._result(running.popleft())
                running.extend(islice(sent, 1))
        except Exception as error:
            # What a client raises once it has lost its scheduler depends on the moment.
            if self.client.status != "running" or isinstance(error, CommClosedError):
                raise OwnwordsError(
                    f"The scheduler at {self.address} was lost. Start it again, or run without --scheduler."
                ) from error
            if not isinstance(error, OSError | CancelledError | KilledWorker | ImportError):
                raise
            raise OwnwordsError(
                f"The cluster failed ({type(error).__name__}: {error}). Look at the scheduler's and the workers' logs, "
                "and check that each has this version of ownwords."
            ) from error

    def _result(self, future: Any) -> Any:
        while True:
            try:
                return future.result(timeout=5)
            except TimeoutError:
                if future.done():
                    return future.result()
                self._threads()

    def _threads(self) -> int:
        if not self.client.nthreads():
            progress.say("Waiting for a worker to join the scheduler.")
            try:
                self.client.wait_for_workers(1, timeout=_WORKERLESS_SECONDS)
            except TimeoutError as error:
                raise OwnwordsError("The scheduler has no workers. Start some with `dask worker ADDRESS`.") from error
        return max(1, sum(self.client.nthreads().values()))


def _run(version: str, work: Callable[[Shard], Result], shard: Shard) -> Result:
    if version != __version__:
        raise OwnwordsError(f"A worker has ownwords {__version__}, and this is {version}. Install one version on all.")
    return work(shard)
