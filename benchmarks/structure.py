"""How much real prose is taken for something else, how much a dress hides, and how long `parts` takes.

python benchmarks/structure.py DATA [--show]
"""

import argparse
import json
import random
import re
import sys
import time
from collections import Counter
from pathlib import Path

from ownwords.intake.loading import load
from ownwords.judge.credit import credits_source
from ownwords.model.document import Document, Span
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


def covered(document):
    return {at for (start, end), _ in parts(document) for at in range(start, end)}


def hidden(name, documents):
    unquoted = (
        found for document in documents for found in paragraphs(document.text) if not re.search('["“«„]', found)
    )
    plain = [paragraph for paragraph in unquoted if not marked(paragraph)]
    chosen = random.Random(0).sample(plain, min(50, len(plain)))
    lost = Counter()
    for dress, put_on in DRESSES.items():
        for paragraph in chosen:
            text = put_on(paragraph)
            taken = covered(Document("", text))
            left = sum(letter.isalpha() for at, letter in enumerate(text) if at not in taken)
            lost[dress] += left < 0.8 * sum(map(str.isalpha, paragraph))
    print(
        f"  a fifth or more hidden in {lost.total()} of {len(chosen) * len(DRESSES)} dressed paragraphs: {dict(+lost)}"
    )


def planted(name, classes, show):
    """No planted passage is quoted, or credited to its source."""
    total = excused = from_sources = credited = 0
    for truth in classes:
        documents = {Path(found.path).stem: found for found in load(sorted(truth.parent.glob("*/*.txt")))}
        for case in json.loads(truth.read_text(encoding="utf-8"))["cases"]:
            essay, source = documents.get(case["copy"]), documents.get(case["source"])
            if not (essay and source and case.get("copy_span") and case.get("source_span")):
                continue
            span = Span(*case["copy_span"])
            is_excused = 2 * len(covered(essay).intersection(range(*span))) > span.end - span.start
            is_reading = (truth.parent / "sources" / Path(source.path).name).exists()
            is_credited = is_reading and credits_source(essay, span, source, Span(*case["source_span"]))
            total, excused = total + 1, excused + is_excused
            from_sources, credited = from_sources + is_reading, credited + is_credited
            if show and (is_excused or is_credited):
                print(f"    {'excused' if is_excused else 'credited'}: {essay.text[span.start - 80 : span.end + 80]!r}")
    print(f"{name}: {excused} of {total} planted passages mostly excused; {credited} of {from_sources} credited")


def long_texts(documents, size=200_000):
    prose = "\n\n".join(document.text for document in documents)
    words = list(re.finditer(r"\S+", prose))[:size]
    chance = random.Random(0)
    texts = {
        "prose": prose[: words[-1].end()],
        "a table": "\n".join("\t".join(f"{chance.random():.3f}" for _ in range(10)) for _ in range(size // 10)),
        "no full stop": " ".join(word[0].strip(".!?") for word in words).replace(".", ""),
    }
    for name, text in texts.items():
        began = time.process_time()
        parts(Document("", text))
        print(f"{size:,} words or numbers, {name}: {time.process_time() - began:.2f} s of CPU")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--show", action="store_true", help="print what is marked within long paragraphs")
    arguments = parser.parse_args()
    for corpus, files in CORPORA.items():
        texts = [document for document in load(sorted(arguments.data.glob(files))) if document.text]
        wrongly_marked(corpus, texts, arguments.show)
        hidden(corpus, texts)
        if corpus == "classroom":
            long_texts(texts)
    for corpus in ("classroom", "languages", "spun", "university"):
        planted(corpus, sorted((arguments.data / corpus).rglob("truth.json")), arguments.show)
