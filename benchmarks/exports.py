"""Score the exports of learning-management systems, and time the loading of plain text.

    python benchmarks/exports.py EXPORTS [--plain FOLDER]

EXPORTS holds the zips and an `expected.json` that gives, for each, its number of students and two tokens from the
paths of its one true pair. FOLDER holds .txt files: loading it is timed against only reading and decoding them.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path

import ownwords
from ownwords.intake import load


def faults(export, expected):
    with tempfile.TemporaryDirectory() as out:
        ownwords.check([export], exact=True).save(out)
        report = json.loads(Path(out, "report.json").read_bytes())
    students = {document["student"] for document in report["documents"]}
    if len(students) != expected["students"]:
        yield f"{len(students)} students"
    yield from (f"unread: {document['path']}" for document in report["documents"] if document["status"] != "read")
    leads = [f"{pair['a']} and {pair['b']}".lower() for pair in report["pairs"] if pair["flagged"]]
    if len(leads) != 1 or not all(token in leads[0] for token in expected["copied"]):
        yield f"leads: {leads}"


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("exports", type=Path)
    parser.add_argument("--plain", type=Path)
    arguments = parser.parse_args()
    expected = json.loads((arguments.exports / "expected.json").read_bytes())
    results = {name: list(faults(arguments.exports / name, expected[name])) for name in sorted(expected)}
    for name, found in results.items():
        print(f"{name:20} {'; '.join(found) or 'right'}")
    print(f"{sum(not found for found in results.values())} of {len(results)} right")
    if arguments.plain:
        files = list(arguments.plain.glob("*.txt"))
        floor = min(seconds(lambda: [file.read_bytes().decode() for file in files]) for _ in range(3))
        ours = min(seconds(lambda: load(arguments.plain)) for _ in range(3))
        print(f"{len(files):,} plain files: loaded in {ours:.2f} s; only read and decoded in {floor:.2f} s")


if __name__ == "__main__":
    main()
