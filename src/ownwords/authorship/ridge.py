"""Kernel ridge regression of each student against the class, with every prediction made on held-out texts."""

import numpy as np

from ownwords.arrays import Floats, Ints
from ownwords.authorship.cohort import Cohort


def ridge_scores(kernel: Floats, cohort: Cohort, penalty: float) -> Floats:
    """How much each text looks like each profile.

    Classmates' new essays count against a profile, which cancels the new topic. The student's own do not count,
    as their author is in question. A text meets another student's profile with all of its own student's work held
    out, as a ghostwriter's would.
    """
    everyone = np.linalg.inv(kernel + 1 + penalty * np.eye(len(kernel)))  # the 1 is an intercept
    students = [np.flatnonzero(cohort.owners == owner) for owner in range(cohort.owners.max() + 1)]
    scores = np.zeros((len(cohort), cohort.profiles))
    for profile, labels in enumerate(cohort.members.T):
        own = students[profile]
        known, new = own[cohort.known[own]], own[~cohort.known[own]]
        scores[new, profile] = _held_out(everyone, everyone @ labels, new)
        inverse = everyone - everyone[:, new] @ np.linalg.solve(everyone[np.ix_(new, new)], everyone[new])
        weights = inverse @ labels
        scores[known, profile] = 1 - weights[known] / inverse[known, known]
        for other in students[:profile] + students[profile + 1 :]:
            scores[other, profile] = _held_out(inverse, weights, other)
    # Each text of a profile adds its own noise.
    evened: Floats = scores / np.sqrt((cohort.members.sum(axis=0) - cohort.members).clip(1))
    return evened


def _held_out(inverse: Floats, weights: Floats, rows: Ints) -> Floats:
    """What a fit without these rows, all labelled 0, would predict for them. The block inverse saves refitting."""
    return -np.linalg.solve(inverse[rows[:, None], rows], weights[rows])
