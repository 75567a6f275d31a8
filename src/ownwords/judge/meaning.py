"""What evidence from meaning is worth, on the scale where a passage begins at 0 and a lead at 1."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from ownwords.judge.bar import Bar

FAINT_CHAIN = 0.08  # a weaker chain is not even joined to a passage
_CHAIN_PASSAGE = 0.55  # the share of a lead's chain that makes a passage
_LOOK_PASSAGE, _LOOK_FAINT = 3.0, 6.5  # log-odds below a lead
_FITTED_DOUBLINGS = 15.0  # the pairs of a class of 200, on which the weights were fitted


class Look(NamedTuple):
    """What a close look at two blocks found."""

    substitutes: float  # stand-ins for the words that differ
    margins: float  # how far each statement's best match there stands out
    paired: float  # the share of statements that are each other's best match
    alone: float  # how much nearer they are than their rivals; against them, since a shared subject does that too
    chain: float


@dataclass(frozen=True, slots=True)
class Weights:
    """Fitted by benchmarks/fit_meaning.py: a logistic model of `Look`, shifted so that a lead begins at zero."""

    look: list[float]
    intercept: float

    def log_odds(self, look: Look) -> float:
        return self.intercept + sum(weight * value for weight, value in zip(self.look, look, strict=True))


@cache
def weights() -> Weights:
    fitted = json.loads(files(__package__).joinpath("meaning.json").read_bytes())
    return Weights([fitted["look"][name] for name in Look._fields], fitted["intercept"])


def chain_worth(score: float, bar: Bar) -> float:
    # Honest classmates' best chains reach 0.27 in a class of 200, and 0.39 in a class of five.
    lead = 0.34 + 0.2 * bar.smallness + 0.005 * max(0.0, bar.doublings - _FITTED_DOUBLINGS)
    return max(0.0, (score / lead - _CHAIN_PASSAGE) / (1 - _CHAIN_PASSAGE))


def look_worth(look: Look, bar: Bar) -> float | None:
    """None if the two blocks are too unlike even to join a passage beside them."""
    # A small class has few rivals, which flatters every pair; a large one has more chances.
    lead = 1.5 * min(1.0, bar.smallness / 0.4) + 0.5 * max(0.0, bar.doublings - _FITTED_DOUBLINGS)
    short = lead - weights().log_odds(look)
    return max(0.0, 1 - short / _LOOK_PASSAGE) if short < _LOOK_FAINT else None
