"""One method's weights, fitted so that a pair's score is the log-odds that it was planted."""

from dataclasses import dataclass

import numpy as np

from ownwords.judge.calibration import Weights
from ownwords.judge.score import distinct
from ownwords.judge.setting import OF_THE_PAIR

_RIDGE = 0.5  # on standardised features; it keeps the weights finite where few pairs decide them
_FIXED, _FREE = 1e9, 1e-6
_ROUNDS = 8


@dataclass
class Examples:
    """Pairs, with all their matches of one method laid end to end."""

    names: tuple[str, ...]
    matches: list
    values: np.ndarray  # a row for each match
    pair: np.ndarray  # per match, rising
    planted: np.ndarray  # per pair
    offset: np.ndarray  # per pair: how much commoner copying is in its series than it is taken to be in a class

    def fitted(self, chosen, fixed):
        """On the chosen pairs, and with the `fixed` weights as they are.

        The score is linear once it is known which matches count, so the two steps alternate.
        """
        spread = self.values.std(axis=0) + 1e-3
        once = np.isin(self.names, OF_THE_PAIR)
        mean = np.where(once, 0, self.values.mean(axis=0))
        standard = np.column_stack([(self.values - mean) / spread, np.ones(len(self.values))])
        of_passage = standard * np.append(~once, True)
        of_pair = (standard - of_passage)[self.pair.searchsorted(np.arange(len(self.planted)))]
        centre = np.append([fixed.get(name, 0) for name in self.names] * spread, [0, 0])
        ridge = np.append([_FIXED if name in fixed else _RIDGE for name in self.names], [_FREE, _RIDGE / 10])
        worth, solution = standard[:, 0] - np.quantile(standard[:, 0], 0.9), None
        for step in range(_ROUNDS):
            counted = self._counted(worth)
            sums = np.column_stack([np.bincount(self.pair, column * counted) for column in of_passage.T])
            design = np.column_stack([sums + of_pair, sums[:, -1] - 1])
            found = _regression(design[chosen], self.planted[chosen], self.offset[chosen], centre, ridge, solution)
            solution = found if step < 2 else (solution + found) / 2  # or it may swing between two sets of matches
            further = solution[-1]
            worth = of_passage @ solution[:-1] + further
        weights = solution[:-2] / spread
        return Weights(dict(zip(self.names, weights.tolist(), strict=True)), solution[-2] - weights @ mean, further)

    def _counted(self, worth):
        """Per match, whether `judge.score` would count it."""
        order = np.lexsort((-worth, self.pair))
        starts = self.pair.searchsorted(np.arange(len(self.planted)))
        counted = np.zeros(len(order), dtype=bool)
        counted[order[starts]] = True
        passages = np.bincount(self.pair, worth > 0).astype(int)
        for pair in np.flatnonzero(passages > 1).tolist():
            rows = {self.matches[row]: row for row in order[starts[pair] :][: passages[pair]].tolist()}
            counted[[rows[match] for match in distinct(list(rows))]] = True
        return counted


def _regression(design, planted, offset, centre, ridge, start):
    """Newton's method, with its step halved until the loss falls. `ridge` holds each weight to its `centre`."""

    def loss(weights):
        log_odds = design @ weights + offset
        return (np.logaddexp(0, log_odds) - planted * log_odds).sum() + ridge @ (weights - centre) ** 2 / 2

    weights = centre if start is None else start
    for _ in range(100):
        chance = np.exp(-np.logaddexp(0, -(design @ weights + offset)))
        slope = design.T @ (chance - planted) + ridge * (weights - centre)
        step = np.linalg.solve((design.T * chance * (1 - chance)) @ design + np.diag(ridge), slope)
        while loss(weights - step) > loss(weights) and np.abs(step).max() > 1e-9:
            step /= 2
        weights = weights - step
        if np.abs(step).max() < 1e-6:
            break
    return weights
