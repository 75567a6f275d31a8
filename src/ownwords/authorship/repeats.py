"""Text that occurs twice. It would make a writer look like whoever holds the other copy."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from ownwords.arrays import Hashes, Ints, changes, runs
from ownwords.authorship.cohort import by_student
from ownwords.authorship.prose import Sample
from ownwords.authorship.tokens import numbered
from ownwords.match.ngrams import Postings, covered, ngrams
from ownwords.model.document import Span
from ownwords.text.words import Words

_RUN = 12  # words; a longer run than any favourite phrase
_DRAFT_RUN = 5  # words; short enough to survive revision
_SAME_TEXT = 0.4  # of the shorter text's runs
_WORTH_A_NOTE = 0.25  # of a text's words


def drop_repeats(samples: Sequence[Sample]) -> None:
    """Cut what classmates share, set aside known texts that are versions of another, and cut what is reused."""
    for new in (False, True):
        side = [sample for sample in samples if sample.new == new]
        _cut_shared(side, numbered(sample.student for sample in side), side, "another student's work")
    for texts in by_student(samples).values():
        _set_aside_versions(texts)
        texts = [sample for sample in texts if sample.usable]
        essays = [sample for sample in texts if sample.new]
        _cut_shared(texts, numbered(sample.new for sample in texts), essays, "the student's earlier work")


def _set_aside_versions(texts: Sequence[Sample]) -> None:
    """Of two versions by one student, the new one stays, or else the longer."""
    words = Words.of([sample.text for sample in texts])
    phrases = dict(zip(texts, _phrases(words), strict=True))
    for kept, other in combinations(sorted(texts, key=lambda sample: (not sample.new, -sample.words)), 2):
        if kept.usable and other.usable and not other.new:
            shared = np.intersect1d(phrases[kept], phrases[other], assume_unique=True)
            if len(shared) > _SAME_TEXT * min(len(phrases[kept]), len(phrases[other])):
                other.set_aside(f"it is the same text as {kept.document.path}, or a version of it")


def _phrases(words: Words) -> Iterator[Hashes]:
    for hashes in np.split(words.hashes, words.bounds[1:-1]):
        ordered = np.sort(ngrams(hashes, _DRAFT_RUN))
        yield ordered[changes(ordered)]


def _cut_shared(samples: Sequence[Sample], groups: Ints, losers: Sequence[Sample], where: str) -> None:
    """Cut from the `losers` every run that texts of two groups hold."""
    if not groups.any():
        return
    words = Words.of([sample.own for sample in samples])
    rows = np.repeat(np.arange(len(samples)), np.diff(words.bounds))
    postings = Postings.of(words, _RUN)
    postings = postings.only(postings.count(postings.first | changes(groups[rows[postings.positions]])) > 1)
    shared = covered(postings.positions, _RUN, len(words))
    for row, sample in enumerate(samples):
        first, last = words.bounds[row : row + 2]
        if sample not in losers or not shared[first:last].any():
            continue
        starts, ends = runs(shared[first:last])
        spans = map(Span, words.starts[first + starts].tolist(), words.ends[first + ends - 1].tolist())
        sample.leave_out(spans)
        if (share := shared[first:last].mean()) > _WORTH_A_NOTE:
            sample.notes.append(f"{share:.0%} of {sample.document.path} was left out, as it is also in {where}.")
