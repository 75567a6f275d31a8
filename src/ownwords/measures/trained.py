"""A classifier of levels with the features that it was fitted on: what `ownwords train` writes."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar, cast, get_args

import numpy as np

from ownwords.errors import UsageError
from ownwords.measures import Text, feature, measure
from ownwords.measures.classifiers import Classifier
from ownwords.model.comparison import Level

T = TypeVar("T")

LEVELS: tuple[Level, ...] = get_args(Level)
FORMAT = "ownwords levels model"


@dataclass(frozen=True)
class Model:
    features: list[str]
    classifier: Classifier

    def predict(self, a: str | Text, b: str | Text) -> Level:
        """How `a` was derived from `b`, if at all."""
        values = measure(a, b, features=self.features)
        return cast(Level, self.classifier.predict(np.array([[values[name] for name in self.features]]))[0])

    def describe(self) -> str:
        return self.classifier.describe(self.features)

    def to_json(self) -> str:
        return json.dumps({"format": FORMAT, "features": self.features, **self.classifier.to_data()}, indent=1) + "\n"


def load(path: str | os.PathLike[str]) -> Model:
    return read_model(path, _checked, "a model of levels", "ownwords train")


def read_model(path: str | os.PathLike[str], parse: Callable[[bytes], T], kind: str, command: str) -> T:
    """`command` is the one that writes this kind of model."""
    file = Path(path).expanduser()
    if not file.is_file():
        raise UsageError(f'There is no model at {path}. Give the file that "{command}" wrote.')
    try:
        return parse(file.read_bytes())
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise UsageError(f'{path} is not {kind}, or is damaged. Make one with "{command}".') from error


def _checked(content: bytes) -> Model:
    data = json.loads(content)
    kind, features = data.pop("format"), data.pop("features")
    classifier = Classifier.from_data(data)
    if kind != FORMAT or not set(classifier.labels) <= set(LEVELS):
        raise ValueError(kind)
    classifier.predict(np.zeros((1, len([*map(feature, features)]))))  # fails unless every part fits the others
    return Model(features, classifier)
