"""Where models are kept: each is downloaded once, converted once, and then read from the user's cache folder."""

import hashlib
import json
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ownwords import progress
from ownwords.errors import OwnwordsError

# Raise this when a change to graph.py or convert.py alters the files that they write.
_FORMAT = 1
_FILES = [
    "config.json",
    "modules.json",
    "sentence_bert_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "1_Pooling/config.json",
    "model.safetensors",
]
_REMEDIES = "name a copy of the model on this machine with --model FOLDER, or use --exact to match on words alone"


class Prepared(NamedTuple):
    """A converted model on disk."""

    folder: Path
    identity: str
    pooling: str
    max_tokens: int
    lower_case: bool


def prepared(model: str) -> Prepared:
    """The model with this name or absolute path, made ready if need be. Once it is, the network is never asked."""
    folder = _cache_folder() / "models" / _key(model)
    if found := _read(folder):
        return found
    source = Path(model) if os.path.isabs(model) else _download(model)
    try:
        return _convert(source, folder, model)
    except OSError as error:
        raise OwnwordsError(
            f"The model {model} could not be prepared in {folder.parent} ({error}). Set OWNWORDS_CACHE to a "
            "folder that you can write to, or use --exact to match on words alone."
        ) from error


def _cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("OWNWORDS_CACHE") or user_cache_path("ownwords", appauthor=False))


def _key(model: str) -> str:
    """A name stands for one model for good. A folder is converted again when its files change."""
    stamps = []
    if os.path.isabs(model):
        if not os.path.isdir(model):
            raise OwnwordsError(f"There is no model folder {model}. Correct the path, {_REMEDIES}.")
        files = [Path(model, name) for name in _FILES]
        stamps = [(file.stat().st_size, file.stat().st_mtime_ns) for file in files if file.exists()]
    return hashlib.sha256(ascii((_FORMAT, model, stamps)).encode()).hexdigest()[:16]


def _read(folder: Path) -> Prepared | None:
    """None unless the folder is whole: programs that clean caches remove single files."""
    try:
        settings = json.loads((folder / "settings.json").read_bytes())
        whole = all((folder / name).stat().st_size == size for name, size in settings.pop("sizes").items())
    except (OSError, ValueError):
        return None
    return Prepared(folder, **settings) if whole else None


def _convert(source: Path, folder: Path, model: str) -> Prepared:
    from ownwords.linguistics.convert import convert

    progress.say(f"Preparing the model {model}. This happens once.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "model")
        draft.mkdir()
        convert(source, draft, model)
        if folder.exists() and not _read(folder):
            shutil.rmtree(folder, ignore_errors=True)
        # This fails if another process finished the same work first.
        with suppress(OSError):
            draft.rename(folder)
    if found := _read(folder):
        return found
    raise OSError(f"{folder.name} cannot be replaced")


def _download(name: str) -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        found = [try_to_load_from_cache(name, file) for file in _FILES]
        if all(isinstance(path, str) for path in found):
            return Path(str(found[0])).parent
        progress.say(f"Downloading the model {name} from huggingface.co. This happens once; no student text is sent.")
        paths = [hf_hub_download(name, file) for file in _FILES]
    except Exception as error:  # The client passes on whatever its HTTP library raises.
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        raise OwnwordsError(
            f"The model {name} is not a folder and could not be downloaded from huggingface.co. "
            f"Check the name and the connection, {_REMEDIES}. ({reason})"
        ) from error
    return Path(paths[0]).parent
