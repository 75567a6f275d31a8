"""The options that `check` and the archive's commands share. Each loads what it needs only when it is used."""

import os
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from ownwords.errors import UsageError
from ownwords.schedule import Mapper, on_threads

if TYPE_CHECKING:
    from ownwords.linguistics.encoder import Encoder
    from ownwords.linguistics.encoding import Encoding

StrPath = str | os.PathLike[str]


def encoding_for(
    exact: bool, model: "StrPath | Encoder | None", cache: Path | None = None, mapper: Mapper | None = None
) -> "Encoding | None":
    if exact:
        if model is not None:
            raise UsageError("--exact uses no model. Leave out --exact or --model.")
        return None
    from ownwords.linguistics.encoder import load_encoder
    from ownwords.linguistics.encoding import Encoding

    encoder = load_encoder(model) if isinstance(model, str | os.PathLike) else model
    return Encoding(encoder, cache, mapper or on_threads)


def cluster_at(scheduler: str | None) -> AbstractContextManager[Mapper | None]:
    if scheduler is None:
        return nullcontext()
    from ownwords.cluster import connected

    return connected(scheduler)
