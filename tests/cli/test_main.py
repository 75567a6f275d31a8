"""The command as a real process."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from sample_files import docx
from trees import write

from ownwords.cli import COMMANDS, main

EXAMPLES = Path(__file__).parents[2] / "examples"
ESSAYS = EXAMPLES / "essays"
OWNWORDS = [sys.executable, "-m", "ownwords"]
REPORT = {"report.html", "report.json", "pairs.csv", "students.csv"}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, pipes and locales")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words, **environment):
    return subprocess.run([*OWNWORDS, *words], capture_output=True, encoding="utf-8", env=os.environ | environment)


def after(preparation, *words):
    """The command line of a process that runs some Python first."""
    return [sys.executable, "-c", f"{preparation}\nfrom ownwords.cli import main\nraise SystemExit(main())", *words]


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.name != "cache"}


def test_leads_are_results_and_no_failure():
    result = run("check", ESSAYS, "--exact")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Bram Thistle" in result.stdout
    assert result.stdout.splitlines()[-1] == f"Report: {Path('ownwords-report/report.html')}"
    assert set(contents("ownwords-report")) == REPORT


def test_no_leads_is_no_failure_either():
    result = run("check", ESSAYS / "ada-quill.txt", ESSAYS / "juno-fable.txt", "--exact")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Nothing stands out." in result.stdout


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ([], 2, "look for copying"),
        (["chek"], 2, "chek"),
        (["check"], 2, "SUBMISSIONS"),
        (["check", ESSAYS, "--exact", "--quick"], 2, "ownwords check: error: there is no option --quick"),
        (["--quick", "check"], 2, "there is no option --quick"),
        (["check", ESSAYS, "--sources", "one.pdf", "two.pdf"], 2, "repeat an option"),
        (["check", ESSAYS, "--sources", "https://example.org/tides"], 2, "Save https://example.org/tides as a file"),
        (["check", "nowhere"], 2, "nowhere"),
        (["check", "vacant"], 2, "nothing to check"),
        (["check", "empty.txt"], 2, "It is empty"),
        (["check", ESSAYS, "--assignment", "task.pdf"], 2, "task.pdf"),
        (["check", ESSAYS, "--out", "empty.txt"], 2, "Name a folder"),
        (["check", ESSAYS, "--exact", "--out", "empty.txt/report"], 1, "could not be saved"),
        (["text", "empty.txt"], 1, "It is empty"),
    ],
)
def test_a_failure_names_its_cause_on_standard_error_and_writes_nothing(words, status, cause):
    Path("vacant").mkdir()
    Path("empty.txt").touch()
    result = run(*words)
    assert (result.returncode, result.stdout) == (status, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
    assert sorted(os.listdir()) == ["empty.txt", "vacant"]


def test_running_out_of_memory_is_one_line(monkeypatch, capsys):
    monkeypatch.setattr("ownwords.cli.text.run", lambda arguments: bytes(sys.maxsize // 2))
    assert main(["text", "essay.txt"]) == 1
    assert capsys.readouterr().err.startswith("ownwords: out of memory.")


@posix_only
@pytest.mark.parametrize("words", [["text", ESSAYS / "ada-quill.txt"], ["check", ESSAYS, "--exact"]])
def test_a_closed_pipe_is_silent(words):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        result = subprocess.run([*OWNWORDS, *words], stdout=pipe, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (1, b"")


@posix_only
@pytest.mark.parametrize(
    "switches", [{}, {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}], ids=["as it comes", "ASCII"]
)
def test_the_c_locale_gives_the_same_report(switches):
    shutil.copytree(ESSAYS, "ma classe à moi")
    Path("ma classe à moi/ada-quill.txt").rename("ma classe à moi/Zoë.txt")
    usual = run("check", "ma classe à moi", "--exact", "--out", "résumé")
    report = contents("résumé")
    plain = run("check", "ma classe à moi", "--exact", "--out", "résumé", LC_ALL="C", **switches)
    assert (plain.returncode, plain.stderr) == (0, "")
    assert "Zoë" in plain.stdout
    assert plain.stdout.splitlines()[:-1] == usual.stdout.splitlines()[:-1]
    assert contents("résumé") == report


# Each makes one stage say that it has begun, and then take for ever.
STALLS = {
    "reading": "import ownwords.intake.workers as workers\n"
    "workers.COMMAND[:] = [sys.executable, '-c', 'import time; print(flush=True); time.sleep(600)']\n"
    "import pickle; pickle.load = lambda stream: (begun(), stream.read())",
    "encoding": "import onnxruntime; onnxruntime.InferenceSession.run = stall",
    "saving": "import pathlib; move = pathlib.Path.replace\n"
    "pathlib.Path.replace = lambda old, new: (stall if old.name == 'pairs.csv' else move)(old, new)",
}
STALL = """import os, signal, sys, time
signal.signal(signal.SIGINT, signal.default_int_handler)  # a test run in the background ignores it
def begun(): os.write(1, b'begun\\n')
def stall(*arguments): begun(); time.sleep(600)
"""


@posix_only
@pytest.mark.parametrize("stage", STALLS)
def test_ctrl_c_stops_at_once_and_keeps_the_earlier_report(stage):
    main(["check", str(ESSAYS), "--exact"])
    earlier = contents("ownwords-report")
    write(Path("late"), {"essay.docx": docx("The harbour wall was mended every spring.")})
    words = ["check", ESSAYS, "late", *([] if stage == "encoding" else ["--exact"])]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(after(STALL + STALLS[stage], *words), text=True, start_new_session=True, **pipes) as process:
        try:
            assert process.stdout.readline() == "begun\n"
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == 130
    assert errors.endswith("ownwords: stopped.\n")
    assert "Traceback" not in errors
    assert contents("ownwords-report") == earlier
    with pytest.raises(ProcessLookupError):  # no reader is left behind
        os.killpg(process.pid, 0)


def imported(*words):
    """The installed packages that a command loads, beyond what Python starts with."""
    watch = "import atexit, sys; had = set(sys.modules); atexit.register(lambda: print(*set(sys.modules) - had))"
    output = subprocess.run(after(watch, *words), capture_output=True, text=True, check=True).stdout
    names = {name.partition(".")[0] for name in output.splitlines()[-1].split()}
    return {name for name in names - sys.stdlib_module_names if not name.startswith("_")}


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_help_loads_no_library(command):
    assert imported(*command, "--help") == {"ownwords"}


def test_an_exact_check_of_plain_text_loads_only_light_libraries():
    light = {"ownwords", "numpy", "orjson", "rapidfuzz", "sentencex", "cython_runtime"}
    assert imported("check", ESSAYS, "--assignment", EXAMPLES / "assignment.txt", "--exact") <= light


def test_an_unknown_collaborator_is_named_without_the_space_after_the_comma():
    result = run("check", ESSAYS, "--exact", "--collaborators", "Ada, Zed")
    assert result.returncode == 2
    assert '"Zed" matches no student' in result.stderr


def test_a_comma_at_the_end_of_a_team_names_nobody():
    assert run("check", ESSAYS, "--exact", "--collaborators", "Ada, Bram, ").returncode == 0
