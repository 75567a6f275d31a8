import os
import signal
import subprocess
import sys

import pytest
from sample_files import docx
from trees import ESSAY, write

from ownwords.errors import OwnwordsError
from ownwords.intake import limits, load, workers
from ownwords.schedule import on_threads

FAULTY = """
import os, re
from ownwords import readers
from ownwords.intake.worker import serve

def read(path, data):
    print("noise from a library", flush=True)
    if "crash" in path:
        os.abort()
    if "hang" in path:
        re.match("(a*)*b", "a" * 99)
    if "library" in path:
        import no_such_library
    return readers.read(path, data)

serve(read)
"""


def essays(root, *names):
    return write(root / "in", {f"{name}.docx": docx(ESSAY) for name in names})


@pytest.fixture
def faulty(monkeypatch):
    monkeypatch.setattr(workers, "COMMAND", [sys.executable, "-c", FAULTY])


@pytest.mark.parametrize("mapper", [None, on_threads])
def test_a_crash_or_a_hang_costs_one_file(tmp_path, faulty, monkeypatch, mapper):
    root = essays(tmp_path, "a", "crash", "d", "hang", "z")
    (root / "hang.docx").write_bytes(slow := docx(ESSAY * 2))
    monkeypatch.setattr(limits, "reading_seconds", lambda size, _: 0.3 if size == len(slow) else 60)
    a, crash, d, hang, z = load(root, mapper=mapper)
    assert "crashed" in crash.reason
    assert "still being read" in hang.reason
    assert {document.text.strip() for document in (a, d, z)} == {ESSAY}


def test_a_broken_installation_is_not_blamed_on_the_files(tmp_path, faulty, monkeypatch):
    with pytest.raises(OwnwordsError, match="no_such_library"):
        load(essays(tmp_path, "library"))
    monkeypatch.setattr(workers, "COMMAND", [sys.executable, "-c", "raise SystemExit"])
    with pytest.raises(OwnwordsError, match="Could not start"):
        load(essays(tmp_path, "a"))


def test_a_script_needs_no_main_guard_and_students_code_is_not_imported(tmp_path):
    root = write(essays(tmp_path, "a"), {"pickle.py": "raise SystemExit"})
    script = write(tmp_path, {"s.py": "from ownwords.intake import load\nprint(load('a.docx')[0].text)"}) / "s.py"
    assert subprocess.check_output([sys.executable, script], cwd=root, text=True).strip() == ESSAY


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_an_interrupt_ends_a_reader_that_hangs(tmp_path):
    interrupting = FAULTY.replace("re.match", f"os.kill(os.getppid(), {signal.SIGINT:d}); re.match")
    script = (
        "import os, signal, sys\nfrom ownwords.intake import load, workers\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"workers.COMMAND = [sys.executable, '-c', {interrupting!r}]\n"
        "try: load(sys.argv[1])\nexcept KeyboardInterrupt: os.wait()"
    )
    root = essays(tmp_path, "hang", "z")
    result = subprocess.run([sys.executable, "-c", script, root], capture_output=True, text=True, timeout=50)
    assert "ChildProcessError" in result.stderr  # interrupted, and with no process left to wait for
