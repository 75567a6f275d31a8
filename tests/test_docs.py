"""The manual's examples run, its links lead somewhere, and its reference is whole."""

import argparse
import re
import shlex
import shutil
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

import labelled
import pytest
from courses import course
from optional import missing, need
from sample_files import pdf, zipped
from trees import ESSAY, write

from ownwords.api import archive
from ownwords.cli import COMMANDS, main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def examples(page):
    """Python blocks and `ownwords` command lines, in order. The figures' commands need the benchmarks."""
    found = []
    for language, body in re.findall(r"^```(\w*)\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL):
        if language == "python":
            found.append(body)
        elif language == "sh" and page.name != "figures.md":
            lines = body.replace("\\\n", " ").splitlines()
            found += [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("ownwords ")]
    return found


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A scratch folder with the files that the examples name."""
    given = shutil.copytree(ROOT / "examples", tmp_path / "examples")
    shutil.copytree(given / "essays", tmp_path / "essays")
    shutil.copytree(given / "sources", tmp_path / "readings")
    essays = [(path.name, text_of(path)) for path in sorted((given / "essays").iterdir())]
    files = {
        "task.pdf": pdf(text_of(given / "assignment.txt")),
        "history-2025.zip": zipped(dict(essays[::2])),
        "history-2026.zip": zipped(dict(essays[1::2])),
        "answer.txt": essays[1][1],
        "source.txt": essays[0][1],
        **{f"originals/{name}": text for name, text in essays},
        **{document.path: document.text for side in course() for document in side},
    }
    labelled.write_csv(write(tmp_path, files) / "pairs.csv", labelled.rows())
    archive.add(tmp_path / "essay-archive", {"old.txt": ESSAY}, exact=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("webbrowser.open", lambda address: True)


def run(words, capsys):
    words = [word.removeprefix("~/") for word in words]
    with ExitStack() as stack:
        if "--scheduler" in words:
            loopback = {"protocol": "tcp", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
            cluster = stack.enter_context(need("distributed").LocalCluster(1, processes=False, **loopback))
            words[words.index("--scheduler") + 1] = cluster.scheduler_address
        status = main(words)
    errors = capsys.readouterr().err
    if status and re.search(r"pip install|spacy download", errors):
        missing(errors)
    assert status == 0, f"ownwords {shlex.join(words)}: {errors}"


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_examples_run(page, desk, capsys):
    names = {}
    for example in examples(page):
        if isinstance(example, list):
            run(example, capsys)
        else:
            exec(compile(example, page.name, "exec"), names)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in text_of(PAGES[0])] == []


def options(parser):
    for action in parser._actions:
        yield from action.option_strings
        for inner in action.choices.values() if isinstance(action, argparse._SubParsersAction) else ():
            yield from options(inner)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_reference_has_every_option_and_no_other(command):
    parser = argparse.ArgumentParser()
    import_module(f"ownwords.cli.{command}").configure(parser)
    usage = re.findall(rf"^ownwords {command} .*(?:\n +.*)*", text_of(ROOT / "docs/reference.md"), re.MULTILINE)
    assert set(re.findall(r"--[\w-]+", " ".join(usage))) == set(options(parser)) - {"-h", "--help"}
