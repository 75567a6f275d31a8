"""The key from pseudonyms back to people. It lies beside the report's folder, so that the folder can be passed on."""

import csv
import glob
import shutil
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ownwords.errors import UsageError
from ownwords.intake.entry import SAVING
from ownwords.report.tables import as_csv, as_text


class KeyRow(NamedTuple):
    pseudonym: str
    shown_file: str
    student: str
    file: str
    user_ids: str


def key_path(out_folder: str | PathLike[str]) -> Path:
    folder = Path(out_folder).expanduser().resolve()
    if not folder.name:
        raise UsageError(f"The key goes beside the report's folder, and nothing is beside {folder}. Name another.")
    return folder.with_name(f"{folder.name}-key.csv")


def write_key(key: Iterable[KeyRow], out_folder: str | PathLike[str]) -> Path:
    """Earlier rows are kept: a report that was passed on before this run still needs them."""
    path = key_path(out_folder)
    rows = {tuple(as_text(cell) or "" for cell in row) for row in key}
    content = as_csv(KeyRow._fields, sorted(rows | _earlier_rows(path)))
    path.parent.mkdir(parents=True, exist_ok=True)
    # Other reports' keys are saved in this folder too, perhaps at this moment.
    for leftover in path.parent.glob(f"{SAVING}*/{glob.escape(path.name)}"):
        shutil.rmtree(leftover.parent)
    with TemporaryDirectory(prefix=SAVING, dir=path.parent) as staging:
        draft = Path(staging, path.name)
        draft.touch(mode=0o600)
        draft.write_bytes(content)
        draft.replace(path)
    return path


def _earlier_rows(path: Path) -> set[tuple[str, ...]]:
    if not path.exists():
        return set()
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            header, *rows = map(tuple, csv.reader(file))
        if header == KeyRow._fields:
            return set(rows)
    except (ValueError, csv.Error):
        pass
    raise UsageError(f"{path} is not as ownwords wrote it, and the key would replace it. Move or rename it.")
