"""Run the example class, and a file of each kind, through a built program with no Python on its path.

Usage: python program/try_out.py [PROGRAM]. Needs ownwords and Pillow installed, to make the files.
"""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

import binary_samples  # noqa: E402
import sample_files  # noqa: E402
from running_app import App  # noqa: E402
from workbooks import xlsx  # noqa: E402

BUILT = {"win32": "ownwords/ownwords.exe", "darwin": "ownwords.app/Contents/MacOS/ownwords"}
SENTENCE = "The harbour silted up behind the wall"


def main():
    program = Path(sys.argv[1] if sys.argv[1:] else ROOT / "dist" / BUILT.get(sys.platform, "ownwords/ownwords"))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        desk = Path(scratch, "Zoë's desk")
        shutil.copytree(ROOT / "examples", desk)
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        bare = {"env": environment | {"PATH": str(desk)}, "cwd": desk}
        command(program.resolve(), bare)
        with App(desk / "courses", command=[program.resolve()], **bare) as app:
            example(app)
            formats(app)
            app.ask("POST", "quit")
            assert app.process.wait(60) == 0
    print("The program works.")


def command(program, bare):
    words = [program, "check", "essays", "--assignment", "assignment.txt", "--sources", "sources"]
    summary = subprocess.run(words, stdout=subprocess.PIPE, encoding="utf-8", check=True, **bare).stdout
    assert "inkwell" in summary.lower(), summary  # only the model finds her rewrite


def example(app):
    made = app.ask("POST", "example")
    assignment = f"courses/{made['course']}/assignments/{made['assignment']}"
    app.wait(assignment)
    leads = " ".join(pair["a"] + pair["b"] for pair in app.check(assignment)["pairs"] if pair["flagged"])
    assert all(name in leads for name in ("thistle", "lantern", "inkwell", "tumble")), leads
    assert b"drop" in app.fetch("GET", "assets/controls.css")
    assert b"Thistle" in app.fetch("GET", f"{assignment}/report/")


def formats(app):
    writers = [sample_files.docx, sample_files.odt, sample_files.rtf, sample_files.html, sample_files.pdf]
    files = {f"a.{write.__name__}": write(SENTENCE) for write in [*writers, binary_samples.doc, binary_samples.pages]}
    files["old.txt"] = "Příliš žluťoučký kůň úpěl ďábelské ódy".encode("cp1250")
    files["scan.png"] = scan()
    files["b.xlsx"] = xlsx({"Quiz": [["Name", "Response"], ["Ada Quill", SENTENCE]]})
    assignment = app.assignment(app.course(), files=files)
    read = {
        file["path"].partition("/")[0]: file["reason"] or file["words"] > 4
        for file in app.ask("GET", assignment)["files"]
    }
    assert read == dict.fromkeys(files, True), read


def scan():
    page, content = Image.new("L", (900, 300), "white"), io.BytesIO()
    ImageDraw.Draw(page).text((20, 100), SENTENCE, font_size=36)
    page.save(content, "PNG")
    return content.getvalue()


if __name__ == "__main__":
    main()
