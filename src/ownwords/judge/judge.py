"""The score, applied to one run: each match gets the run's features, and each pair of submissions its sum."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from ownwords.judge import score
from ownwords.judge.calibration import Calibration
from ownwords.judge.setting import Setting
from ownwords.match.match import Match

Parties = tuple[int, int]  # as `Corpus.parties` gives them

_SHOWN = 2.0  # log-odds


class Judge:
    def __init__(self, setting: Setting, calibration: Calibration) -> None:
        self.calibration = calibration
        self._setting = setting

    def in_setting(self, matches: Iterable[Match]) -> list[Match]:
        """With the features of the run beside their own. The other methods take only such matches."""
        return [replace(match, features=self._setting.features(match)) for match in matches]

    def log_odds(self, match: Match) -> float:
        return score.log_odds(match, self.calibration)

    def worth(self, match: Match) -> float:
        """Above zero, it is a passage worth showing. That asks less than adding to a score does."""
        return score.worth(match, self.calibration) + _SHOWN

    def by_parties(self, matches: Iterable[Match]) -> dict[Parties, list[Match]]:
        grouped = defaultdict(list)
        for match in matches:
            grouped[self._setting.words.corpus.parties(match.key)].append(match)
        return grouped

    def scores(self, matches: Iterable[Match]) -> dict[Parties, float]:
        return {parties: score.score(own, self.calibration) for parties, own in self.by_parties(matches).items()}

    def shortlist(self, matches: list[Match], spare: int) -> list[Match]:
        """The matches of every pair that would be a lead, and of the next `spare` pairs."""
        scores, grouped = self.scores(matches), self.by_parties(matches)
        ranked = sorted(scores, key=lambda parties: (-scores[parties], parties))
        leads = sum(value >= 0 for value in scores.values())
        return [match for parties in ranked[: leads + spare] for match in grouped[parties]]
