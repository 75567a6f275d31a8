"""Find the files under the paths that the user named."""

import glob
import os
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import partial

from ownwords.errors import UsageError
from ownwords.intake import limits, reports
from ownwords.intake.entry import Entry, Refused, is_litter, printable, refusal

StrPath = str | os.PathLike[str]

_READ_BYTES = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_LINK = "It is a link, and links are not followed. Copy the real file or folder here, or name it directly."
_SPECIAL = "It is not an ordinary file. Save the text in a file."


def find(paths: Iterable[StrPath], skip: Iterable[StrPath], out: StrPath | None, per_folder: bool) -> list[Entry]:
    """Every file once, under a path that starts with the name of the file or folder that was named."""
    named = {os.path.realpath(path): path for path in sorted(map(_existing, _expanded(paths)))}
    skipped = set(map(os.path.realpath, _expanded(skip)))
    named = {real: path for real, path in named.items() if real not in skipped}  # a wildcard catches them too
    labels = _labels({*named.values(), *skipped})
    written = set() if out is None else {os.path.realpath(out), os.path.realpath(os.path.join(out, reports.CACHE))}
    if out is not None:
        _refuse_to_drop_work(out, named.keys(), skipped)
    walk = _Walk(skipped | written | named.keys(), per_folder)
    entries: list[Entry] = []
    for real in sorted(named):
        if is_litter(os.path.basename(real)):
            continue
        label = labels[named[real]]
        if outer := [folder for folder in _parents(real) if folder in named]:
            label = labels[named[outer[-1]]] + printable(real[len(outer[-1]) :]).replace(os.sep, "/")
        if os.path.isdir(real):
            entries += walk.folder(real, label, among_others=len(named) > 1)
        else:
            fetch = partial(_read, real) if os.path.isfile(real) else refusal(_SPECIAL)
            entries.append(Entry(label, fetch, location=real))
    return entries


def _expanded(paths: Iterable[StrPath]) -> Iterator[str]:
    """cmd and PowerShell leave wildcards to the program. Brackets are common in names, and no wildcard in cmd."""
    for path in map(os.path.expanduser, paths):
        wild = re.search(r"[*?]", path) and not os.path.exists(path)
        yield from (wild and glob.glob(path.replace("[", "[[]"), recursive=True)) or [path]


def _existing(path: str) -> str:
    if not os.path.exists(path):
        if path.startswith(("http://", "https://", "www.")):
            raise UsageError(f"ownwords fetches no web page. Save {printable(path)} as a file, and name that.")
        raise UsageError(f'There is no file or folder "{printable(path)}". Check the spelling of the path.')
    return os.path.abspath(path)


def _refuse_to_drop_work(out: StrPath, named: Collection[str], skipped: Collection[str]) -> None:
    """The report's folder is not read, so inside a folder that is, it may hold nothing but what belongs to a report."""
    folder = os.path.realpath(out)
    if folder in named or not os.path.isdir(folder) or not any(parent in named for parent in _parents(folder)):
        return
    walk = _Walk({*named, *skipped, os.path.join(folder, reports.CACHE)}, per_folder=False)
    for entry in walk.folder(folder, printable(os.fspath(out)), among_others=False):
        if not reports.belongs_to_a_report(entry):
            raise UsageError(
                f"The report's folder lies among the files to read, and holds {entry.path}, which would go unchecked. "
                "Name a new folder for the report."
            )


def _parents(path: str) -> Iterator[str]:
    while (parent := os.path.dirname(path)) != path:
        yield (path := parent)


def _labels(paths: set[str]) -> dict[str, str]:
    """Each path's last name, with as many folders before it as it takes to tell the paths apart."""
    labels: dict[str, str] = {}
    length = 0
    while paths:
        length += 1
        tails = {path: "/".join(path.split(os.sep)[-length:]) for path in paths}
        counts = Counter(tails.values())
        labels |= {path: printable(tail) for path, tail in tails.items() if counts[tail] == 1}
        paths = paths - labels.keys()
    return labels


class _Walk:
    def __init__(self, skipped: set[str], per_folder: bool) -> None:
        self._skipped = skipped
        self._per_folder = per_folder

    def folder(self, location: str, path: str, among_others: bool) -> Iterator[Entry]:
        pending = [(location, path, "")]
        while pending:
            location, path, top = pending.pop()
            try:
                items = self._listing(location)
            except OSError as error:
                yield Entry(path, refusal(_cannot_open(error)), folder=top)
                continue
            if self._per_folder and among_others and not top and not any(item.is_dir() for item in items):
                top = path  # a wildcard named each student's folder
            for item in items:
                inner = f"{path}/{printable(item.name)}"
                if item.is_file(follow_symlinks=False):
                    yield Entry(inner, partial(_read, item.path), None, top, item.path)
                elif item.is_dir(follow_symlinks=False):
                    pending.append((item.path, inner, top or (inner if self._per_folder else "")))
                else:
                    yield Entry(inner, refusal(_LINK if item.is_symlink() else _SPECIAL), folder=top)

    def _listing(self, location: str) -> list[os.DirEntry[str]]:
        with os.scandir(location) as found:
            return [item for item in found if not is_litter(item.name) and item.path not in self._skipped]


def _read(location: str) -> bytes:
    try:
        # A file object would double the system calls, which are most of the cost of reading a short essay.
        descriptor = os.open(location, _READ_BYTES)
        try:
            size = os.fstat(descriptor).st_size
            if size > limits.FILE_BYTES:
                raise Refused(limits.TOO_LARGE)
            data = os.read(descriptor, size)
            while len(data) < size and (more := os.read(descriptor, size - len(data))):
                data += more
            return data
        finally:
            os.close(descriptor)
    except OSError as error:
        raise Refused(_cannot_open(error)) from error


def _cannot_open(error: OSError) -> str:
    return f"It cannot be opened ({error.strerror}). Check that you may read it and that no other program has it open."
