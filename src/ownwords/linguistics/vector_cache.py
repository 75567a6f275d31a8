"""Vectors kept between runs: a file for each document, named by a hash and holding only numbers."""

import hashlib
import io
import json
import re
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Halves = NDArray[np.float16]
Arrays = list[NDArray[Any]]

_OURS = re.compile(r"[0-9a-f]{32}\.(vectors|draft)")
_CHECKSUM_BYTES = 32
_used: dict[Path, set[str]] = {}


class VectorCache:
    """One encoder's entries in a folder, which other encoders may share."""

    def __init__(self, folder: Path, identity: str) -> None:
        self.folder = folder
        self.identity = identity
        self.used = _used.setdefault(folder.resolve(), set())

    def load(self, sentences: list[str]) -> Arrays | None:
        """None if the entry is absent or damaged."""
        file = self._file(sentences)
        try:
            content = file.read_bytes()
        except OSError:
            return None
        numbers = content[_CHECKSUM_BYTES:]
        if content[:_CHECKSUM_BYTES] != _checksum(file, numbers):
            return None
        stream, arrays = io.BytesIO(numbers), []
        while stream.tell() < len(numbers):
            arrays.append(np.load(stream))
        return arrays

    def save(self, sentences: list[str], arrays: Arrays) -> None:
        file, stream = self._file(sentences), io.BytesIO()
        for array in arrays:
            np.save(stream, array)
        numbers = stream.getvalue()
        draft = self.folder / f"{uuid.uuid4().hex}.draft"
        # A cache that cannot be written costs time on the next run, and nothing on this one.
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_checksum(file, numbers) + numbers)
            draft.replace(file)

    def _file(self, sentences: list[str]) -> Path:
        name = hashlib.sha256(json.dumps([self.identity, sentences]).encode()).hexdigest()[:32] + ".vectors"
        self.used.add(name)
        return self.folder / name


def drop_unused(folder: Path) -> None:
    """End a run: remove the entries that it did not use, so that nothing stays of work that was taken away."""
    used = _used.pop(folder.resolve(), set())
    for file in folder.glob("*"):
        if _OURS.fullmatch(file.name) and file.name not in used:
            with suppress(OSError):
                file.unlink()


def _checksum(file: Path, numbers: bytes) -> bytes:
    return hashlib.sha256(file.name.encode() + numbers).digest()
