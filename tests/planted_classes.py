"""Seeded classes in which some of everything is planted, with a record of what was."""

from dataclasses import dataclass, field
from random import Random

from archives import moodle, prose

import ownwords
from ownwords.api import archive

GIVEN = ("Ada", "Bram", "Cleo", "Dov", "Ezra", "Fern")
FAMILY = ("Hart", "Marsh", "Vance", "Quill", "Pebble")
LEAKED = prose("leaked", 9)


@dataclass
class PlantedClass:
    """Each student's essay is a list of paragraphs. No student has a part in two of the things planted."""

    seed: int
    essays: dict = field(default_factory=dict)
    sources: dict = field(default_factory=dict)
    earlier: list = field(default_factory=list)  # (student, text) in the archive
    teams: list = field(default_factory=list)
    cases: list = field(default_factory=list)  # for each, the students who hold its text
    elsewhere: dict = field(default_factory=dict)  # by student, the words of theirs that another text has too
    crowd: list = field(default_factory=list)  # about half the class, who hold a leaked answer
    unsure: str | None = None  # a student whose matches may or may not come to a lead

    def __post_init__(self):
        self.random = Random(self.seed)
        self.free = self.random.sample([f"{given} {family}" for given in GIVEN for family in FAMILY], 30)
        self.essays = {name: [self.paragraph() for _ in range(self.random.randint(3, 5))] for name in self.free}
        self.sources = {f"reading-{number}.txt": self.paragraph(30) for number in range(4)}

    def paragraph(self, sentences=None):
        return prose(self.random.random(), sentences or self.random.randint(6, 10))

    def take(self, number):
        return [self.free.pop() for _ in range(number)]

    def paste(self, student, text, alone=False):
        if alone:
            self.essays[student] = []
        self.essays[student].insert(self.random.randint(0, len(self.essays[student])), text)
        self.elsewhere[student] = self.elsewhere.get(student, 0) + len(text.split())

    def copy(self, copiers, text_of=lambda essay: essay[1], alone=False):
        author, *others = students = self.take(copiers + 1)
        text = text_of(self.essays[author])
        for other in others:
            self.paste(other, text, alone)
        self.elsewhere[author] = len(text.split())
        self.cases.append(set(students))

    def pair(self):
        self.copy(1)

    def several(self):
        self.copy(self.random.randint(2, 4))

    def excerpt(self):
        """Little more than half of a short essay is a classmate's."""
        copier = self.free[-2]
        self.copy(1, lambda essay: " ".join(essay[1].split()[:40]), alone=True)
        self.essays[copier].append(self.paragraph(3))

    def leak(self):
        self.crowd = self.take(self.random.randint(15, 16))
        for number, student in enumerate(self.crowd):
            self.paste(student, LEAKED, alone=number == 0)

    def partners(self):
        self.copy(1, "\n\n".join, alone=True)
        self.teams.append(sorted(self.cases.pop()))

    def reuse(self):
        (student,) = self.take(1)
        self.earlier.append((student, self.paragraph(25)))
        self.paste(student, self.earlier[-1][1], alone=True)

    def reading(self):
        (student,) = self.take(1)
        self.paste(student, " ".join(self.sources["reading-0.txt"].split()[100:180]))
        self.cases.append({student})

    def scattered(self):
        """A sentence from each of three sources."""
        (student,) = self.take(1)
        for text in list(self.sources.values())[1:]:
            self.paste(student, " ".join(text.split()[50:60]))
        self.unsure = student

    def text(self, student):
        return "\n\n".join(self.essays[student])

    def share_elsewhere(self, student):
        return self.elsewhere.get(student, 0) / len(self.text(student).split())

    def check(self, folder):
        if self.earlier:
            archive.add(folder / "archive", [moodle(folder / "last term", self.earlier)], label="2025", exact=True)
        return ownwords.check(
            [moodle(folder / "class", [(student, self.text(student)) for student in self.essays])],
            sources=self.sources,
            archive=folder / "archive" if self.earlier else None,
            collaborators=self.teams,
            exact=True,
        )


KINDS = ("pair", "several", "excerpt", "leak", "partners", "reuse", "reading", "scattered")


def planted_class(seed):
    """The first seeds plant nothing, and then each kind alone. Later ones mix them."""
    planted = PlantedClass(seed)
    singly = [(), *([kind] for kind in KINDS)]
    for kind in singly[seed] if seed < len(singly) else planted.random.sample(KINDS, planted.random.randint(4, 8)):
        getattr(planted, kind)()
    return planted
