"""The archive's figures. WORK keeps the classes and archives that are made, so that a second run only measures.

    python benchmarks/archive.py DATA WORK leads [--exact]   planted sources in the archive, against in the class
    python benchmarks/archive.py DATA WORK recall            what the vector index loses against brute force
    python benchmarks/archive.py DATA WORK time [--exact]    a check with and without the archive; adding to it
    python benchmarks/archive.py DATA WORK growth            --exact on 115,000 generated essays against 11,500

Without --exact, the first run encodes all of `scale`, which takes about half an hour of one core.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from corpora import classes, false_leads, scores, truth_of
from generated_essays import write_essays

import ownwords
from ownwords import intake
from ownwords.archive import changes, database, meaning, shards, vector_index
from ownwords.linguistics.encoder import load_encoder
from ownwords.linguistics.encoding import Encoding
from ownwords.linguistics.vectors import encode_documents
from ownwords.match.ngrams import ngrams
from ownwords.text.words import Words

OWNWORDS = [sys.executable, "-m", "ownwords"]


def planted_classes(data):
    return [folder for _, folder, _ in classes(data) if truth_of(folder)["cases"]]


def split(folder):
    """The essays that stay in the class, and the planted sources."""
    sources = {case["source"] for case in truth_of(folder)["cases"]}
    files = sorted((folder / "essays").iterdir())
    return [file for file in files if file.stem not in sources], [file for file in files if file.stem in sources]


def rest_of_scale(data):
    """Less each classroom essay's original: the essay with most of its phrases, if that is half the original."""
    essays = intake.load(data / "scale")
    ours = [one for folder in sorted((data / "classroom").iterdir()) for one in intake.load(folder / "essays")]
    words = Words.of([one.text for one in (*essays, *ours)])
    phrases = [np.unique(part[:-7]).tolist() for part in np.split(ngrams(words.hashes, 8), words.bounds[1:-1])]
    wanted, holders = set().union(*phrases[len(essays) :]), defaultdict(list)
    for number, theirs in enumerate(phrases[: len(essays)]):
        for phrase in wanted.intersection(theirs):
            holders[phrase].append(number)
    originals = set()
    for theirs in phrases[len(essays) :]:
        for number, count in Counter(number for phrase in theirs for number in holders[phrase]).most_common(1):
            originals |= {number} if 2 * count > len(phrases[number]) else set()
    return [essay for number, essay in enumerate(essays) if number not in originals]


def built(data, work, exact):
    """The archive. The planted sources lie among the rest, as last year's essays would."""
    folder = work / ("exact" if exact else "archive")
    if not (folder / database.FILE).exists():
        sources = [one for each in planted_classes(data) for one in intake.load(split(each)[1])]
        essays = sorted([*rest_of_scale(data), *sources], key=lambda essay: essay.sha256)
        changes.add(folder, essays, "earlier", None if exact else Encoding(cache=work / "cache"))
    return folder


def leads(data, work, exact):
    """Vectors are cached in WORK, and the reports with the archive are left there to be read."""
    archive, runs = built(data, work, exact), defaultdict(list)
    for _, folder, given in classes(data):
        truth, out = truth_of(folder), work / "reports" / f"{folder.name}{'-exact' * exact}"
        if truth["cases"]:
            runs["class"].append((truth, ownwords.check(folder / "essays", assignment=given, exact=exact, out=out)))
        report = ownwords.check(split(folder)[0], assignment=given, archive=archive, exact=exact, out=out)
        runs["archive"].append((truth, report))
        for lead in false_leads(truth, report):
            print(f"Not planted, in {out}: {lead.a} and {lead.b}, strength {lead.strength}. {lead.reason}", flush=True)
    for where, results in runs.items():
        print(f"Sources in the {where} ({len(results)} classes): {scores(results)}")


def recall(data, work, exact):
    essays = [meaning.worded(one) for one in intake.load(split(planted_classes(data)[0])[0])]
    query = np.concatenate(encode_documents(load_encoder(), essays, cache=work / "cache"))
    with database.reading(built(data, work, exact=False)) as archive:
        shard = shards.listed(archive)[0].number
        vectors = {n: encoded for n, (_, encoded) in shards.vectors(archive, shards.members(archive, shard)).items()}
    index, start = vector_index.build(vectors), time.process_time()
    nearest = vector_index.search(query, index)
    seconds = time.process_time() - start
    held = {number: encoded for number, encoded in vectors.items() if encoded.sentences}
    stored = np.concatenate([vector_index.unpacked(encoded) for encoded in held.values()])
    ids = np.concatenate([number << 32 | np.arange(encoded.sentences) for number, encoded in held.items()])
    exact = np.array([ids[np.argsort(-stored @ one)[: vector_index.NEIGHBOURS]] for one in query[::10]])
    found = (nearest.document << 32 | nearest.position)[::10]
    kept = (exact[:, :, None] == found[:, None, :]).any(axis=2)
    print(f"{len(query):,} sentences against {len(stored):,}: {seconds:.1f} CPU-seconds.")
    print(f"Found {kept[:, 0].mean():.1%} of the nearest, and {kept.mean():.1%} of the {kept.shape[1]} nearest.")


def measured(*command):
    """Seconds, and peak memory in MB. The child reports its own peak, which on Linux would otherwise start at ours."""
    with tempfile.NamedTemporaryFile("r") as usage:
        start = time.perf_counter()
        subprocess.run([sys.executable, "-S", "-c", _WATCHER, usage.name, *map(str, command)], check=True)
        return time.perf_counter() - start, int(usage.read()) / 1024


_WATCHER = """import resource, subprocess, sys
subprocess.run(sys.argv[2:], check=True, stdout=subprocess.DEVNULL)
open(sys.argv[1], "w").write(str(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss))"""


def show(what, first, second):
    print(
        f"{what}: {first[0]:.2f} s and {first[1]:,.0f} MB; {second[0]:.2f} s and {second[1]:,.0f} MB; "
        f"{second[0] / first[0]:.2f}x the time, {second[1] / first[1]:.2f}x the memory"
    )


def timing(data, work, exact):
    archive, options = built(data, work, exact), ["--exact"] * exact
    essays = data / "classroom" / f"{planted_classes(data)[0].name}-clean" / "essays"
    with tempfile.TemporaryDirectory(dir=work) as scratch:
        alone = measured(*OWNWORDS, "check", essays, *options, "--out", Path(scratch, "alone"))
        against = measured(*OWNWORDS, "check", essays, *options, "--archive", archive, "--out", Path(scratch, "with"))
        show("200 essays alone, and with the archive", alone, against)
        stores = Path(scratch, "empty"), shutil.copytree(archive, Path(scratch, "full"))
        os.sync()  # or the first commit would wait for the copy to reach the disk
        adding = [measured(*OWNWORDS, "archive", "add", store, essays, *options) for store in stores]
        show("Adding 200 to an empty archive, and to the full one", *adding)


def growth(data, work, exact):
    sizes, figures = (11_500, 115_000), defaultdict(list)
    for size in sizes:
        essays, new = work / f"generated-{size}", work / "generated-new"
        for folder, count in ((essays, size), (new, 200)):
            if not folder.exists():
                write_essays(data / "scale", folder, count)
        with tempfile.TemporaryDirectory(dir=work) as scratch:
            store, check = Path(scratch, "archive"), [*OWNWORDS, "check", "--exact", "--out", Path(scratch, "out")]
            figures["check --exact"].append(measured(*check, essays))
            figures["archive add --exact"].append(measured(*OWNWORDS, "archive", "add", store, essays, "--exact"))
            figures["200 against that archive"].append(measured(*check, new, "--archive", store))
        if shutil.which("sim_text"):
            figures["sim_text -pTR"].append(measured("sim_text", "-pTR", essays))
    for what, both in figures.items():
        show(f"{what}, at {sizes[0]:,} and {sizes[1]:,}", *both)
    for size, ours, theirs in zip(sizes, figures["check --exact"], figures["sim_text -pTR"], strict=False):
        print(f"At {size:,}, check --exact takes {ours[0] / theirs[0]:.1f}x sim_text's time.")


def main():
    jobs = {"leads": leads, "recall": recall, "time": timing, "growth": growth}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--exact", action="store_true")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    jobs[arguments.job](arguments.data, arguments.work, arguments.exact)


if __name__ == "__main__":
    main()
