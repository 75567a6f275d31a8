"""A real process is killed at each step of a save."""

import subprocess
import sys
from itertools import count

from trees import ESSAY, write

from ownwords import check
from ownwords.intake.reports import OUTPUTS

KILLED_AT_A_STEP = """
import itertools, os, pathlib, signal, sys
from ownwords.report.folder import replace_report

folder, fatal, steps = pathlib.Path(sys.argv[1]), int(sys.argv[2]), itertools.count()
files = {name: (folder.parent / "new" / name).read_bytes() for name in sys.argv[3:]}

def watch(event, arguments):
    if event in ("open", "os.rename", "shutil.rmtree") and ".saving-" in str(arguments) and next(steps) == fatal:
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

sys.addaudithook(watch)
replace_report(folder, files)
"""
NAMES = sorted(OUTPUTS, key=lambda name: name != "report.html")


def contents(folder):
    return {name: (folder / name).read_bytes() for name in NAMES if (folder / name).exists()}


def test_a_kill_leaves_no_mixed_set_and_nothing_that_outlasts_a_rerun(tmp_path):
    essay = " ".join(f"{ESSAY[:-1]} in year {year}." for year in range(8))
    root = write(tmp_path / "in", {"Imogen Tarrow.txt": essay, "Osric Pellam.txt": essay})
    old = contents(check({"Al": ESSAY}, exact=True).save(tmp_path / "old").parent)
    new = contents(check(root, exact=True).save(root / "new").parent)
    out, seen = root / "out", set()
    for step in count():
        write(out, old)
        if not subprocess.run([sys.executable, "-c", KILLED_AT_A_STEP, out, str(step), *NAMES], check=False).returncode:
            break
        left = contents(out)
        assert left.items() <= old.items() or left.items() <= new.items()
        assert "report.html" not in left or len(left) == len(NAMES)
        seen.add(len(left))

        assert len(check(root, exact=True).documents) == 2
        assert len(check(root, exact=True, anonymise=True, out=out).documents) == 2
        assert sorted(path.name for path in out.iterdir()) == sorted(NAMES)
        assert not [name for name, content in contents(out).items() if b"Tarrow" in content]
    assert seen == {0, 1, 2, 3, 4}


def test_a_killed_keys_draft_goes_and_another_reports_stays(tmp_path):
    write(tmp_path, {".saving-a/out-key.csv": "Imogen Tarrow", ".saving-b/other-key.csv": "Osric Pellam"})
    check({"Al": ESSAY}, exact=True, anonymise=True, out=tmp_path / "out")
    assert sorted(path.name for path in tmp_path.iterdir()) == [".saving-b", "out", "out-key.csv"]
