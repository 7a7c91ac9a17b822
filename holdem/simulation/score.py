"""One player's results in a match, and how far to trust them."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist
from typing import Self

from msgspec import Struct, field

from holdem.analysis.tally import Tally

MIN_DEALS = 30  # with fewer, the normal approximation would promise too much
_Z95 = NormalDist().inv_cdf(0.975)


class Score(Struct):
    """The hands of one deal share their cards, so it is the deal that counts as a sample."""

    player: str
    big_blind: int
    tally: Tally = field(default_factory=Tally)
    deals: int = 0
    squares: int = 0  # the sum over deals of the square of the chips won
    settled: int = 0  # the chips won before the deal in progress

    def close_deal(self) -> None:
        self.deals += 1
        self.squares += (self.tally.net - self.settled) ** 2
        self.settled = self.tally.net

    def merge(self, other: Self) -> None:
        self.tally.merge(other.tally)
        self.deals += other.deals
        self.squares += other.squares
        self.settled += other.settled

    @property
    def win_rate(self) -> float:
        """In big blinds per 100 hands."""
        return self._per_100_hands(self.tally.net)

    @property
    def margin(self) -> float | None:
        """Half the width of the win rate's 95% interval."""
        if self.deals < MIN_DEALS:
            return None
        variance = (self.deals * self.squares - self.tally.net**2) / self.deals / (self.deals - 1)
        return self._per_100_hands(_Z95 * sqrt(variance * self.deals))

    @property
    def interval(self) -> tuple[float, float] | None:
        margin = self.margin
        return None if margin is None else (self.win_rate - margin, self.win_rate + margin)

    def _per_100_hands(self, chips: float) -> float:
        return 100 * chips / self.big_blind / self.tally.hands


def combined(sessions: Iterable[Sequence[Score]]) -> list[Score]:
    """Add up the scores of a match's sessions, player by player."""
    totals: list[Score] = []
    for scores in sessions:
        totals = totals or [Score(score.player, score.big_blind) for score in scores]
        for total, score in zip(totals, scores, strict=True):
            total.merge(score)
    return totals
