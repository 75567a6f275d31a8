"""Every pair's matches, by words and by meaning, with what is excused marked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ownwords.detect.wording import WordSearch
from ownwords.judge.bar import Bar
from ownwords.judge.combine import combine
from ownwords.judge.kinds import verbatim
from ownwords.judge.passages import is_cited
from ownwords.match.corpus import Corpus
from ownwords.match.match import Key, Match, Matches, shared
from ownwords.model.document import Role

if TYPE_CHECKING:
    from ownwords.detect.meaning import MeaningSearch
    from ownwords.linguistics.statements import Encoding

_BY_WORDS = "Copied passages, also through typos, disguised letters and small changes."
_NEVER = ["The internet, and any text that was not given to this check.", "Whether a machine wrote a text."]
_READING = (
    "A reading that the class quotes but that was not supplied. Short matches between students may come from it, "
    "so they are listed as near misses. Give it with --assignment or --sources."
)
_EXACT = "Heavily reworded and translated passages, since only words were matched (--exact)."


@dataclass(frozen=True, slots=True)
class Evidence:
    words: WordSearch
    bars: dict[Role, Bar]  # by what a submission is compared with
    matches: Matches
    searched: list[str]
    not_searched: list[str]

    @staticmethod
    def of(corpus: Corpus, encoding: "Encoding | None", archive_words: int = 0, near_miss: float = 0.45) -> "Evidence":
        """With no `encoding`, only words are matched. A pair under `near_miss` of the bar is dropped."""
        words, bar = WordSearch.of(corpus), Bar.of(corpus)
        bars: dict[Role, Bar] = {"submission": bar, "source": bar, "archive": Bar.of(corpus, archive_words)}
        evidence = Evidence(words, bars, {}, [_BY_WORDS], [*_NEVER] if encoding else [_EXACT, *_NEVER])
        if words.unknown_reading:
            bars["submission"], bars["archive"] = bar.beside_unknown_reading(), bars["archive"].beside_unknown_reading()
            evidence.not_searched.insert(0, _READING)
        searches = evidence._search_meaning(encoding) if encoding else []
        by_meaning: Matches = {}
        for search in searches:
            for key, found in search.matches(bars).items():
                if any(match.order or match.substitutes for match in found):
                    by_meaning.setdefault(key, []).extend(found)
        aligned = words.promising(near_miss * bar.bits, bar.bits, by_meaning)
        for key in sorted(aligned.keys() | by_meaning.keys()):
            by_words = words.matches(aligned.get(key, []))
            combined = combine(by_words, by_meaning.get(key, []), evidence.bar(key))
            evidence.matches[key] = evidence._excused(key, combined, by_words, searches)
        return evidence

    def bar(self, key: Key) -> Bar:
        return self.bars[self.words.corpus.documents[key[1]].role]

    def _search_meaning(self, encoding: "Encoding") -> list["MeaningSearch"]:
        from ownwords.detect.meaning import MeaningSearch
        from ownwords.linguistics.languages import Plan

        plan = Plan.of(self.words.corpus.documents, encoding.encoder)
        self.searched.extend(plan.searched)
        self.not_searched[:0] = plan.not_searched
        excuses, archived = self.words.excuses, self.words.corpus.archived
        # An archive offers only its nearest work. Among the rivals, that would hide rewrites within the class.
        searches = [
            MeaningSearch.of(excuses, encoding, replace(one, included=one.included & ~archived)) for one in plan.passes
        ]
        wider = (one for one in plan.passes if (one.included & archived).any())
        return searches + [MeaningSearch.of(excuses, encoding, one).against(archived) for one in wider]

    def _excused(
        self, key: Key, matches: list[Match], by_words: list[Match], searches: Sequence["MeaningSearch"]
    ) -> list[Match]:
        """Rewording is excused where it cites its source, or where a supplied text explains it. Copying is not."""
        kept = []
        for match in matches:
            if self.bar(key).weigh(match) <= 0 or match.exact:
                kept.append(match)
                continue
            judged = replace(match, excuse="cited") if is_cited(self.words.corpus, match) else match
            for search in searches:
                judged = judged if judged.excuse else search.explained(key, judged)
            kept.append(judged)
            if judged.excuse:
                inside = (one for one in by_words if not one.excuse and shared(one.a, match.a) > 0)
                kept += [copy for one in inside for copy in verbatim(self.words.corpus, one)]
        return kept
