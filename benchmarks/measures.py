"""Time each standard measure, and the whole set, on pairs of 200-word texts.

python benchmarks/measures.py DATA

The floor is what any measure of words must do: split both texts, and intersect their sets of trigrams.
"""

import json
import re
import sys
import time
from pathlib import Path

from ownwords.measures import STANDARD, measure

WORDS, PAIRS = 200, 300


def floor(a, b):
    first, second = (re.findall(r"\w+", text.lower()) for text in (a, b))
    return set(zip(first, first[1:], first[2:], strict=False)) & set(zip(second, second[1:], second[2:], strict=False))


def milliseconds(work, pairs):
    start = time.process_time()
    for a, b in pairs:
        work(a, b)
    return (time.process_time() - start) / len(pairs) * 1000


def main(data):
    with (data / "paraphrases.jsonl").open(encoding="utf-8") as file:
        split = ((pair["paraphrase"].split(), pair["original"].split()) for pair in map(json.loads, file))
        pairs = [(" ".join(a[:WORDS]), " ".join(b[:WORDS])) for a, b in split if min(len(a), len(b)) >= WORDS][:PAIRS]
    print(f"standard set, words not met before: {milliseconds(measure, pairs):.2f} ms a pair")
    print(f"standard set: {milliseconds(measure, pairs):.2f} ms")
    for name in (*STANDARD, "alignment", "perplexity-3"):
        print(f"  {name} alone: {milliseconds(lambda a, b, name=name: measure(a, b, features=[name]), pairs):.2f} ms")
    print(f"floor: {milliseconds(floor, pairs):.2f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
