"""Invented essays and exports for tests of the archive."""

from pathlib import Path
from random import Random

from trees import write

EXAMPLES = Path(__file__).parents[1] / "examples" / "essays"
NAMES = [
    f"{given} {family}" for family in ("Hart", "Marsh", "Vance") for given in ("Ada", "Bram", "Cleo", "Dov", "Ezra")
]

_SYLLABLES = [start + end for start in "bdfglmnprstv" for end in ("a", "e", "i", "o", "un", "er")]
_WORDS = ["".join(Random(number).choices(_SYLLABLES, k=3)) for number in range(3000)]


def prose(seed, sentences=20):
    """Text that shares no passage with that of another seed."""
    draw = Random(f"prose {seed}")
    return " ".join(" ".join(draw.choices(_WORDS, k=10)).capitalize() + "." for _ in range(sentences))


def essays(year, count=6):
    return {f"{year}-{number}.txt": prose((year, number)) for number in range(count)}


def example(name):
    return (EXAMPLES / f"{name}.txt").read_text(encoding="utf-8")


def moodle(folder, texts):
    """An export that names its students and gives no user ids. `texts` holds (name, text)."""
    files = {f"{name}_{700 + at}_assignsubmission_file/essay.txt": text for at, (name, text) in enumerate(texts)}
    return write(folder, files)


def canvas(folder, texts):
    """An export with user ids. `texts` holds (name, id, text)."""
    return write(folder, {f"{name}_{user}_{9000 + at}_essay.txt": text for at, (name, user, text) in enumerate(texts)})


def files(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def named(pairs):
    return sorted((pair.a, pair.b) for pair in pairs)
