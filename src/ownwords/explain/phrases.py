"""Each passage's most distinctive phrase, which a teacher can look up on the web. Nothing is sent from here."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from math import log

from ownwords.model.document import Document
from ownwords.model.findings import Pair, Passage
from ownwords.text.fold import plain
from ownwords.text.words import Words

_WORDS = 8  # twice as many where each character counts as a word
_SAMPLED, _SAMPLE_LENGTH = 64, 8_000  # texts and characters that show which words are common
_LONGEST = 4_000  # characters read of a passage
_BREAK = re.compile(r'[.!?。؟"“”]|\n\s*\n')  # a phrase across one of these may not stand so in the original


def with_phrases(pairs: Sequence[Pair], documents: Mapping[str, Document]) -> list[Pair]:
    """The same pairs, with a `phrase` for each passage that counts in a lead."""
    if not any(pair.flagged for pair in pairs):
        return list(pairs)
    uses = _uses(documents)

    def phrased(pair: Pair, passage: Passage) -> Passage:
        if passage.excused or passage.kind == "data":
            return passage
        ours, theirs = documents[pair.a].text[slice(*passage.a)], documents[pair.b].text[slice(*passage.b)]
        return replace(passage, phrase=_phrase(plain(ours[:_LONGEST]), theirs[:_LONGEST], uses))

    return [
        replace(pair, passages=[phrased(pair, passage) for passage in pair.passages]) if pair.flagged else pair
        for pair in pairs
    ]


def phrases_of(texts: Sequence[str], documents: Mapping[str, Document]) -> list[str]:
    """For passages of which only one version is at hand."""
    if not texts:
        return []
    uses, readable = _uses(documents), (plain(text[:_LONGEST]) for text in texts)
    return [_phrase(text, text, uses) for text in readable]


def _uses(documents: Mapping[str, Document]) -> Counter[int]:
    texts = sorted(document.text[:_SAMPLE_LENGTH] for document in documents.values() if not document.retrieved)
    return Counter(Words.of(texts[:: len(texts) // _SAMPLED + 1]).hashes.tolist())


def _phrase(ours: str, theirs: str, uses: Counter[int]) -> str:
    """The run of rarest words. One that only this version has is a typo or a swap, which no search would find."""
    words = Words.of([ours, theirs])
    count, most = int(words.bounds[1]), uses.total() + 1
    if not count:
        return ""
    hashes, starts, ends = words.hashes.tolist(), words.starts[:count].tolist(), words.ends[:count].tolist()
    in_theirs = set(hashes[count:])
    worth = [log(most / (uses[word] + 1)) * (1 if word in in_theirs else -1) for word in hashes[:count]]
    breaks = [bool(_BREAK.search(ours, ends[one], starts[following])) for one, following in pairwise(range(count))]
    size = min(count, _WORDS * 2 if len(ours) < 2 * count else _WORDS)
    first = min(range(count - size + 1), key=lambda at: (sum(breaks[at : at + size - 1]), -sum(worth[at : at + size])))
    return " ".join(ours[starts[first] : ends[first + size - 1]].split())
