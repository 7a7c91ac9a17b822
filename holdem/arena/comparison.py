"""Is a new bot better than an old one? Plays until the answer is known."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any, Literal, Self, TypeAlias

from holdem.arena.confidence import bounds_of_mean
from holdem.arena.match import Match
from holdem.arena.results import Curve, OnProgress, Progress, Results, SessionResult, side_by_side
from holdem.arena.score import MILLS, Interval, Score, Sums
from holdem.hand.actions import STREETS
from holdem.hand.structures import FixedLimit

Verdict: TypeAlias = Literal["better", "worse", "undecided"]


class Comparison:
    """Of one match, NEW against OLD; or of two that differ only in their first player.

    Rates are adjusted, and in big blinds per 100 hands.
    """

    def __init__(self, matches: Sequence[Match]) -> None:
        self.results = [Results(match) for match in matches]
        self.curve = Curve()  # of NEW's lead, in mills
        self.match = match = matches[0]
        self._seats = seats = len(match.players)
        # A hand wins at most a stake from each opponent, and loses at most one.
        stakes_at_issue = 1 if len(matches) == 1 else seats
        self.most = seats * stakes_at_issue * _stake(match) * MILLS

    def play(self, workers: int = 1, on_progress: OnProgress = lambda _: None) -> Self:
        """It looks after each session, in order, so any number of workers stop at the same one."""
        matches = [each.match for each in self.results]
        with closing(side_by_side(matches, workers, on_progress)) as sessions:
            for played in sessions:
                self._add(played)
                on_progress(Progress(0, 0))
                if self.verdict != "undecided":
                    break
        return self

    @property
    def hands(self) -> int:
        return sum(each.hands for each in self.results)

    @property
    def rivals(self) -> tuple[Score, Score]:
        """NEW's and OLD's."""
        first, *second = self.results
        return first.scores[0], second[0].scores[0] if second else first.scores[1]

    @property
    def difference(self) -> float:
        return self._rate(self.curve.latest.total / self.curve.latest.deals)

    @property
    def interval(self) -> Interval:
        return self.interval_at(self.curve.latest)

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.interval)

    def interval_at(self, sums: Sums) -> Interval:
        low, high = bounds_of_mean(sums, self.most)
        return self._rate(low), self._rate(high)

    def report(self) -> dict[str, Any]:
        """What `holdem compare --json` prints."""
        first, *second = (each.report() for each in self.results)
        new, *others = first.pop("players")
        old, *against_old = second[0]["players"] if second else others
        return {
            "verdict": self.verdict,
            "difference": self.difference,
            "interval": list(self.interval),
            **first,
            "hands": self.hands,
            "new": new,
            "old": old,
            "against_new": others if second else [],
            "against_old": against_old,
        }

    def _add(self, played: Sequence[SessionResult]) -> None:
        for results, each in zip(self.results, played, strict=True):
            results.add(each)
        for new, *old in zip(*(each.winnings for each in played), strict=True):
            self.curve.add(new[0] - (old[0][0] if old else 0))

    def _rate(self, mills_a_deal: float) -> float:
        return 100 * mills_a_deal / MILLS / self.match.stakes.big_blind / self._seats


def verdict_of(interval: Interval) -> Verdict:
    low, high = interval
    return "better" if low > 0 else "worse" if high < 0 else "undecided"


def _stake(match: Match) -> int:
    """The most chips that a player can put into one hand."""
    stakes = match.stakes
    stack = match.big_blinds * stakes.big_blind
    if stakes.structure != "fixed_limit":
        return stack
    bets = sum(FixedLimit().opening_step(stakes.big_blind, street) for street in STREETS)
    return min(stack, stakes.ante + FixedLimit.CAP * bets)
