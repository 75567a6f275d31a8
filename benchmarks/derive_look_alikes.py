"""Derive src/ownwords/text/tables/look-alikes.txt from Unicode's confusables data, as the `disarm` package folds it.

pip install disarm==0.17.2 && python benchmarks/derive_look_alikes.py

Unicode's own list is not enough: it leaves out "к", "т" and "ł", which pass for Latin letters in an essay.
"""

import sys
from collections import defaultdict
from pathlib import Path

import disarm

TABLE = Path(__file__).parents[1] / "src" / "ownwords" / "text" / "tables" / "look-alikes.txt"


def main():
    look_alikes = defaultdict(str)
    for character in map(chr, range(128, sys.maxunicode + 1)):
        if character.isalnum() and len(twin := disarm.normalize_confusables(character)) == 1 and twin.isascii():
            look_alikes[twin] += character
    lines = [f"{twin} {characters}\n" for twin, characters in sorted(look_alikes.items())]
    TABLE.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
