"""How much real prose is taken for something else, how much a dress hides, and how long `parts` takes.

python benchmarks/structure.py DATA [--show]
"""

import argparse
import random
import sys
import time
from collections import Counter
from pathlib import Path

from ownwords.intake.loading import load
from ownwords.model.document import Document
from ownwords.text.structure import parts, quotations
from ownwords.text.structure.layout import word_count

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from parts import DRESSES

CORPORA = {
    "classroom": "classroom/*-clean/essays/*",
    "scale": "scale/*0.txt",
    "languages": "languages/*/essays/*",
    "translated": "translated/sources/*",
    "spun": "spun/essays/*",
    "library": "library/essays/*",
    "university": "university/*/essays/*",
}
PARAGRAPH = 50  # words; as good as every paragraph this long that ends in a full stop is prose
PASSAGE = 8  # words; a shorter part, such as a citation, could hide no match


def paragraphs(text):
    return [
        found for found in map(str.strip, text.split("\n\n")) if word_count(found) >= PARAGRAPH and found[-1] == "."
    ]


def marked(text):
    """Quotations are left out, since prose really holds them."""
    found = [(text[start:end], kind) for (start, end), kind in parts(Document("", text)) if kind != "quotation"]
    return [(words, kind) for words, kind in found if word_count(words) >= PASSAGE and words[0] not in "(["]


def wrongly_marked(name, documents, show):
    began = time.process_time()
    for document in documents:
        parts(document)
    between = time.process_time()
    for document in documents:
        quotations(document)
    times = [1000 * seconds / len(documents) for seconds in (between - began, time.process_time() - between)]
    words, total = Counter(), 0
    for document in documents:
        prose = paragraphs(document.text)
        total += sum(map(word_count, prose))
        for piece, kind in marked(document.text):
            if any(piece in paragraph for paragraph in prose):
                words[kind] += word_count(piece)
                if show:
                    print(f"    {kind}: {piece[:200]!r}")
    print(f"{name}: {words.total() / total:.3%} of {total:,} words in long paragraphs {dict(words)}", end="; ")
    print(f"parts {times[0]:.2f} ms, quotations {times[1]:.2f} ms of CPU for each of {len(documents)} texts")


def hidden(name, documents):
    plain = [paragraph for document in documents for paragraph in paragraphs(document.text) if not marked(paragraph)]
    chosen = random.Random(0).sample(plain, min(100, len(plain)))
    lost = Counter()
    for dress, put_on in DRESSES.items():
        for paragraph in chosen:
            text = put_on(paragraph)
            taken = {
                at
                for (start, end), kind in parts(Document("", text))
                if kind != "quotation"
                for at in range(start, end)
            }
            left = sum(letter.isalpha() for at, letter in enumerate(text) if at not in taken)
            lost[dress] += left < 0.8 * sum(map(str.isalpha, paragraph))
    print(f"  {name}: {len(chosen)} paragraphs in {len(DRESSES)} dresses; a fifth or more hidden: {dict(+lost)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--show", action="store_true", help="print what is marked within long paragraphs")
    arguments = parser.parse_args()
    for corpus, files in CORPORA.items():
        texts = [document for document in load(sorted(arguments.data.glob(files))) if document.text]
        wrongly_marked(corpus, texts, arguments.show)
        hidden(corpus, texts)
