"""How many of the `formats` documents are read rightly, and reading speed against the bare libraries.

Usage: python benchmarks/readers.py DATA [--skip-scans] [--essays-as DIR]

DATA holds `formats`, `classroom` and `scale`. The timed essays are built from `classroom`, unless --essays-as names
a folder of docx and pdf files that a word processor saved.
"""

import argparse
import io
import json
import sys
import time
import zipfile
from pathlib import Path

import pypdfium2
from lxml import etree

from ownwords.readers import read

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
import sample_files

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def faults(document, expected):
    text = " ".join(document.text.split())
    found = [f"lacks {phrase!r}" for phrase in expected["has"] if phrase not in text]
    found += [f"has {phrase!r}" for phrase in expected["lacks"] if phrase in text]
    if document.status != expected["status"]:
        found.append(f"{document.status}: {document.reason}")
    if bool(document.disguises) != expected["disguised"]:
        found.append(f"{len(document.disguises)} disguises")
    return found


def score(folder, skip_scans):
    answers = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    answers = {name: expected for name, expected in answers.items() if not (skip_scans and "needs" in expected)}
    right = 0
    for name, expected in answers.items():
        if found := faults(read(name, (folder / "files" / name).read_bytes()), expected):
            print(f"  {name}: {'; '.join(found)}")
        right += not found
    print(f"formats: {right} of {len(answers)} documents right")


def bare_docx(data):
    root = etree.fromstring(zipfile.ZipFile(io.BytesIO(data)).read("word/document.xml"))
    return "\n".join("".join(t.text or "" for t in p.iter(W + "t")) for p in root.iter(W + "p"))


def python_docx(data):
    import docx

    return "\n".join(paragraph.text for paragraph in docx.Document(io.BytesIO(data)).paragraphs)


def bare_pdf(data):
    with pypdfium2.PdfDocument(data) as pdf:
        return "\n".join(page.get_textpage().get_text_range() for page in pdf)


def seconds(function, files):
    """Processor time for all the files: the best of five rounds."""
    rounds = []
    for _ in range(5):
        start = time.process_time()
        for data in files:
            function(data)
        rounds.append(time.process_time() - start)
    return min(rounds)


def race(kind, files, floors):
    ours = seconds(lambda data: read(f"essay.{kind}", data), files)
    print(f"{len(files):,} {kind}: {ours:.3f} s")
    for name, function in floors.items():
        try:
            floor = seconds(function, files)
        except ImportError:
            print(f"  {name}: not installed")
        else:
            print(f"  {name}: {floor:.3f} s, ratio {ours / floor:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--skip-scans", action="store_true")
    parser.add_argument("--essays-as", type=Path)
    arguments = parser.parse_args()
    score(arguments.data / "formats", arguments.skip_scans)
    essays = [path.read_text(encoding="utf-8") for path in sorted(arguments.data.glob("classroom/*/essays/*"))[:200]]
    floors = {"docx": {"zipfile and lxml": bare_docx, "python-docx": python_docx}, "pdf": {"pypdfium2": bare_pdf}}
    for kind in floors:
        if arguments.essays_as:
            files = [path.read_bytes() for path in sorted(arguments.essays_as.glob(f"*.{kind}"))]
        else:
            files = [sample_files.BUILDERS[kind](essay) for essay in essays]
        race(kind, files, floors[kind])
    race("txt", [path.read_bytes() for path in (arguments.data / "scale").rglob("*.txt")], {"as UTF-8": bytes.decode})


if __name__ == "__main__":
    main()
