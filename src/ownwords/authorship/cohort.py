"""The texts that are compared with each other in one go."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ownwords.arrays import Flags, Floats, Ints
from ownwords.authorship.prose import Sample
from ownwords.authorship.tokens import Tokens, numbered

_MOST_STUDENTS = 50  # more add little, and cost the square of their number


@dataclass(frozen=True, slots=True)
class Cohort:
    """A method scores a cohort into a table with a row for each text and a column for each profile.

    Known texts come first, so the students with a profile are those numbered below `profiles`.
    """

    samples: list[Sample]
    tokens: Tokens
    owners: Ints  # each text's student
    known: Flags
    words: Ints
    profiles: int

    @staticmethod
    def of(samples: Iterable[Sample]) -> "Cohort":
        ordered = sorted(samples, key=lambda sample: (sample.new, sample.document.path))
        owners = numbered(sample.student for sample in ordered)
        known = np.array([not sample.new for sample in ordered])
        tokens = Tokens.of([sample.text for sample in ordered])
        words = np.array([sample.words for sample in ordered])
        return Cohort(ordered, tokens, owners, known, words, int(owners[known].max(initial=-1)) + 1)

    def __len__(self) -> int:
        return len(self.samples)

    @property
    def claims(self) -> Flags:
        """True where a text was handed in by the profile's student."""
        claims: Flags = self.owners[:, None] == np.arange(self.profiles)
        return claims

    @property
    def members(self) -> Floats:
        """1 where a text is part of the profile."""
        return (self.claims & self.known[:, None]).astype(np.float32)

    @property
    def claimed_essays(self) -> list[int]:
        """The new texts whose students have a profile."""
        rows: list[int] = np.flatnonzero(~self.known & (self.owners < self.profiles)).tolist()
        return rows

    def known_texts(self, row: int) -> Ints:
        """The known texts of this text's student."""
        return np.flatnonzero(self.known & (self.owners == self.owners[row]))


def by_student(samples: Iterable[Sample]) -> dict[str, list[Sample]]:
    students = defaultdict(list)
    for sample in sorted(samples, key=lambda sample: (sample.student, sample.new, sample.document.path)):
        students[sample.student].append(sample)
    return dict(students)


def divide(samples: Sequence[Sample]) -> Iterator[list[Sample]]:
    """Even groups of the students who have both new and known work, filled up with the others as background."""
    students = list(by_student(samples).values())
    checked = [texts for texts in students if not texts[0].new and texts[-1].new]
    only_known = [texts for texts in students if not texts[-1].new]
    only_new = [texts for texts in students if texts[0].new]
    groups = -(-len(checked) // _MOST_STUDENTS)
    for group in range(groups):
        chosen = checked[group * len(checked) // groups : (group + 1) * len(checked) // groups]
        chosen = [*chosen, *only_known][:_MOST_STUDENTS] + only_new[:_MOST_STUDENTS]
        yield [sample for texts in chosen for sample in texts]
