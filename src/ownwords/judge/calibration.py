"""Every fitted value that decides a lead. `benchmarks/calibrate.py` writes them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from ownwords.errors import OwnwordsError
from ownwords.judge.setting import OF_THE_PAIR
from ownwords.linguistics.catalogue import PINS
from ownwords.match.match import FEATURE_VERSION, Features, Method


@dataclass(frozen=True, slots=True)
class Weights:
    """A logistic model of one method's features, shifted so that a lead begins at zero."""

    features: Mapping[str, float]
    intercept: float
    further: float  # added to the log-odds of each passage after a pair's first

    def log_odds(self, features: Features) -> float:
        return self.intercept + sum(weight * features.get(name, 0.0) for name, weight in self.features.items())

    def worth(self, features: Features) -> float:
        """As a further passage, which does not pay again for the choice of the pair."""
        paid = sum(self.features.get(name, 0.0) * features.get(name, 0.0) for name in OF_THE_PAIR)
        return self.log_odds(features) - paid + self.further


@dataclass(frozen=True, slots=True)
class Calibration:
    false_lead_rate: float  # false leads for each honest student, from which the intercepts follow
    methods: Mapping[Method, Weights]
    feature_version: int
    models: Mapping[str, str]  # each one's revision

    @staticmethod
    def parsed(text: str) -> "Calibration":
        """Weights mean nothing for other features or models than they were fitted on, so those are refused."""
        values = json.loads(text)
        values["methods"] = {method: Weights(**weights) for method, weights in values["methods"].items()}
        calibration = Calibration(**values)
        if (calibration.feature_version, calibration.models) != (FEATURE_VERSION, revisions()):
            raise OwnwordsError(
                "calibration.json was fitted for other features or models than this copy of ownwords has. "
                "Install ownwords again or, after changing its code, run benchmarks/calibrate.py."
            )
        return calibration


def revisions() -> dict[str, str]:
    return {model: pin.revision for model, pin in PINS.items()}


@cache
def shipped() -> Calibration:
    return Calibration.parsed(files(__package__).joinpath("calibration.json").read_text(encoding="utf-8"))
