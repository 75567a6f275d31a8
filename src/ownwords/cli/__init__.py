"""The command line: arguments, progress and exit codes. Each command is a module with `configure` and `run`."""

import argparse
import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module

from ownwords import __version__

COMMANDS = {
    "app": "work in a browser, with courses kept on this machine",
    "check": "look for copying in a class's essays",
    "text": "print the text that a check would read from a file",
    "compare": "compare two texts in depth",
    "authorship": "compare new essays with each student's earlier writing",
    "archive": "keep earlier years' work to check against",
    "evaluate": "run the papers' experiments on a labelled corpus",
    "train": "fit a classifier on a labelled corpus",
}


def parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="ownwords", description="A plagiarism checker that runs on your own machine.")
    parser.add_argument("--version", action="version", version=f"ownwords {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")
        if words[:1] == [name]:  # only the chosen command is loaded
            module = import_module(f"ownwords.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    if not words:
        parser.exit(2, parser.format_help())
    arguments, unknown = parser.parse_known_args(words)
    if unknown:
        commands.choices.get(words[0], parser).error(_not_understood(unknown[0]))
    return arguments


def _not_understood(word: str) -> str:
    if word.startswith("-"):
        return f"there is no option {word}."
    return f'"{word}" has no place here. Name the essays together, and repeat an option for each file that it takes.'


def main(words: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our own threads use every core, and its idle ones would spin
    atexit.register(gc.freeze)  # or Python looks through every object once more on its way out
    with suppress(KeyboardInterrupt):
        return _run(parse(sys.argv[1:] if words is None else words))
    print("\nownwords: stopped.", file=sys.stderr, flush=True)
    os._exit(130)  # our own cleaning up is done, and an ordinary exit would wait for the threads that are still at work


def _run(arguments: argparse.Namespace) -> int:
    from ownwords import progress
    from ownwords.errors import OwnwordsError, UsageError

    gc.set_threshold(200_000)  # a run makes many objects and few cycles
    try:
        with progress.shown():
            arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader has seen enough, as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (OwnwordsError, OSError) as error:
        print(f"ownwords: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except MemoryError:
        print("ownwords: out of memory. Close other programs, or check fewer files at once.", file=sys.stderr)
        return 1
    return 0
