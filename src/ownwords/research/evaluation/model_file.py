"""Saves a trained model, replacing an earlier model and nothing else."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from ownwords.errors import UsageError

_OURS = re.compile(rb'\{\s*"format":\s*"ownwords ')


def check_place(path: Path) -> None:
    """Called before the training, so that a refusal comes at once."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder. Name a file for the model, such as {path / 'model.json'}.")
    if path.exists():
        with path.open("rb") as file:
            head = file.read(100)
        if head and not _OURS.match(head):
            raise UsageError(f"{path} is not a model, and would be replaced. Name another file with --out.")


def save(path: Path, content: str) -> None:
    check_place(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".saving-", dir=path.parent) as staging:
        staged = Path(staging, path.name)
        staged.write_text(content, encoding="utf-8")
        staged.replace(path)
