"""Fetch a model's files from huggingface.co, and notice a download that has been damaged since."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

from ownwords import progress
from ownwords.errors import OwnwordsError
from ownwords.linguistics.catalogue import PINS

REMEDIES = "name a copy of the model on this machine with --model FOLDER, or use --exact to match on words alone"


def downloaded(name: str, files: Sequence[str]) -> Path | None:
    """The model's folder, if all its files are on this machine and whole. The network is not asked."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    paths = [_whole_copy(name, file) for file in files]
    return paths[0].parent if paths[0] and all(paths) else None


def download(name: str, files: Sequence[str]) -> Path:
    try:
        if folder := downloaded(name, files):
            return folder
        from huggingface_hub import hf_hub_download

        progress.say(f"Downloading the model {name} from huggingface.co. This happens once; no student text is sent.")
        for file in files:
            if not _whole_copy(name, file):
                damaged = _copy(name, file) is not None
                hf_hub_download(name, file, revision=_revision(name), force_download=damaged)
    except Exception as error:  # The client passes on whatever its HTTP library raises.
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        raise OwnwordsError(
            f"The model {name} is not a folder and could not be downloaded from huggingface.co. "
            f"Check the name and the connection, {REMEDIES}. ({reason})"
        ) from error
    if folder := downloaded(name, files):
        return folder
    raise OwnwordsError(f"The download of the model {name} arrived damaged. Try again, {REMEDIES}.")


def sha256(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _revision(name: str) -> str | None:
    return PINS[name].revision if name in PINS else None


def _copy(name: str, file: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    path = try_to_load_from_cache(name, file, revision=_revision(name))
    return Path(path) if isinstance(path, str) else None


def _whole_copy(name: str, file: str) -> Path | None:
    path = _copy(name, file)
    if path and name in PINS and not sha256(path).startswith(PINS[name].digests[file]):
        return None
    return path
