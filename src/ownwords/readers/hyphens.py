"""Tells "inter-/national" from "well-/known" at a line's end, by how the document spells its words elsewhere."""

import re
from collections import Counter
from itertools import pairwise

from ownwords.readers.lines import Line

KEPT_AFTER = frozenset({"self", "well", "non", "half", "ill", "quasi"})
SUSPENDED_BEFORE = ("and", "or")  # as in "pre- and post-war"


class Hyphens:
    def __init__(self, lines: list[Line], from_word_processor: bool) -> None:
        halves = [_halves(a.text, b.text) for a, b in pairwise(lines) if a.text.endswith("-")]
        text = " ".join(line.text for line in lines).lower() if halves else ""
        self.words = Counter(re.findall(r"\w+(?:-\w+)*", text))
        # A word processor splits no words unless asked to, so there it takes more to believe that it did.
        often = len(halves) >= (max(3, len(lines) / 10) if from_word_processor else len(lines) / 50)
        self.hyphenates = often or sum(before + after in self.words for before, after in halves) >= 2

    def splits_word(self, last: str, following: str) -> bool:
        """Whether the hyphen that ends the last line is the typesetter's rather than the writer's."""
        before, after = _halves(last, following)
        if not (before.isalpha() and after[:1].isalpha()) or f"{before}-{after}" in self.words:
            return False
        if before + after in self.words:
            return True
        compound = before in KEPT_AFTER or (self.words[before] > 1 and self.words[after] > 1)
        return self.hyphenates and following[0].islower() and not compound and after not in SUSPENDED_BEFORE


def _halves(last: str, following: str) -> tuple[str, str]:
    before, after = re.search(r"(?:\w[\w-]*)?(?=-$)", last[-40:]), re.match(r"[\w-]*", following)
    return before[0].lower() if before else "", after[0].lower() if after else ""
