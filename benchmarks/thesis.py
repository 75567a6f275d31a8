"""Rerun the experiments of Chong's thesis on the benchmark data, and print her figures beside ours.

python benchmarks/thesis.py DATA [--chapters 5 6.1 6.3 7] [--sample PAIRS] [--keep FOLDER]
"""

import argparse
import csv
import json
import random
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

from ownwords import progress
from ownwords.readers.plain import decode
from ownwords.research.evaluation import thesis
from ownwords.research.evaluation.tasks import read_corpus

DIRECTION_PAIRS = 400  # the other originals are the background corpus
LEVELS = {"non": "none", "heavy": "heavy", "light": "light", "cut": "copy"}


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def short_answers(data, folder):
    answers = data.resolve() / "short-answers"
    with (answers / "labels.csv").open(encoding="utf-8") as file:
        rows = [
            (answers / row["File"], answers / f"orig_task{row['Task']}.txt", LEVELS[row["Category"]], row["Task"])
            for row in csv.DictReader(file)
            if row["Category"] in LEVELS
        ]
    return write_csv(folder / "short-answers.csv", [("a", "b", "label", "group"), *rows])


def paraphrases(data):
    """Each original with its rewrite, shuffled."""
    with (data / "paraphrases.jsonl").open(encoding="utf-8") as file:
        pairs = [(pair["original"], pair["paraphrase"]) for pair in map(json.loads, file)]
    random.Random(0).shuffle(pairs)
    return pairs


def library(data, folder):
    """As a PAN corpus."""
    corpus = shutil.copytree(data / "library", folder / "library", dirs_exist_ok=True)
    cases = defaultdict(list)
    for case in json.loads((corpus / "truth.json").read_text(encoding="utf-8"))["cases"]:
        cases[case["copy"]].append(case)
    for essay in (corpus / "essays").glob("*.txt"):
        root = ElementTree.Element("document", reference=essay.name)
        for case in cases[essay.stem]:
            feature = ElementTree.SubElement(
                root, "feature", name="plagiarism", source_reference=f"{case['source']}.txt"
            )
            for side, (start, end) in (("this", case["copy_span"]), ("source", case["source_span"])):
                feature.attrib |= {f"{side}_offset": str(start), f"{side}_length": str(end - start)}
        ElementTree.ElementTree(root).write(essay.with_suffix(".xml"))
    return corpus


def figures(chapter, data, folder, sample):
    if chapter == "5":
        return thesis.short_texts(read_corpus(short_answers(data, folder), "pairs"))
    if chapter == "6.1":
        return thesis.documents(read_corpus(library(data, folder), "documents"))
    pairs = paraphrases(data)
    if chapter == "6.3":
        rows = [("b_text", "a_text", "label"), *((*pair, "heavy") for pair in pairs[:sample])]
        return thesis.passages(read_corpus(write_csv(folder / "paraphrases.csv", rows), "passages"))
    count = min(sample or DIRECTION_PAIRS, DIRECTION_PAIRS)
    essays = [decode(path.read_bytes()) for path in sorted(data.glob("classroom/*-clean/essays/*.txt"))[::2]]
    return thesis.directions(pairs[:count], [original for original, _ in pairs[count:]], essays)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, help="the folder with short-answers, library, classroom and paraphrases.jsonl"
    )
    chapters = ["5", "6.1", "6.3", "7"]
    parser.add_argument("--chapters", nargs="+", choices=chapters, default=chapters, help="6.1 includes 6.2")
    parser.add_argument("--sample", type=int, metavar="PAIRS", help="use only so many of the paraphrases")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the converted corpora here")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, progress.shown():
        folder = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for chapter in arguments.chapters:
            print(thesis.side_by_side(figures(chapter, arguments.data, folder, arguments.sample)) + "\n", flush=True)


if __name__ == "__main__":
    main()
