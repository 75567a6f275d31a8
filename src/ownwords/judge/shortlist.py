"""Which pairs get the costly steps: every likely lead, and a number of the next best."""

from dataclasses import replace

from ownwords.judge.judge import Judge
from ownwords.judge.score import distinct
from ownwords.match.corpus import Corpus
from ownwords.match.match import Match, by_key, cover, touch
from ownwords.match.meaning import MeaningSearch
from ownwords.match.words.search import WordSearch

_SPARE = 60  # pairs; the near misses come from these
_FEWEST_VERIFIED, _WORDS_PER_VERIFIED = 8, 2000  # pairs, and one for every so many words of the class
_HOPELESS = -5.5  # log-odds before verifying; no planted rewrite has become a lead from lower
_MOSTLY = 2 / 3


def shortlisted(words: WordSearch, meaning: MeaningSearch, judge: Judge) -> list[Match]:
    """All matches of the promising pairs. A supplied source's are all kept, for the similarity report."""
    corpus = words.corpus
    rough = judge.in_setting(words.rough_matches())
    keys = {match.key for match in judge.shortlist(rough, _SPARE)}
    keys |= {key for key in words.alignments if corpus.sources[key[1]] and not corpus.retrieved[key[1]]}
    rewordings = judge.shortlist(judge.in_setting(meaning.matches), _SPARE + _spare_verified(corpus))
    by_words = judge.in_setting(words.matches(keys, rewordings))

    # To an exact copy, or to a quotation, meaning adds nothing but chance neighbours at its edges.
    settled = by_key(match for match in by_words if match.exact or match.excuse)
    return by_words + [match for match in rewordings if cover(match, settled.get(match.key, [])) < _MOSTLY]


def verified(corpus: Corpus, matches: list[Match], meaning: MeaningSearch, judge: Judge) -> list[Match]:
    """No English rewording counts until the entailment model has read it. The rest only set others' edges."""
    if not meaning.verifies:
        return matches
    undecided = [match for own in judge.by_parties(matches).values() for match in _undecided(own, judge)]
    chosen = []
    for own in judge.by_parties(judge.shortlist(undecided, _spare_verified(corpus))).values():
        rewordings = [match for match in own if match.method == "english" and judge.log_odds(match) > _HOPELESS]
        rewordings.sort(key=judge.log_odds, reverse=True)
        chosen += distinct([*rewordings[:1], *(other for other in rewordings[1:] if judge.worth(other) > 0)])
    results = dict(zip(chosen, meaning.with_entailment(corpus, chosen), strict=True))
    return [results.get(match) or _unverified(match) for match in matches]


def _spare_verified(corpus: Corpus) -> int:
    return max(_FEWEST_VERIFIED, int(corpus.words.bounds[corpus.submitted]) // _WORDS_PER_VERIFIED)


def _undecided(matches: list[Match], judge: Judge) -> list[Match]:
    """One pair's matches, if it has a rewording that its words have not proved already."""
    proved = [match for match in matches if match.method == "words" and judge.log_odds(match) >= 0]
    left = [match for match in matches if match.method != "english" or not any(touch(match, one) for one in proved)]
    return left if any(match.method == "english" for match in left) else []


def _unverified(match: Match) -> Match:
    return replace(match, method="outline") if match.method == "english" else match
