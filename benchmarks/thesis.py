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
from ownwords.evaluation import thesis
from ownwords.evaluation.tasks import read_corpus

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


def paraphrases(data, folder, sample):
    with (data / "paraphrases.jsonl").open(encoding="utf-8") as file:
        rows = [(pair["paraphrase"], pair["original"], "heavy") for pair in map(json.loads, file)]
    if sample:
        rows = random.Random(0).sample(rows, min(sample, len(rows)))
    return write_csv(folder / "paraphrases.csv", [("a_text", "b_text", "label"), *rows])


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


def run(data, folder, chapters, sample):
    rewrites = paraphrases(data, folder, sample)
    experiments = {
        "5": ("pairs", short_answers(data, folder)),
        "6.1": ("documents", library(data, folder)),
        "6.3": ("passages", rewrites),
    }
    for chapter in chapters:
        task, path = experiments[chapter]
        figures = thesis.EXPERIMENTS[task](read_corpus(path, task))
        print(thesis.side_by_side(figures), end="\n\n", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with short-answers, library and paraphrases.jsonl")
    chapters = ["5", "6.1", "6.3", "7"]
    parser.add_argument("--chapters", nargs="+", choices=chapters, default=chapters, help="6.1 includes 6.2")
    parser.add_argument("--sample", type=int, metavar="PAIRS", help="use only so many of the paraphrases")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the converted corpora here")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, progress.shown():
        folder = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        run(arguments.data, folder, arguments.chapters, arguments.sample)


if __name__ == "__main__":
    main()
