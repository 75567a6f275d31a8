"""Time whole commands and functions beside their peers and floors, in one run.

    python benchmarks/speed.py DATA [scale start extremes default compare thesis]

Needs a Unix, scikit-learn, and Debian's similarity-tester for `sim_text`.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from bare_encoder import bare_seconds
from corpora import classes

import ownwords
from ownwords.text.sentences import sentences

PEER = """
import sys, pathlib, numpy
from sklearn.feature_extraction.text import CountVectorizer
texts = [path.read_text(encoding="utf-8") for path in sorted(pathlib.Path(sys.argv[1]).glob("*.txt"))]
counts = CountVectorizer(ngram_range=(3, 3), binary=True, token_pattern=r"\\w+", dtype=numpy.int32).fit_transform(texts)
counts @ counts.T
"""
# A child inherits its parent's peak memory, so a small process of its own starts and measures it.
METER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def timed(name, *command, runs=1):
    """The median seconds of a command, printed with its peak memory."""
    meter = [sys.executable, "-c", METER, *map(str, command)]
    results = sorted(tuple(map(float, subprocess.check_output(meter).split())) for _ in range(runs))
    seconds, megabytes = results[runs // 2]
    print(f"{name}: {seconds:.3f} s, {megabytes:.0f} MB", flush=True)
    return seconds


def check(name, scratch, *arguments, runs=1):
    return timed(name, sys.executable, "-m", "ownwords", "check", *arguments, "--out", scratch / "out", runs=runs)


def essays_of(data):
    return [path.read_text(encoding="utf-8") for path in sorted((data / "scale").glob("*.txt"))]


def folder_of(folder, texts):
    folder.mkdir()
    for number, text in enumerate(texts):
        (folder / f"{number}.txt").write_text(text, encoding="utf-8")
    return folder


def floor(texts):
    return bare_seconds([[text[start:end] for start, end in sentences(text)] for text in texts])


def scale(data, scratch):
    ours = check("scale, --exact", scratch, data / "scale", "--exact", runs=5)
    print(f"  {timed('scikit-learn', sys.executable, '-c', PEER, data / 'scale') / ours:.1f} times faster")
    if shutil.which("sim_text"):
        print(f"  {ours / timed('sim_text', 'sim_text', '-pTR', data / 'scale', runs=3):.1f} times its time")


def start(data, scratch):
    bare = timed("python, import argparse", sys.executable, "-c", "import argparse", runs=15)
    print(f"  {timed('--help', sys.executable, '-m', 'ownwords', '--help', runs=15) / bare:.1f} times")
    essays = Random(0).sample(essays_of(data), 2000)
    for size in (2, 30, 200, 2000):
        check(f"{size} essays, --exact", scratch, folder_of(scratch / f"{size}", essays[:size]), "--exact", runs=3)
    for size in (2, 30):
        check(f"{size} essays", scratch, scratch / f"{size}")


def extremes(data, scratch):
    essays = essays_of(data)
    check("500 identical essays, --exact", scratch, folder_of(scratch / "same", essays[:1] * 500), "--exact")
    long = " ".join("\n\n".join(essays[:600]).split(" ")[:200_000])
    folder = folder_of(scratch / "long", [long, *essays[-30:]])
    check("200,000 words and 30 essays, --exact", scratch, folder, "--exact")
    check("200,000 words twice, --exact", scratch, folder_of(scratch / "twice", [long, long]), "--exact")
    answers = [text[spans[2].start : spans[3].end] for text in essays if len(spans := sentences(text)) > 3][:5000]
    check("5,000 two-line answers, --exact", scratch, folder_of(scratch / "answers", answers), "--exact")


def default(data, scratch):
    folder = classes(data)[0][1] / "essays"
    first = check("200 essays", scratch, folder)
    bare = floor([path.read_text(encoding="utf-8") for path in folder.glob("*.txt")])
    print(f"  {first / bare:.2f} times bare MiniLM's {bare:.1f} s")
    print(f"  {check('again, from the cache', scratch, folder) / first:.2f} of the first run")


def compare(data, scratch):
    with open(data / "paraphrases.jsonl", encoding="utf-8") as lines:
        pairs = [(row["paraphrase"], row["original"]) for row in map(json.loads, lines)]
    pairs = Random(0).sample(pairs, int(os.environ.get("PAIRS", 1000)))
    ownwords.compare(*pairs[0])
    began = time.perf_counter()
    found = sum(ownwords.compare(*pair).level != "none" for pair in pairs)
    seconds, bare = time.perf_counter() - began, floor([text for pair in pairs for text in pair])
    print(f"compare, {len(pairs)} pairs: {seconds:.1f} s, {seconds / bare:.2f} times bare MiniLM; {found} derived")


def thesis(data, scratch):
    texts = [path.read_text(encoding="utf-8") for path in sorted((data / "library/essays").glob("*.txt"))[:90]]
    sources = [path.read_text(encoding="utf-8") for path in sorted((data / "library/sources").glob("*.txt"))[:100]]
    work = folder_of(scratch / "thesis", ["\n\n".join(texts)]), "--sources", folder_of(scratch / "sources", sources)
    name = f"a thesis of {sum(len(text.split()) for text in texts):,} words against 100 sources"
    check(f"{name}, --exact", scratch, *work, "--exact")
    check(name, scratch, *work)


PARTS = {part.__name__: part for part in (scale, start, extremes, default, compare, thesis)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    arguments = parser.parse_args()
    for part in arguments.parts:
        with tempfile.TemporaryDirectory() as scratch:
            PARTS[part](arguments.data, Path(scratch))
