"""The libraries that run a model. They have no build for some computers, and `--exact` needs neither."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from ownwords.errors import OwnwordsError


@contextmanager
def importing(name: str) -> Iterator[None]:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read on import
    try:
        yield
    except (ImportError, OSError) as error:
        advice = "install Microsoft's Visual C++ Redistributable" if os.name == "nt" else f"install {name}"
        raise OwnwordsError(
            f"Rewording cannot be searched for, since {name} does not load on this computer ({error}). "
            f"Either {advice}, or use --exact to match on words alone."
        ) from error
