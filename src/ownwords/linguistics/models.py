"""Where models are kept: each is downloaded once, converted once, and then read from the user's cache folder."""

import hashlib
import json
import os
import shutil
import tempfile
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ownwords import progress
from ownwords.errors import OwnwordsError
from ownwords.linguistics.catalogue import ENCODER_FILES, PINS
from ownwords.linguistics.download import REMEDIES, download, downloaded, sha256
from ownwords.linguistics.runtime import importing

# Raise this when a change to graph.py or convert.py alters the files that they write.
_FORMAT = 2
_SETTINGS = "settings.json"


class Prepared(NamedTuple):
    """A converted model on disk."""

    folder: Path
    identity: str
    pooling: str  # of a cross-encoder, "head"
    max_tokens: int
    lower_case: bool


def prepared(model: str) -> Prepared:
    """The model with this name or absolute path, made ready if need be. Once it is, the network is never asked."""
    folder = _cache_folder() / "models" / _key(model)
    if found := _read(folder):
        return found
    with importing("onnxruntime"):  # before a download that would be of no use
        import onnxruntime  # noqa: F401
    source = Path(model) if os.path.isabs(model) else download(model, _files(model))
    try:
        return _convert(source, folder, model)
    except OSError as error:
        raise OwnwordsError(
            f"The model {model} could not be prepared in {folder.parent} ({error}). Set OWNWORDS_CACHE to a "
            "folder that you can write to, or use --exact to match on words alone."
        ) from error


def at_hand(model: str) -> bool:
    """Whether a named model can be used without a download."""
    return bool(_read(_cache_folder() / "models" / _key(model)) or downloaded(model, _files(model)))


def _files(model: str) -> tuple[str, ...]:
    return tuple(PINS[model].digests) if model in PINS else ENCODER_FILES


def _cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("OWNWORDS_CACHE") or user_cache_path("ownwords", appauthor=False))


def _key(model: str) -> str:
    """A name stands for one model for good. A folder is converted again when its files change."""
    stamps: list[object] = [PINS[model].revision] if model in PINS else []
    if os.path.isabs(model):
        if not os.path.isdir(model):
            raise OwnwordsError(f"There is no model folder {model}. Correct the path, {REMEDIES}.")
        files = [Path(model, name) for name in ENCODER_FILES]
        stamps = [(file.stat().st_size, file.stat().st_mtime_ns) for file in files if file.exists()]
    return hashlib.sha256(ascii((_FORMAT, model, stamps)).encode()).hexdigest()[:16]


def _read(folder: Path) -> Prepared | None:
    """None unless the folder is whole: disks damage files, and programs that clean caches remove single ones."""
    try:
        stamps = tuple((file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in sorted(folder.iterdir()))
        return _verified(folder, stamps)
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        return None


@lru_cache(maxsize=8)
def _verified(folder: Path, stamps: object) -> Prepared | None:
    """Read again only when a file's size or time changes."""
    settings = json.loads((folder / _SETTINGS).read_bytes())
    identity = settings.pop("identity")
    return Prepared(folder, identity, **settings) if identity == _identity(folder, settings) else None


def _identity(folder: Path, settings: dict[str, object]) -> str:
    """A digest of all that a converted model consists of."""
    digests = [sha256(file) for file in sorted(folder.iterdir()) if file.name != _SETTINGS]
    return hashlib.sha256(repr([settings, *digests]).encode()).hexdigest()[:32]


def _convert(source: Path, folder: Path, model: str) -> Prepared:
    with importing("onnx"):
        from ownwords.linguistics.convert import convert

    progress.say(f"Preparing the model {model}. This happens once.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "model")
        draft.mkdir()
        settings = convert(source, draft, model)
        (draft / _SETTINGS).write_text(json.dumps(settings | {"identity": _identity(draft, settings)}), "utf-8")
        if folder.exists() and not _read(folder):
            shutil.rmtree(folder, ignore_errors=True)
        # This fails if another process finished the same work first.
        with suppress(OSError):
            draft.rename(folder)
    if found := _read(folder):
        return found
    raise OSError(f"{folder.name} cannot be replaced")
