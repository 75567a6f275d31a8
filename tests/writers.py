"""Invented writers, each with favourite words, for tests of direction in any script."""

from functools import cache
from random import Random

LATIN, CYRILLIC = "abcdefghijklmnopqrstuvwxyz", "бгджзилпфцчшщыэюя"
HAN = "".join(map(chr, range(0x4E00, 0x5200)))


@cache
def vocabulary(letters):
    random, lengths = Random(0), (1, 2) if letters == HAN else (3, 9)
    return ["".join(random.choices(letters, k=random.randint(*lengths))) for _ in range(2000)]


class Writer:
    def __init__(self, seed, letters=LATIN):
        self.words, self.space = vocabulary(letters), "" if letters == HAN else " "
        self.random = Random(f"writer {seed}")
        self.favourites = self.random.sample(self.words, 60)

    def word(self):
        return self.random.choice(self.favourites if self.random.random() < 0.35 else self.words[:400])

    def write(self, words=200):
        return self.space.join(self.word() for _ in range(words)) + "."

    def reword(self, text, share, padding=0):
        """The text with a share of its words replaced by this writer's, and more of them added."""
        kept = [self.word() if self.random.random() < share else word for word in text.split()]
        return " ".join(kept + [self.word() for _ in range(padding)])
