"""Long passages that many hold and nobody supplied. Each is shown once: it may be a leaked answer, or a textbook."""

from collections import defaultdict

import numpy as np

from ownwords.arrays import Flags, Ints, distinct, ranges, runs
from ownwords.match.corpus import Corpus
from ownwords.match.ngrams import PASSAGE, PHRASE, ngrams_at
from ownwords.match.words.readings import groups_of_stretches
from ownwords.match.words.search import WordSearch
from ownwords.model.findings import CommonPassage


def common_passages(words: WordSearch) -> tuple[list[CommonPassage], Flags]:
    """The passages, and every word of the corpus that lies in one."""
    corpus, wording = words.corpus, words.wording
    inside = np.zeros(len(corpus.words), dtype=bool)
    found = []
    for starts, ends in groups_of_stretches(corpus, wording.pieces):
        longest = int((ends - starts).argmax())
        found.append(_passage(corpus, range(starts[longest], ends[longest]), ranges(starts, ends)))
        inside[ranges(starts, ends)] = True
    return found + _widespread(words, inside), inside


def _widespread(words: WordSearch, shown: Flags) -> list[CommonPassage]:
    """Longest first. The words of each are added to those `shown`."""
    corpus, wording = words.corpus, words.wording
    if not wording.widespread.any():
        return []
    left = wording.widespread & ~wording.assignment & ~wording.sourced & ~shown
    left[corpus.words.bounds[corpus.submitted] :] = False
    firsts = corpus.words.bounds[(corpus.words.bounds > 0) & (corpus.words.bounds < len(left))]
    left[firsts[left[firsts]] - 1] = False  # no run crosses into the next document
    at = np.flatnonzero(left)
    keys = ngrams_at(corpus.words.hashes, at, PHRASE)
    order = np.argsort(keys)
    keys, at = keys[order], at[order]

    found = []
    starts, ends = runs(left)
    for run in np.argsort(starts - ends, kind="stable")[: np.count_nonzero(ends - starts >= PASSAGE)].tolist():
        positions = np.arange(starts[run], ends[run])
        if np.count_nonzero(left[positions]) < PASSAGE:  # it was seen in another holder
            continue
        phrases = distinct(ngrams_at(corpus.words.hashes, positions[: 1 - PHRASE], PHRASE))
        held = at[ranges(keys.searchsorted(phrases), keys.searchsorted(phrases, "right"))]
        held_words = (held[:, None] + np.arange(PHRASE)).clip(max=len(left) - 1)
        left[held_words] = False
        is_prose = ~words.structure.quoted(positions) & (words.structure.kinds(positions) == 0)
        if np.count_nonzero(is_prose) >= PASSAGE:
            _, holder, uses = np.unique(corpus.document_of[held], return_inverse=True, return_counts=True)
            held_words = distinct(held_words[2 * uses[holder] >= len(phrases)].ravel())
            found.append(_passage(corpus, range(starts[run], ends[run]), held_words))
            shown[held_words] = True
    return found


def _passage(corpus: Corpus, example: range, held: Ints) -> CommonPassage:
    """`held` is every position at which somebody has it."""
    spans = defaultdict(list)
    for start, end in zip(*corpus.stretches_of(held), strict=True):
        spans[corpus.documents[corpus.document_of[start]].path].append(corpus.span(range(start, end)))
    path = corpus.documents[corpus.document_of[example.start]].path
    return CommonPassage(path, corpus.span(example), sorted(spans), dict(sorted(spans.items())))
