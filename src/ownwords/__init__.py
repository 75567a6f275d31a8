"""A plagiarism checker for teachers that runs on their own machine."""

from importlib import import_module

TYPE_CHECKING = False  # importing `typing` for this flag would slow `ownwords --help`
if TYPE_CHECKING:
    from ownwords.api.authorship import verify_authorship
    from ownwords.api.check import check
    from ownwords.api.compare import compare
    from ownwords.errors import OwnwordsError, UsageError

__all__ = ["OwnwordsError", "UsageError", "check", "compare", "verify_authorship"]
__version__ = "0.1.0"

_HOMES = {
    "OwnwordsError": "errors",
    "UsageError": "errors",
    "check": "api.check",
    "compare": "api.compare",
    "verify_authorship": "api.authorship",
}


def __getattr__(name: str) -> object:
    """Load each public name on first use, so that a command pays only for what it runs."""
    if name not in _HOMES:
        raise AttributeError(f"module 'ownwords' has no attribute {name!r}")
    return getattr(import_module(f"ownwords.{_HOMES[name]}"), name)
