"""Invented work for a term in the app, and a search of everything that a folder holds."""

import gzip
import io
import zipfile

from archives import prose
from sample_files import docx, zipped

from ownwords.report.identity import digests

STUDENTS = ["Ada Quill", "Bram Thistle", "Cleo Marsh", "Dov Lantern", "Noémi Pebble", "Fern Inkwell"]


def essays(week, copied=(), students=STUDENTS):
    """By name. The students of each group in `copied` share a passage."""
    texts = {name: prose((week, name), 30) for name in students}
    for group in copied:
        for name in group:
            texts[name] += "\n\n" + prose((week, group), 10)
    return texts


def moodle_zip(texts, as_word=False):
    files = {}
    for at, (name, text) in enumerate(texts.items()):
        folder = f"{name}_{700 + at}_assignsubmission_file"
        files[f"{folder}/essay.docx" if as_word else f"{folder}/essay.txt"] = docx(text, name) if as_word else text
    return zipped(files)


def leads(report):
    names = {one["path"]: one["student"] for one in (*report["documents"], *report["references"])}
    return sorted(tuple(sorted((names[pair["a"]], names[pair["b"]]))) for pair in report["pairs"] if pair["flagged"])


def entry(thread, documents=(), field="note", value="Talk to them"):
    """A decision as the page sends it."""
    holders = [known | {"name": one.student} for one, known in zip(documents, digests(documents, False), strict=True)]
    fixed = {"by": "me", "who": "me", "when": "2026-03-02T09:00:00Z", "case": thread, "sketch": [], "replaces": []}
    return fixed | {"id": f"{thread}.1", "field": field, "value": value, "holders": holders}


def holding(folder, *texts):
    """The files whose name or content, unpacked if need be, holds any of the texts in any usual spelling."""
    spellings = {
        spelling.lower()
        for text in texts
        for spelling in (text.encode(), text.encode("utf-16-le"), text.encode("unicode_escape"), _json_escaped(text))
    }
    found = []
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        readable = path.is_file() and path.name != "lock"  # Windows lets nobody read a locked file
        pieces = [name.encode(), *_unpacked(path.read_bytes() if readable else b"")]
        if any(spelling in piece.lower() for piece in pieces for spelling in spellings):
            found.append(name)
    return found


def _json_escaped(text):
    return "".join(char if char.isascii() else f"\\u{ord(char):04x}" for char in text).encode()


def _unpacked(content):
    yield content
    if content.startswith(b"\x1f\x8b"):
        yield from _unpacked(gzip.decompress(content))
    elif zipfile.is_zipfile(stream := io.BytesIO(content)):
        with zipfile.ZipFile(stream) as packed:
            for name in packed.namelist():
                yield from _unpacked(packed.read(name))
