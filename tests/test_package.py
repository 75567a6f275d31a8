"""pyproject.toml agrees with the code."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from optional import need

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
FOR_USERS = ("cluster", "deep", "ocr", "train", "wikipedia")
EXTRAS = [name for extra in FOR_USERS for name in PROJECT["optional-dependencies"][extra]]


def names(requirements):
    return {re.match(r"[\w.-]+", one)[0].lower().replace("_", "-") for one in requirements}


def imports():
    modules = set()
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                modules.add(node.module)
    return {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"ownwords"}


def test_every_dependency_is_imported():
    homes = packages_distributions()
    assert names(PROJECT["dependencies"]) <= names(home for module in imports() for home in homes.get(module, []))


def test_every_import_is_declared():
    declared, homes = names([*PROJECT["dependencies"], *EXTRAS]), packages_distributions()
    for module in sorted(imports(), key=lambda module: module not in homes):
        if module not in homes:
            need(module)
        assert names(homes[module]) & declared, module
