"""The program that `workers` starts: files in on standard input, documents out on standard output."""

import faulthandler
import os
import pickle
import signal
import sys
from collections.abc import Callable

from ownwords import readers
from ownwords.intake import limits
from ownwords.model.document import Document


def serve(read: Callable[[str, bytes], Document]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C the parent ends us
    _limit_memory()
    with os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)  # what a library prints must not end up among the replies
        replies.write(b"\n")
        replies.flush()
        while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
            path, data, seconds = pickle.load(sys.stdin.buffer)
            # This watchdog runs outside the interpreter's lock, so it also ends native code that hangs.
            faulthandler.dump_traceback_later(seconds, exit=True)
            try:
                reply: Document | str = read(path, data)
            except ImportError as error:  # no fault of the file's
                reply = str(error)
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(reply, replies)
            replies.flush()


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a crash must not write students' text to disk
        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (limits.READER_MEMORY, hard))


if __name__ == "__main__":
    serve(readers.read)
