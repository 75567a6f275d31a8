"""Rewording is excused where it credits its source, or where a supplied text explains it. Copying is not."""

from collections.abc import Iterator
from dataclasses import replace

from ownwords.judge.judge import Judge
from ownwords.match.changes import verbatim_runs, word_changes
from ownwords.match.corpus import Corpus
from ownwords.match.joining import joined
from ownwords.match.match import Key, Match, Stretch, by_key, touch
from ownwords.match.meaning import MeaningSearch
from ownwords.match.words.features import of_part
from ownwords.model.findings import Excuse

# What a citation does not excuse. These are rules of fair use, which no corpus can settle.
_QUOTABLE = 25  # words in a row, as they stand in the source; so many need quotation marks
_LONG = 150  # words of close paraphrase in one passage, which is more than a paragraph
_CLOSE = 0.6  # of its words are kept, or swapped in place
_MUCH = 0.5  # of an essay


def excused(corpus: Corpus, matches: list[Match], meaning: MeaningSearch, judge: Judge) -> list[Match]:
    return [match for key, own in by_key(matches).items() for match in _excused(corpus, key, own, meaning, judge)]


def is_cited(corpus: Corpus, key: Key, stretch: Stretch) -> bool:
    """Whether the writer names where a passage of a source came from, in it or just beside it."""
    essay, source = (corpus.documents[document] for document in key)
    if source.role != "source":
        return False
    from ownwords.judge.credit import credits_source  # slow to import, and only sources need it

    return credits_source(essay, corpus.span(stretch.a), source, corpus.span(stretch.b))


def _excused(corpus: Corpus, key: Key, matches: list[Match], meaning: MeaningSearch, judge: Judge) -> Iterator[Match]:
    reworded = [one for one in joined(match for match in matches if judge.worth(match) > 0) if not one.exact]
    excuses: dict[Stretch, Excuse | None] = {passage: meaning.explained_by(key, passage) for passage in reworded}
    cited = [passage for passage in reworded if is_cited(corpus, key, passage) or _both_cite(corpus, key, passage)]
    if sum(len(passage.a) for passage in cited) < _MUCH * corpus.lengths[key[0]]:
        excuses |= {passage: "cited" for passage in cited if not _is_too_close(corpus, passage)}
    for match in matches:
        excuse = next((why for passage, why in excuses.items() if why and touch(match, passage)), None)
        if match.excuse or not excuse:
            yield match
            continue
        if match.method == "words":
            yield from _unquoted(corpus, match)
        if judge.worth(match) > 0:
            yield replace(match, excuse=excuse)


def _both_cite(corpus: Corpus, key: Key, passage: Stretch) -> bool:
    """Two students who each put one cited work in their own words. With close wording, the citation was copied too."""
    if corpus.sources[key[1]] or word_changes(corpus, passage).same >= _CLOSE * min(len(passage.a), len(passage.b)):
        return False
    from ownwords.judge.credit import credit_one_work

    one, other = (corpus.documents[document] for document in key)
    return credit_one_work(one, corpus.span(passage.a), other, corpus.span(passage.b))


def _is_too_close(corpus: Corpus, passage: Stretch) -> bool:
    return len(passage.a) >= _LONG and word_changes(corpus, passage).kept >= _CLOSE


def _unquoted(corpus: Corpus, match: Match) -> Iterator[Match]:
    """The long stretches that are word for word, each with its share of the evidence."""
    for a, b in verbatim_runs(corpus, match):
        if len(a) >= _QUOTABLE:
            yield replace(match, a=a, b=b, matched=len(a), features=of_part(match.features, len(a), match.matched))
