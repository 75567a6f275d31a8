"""What tests ask of a text's parts."""

import re
import textwrap
import tomllib

from classes import TEXTS

from ownwords.model.document import Document
from ownwords.text.sentences import sentences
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


def cells(paragraph, size, between, across=3):
    words = paragraph.split()
    pieces = [" ".join(words[at : at + size]) for at in range(0, len(words), size)]
    return "\n".join(between.join(pieces[at : at + across]) for at in range(0, len(pieces), across))


def by_sentence(paragraph, line):
    return "\n".join(line.format(n=n, sentence=paragraph[slice(*span)]) for n, span in enumerate(sentences(paragraph)))


ENTRY = "Vale, A. (2019). Harbours. Town Studies, 3(2), 11-19."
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
    "two columns": lambda text: cells(text, 6, "\t", across=2),
    "capitalised cells": lambda text: re.sub(r"(?m)(^|\t)(\w)", lambda start: start[0].upper(), cells(text, 5, "\t")),
    "cells without stops": lambda text: cells(re.sub(r"[.!?]", "", text), 5, " | "),
    "a sentence a row": lambda text: by_sentence(text, "{n}\t{sentence}\t3.5"),
    "lines with figures": lambda text: "\n".join(f"{line} 12 3.5" for line in textwrap.wrap(text, 120)),
    "one string": 'import sys\ntext = """{}"""\nprint(text);\nsys.exit(0);'.format,
    "message": "WARNING: {}".format,
    "verbatim": "\\begin{{verbatim}}\n{}\n\\end{{verbatim}}".format,
    "latex footnote": "So it is.\\footnote{{{}}}".format,
    "markdown footnote": "So it is.[^1]\n\n[^1]: {}".format,
    "picture's text": "![{}](harbour.png)".format,
    "under a label": "Table 1\n\n{}\n\n1\t2\t3\n4\t5\t6".format,
    "source": "Source: {}".format,
    "brackets": "({} Vale, 2019)".format,
    "between references": f"References\n\n{ENTRY}\n\n{{}}\n\n{ENTRY}".format,
    "numbered references": lambda text: f"References\n{ENTRY}\n" + by_sentence(text, "[{n}] {sentence}"),
    "dated references": lambda text: "References\n" + by_sentence(text, "{sentence} (2019)"),
    "title case reference": lambda text: f"Works Cited\n\n{ENTRY}\n\n{text.title()}",
    "title case lines": lambda text: f"Works Cited\n\n{ENTRY}\n\n" + textwrap.fill(text.title(), 40),
    "bibitem": "\\bibitem{{vale}} {} 2019.\n\\end{{thebibliography}}".format,
    "statement on tools": "Use of AI\n\nI used ChatGPT to check the spelling of this essay.\n\n{}".format,
    "pledges": lambda text: "I declare that this essay is my own work.\n" + by_sentence(text, "- {sentence}"),
    "under contents": lambda text: "Contents\n" + textwrap.fill(text.title(), 40),
    "indent": f"{BEFORE}\n\n{BEFORE}\n\n    {{}}\n\n{AFTER}\n\n{AFTER}".format,
    "cover": lambda text: f"Eastmere College\nStudent: Ada\n{textwrap.fill(text, 40)}\nTutor: Dr Varga",
}
