"""Classes with known answers, made from a benchmark's classes by changing who wrote what.

A benchmark class is a folder with new/, known/ and a truth.json of {"genuine": {file stem: true or false}}.
"""

import json
import random
import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from ownwords.authorship.cohort import Cohort, by_student
from ownwords.authorship.contrast import contrast
from ownwords.authorship.methods import PROFILING, Method
from ownwords.authorship.prose import Sample
from ownwords.authorship.stretches import Candidates, candidates
from ownwords.authorship.traits import with_traits
from ownwords.authorship.verification import cohorts, samples_of
from ownwords.intake import load
from ownwords.model.document import Span

SHUFFLES = 5
SHAPES = ("as it is", "little text", "eight students", "one essay")
ALL_HONEST = "all honest"
HONEST, REPLACED, BOUGHT, DIGRESSING = (
    "honest",
    "a third replaced",
    "wholly bought",
    "their own third on another subject",
)
ALL_THEIRS = (HONEST, DIGRESSING)


@dataclass
class Whole:
    """A class in which outsiders wrote some whole essays."""

    shape: str
    cohort: Cohort
    honest: np.ndarray
    parts: dict

    @cached_property
    def profiled(self):
        """van Halteren's scores. They are slow, so only whole classes get them."""
        return Method(PROFILING).scores(self.cohort) if self.shape in (SHAPES[0], ALL_HONEST) else None


@dataclass
class Partial:
    """An essay in a class where some have a third by an outsider."""

    shape: str
    kind: str
    student: str
    candidates: Candidates | None  # None if the essay is too short to be searched
    third: Span | None


def genuine_stems(folder):
    return {stem for stem, genuine in json.loads((folder / "truth.json").read_text())["genuine"].items() if genuine}


def group_of(folder):
    """What is left out together: a term, or a task."""
    return folder.name.partition("-")[0]


@cache
def read(folder):
    """The known texts, the honest essays in a random order, and the outsiders' essays."""
    new, known = (
        [replace(one, submission=one.student) for one in load(folder / side, per_folder=True)]
        for side in ("new", "known")
    )
    (cohort,) = cohorts(samples_of(new, known))
    stems, essays = genuine_stems(folder), [sample for sample in cohort.samples if sample.new]
    honest = [essay for essay in essays if Path(essay.document.path).stem in stems]
    random.Random(0).shuffle(honest)
    return [one for one in cohort.samples if not one.new], honest, [essay for essay in essays if essay not in honest]


def shuffled(folder, turn, generator):
    """The class with other ghostwriters, and their essays.

    A fifth of the students leave and write for another fifth. Scoring an essay against a classmate's profile would
    be cheaper, but too easy: its real author's work would be in the class.
    """
    known, honest, bought = read(folder)
    leavers = honest[turn::SHUFFLES]
    buyers = honest[(turn + 1) % SHUFFLES :: SHUFFLES][: len(leavers)] + bought
    texts = generator.sample(leavers + bought, len(buyers))
    swapped = [replace(text, document=buyer.document) for buyer, text in zip(buyers, texts, strict=True)]
    gone = {essay.student for essay in leavers}
    return [one for one in known + honest if one.student not in gone and one not in buyers] + swapped, swapped


def reshaped(samples, shape, generator):
    """Each class of this shape that is drawn from the samples."""
    students = list(by_student(samples).values())
    if shape == "as it is":
        yield samples
    elif shape == "little text":
        kept = [
            [*generator.sample(texts[:-1], min(len(texts) - 1, generator.randint(1, 2))), texts[-1]]
            for texts in students
        ]
        yield [
            one.within(Span(0, generator.choice((900, 1500, 2500, 4000) if one.new else (900, 1500, 2500))))
            for texts in kept
            for one in texts
        ]
    elif shape == "eight students":
        generator.shuffle(students)
        for first in range(0, len(students) - 7, 8):
            yield [one for texts in students[first : first + 8] for one in texts]
    else:
        for _ in range(4):
            chosen = generator.sample(students, generator.randint(5, min(12, len(students))))
            yield [one for texts in chosen for one in texts if not one.new or texts is chosen[0]]


@cache
def whole_trials(folder):
    known, honest, _ = read(folder)
    generator, trials = random.Random(0), [whole_trial(ALL_HONEST, known + honest, ())]
    for turn in range(SHUFFLES):
        samples, swapped = shuffled(folder, turn, generator)
        buyers = {essay.student for essay in swapped}
        trials += [whole_trial(shape, one, buyers) for shape in SHAPES for one in reshaped(samples, shape, generator)]
    return trials


def whole_trial(shape, samples, buyers):
    cohort = Cohort.of(samples)
    honest = np.array([not one.new or one.student not in buyers for one in cohort.samples])
    return Whole(shape, cohort, honest, contrast(cohort).parts)


def third(essay, start):
    """Whole sentences, from that share of the way through."""
    ends = np.array([0, *(match.end() for match in re.finditer(r"[.!?]\s+", essay.own)), len(essay.own)])
    return Span(*(int(ends[np.abs(ends - share * len(essay.own)).argmin()]) for share in (start, start + 1 / 3)))


def spliced(essay, outsiders, generator):
    """The essay with a third of it taken from the same place in the outsider's, and where that third is."""
    start = generator.uniform(0, 2 / 3)
    cut, taken = third(essay, start), third(outsiders, start)
    inserted = outsiders.document.text[taken.start : taken.end].rstrip() + " "
    text = essay.document.text[: cut.start] + inserted + essay.document.text[cut.end :]
    return Sample.of(replace(essay.document, text=text), new=True), Span(cut.start, cut.start + len(inserted))


def partly_replaced(folder, turn, generator):
    """The class, and by student the kind of each changed essay and where its third is.

    A fifth of the students have a third written by one who has left, and one buys a whole essay. Two more take a third
    from a known text of their own, which leaves the known work: a change of subject is no change of writer.
    """
    known, honest, bought = read(folder)
    buyers, (whole, *writers) = honest[turn::SHUFFLES], generator.sample(bought, len(bought))
    writers += honest[(turn + 1) % SHUFFLES :: SHUFFLES][: max(0, len(buyers) - len(writers))]
    earlier = by_student(known)
    digressing = [essay for essay in honest[(turn + 2) % SHUFFLES :: SHUFFLES] if len(earlier[essay.student]) > 2][:2]
    reused = [generator.choice(earlier[essay.student]) for essay in digressing]
    essays, changes = [whole], {whole.student: (BOUGHT, None)}
    for kind, takers, givers in ((REPLACED, buyers, writers), (DIGRESSING, digressing, reused)):
        for taker, giver in zip(takers, givers, strict=False):
            essay, place = spliced(taker, giver, generator)
            essays.append(essay)
            changes[essay.student] = (kind, place)
    gone = {essay.student for essay in writers}
    kept = [one for one in known + honest if one.student not in gone and one not in buyers + digressing + reused]
    return with_traits(kept + essays), changes


@cache
def partial_trials(folder):
    generator, trials = random.Random(0), []
    for turn in range(SHUFFLES):
        samples, changes = partly_replaced(folder, turn, generator)
        for shape in SHAPES:
            for chosen in reshaped(samples, shape, generator):
                if shape == "little text":  # only the known work, or the place of the third would be lost
                    chosen = [one for one in chosen if not one.new] + [one for one in samples if one.new]
                cohort = Cohort.of(chosen)
                found = candidates(cohort, contrast(cohort))
                for essay in (cohort.samples[row] for row in cohort.claimed_essays):
                    kind, place = changes.get(essay.student, (HONEST, None))
                    trials.append(Partial(shape, kind, essay.student, found.get(essay), place))
    return trials


def overlap(one, other):
    """The share of the two spans together that is in both. From a half, a stretch is in the right place."""
    both = min(one.end, other.end) - max(one.start, other.start)
    return max(0, both) / (max(one.end, other.end) - min(one.start, other.start))
