"""The similarity measures of Chong's thesis."""

from collections.abc import Sequence

from ownwords.measures.registry import feature
from ownwords.measures.text import Text

__all__ = ["DEEP", "STANDARD", "Text", "feature", "measure"]

STANDARD = (
    "jaccard-3",
    "containment-3",
    "overlap-3",
    "coverage-3",
    "unknown-words",
    "lcs",
    "lcs-share",
    "rewording",
    "synsets",
)
DEEP = ("alignment", "constituents", "dependencies", "predicates", "verb-classes", "entities")


def measure(
    a: str | Text, b: str | Text, *, deep: bool = False, features: Sequence[str] | None = None
) -> dict[str, float]:
    """How alike `a`, the text in question, is to `b`: by the standard features, the deep ones too, or those named."""
    first, second = (text if isinstance(text, Text) else Text(text) for text in (a, b))
    if features is None:
        features = STANDARD + DEEP if deep else STANDARD
    return {name: feature(name)(first, second) for name in features}
