"""Derive the lexical tables in src/ownwords/linguistics/tables from WordNet 3.0 and VerbNet 2.1.

python benchmarks/derive_tables.py /usr/share/wordnet nltk_data/corpora/verbnet
"""

import argparse
import gzip
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

TABLES = Path(__file__).parents[1] / "src" / "ownwords" / "linguistics" / "tables"
CLASSES = ("noun", "verb", "adj", "adv")
# How the database's files spell the word classes (wndb(5WN), senseidx(5WN)).
CODES = dict(zip("nvars12345", (*CLASSES, "adj") * 2, strict=True))
POINTERS = {"@": "hypernym", "!": "antonym"}


def records(path):
    """The fields of each line, without the licence at the top and the gloss at the end."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.partition("|")[0].split() for line in lines if not line.startswith(" ")]


def words(folder, numbers):
    uses = Counter()
    for key, _, count in records(folder / "cntlist.rev"):
        lemma, _, sense = key.partition("%")
        uses[lemma, CODES[sense[0]]] += int(count)
    for kind in CLASSES:
        for lemma, _, senses, *rest in records(folder / f"index.{kind}"):
            if lemma.isalpha():
                synsets = " ".join(str(numbers[kind, offset]) for offset in rest[-int(senses) :])
                yield lemma, kind, uses[lemma, kind], synsets


def irregular_forms(folder):
    for kind in CLASSES:
        for form, *lemmas in records(folder / f"{kind}.exc"):
            yield from ((form, kind, lemma) for lemma in lemmas if form.isalpha())


def links(synsets, numbers):
    for key, fields in synsets.items():
        count, *pointers = fields[4 + 2 * int(fields[3], 16) :]
        for place in range(0, 4 * int(count), 4):
            symbol, offset, code, _ = pointers[place : place + 4]
            if symbol in POINTERS:
                yield POINTERS[symbol], numbers[key], numbers[CODES[code], offset]


def verbs(folder):
    for path in folder.glob("*.xml"):
        root = ElementTree.parse(path).getroot()
        # A question mark flags a doubtful member.
        yield from ((member.get("name").lstrip("?"), root.get("ID")) for member in root.iter("MEMBER"))


def write(name, rows):
    lines = sorted({"\t".join(map(str, row)) + "\n" for row in rows})
    (TABLES / f"{name}.tsv.gz").write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    print(f"{name}: {len(lines)} lines")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path)
    parser.add_argument("verbnet", type=Path)
    folders = parser.parse_args()
    synsets = {(kind, fields[0]): fields for kind in CLASSES for fields in records(folders.wordnet / f"data.{kind}")}
    numbers = {key: number for number, key in enumerate(synsets)}
    write("wordnet-words", words(folders.wordnet, numbers))
    write("wordnet-irregular", irregular_forms(folders.wordnet))
    write("wordnet-links", links(synsets, numbers))
    write("verbnet", verbs(folders.verbnet))


if __name__ == "__main__":
    main()
