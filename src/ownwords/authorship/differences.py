"""The habits in which each new essay differs most from its student's earlier work, with examples."""

import re

import numpy as np

from ownwords.arrays import Floats, Ints
from ownwords.authorship.cohort import Cohort
from ownwords.authorship.habits import MARKS, mark_counts
from ownwords.model.authorship import Habit

_COMMON_WORDS = 200
_MOST_HABITS = 6
_MOST_EXAMPLES = 2
_CONTEXT = 45  # characters on each side
_NOTABLE = 2.0  # standard errors
_FEWEST_USES = 3
_FEWEST_ESSAYS = 5  # to show what the new task does to everyone's writing


def differences(cohort: Cohort) -> dict[int, list[Habit]]:
    """By row, for the new essays whose students have known texts."""
    rows = np.flatnonzero(~cohort.known & (cohort.owners < cohort.profiles))
    if not len(rows):
        return {}
    words, word_counts = _common_words(cohort)
    counts = np.hstack([mark_counts(cohort), word_counts])
    members = cohort.members.T[cohort.owners[rows]]
    new_words, known_words = cohort.words[rows, None], members @ cohort.words[:, None]
    new, known = counts[rows] / new_words, members @ counts / known_words
    # The square root of a Poisson count has a variance of a quarter, whatever its mean.
    gaps = 2 * (np.sqrt(new) - np.sqrt(known)) / np.sqrt(1 / new_words + 1 / known_words)
    sizes = _beyond_the_class(gaps) * (np.maximum(new, known) * new_words >= _FEWEST_USES)
    for at, row in enumerate(rows.tolist()):
        earlier = cohort.known_texts(row)
        rates = counts[earlier] / cohort.words[earlier, None]
        sizes[at] *= (new[at] < rates.min(axis=0)) | (new[at] > rates.max(axis=0))  # outside the student's own range

    def habit(at: int, column: int) -> Habit:
        name, pattern = _described(column, words)
        rates = (round(1000 * float(side[at, column]), 1) for side in (new, known))
        examples = (_examples(pattern, cohort, side) for side in (rows[at : at + 1], cohort.known_texts(rows[at])))
        return Habit(name, next(rates), next(rates), next(examples), next(examples))

    largest = np.argsort(-sizes, axis=1, kind="stable")[:, :_MOST_HABITS].tolist()
    return {
        row: [habit(at, column) for column in largest[at] if sizes[at, column] >= _NOTABLE]
        for at, row in enumerate(rows.tolist())
    }


def _beyond_the_class(gaps: Floats) -> Floats:
    """A word that the new topic brings to everyone's essay, or that comes and goes with topics, is no habit."""
    if len(gaps) < _FEWEST_ESSAYS:
        return np.abs(gaps)
    relative = (gaps - np.median(gaps, axis=0)) / gaps.std(axis=0).clip(1)
    sizes: Floats = np.minimum(np.abs(relative), np.abs(gaps)) * (relative * gaps > 0)
    return sizes


def _common_words(cohort: Cohort) -> tuple[list[str], Floats]:
    tokens = cohort.tokens
    common = tokens.is_word & (tokens.rank < _COMMON_WORDS) & (tokens.holders > max(2, len(cohort) // 3))
    _, forms, columns = np.unique(tokens.lower[common], return_index=True, return_inverse=True)
    counts = np.zeros((len(cohort), len(forms)))
    kept = common[tokens.ids]
    np.add.at(counts, (tokens.rows[kept], columns[(np.cumsum(common) - 1)[tokens.ids[kept]]]), 1)
    return [tokens.forms[form].lower() for form in np.flatnonzero(common)[forms]], counts


def _described(column: int, words: list[str]) -> tuple[str, re.Pattern[str]]:
    if column < len(MARKS):
        return list(MARKS.items())[column]
    word = words[column - len(MARKS)]
    return f'the word "{"I" if word == "i" else word}"', re.compile(rf"(?<![\w'-]){word}(?!['-]?\w)", re.IGNORECASE)


def _examples(pattern: re.Pattern[str], cohort: Cohort, rows: Ints) -> list[str]:
    found: list[str] = []
    for row in rows:
        text, at = cohort.samples[row].text, 0
        while len(found) < _MOST_EXAMPLES and (match := pattern.search(text, at)):
            start = text.rfind(" ", 0, max(0, match.start() - _CONTEXT)) + 1
            at = text.find(" ", match.end() + _CONTEXT) % (len(text) + 1)  # the end, if there is no space
            found.append(text[start:at])
    return found
