"""Failures that a user can act on. Every message says what to do next."""

from importlib import import_module
from types import ModuleType


class OwnwordsError(Exception):
    """The job could not be done. The command exits with status 1."""


class UsageError(OwnwordsError):
    """A wrong call, or nothing to check. The command exits with status 2."""


def install_advice(extra: str, purpose: str) -> str:
    return f'To {purpose}, install the "{extra}" extra: run pip install ".[{extra}]" in the ownwords folder.'


def require(module: str, extra: str, purpose: str) -> ModuleType:
    """Import a module that comes with an extra, or say how to install it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise OwnwordsError(install_advice(extra, purpose)) from error
