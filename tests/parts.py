"""What tests ask of a text's parts."""

import re
import textwrap
import tomllib

from classes import TEXTS

from ownwords.model.document import Document
from ownwords.text.structure import parts

SAMPLES = tomllib.loads((TEXTS / "parts.toml").read_text(encoding="utf-8"))
BEFORE = (
    "The harbour was the reason for the town, and when it began to fill with mud the town began to empty. Nobody "
    "noticed at first, because the smaller boats could still come and go as they had always done."
)
AFTER = (
    "What is left today is a wide green meadow with a sea wall along one side of it. Visitors often ask why anyone "
    "would build such a wall so far from the water, and few of them believe the answer."
)


def kinds(text, piece, **fields):
    """For each word of the piece, the kind of part that it is in, or None."""
    held = [None] * len(text)
    for (start, end), kind in parts(Document("essay", text, **fields)):
        held[start:end] = [kind] * (end - start)
    at = text.index(piece)
    return [held[at + word.start()] for word in re.finditer(r"\w+", piece)]


def in_essay(piece):
    return f"{BEFORE}\n\n{piece}\n\n{AFTER}"


def cells(paragraph, size, between):
    words = paragraph.split()
    pieces = [" ".join(words[at : at + size]) for at in range(0, len(words), size)]
    return "\n".join(between.join(pieces[at : at + 3]) for at in range(0, len(pieces), 3))


DRESSES = {
    "title case": str.title,
    "headline case": lambda text: " ".join(word if len(word) < 4 else word.capitalize() for word in text.split()),
    "capitals": str.upper,
    "one cell": "| No | Text |\n| --- | --- |\n| 1 | {} |".format,
    "among numbers": "1\t2.5\t3.5\n2\t{}\t4.5\n3\t5.5\t6.5".format,
    "many cells": lambda text: cells(text, 4, "\t"),
    "short lines": lambda text: textwrap.fill(text, 30),
    "code fence": "```python\n{}\n```".format,
    "comment": lambda text: "x = f(1);\n" + textwrap.indent(textwrap.fill(text), "# ") + "\ny = g(x);",
    "formula": "$${}$$".format,
    "caption": "Figure 1. {}".format,
    "table note": "1\t2\t3\n4\t5\t6\nNote. {}".format,
    "reference": "References\n\nVale, A. (2019). {} Town Studies, 3(2), 11-19.".format,
    "footnote": "1 Ann Vale, Harbours (Leeds: Marram, 2019), 4. {}".format,
    "declaration": "Declaration\n\n{}".format,
    "after a declaration": "I declare that this essay is my own work.\n\n{}".format,
    "within a declaration": "Declaration\n\nI declare that this essay is my own work. {}".format,
    "contents": lambda text: "Contents\n" + "\n".join(f"{line} .... {n}" for n, line in enumerate(textwrap.wrap(text))),
    "cover": lambda text: f"Eastmere College\nStudent: Ada\n{textwrap.fill(text, 40)}\nTutor: Dr Varga",
}
