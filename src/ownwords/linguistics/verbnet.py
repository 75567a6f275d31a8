"""VerbNet 2.1's verb classes."""

from ownwords.linguistics.table import look_up


def verb_classes(lemma: str) -> frozenset[str]:
    """The top-level classes of a verb's dictionary form: "flee" and "arrive" are both in "escape-51.1"."""
    return frozenset(name for (name,) in look_up("verbnet", lemma))
