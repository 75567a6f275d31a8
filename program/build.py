"""Build the self-contained program for this system, with OCR, in dist/.

Usage: python program/build.py [--pack]
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"
PROGRAM = "ownwords.app" if sys.platform == "darwin" else "ownwords"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pack", action="store_true", help="also pack it as one file to hand out")
    pack = parser.parse_args().pack
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as scratch:
        python = environment(Path(scratch, "environment"))
        options = ["--noconfirm", "--log-level", "ERROR", "--distpath", DIST, "--workpath", Path(scratch, "work")]
        run(python, "-m", "PyInstaller", *options, ROOT / "program" / "ownwords.spec")
    print(f"Built {DIST / PROGRAM}")
    if pack:
        name = f"ownwords-{platform.system().replace('Darwin', 'macOS')}-{platform.machine()}".lower()
        # Python's zips lose symbolic links, which only Windows does without.
        kind = "zip" if sys.platform == "win32" else "gztar"
        print(f"Packed {shutil.make_archive(str(DIST / name), kind, DIST, PROGRAM)}")


def environment(folder: Path) -> Path:
    """A new one, so that nothing else that is installed here finds its way into the program."""
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    requirements = [f"{ROOT}[ocr]", "pyinstaller>=6.10"]
    if uv := shutil.which("uv"):  # much the quicker
        run(uv, "venv", "-q", "--python", sys.executable, folder)
        run(uv, "pip", "install", "-q", "--python", python, "--reinstall-package", "ownwords", *requirements)
    else:
        run(sys.executable, "-m", "venv", folder)
        run(python, "-m", "pip", "install", "-q", *requirements)
    return python


def run(*words: str | Path) -> None:
    if status := subprocess.run(words).returncode:
        sys.exit(status)


if __name__ == "__main__":
    main()
