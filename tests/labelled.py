"""Labelled corpora made from the example essays, in the layouts that `evaluate` reads."""

import csv
from pathlib import Path

ESSAYS = [path.read_text(encoding="utf-8") for path in sorted((Path(__file__).parent / "texts/polished").glob("*.txt"))]
TEXTS = [" ".join(essay.split()[:120]) for essay in ESSAYS]


def reworded(text, every):
    """With a nonsense word for every so many."""
    return " ".join(f"z{word}z" if place % every == 2 else word for place, word in enumerate(text.split()))


def rows(sources=8):
    found = []
    for number, (source, other) in enumerate(zip(TEXTS[:sources], reversed(TEXTS), strict=False)):
        versions = {"none": other, "heavy": reworded(source, 4), "light": reworded(source, 9), "copy": source}
        found += [(text, source, level, f"task {number % 4}") for level, text in versions.items()]
    return found


def write_csv(path, body, header=("a_text", "b_text", "label", "group"), encoding="utf-8", delimiter=","):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([header, *body])
    return path


def pan_xml(reference, *cases, name="plagiarism"):
    features = "".join(
        f'<feature name="{name}" this_offset="{start}" this_length="{length}" source_reference="{source}" '
        f'source_offset="{source_start}" source_length="{source_length}" obfuscation="{obfuscation}"/>\n'
        for start, length, source, source_start, source_length, obfuscation in cases
    )
    return f'<document reference="{reference}">\n{features}</document>'


def write_pan(folder, count=8):
    """Each suspicious text ends in the whole of one source, copied or reworded, and has a phrase that all share."""
    (folder / "src").mkdir(parents=True)
    (folder / "susp").mkdir()
    stock = "All things having now been duly considered. "
    for number in range(count):
        source, own = stock + TEXTS[number], TEXTS[-1 - number] + ".\n\n"
        taken, obfuscation = (stock + reworded(TEXTS[number], 9), "low") if number % 2 else (source, "none")
        name, source_name = f"suspicious{number}.txt", f"source{number}.txt"
        (folder / "src" / source_name).write_bytes(source.encode())
        (folder / "susp" / name).write_bytes((own + taken).encode())
        case = len(own), len(taken), source_name, 0, len(source), obfuscation
        (folder / "susp" / f"suspicious{number}.xml").write_text(pan_xml(name, case))
    return folder
