"""Tests that need an extra or a browser skip without it, except in CI."""

import importlib
import os

import pytest


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason, allow_module_level=True)


def need(module):
    try:
        return importlib.import_module(module)
    except ImportError:
        missing(f"{module} is not installed")
