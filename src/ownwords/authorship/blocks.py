"""Each long new essay as a row of blocks, with the evidence on each block of who wrote it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ownwords.arrays import Floats, Hashes, Ints
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.contrast import Contrast
from ownwords.authorship.counts import Features, in_columns
from ownwords.authorship.habits import measures_of, students_habits
from ownwords.authorship.prose import Sample
from ownwords.authorship.views import OF_WORDS, VIEWS
from ownwords.model.document import Span

_BLOCK_WORDS, _MOST_BLOCKS = 55, 15
_PRIOR_BLOCKS = 60  # how many blocks it takes to half believe that a profile draws everybody
_COMPARED = ("frames", "characters")  # the views in which an essay's blocks are compared with each other


@dataclass(frozen=True, slots=True)
class Blocks:
    """One essay. Each array has a row for each block."""

    essay: Sample
    spans: list[Span]
    words: Ints
    wording: Floats  # how like the student's, in standard deviations above what other students' blocks get
    punctuation: Floats  # the same
    habits: Floats  # how far its measures lean the student's way
    measures: Floats  # in standard deviations among the class's blocks
    personal: Floats  # for each measure, the share of its variance that lies between students
    likeness: dict[str, Floats]  # by view, the cosine of each two blocks


def essays_in_blocks(cohort: Cohort, contrast: Contrast, rows: Sequence[int]) -> Iterator[Blocks]:
    """The profiles are those that scored the whole essays, so that blocks cost little more."""
    spans = [_cut(cohort.samples[row]) for row in rows]
    pieces = [cohort.samples[row].within(span) for row, cut in zip(rows, spans, strict=True) for span in cut]
    bounds = np.cumsum([0, *map(len, spans)])
    owners = np.repeat(cohort.owners[rows], np.diff(bounds))
    words = np.array([piece.words for piece in pieces])
    tokens = cohort.tokens.of_pieces([piece.text for piece in pieces])

    scores, likeness = {}, {}
    for name, view in VIEWS.items():
        reading = contrast.readings[name]
        tables = list(_tables(view(tokens), reading.features, bounds))
        favourites = [reading.favourites_in_parts(row, *table) for row, table in zip(rows, tables, strict=True)]
        scores[name] = _against_strangers(np.vstack(favourites), owners)
        if name in _COMPARED:
            sizes = [float(words[first:last].mean()) for first, last in pairwise(bounds)]
            likeness[name] = [
                reading.likeness_of_parts(size, *table) for size, table in zip(sizes, tables, strict=True)
            ]
    scores["wording"] = _against_strangers(np.mean([scores[name] for name in OF_WORDS], axis=0), owners)
    wording, punctuation = (scores[name][np.arange(len(owners)), owners] for name in ("wording", "punctuation"))

    measures = measures_of(pieces, tokens)
    leanings, personal = students_habits(cohort, contrast.measures)
    habits = (measures / (contrast.measures.std(axis=0) + 1e-3) * leanings[owners]).sum(axis=1)
    measures /= measures.std(axis=0) + 1e-6

    for number, row in enumerate(rows):
        own = slice(*bounds[number : number + 2])
        alike = {name: kernels[number] for name, kernels in likeness.items()}
        evidence = (wording[own], punctuation[own], habits[own], measures[own], personal, alike)
        yield Blocks(cohort.samples[row], spans[number], words[own], *evidence)


def _cut(essay: Sample) -> list[Span]:
    """Whole sentences, with about as many words in each block."""
    reached = np.cumsum([0, *(sentence.words for sentence in essay.sentences)])
    even = np.linspace(0, reached[-1], min(_MOST_BLOCKS, essay.words // _BLOCK_WORDS) + 1)
    cuts = np.unique(np.abs(reached - even[:, None]).argmin(axis=1)).tolist()
    return [Span(essay.sentences[first].span.start, essay.sentences[end - 1].span.end) for first, end in pairwise(cuts)]


def _tables(features: Iterator[Features], known: Hashes, bounds: Ints) -> Iterator[tuple[Floats, Ints]]:
    """For each essay, its blocks' counts of the known features that it has, and the columns of those."""
    blocks, columns = in_columns(features, known)
    for first, last in pairwise(bounds):
        inside = (first <= blocks) & (blocks < last)
        used, places = np.unique(columns[inside], return_inverse=True)
        counts = np.bincount((blocks[inside] - first) * len(used) + places, minlength=(last - first) * len(used))
        yield counts.reshape(last - first, len(used)).astype(np.float32), used


def _against_strangers(scores: Floats, owners: Ints) -> Floats:
    """Some blocks score well as anybody's, and some profiles draw everybody's blocks."""
    strangers = owners[:, None] != np.arange(scores.shape[1])
    scores = scores - scores.mean(axis=1, where=strangers, keepdims=True)
    scores -= scores.sum(axis=0, where=strangers) / (strangers.sum(axis=0) + _PRIOR_BLOCKS)
    scaled: Floats = scores / (scores.std(where=strangers) + 1e-9)
    return scaled
