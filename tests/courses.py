"""Made-up writers with habits of their own, and classes of them."""

import random
from functools import cache

from ownwords.model.document import Document

ENGLISH = """the and that this with which they their it is are were would could not but from because if or about
than some many more of in to a for on as by at we you so very also however therefore perhaps really quite thus
indeed often always never just even still while although since until"""
DUTCH = """de het een en dat deze met welke zij hun zijn waren zou kunnen niet maar van omdat als over dan sommige
veel meer naar voor op door bij wij jij dus heel ook echter daarom misschien echt nogal vaak altijd nooit alleen
zelfs nog terwijl hoewel sinds totdat worden hebben"""
HINDI = "का के की है हैं में से को और यह वह पर भी नहीं लिए साथ लेकिन क्योंकि अगर तो बहुत कुछ सब हम आप वे था थे"


@cache
def topic_words(topic):
    generator = random.Random(topic)
    syllables = [start + end for start in "bdfglmnprstv" for end in ("a", "e", "i", "o", "en", "er")]
    return ["".join(generator.choices(syllables, k=3)) for _ in range(40)]


def essay(writer, topic, words=400, language=ENGLISH):
    habits, generator = random.Random(writer), random.Random(f"{writer} on {topic}")
    little = language.split()
    liking = [habits.lognormvariate(0, 0.7) / (rank + 5) for rank in range(len(little))]
    length, commas = habits.randint(10, 20), habits.uniform(0.02, 0.12)
    sentences = []
    while words > 0:
        chosen = [
            generator.choices(little, liking)[0] if generator.random() < 0.8 else generator.choice(topic_words(topic))
            for _ in range(generator.randint(length // 2, length * 3 // 2))
        ]
        body = " ".join(word + "," * (generator.random() < commas) for word in chosen)
        sentences.append(body.rstrip(",").capitalize() + ".")
        words -= len(chosen)
    return " ".join(sentences)


def document(path, text):
    student = path.split("/")[1]
    return Document(path, text, student, student, names=(student,))


def course(students=8, known=3, ghosts=(), language=ENGLISH, prefix="s"):
    """New and known documents. The students numbered in `ghosts` had an outsider write the new essay."""
    names = [f"{prefix}{number}" for number in range(students)]
    new = [
        document(f"new/{name}/essay.txt", essay(f"for {name}" if number in ghosts else name, "new", language=language))
        for number, name in enumerate(names)
    ]
    earlier = [
        document(f"known/{name}/{topic}.txt", essay(name, f"topic {topic}", language=language))
        for name in names
        for topic in range(known)
    ]
    return new, earlier


def save(documents, folder):
    for one in documents:
        (folder / one.path).parent.mkdir(parents=True, exist_ok=True)
        (folder / one.path).write_text(one.text, encoding="utf-8")
